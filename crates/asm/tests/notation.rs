//! The notation, in both directions. Expected words are those that `spirv-as` gives.

use spv2wgsl_asm::{Disassembler, Version, assemble, assemble_as, disassemble, instructions};

const SAMPLE: &str = r#"; SPIR-V
; Version: 1.5
; Bound: 13
               OpCapability Shader
          %1 = OpExtInstImport "GLSL.std.450"
               OpName %a_b "a\"b"
               OpName %a_b_0 "a\\b"
               OpDecorate %gl_Position BuiltIn Position
      %float = OpTypeFloat 32
       %long = OpTypeInt 64 1
    %v4float = OpTypeVector %float 4
  %float_0_5 = OpConstant %float 0.5
    %long_n2 = OpConstant %long -2
        %a_b = OpSpecConstant %float -0x1.8p+128
      %a_b_0 = OpSpecConstantOp %long IAdd %long_n2 %long_n2
         %10 = OpExtInst %float %1 FAbs %float_0_5
         %11 = OpImageSampleExplicitLod %v4float %10 %10 Grad|ConstOffset %a_b %a_b %long_n2
               OpSwitch %long_n2 %12 -5000000000 %12
               OpStore %gl_Position %11 Aligned|MakePointerAvailable 16 %long_n2
               OpUnknown(65000, 2) !0x7
"#;

/// The words after the header.
fn body(text: &str) -> Vec<u32> {
    assemble(text).unwrap_or_else(|error| panic!("{text}: {error}")).words[5..].to_vec()
}

fn constant(ty: &str, literal: &str) -> Option<Vec<u32>> {
    let words = assemble(&format!("%t = OpType{ty}\n%c = OpConstant %t {literal}")).ok()?.words;
    Some(instructions(&words).last()?.operands()[2..].to_vec())
}

#[test]
fn disassembly_gives_back_the_text() {
    assert_eq!(disassemble(&assemble(SAMPLE).unwrap().words), SAMPLE);
}

#[test]
fn the_version_line_overrides_the_default() {
    assert_eq!(assemble("%a = OpLabel").unwrap().words[..5], [0x0723_0203, 0x1_0300, 0, 2, 0]);
    assert_eq!(assemble_as("", Version::new(1, 6)).unwrap().words[1], 0x1_0600);
    assert_eq!(assemble_as("; Version: 1.0\r\n", Version::new(1, 6)).unwrap().words[1], 0x1_0000);
}

#[test]
fn ids_are_numbered_by_first_mention_with_the_type_before_the_result() {
    let text = "%9 = OpUndef %t ; comment\n%x = OpCopyObject %t %9";
    let assembly = assemble(text).unwrap();
    assert_eq!(assembly.words[5..], [0x3_0001, 1, 2, 0x4_0053, 1, 3, 2]);
    assert_eq!(&text[assembly.id_span(2).unwrap()], "%9");
    let spans = [4, 5, 7, 8, 12].map(|offset| assembly.span(offset).map(|span| &text[span]));
    assert_eq!(spans, [None, Some("%9 = OpUndef %t"), Some("%9 = OpUndef %t"), Some("%x = OpCopyObject %t %9"), None]);
}

#[test]
fn literals_take_the_form_of_their_type() {
    let cases: &[(&str, &str, &[u32])] = &[
        ("Int 16 1", "-1", &[0xffff_ffff]),
        ("Int 16 1", "0x8000", &[0xffff_8000]),
        ("Int 16 0", "0x8000", &[0x8000]),
        ("Int 32 0", "010", &[8]),
        ("Int 64 1", "-9223372036854775808", &[0, 0x8000_0000]),
        ("Int 64 0", "18446744073709551615", &[!0, !0]),
        ("Float 16", "0.7", &[0x3999]),
        ("Float 16", "65535", &[0x7bff]),
        ("Float 16", "1e-7", &[1]),
        ("Float 16 BFloat16KHR", "1.7", &[0x3fd9]),
        ("Float 8 Float8E4M3EXT", "448", &[0x7e]),
        ("Float 32", "0.1", &[0x3dcc_cccd]),
        ("Float 32", "-0", &[0x8000_0000]),
        ("Float 32", "1e-40", &[0x1_16c2]),
        ("Float 32", "0x1p+128", &[0x7f80_0000]),
        ("Float 32", "-0x1.8p+128", &[0xffc0_0000]),
        ("Float 32", "0x1.ffffffffffffffffffffp0", &[0x3fff_ffff]),
        ("Float 32", "0x.8p-148", &[1]),
        ("Float 32", "0x1p-2000000000", &[0]),
        ("Float 64", "0.1", &[0x9999_999a, 0x3fb9_9999]),
    ];
    for &(ty, literal, words) in cases {
        assert_eq!(constant(ty, literal).as_deref(), Some(words), "{ty} {literal}");
    }
}

#[test]
fn literals_that_do_not_fit_are_refused() {
    let cases = [
        ("Int 16 1", "32768"),
        ("Int 16 1", "-32769"),
        ("Int 32 0", "-1"),
        ("Int 32 0", "1.5"),
        ("Int 0 0", "0"),
        ("Int 4000000000 0", "0"),
        ("Float 16", "65536"),
        ("Float 32", "1e39"),
        ("Float 32", "nan"),
        ("Float 64", "inf"),
        ("Float 32", "0x10"),
    ];
    for (ty, literal) in cases {
        assert_eq!(constant(ty, literal), None, "{ty} {literal}");
    }
}

#[test]
fn strings_are_unescaped_terminated_and_padded() {
    assert_eq!(body(r#"%a = OpString "a\"b\\c\n;""#), [0x4_0007, 1, 0x5c62_2261, 0x003b_6e63]);
    assert_eq!(body("%a = OpString \"é\n \""), [0x4_0007, 1, 0x200a_a9c3, 0]);
}

#[test]
fn raw_words_switch_the_grammar_off() {
    assert_eq!(body("!0x00020011 1 OpNop"), [0x2_0011, 1, 0x1_0000]);
    assert_eq!(body("%a = OpUndef !5 %c -1 1.5 \"a\""), [0x7_0001, 5, 1, 2, !0, 0x3fc0_0000, 0x61]);
    assert_eq!(body("OpUnknown(1, 3) %a %b"), [0x3_0001, 1, 2]);
}

#[test]
fn aliases_give_the_words_of_the_current_name() {
    let pairs = [
        ("OpDecorateStringGOOGLE %a HlslSemanticGOOGLE \"x\"", "OpDecorateString %a UserSemantic \"x\""),
        ("OpStore %a %b NonPrivatePointerKHR|Volatile", "OpStore %a %b Volatile|NonPrivatePointer"),
        ("%a = OpFPGARegINTEL %t %b", "%a = OpFPGARegALTERA %t %b"),
    ];
    for (alias, current) in pairs {
        assert_eq!(body(alias), body(current));
    }
}

#[test]
fn extended_sets_bring_their_own_operands() {
    let call = |set: &str, rest: &str| {
        let words = assemble(&format!("%s = OpExtInstImport \"{set}\" %r = OpExtInst %t %s {rest}")).unwrap().words;
        instructions(&words).last().unwrap().operands()[3..].to_vec()
    };
    assert_eq!(call("NonSemantic.Ours", "5 %t"), [5, 2]);
    assert_eq!(call("NonSemantic.Shader.DebugInfo.101", "DebugNoLine"), [104]);
    assert_eq!(call("OpenCL.DebugInfo.100", "DebugOperation BitPiece 8 16"), [30, 4, 8, 16]);
    assert_eq!(call("DebugInfo", "DebugTypeBasic %t %t Float"), [2, 2, 2, 4]);
}

#[test]
fn errors_name_the_token_and_its_line() {
    let cases = [
        ("OpNop\nOpFrob", "line 2: unknown opcode `OpFrob`"),
        ("OpCapability Shadr", "line 1: expected a value of Capability, found `Shadr`"),
        ("OpStore %a\nOpNop", "line 1: `OpStore` lacks an operand: an id such as `%name`"),
        ("OpReturn %a", "line 1: expected the end of `OpReturn`, found `%a`"),
        ("%a = OpReturn", "line 1: `OpReturn` has no result"),
        ("OpLabel", "line 1: `OpLabel` needs a result: `%name = ...`"),
        ("%a", "line 1: expected `=`, found the end of the text"),
        ("OpName %a \"open\x1b", "line 1: expected a string in double quotes, found `\"open\\u{1b}`"),
        ("OpUnknown(1, 3) 4", "line 1: OpUnknown declares 3 words and has 2"),
        ("%a = OpExtInstImport \"Ours\"", "line 1: unknown extended instruction set `\"Ours\"`"),
    ];
    for (text, message) in cases {
        assert_eq!(assemble(text).unwrap_err().to_string(), message);
    }
    let long = format!("%s = OpTypeStruct{}", " %t".repeat(65534));
    assert_eq!(assemble(&long).unwrap_err().message, "`OpTypeStruct` has 65536 words, and the most is 65535");
}

#[test]
fn damaged_text_assembles_or_is_refused_at_a_place_in_it() {
    for position in 0..SAMPLE.len() {
        for stray in ["", "\"", "\\", "!", "%", "é", "(", " = ", "-", "\0"] {
            let (before, after) = SAMPLE.split_at(position);
            for text in [format!("{before}{stray}"), format!("{before}{stray}{}", &after[1..])] {
                match assemble(&text) {
                    Ok(assembly) => assert_eq!(assembly.words[0], spirv::MAGIC_NUMBER),
                    Err(error) => assert!(text.get(error.span).is_some()),
                }
            }
        }
    }
}

#[test]
fn damaged_words_are_printed_raw() {
    let last_line = |words: &[u32]| {
        let words = [&[0; 5], words].concat();
        Disassembler::new(&words).instruction(instructions(&words).last().unwrap())
    };
    assert_eq!(last_line(&[0x2_0011, 9999]), "OpCapability !0x270f");
    assert_eq!(last_line(&[0x9_0011, 1]), "!0x90011 !0x1");
    assert_eq!(last_line(&[0, 1]), "!0x0 !0x1");
    assert_eq!(last_line(&[0x3_0005, 1, 0x6161_6161]), "OpName %1 !0x61616161");

    let sound = assemble(SAMPLE).unwrap().words;
    for position in 0..sound.len() {
        for word in [0, 1, 64, 0x1_0000 | sound[position] & 0xffff, sound[position] ^ 0x1_0000, !0] {
            let mut words = sound.clone();
            words[position] = word;
            assert!(disassemble(&words).lines().count() >= 3 + instructions(&words).count());
        }
    }
}
