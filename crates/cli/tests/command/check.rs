//! `--check`.

use crate::sandbox::*;
use pretty_assertions::assert_eq;

#[test]
fn matching_files_pass() {
    let sandbox = Sandbox::new().with("in/a.spvasm", FILL).with("out/a.wgsl", wgsl(FILL));
    let printed = sandbox.run("in -o out --check").exits(0);
    assert_eq!([printed.stdout, printed.stderr], ["", "1 unchanged, 0 different, 0 failed\n"]);
}

#[test]
fn a_small_change_is_a_small_difference_and_nothing_is_written() {
    // The new constant also renumbers every id after it.
    let changed = edit(&edit(FILL, "%uint 41", "%uint 42"), "%zero =", "%unused = OpConstant %uint 9\n%zero =");
    let sandbox = Sandbox::new().with("a.spvasm", changed).with("a.wgsl", wgsl(FILL));
    let printed = sandbox.run("a.spvasm -o a.wgsl --check").exits(1);
    let changes: Vec<_> = printed.stdout.lines().filter(|line| line.starts_with(['-', '+'])).collect();
    let ["--- a.wgsl", "+++ a.wgsl", old, new] = changes[..] else { panic!("{}", printed.stdout) };
    assert_eq!(old.replacen('-', "+", 1).replace("41u", "42u"), new);
    assert_has(&printed.stderr, "a.wgsl: the file differs");
    assert_eq!(sandbox.read("a.wgsl"), wgsl(FILL));
}

#[test]
fn a_missing_file_fails_and_is_not_made() {
    let sandbox = Sandbox::new().with("a.spvasm", FILL);
    assert_has(&sandbox.run("a.spvasm -o out/ --check").exits(1).stderr, "the file is missing");
    assert!(!sandbox.path("out").exists());
}

#[test]
fn converted_line_endings_are_named() {
    let sandbox = Sandbox::new().with("a.spvasm", FILL).with("a.wgsl", wgsl(FILL).replace('\n', "\r\n"));
    assert_has(&sandbox.run("a.spvasm -o a.wgsl --check").exits(1).stderr, "only in its line endings");
}
