//! Help, completions and wrong usage.

use crate::sandbox::*;

#[test]
fn help_has_examples_and_the_manual_has_every_flag() {
    let help = Sandbox::new().run("--help").exits(0).stdout;
    assert_has(&help, "Examples:\n  spv2wgsl blur.spv");
    let words = help.split(|c: char| !c.is_ascii_alphabetic() && c != '-');
    for flag in words.filter(|word| word.starts_with("--")) {
        assert_has(include_str!("../../../../docs/cli.md"), flag);
    }
}

#[test]
fn completions_know_flags_and_their_values() {
    for shell in ["bash", "zsh", "fish"] {
        let script = Sandbox::new().run(&format!("--completions {shell}")).exits(0).stdout;
        assert_has(&script, "storage-access");
        assert_has(&script, "point-size");
    }
}

#[test]
fn wrong_usage_exits_2_and_writes_nothing() {
    let sandbox = Sandbox::new().with("a.spvasm", FILL).with("in/b.spvasm", FILL);
    let cases = [
        ("", "Usage:"),
        ("a.spvasm --frob", "--frob"),
        ("a.spvasm in/b.spvasm", "-o DIR"),
        ("in", "-o DIR"),
        ("in -o a.spvasm", "-o names a file"),
        ("- - -o out", "only once"),
        ("a.spvasm --emit wgsl,reflect", "-o OUTPUT"),
        ("a.spvasm --check", "--output"),
        ("a.spvasm --check -o -", "not with standard output"),
        ("a.spvasm --ir-after frob", "possible values: parse"),
        ("a.spvasm --ir-after parse --emit wgsl", "--ir-after needs"),
        ("a.spvasm --pair -o out", "two files"),
        ("a.spvasm in/b.spvasm --pair --emit ir -o out", "not IR"),
        ("a.spvasm -j 0", "--jobs"),
        ("a.spvasm --spirv-version 2.0", "1.0 to 1.6"),
        ("a.spvasm --allow everything", "point-size"),
        ("a.spvasm --remap 0:1", "expected `=`"),
        ("a.spvasm --remap 0:1=2", "GROUP:BINDING"),
        ("a.spvasm --depth 0.1=true", "not a resource"),
        ("a.spvasm --format 0:1=rgb", "rgba8unorm"),
        ("a.spvasm --constant 1=one", "a number, true or false"),
        ("a.spvasm --constant 1=9.007199254740993e15", "more digits than a 64-bit float holds"),
        ("a.spvasm --options none.json", "cannot read the options"),
    ];
    for (arguments, message) in cases {
        assert_has(&sandbox.run(arguments).exits(2).stderr, message);
    }
    assert_eq!(sandbox.files(""), ["a.spvasm", "in/b.spvasm"]);
}
