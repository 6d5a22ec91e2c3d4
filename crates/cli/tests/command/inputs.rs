//! The forms that one input can take.

use crate::sandbox::*;
use pretty_assertions::assert_eq;

#[test]
fn every_form_of_a_module_gives_the_same_wgsl() {
    let big_endian: Vec<u8> = binary(FILL).chunks(4).flat_map(|word| word.iter().rev()).copied().collect();
    let utf16_big_endian: Vec<u8> = utf16(FILL).chunks(2).flat_map(|unit| [unit[1], unit[0]]).collect();
    let forms = [
        binary(FILL),
        big_endian,
        FILL.into(),
        FILL.replace('\n', "\r\n").into(),
        format!("\u{feff}{FILL}").into(),
        utf16(FILL),
        utf16_big_endian,
    ];
    for form in forms {
        let sandbox = Sandbox::new().with("shader", &form);
        let printed = sandbox.run("shader --validate").exits(0);
        assert_eq!((printed.stdout, printed.stderr), (wgsl(FILL), String::new()));
        assert_eq!(sandbox.run_with_stdin("- -o -", &form).exits(0).stdout, wgsl(FILL));
    }
}

#[test]
fn ir_is_printed_at_each_point() {
    let sandbox = Sandbox::new().with("a.spvasm", FRAGMENT);
    let ir = |point| spv2wgsl::ir_text(&binary(FRAGMENT), &Default::default(), point).unwrap();
    assert_eq!(sandbox.run("a.spvasm --emit ir").exits(0).stdout, ir(spv2wgsl::IrPoint::Lowered));
    assert_eq!(sandbox.run("a.spvasm --ir-after parse").exits(0).stdout, ir(spv2wgsl::IrPoint::Parsed));
    assert_ne!(ir(spv2wgsl::IrPoint::Parsed), ir(spv2wgsl::IrPoint::Lowered));
    for pass in spv2wgsl::pass_names() {
        let printed = sandbox.run(&format!("a.spvasm --emit ir --ir-after {pass}")).exits(0);
        assert_eq!(printed.stdout, ir(spv2wgsl::IrPoint::After(pass)));
    }
}

#[test]
fn a_name_cannot_become_code() {
    let shader = edit(FILL, "\"data\"", "\"x: u32; fn evil() {} /*\n\x1b\"");
    let wgsl = Sandbox::new().with("a.spvasm", shader).run("a.spvasm --validate").exits(0).stdout;
    assert!(!wgsl.contains("fn evil") && !wgsl.contains('\x1b'), "{wgsl}");
}

#[test]
fn a_missing_input_exits_1() {
    assert_has(&Sandbox::new().run("none.spv").exits(1).stderr, "error[io]: none.spv: cannot read it");
}
