//! Where a report points, for each kind of line information.

use spv2wgsl::{
    Error, ErrorKind, Input,
    asm::{assemble, instructions},
    diagnostics::{Report, explain},
};

const OP_LINE: &str = r##"OpCapability Shader
%file = OpString "a.frag"
OpSource GLSL 450 %file "// from the compiler
// also from the compiler
#line 1
float f;
  x = "
OpSourceContinued "-f; // two
#line 2 \"other.h\"
not this one"
%float = OpTypeFloat 32
OpLine %file 2 0
%a = OpFNegate %float %f
OpReturn
%b = OpFAdd %float %f %f
OpLine %file 40 7
%c = OpFSub %float %f %f
OpNoLine
%d = OpFMul %float %f %f
"##;

const DEBUG_INFO: &str = r#"%set = OpExtInstImport "NonSemantic.Shader.DebugInfo.100"
%file = OpString "a.hlsl"
%start = OpString "double g;
"
%rest = OpString "x = -g;"
%uint = OpTypeInt 32 0
%0 = OpConstant %uint 0
%1 = OpConstant %uint 1
%2 = OpConstant %uint 2
%5 = OpConstant %uint 5
%g = OpVariable %ptr Private
%source = OpExtInst %void %set DebugSource %file %start
%more = OpExtInst %void %set DebugSourceContinued %rest
%global = OpExtInst %void %set DebugGlobalVariable %file %uint %source %1 %0 %source %file %g %0
%line = OpExtInst %void %set DebugLine %source %2 %2 %5 %5
%a = OpFNegate %float %g
%none = OpExtInst %void %set DebugNoLine
%b = OpFAdd %float %g %g
"#;

fn error_at(offset: usize) -> Error {
    Error::new(ErrorKind::Unsupported, "%1 is at fault").with_help("do without").at(offset as u32)
}

/// The report of an error at the first instruction that has this opcode.
fn report(text: &str, opcode: &str, as_binary: bool) -> Report {
    let assembly = assemble(text).unwrap();
    let mut offsets = instructions(&assembly.words).map(|instruction| instruction.offset());
    let offset = offsets.find(|&offset| text[assembly.span(offset as u32).unwrap()].contains(opcode)).unwrap();
    let bytes = if as_binary { assembly.to_bytes() } else { text.into() };
    explain(&error_at(offset), &Input::new(&bytes), "in").remove(0)
}

fn location(text: &str, opcode: &str, as_binary: bool) -> Option<String> {
    report(text, opcode, as_binary).location.map(|location| location.to_string())
}

#[test]
fn embedded_source_is_shown_by_its_line_directives() {
    let expected = "\
error[unsupported]: %1 is at fault
  ┌─ a.frag:2:3
  │
1 │ float f;
2 │   x = -f; // two
  │   ^^^^^^^^^^^^^^
  │
  = in, word 52: %3 = OpFNegate %float %4
  = help: do without

";
    assert_eq!(report(OP_LINE, "OpFNegate", true).render(), expected);
}

#[test]
fn a_line_holds_until_its_block_ends_or_it_is_withdrawn() {
    assert_eq!(location(OP_LINE, "OpFNegate", true).unwrap(), "a.frag:2");
    assert_eq!(location(OP_LINE, "OpFAdd", true), None);
    assert_eq!(location(OP_LINE, "OpFMul", true), None);
    assert_eq!(location(OP_LINE, "OpFMul", false).unwrap(), "in:19:1");
}

#[test]
fn a_type_takes_the_line_of_its_first_value() {
    let text = OP_LINE.replace("OpLine %file 2 0", "%main = OpFunction %void None %fn\nOpLine %file 2 0");
    assert_eq!(location(&text, "OpTypeFloat", true).unwrap(), "a.frag:2");
}

#[test]
fn a_line_without_text_is_named_under_the_disassembly() {
    let rendered = report(OP_LINE, "OpFSub", true).render();
    assert!(rendered.contains("│ %6 = OpFSub %float %4 %4\n"), "{rendered}");
    assert!(rendered.contains("= compiled from a.frag:40:7\n"), "{rendered}");
}

#[test]
fn non_semantic_debug_info_places_code_and_globals() {
    assert_eq!(location(DEBUG_INFO, "OpFNegate", true).unwrap(), "a.hlsl:2:5");
    assert!(report(DEBUG_INFO, "OpFNegate", true).render().contains("2 │ x = -g;\n  │     ^^^\n"));
    assert_eq!(location(DEBUG_INFO, "OpVariable", true).unwrap(), "a.hlsl:1");
    assert_eq!(location(DEBUG_INFO, "OpFAdd", true), None);
}

#[test]
fn ids_in_a_message_are_spelled_as_in_the_excerpt() {
    let text = "%7 = OpTypeFloat 32";
    assert_eq!(report(text, "OpTypeFloat", false).message, "%7 is at fault");
    assert_eq!(report(text, "OpTypeFloat", true).message, "%float is at fault");
}

#[test]
fn control_characters_and_long_lines_do_not_reach_the_terminal() {
    let evil = format!("\x1b]0;\x07\u{9b}\u{202e}\r{}", "é".repeat(10_000));
    let text = format!(
        "%f = OpString \"\x1b[2J\"\nOpSource GLSL 450 %f \"{evil}\"\nOpName %f \"{evil}\"\nOpLine %f 1 9000\nOpNop"
    );
    for (opcode, as_binary) in [("OpName", true), ("OpName", false), ("OpNop", true), ("OpNop", false)] {
        let rendered = report(&text, opcode, as_binary).render();
        assert!(rendered.contains("\\u{1b}"), "{rendered}");
        assert!(!rendered.contains(|c: char| (c.is_control() && c != '\n') || c == '\u{202e}'), "{rendered:?}");
        assert!(rendered.len() < 4000, "{rendered}");
    }
}

#[test]
fn any_offset_of_any_damaged_module_has_a_report() {
    for text in [OP_LINE, DEBUG_INFO] {
        let sound = assemble(text).unwrap().words;
        let error = (1..sound.len() + 3).step_by(3).fold(error_at(1), |error, offset| {
            error.and(Error::new(ErrorKind::Malformed, offset.to_string()).at(offset as u32))
        });
        for (position, word) in (1..sound.len()).flat_map(|position| [0, 2, !0].map(|word| (position, word))) {
            let mut words = sound.clone();
            words[position] = word;
            let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_be_bytes()).collect();
            let reports = explain(&error, &Input::new(&bytes), "in");
            assert_eq!(reports.len(), error.diagnostics().len());
            assert!(reports.iter().all(|report| report.render().starts_with("error[")));
        }
    }
}

#[test]
fn every_cut_of_assembly_assembles_or_has_a_report_with_its_line() {
    for end in "OpCapability".len()..OP_LINE.len() {
        let input = Input::new(&OP_LINE.as_bytes()[..end]);
        if let Err(error) = input.binary() {
            assert!(explain(&error, &input, "in")[0].render().contains("┌─ in:"));
        }
    }
}
