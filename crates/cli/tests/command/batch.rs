//! Several inputs in one run.

use crate::sandbox::*;
use pretty_assertions::assert_eq;

fn tree() -> Sandbox {
    Sandbox::new()
        .with("in/fill.SPV", binary(FILL))
        .with("in/notes.txt", "not a shader")
        .with("in/sky/a.vert.spvasm", VERTEX)
        .with("in/sky/a.frag.spv", binary(FRAGMENT))
}

#[test]
fn a_tree_keeps_its_shape() {
    let sandbox = tree();
    assert_eq!(sandbox.run("in -o out").exits(0).stderr, "3 written, 0 unchanged, 0 failed\n");
    assert_eq!(sandbox.files("out"), ["fill.wgsl", "sky/a.frag.wgsl", "sky/a.vert.wgsl"]);
    assert_eq!(sandbox.read("out/sky/a.vert.wgsl"), wgsl(VERTEX));
    assert_eq!(sandbox.run("in in/fill.SPV -o out").exits(0).stderr, "0 written, 3 unchanged, 0 failed\n");
    assert_eq!(sandbox.run("in -o out --quiet").exits(0).stderr, "");
}

#[test]
fn named_files_go_straight_into_the_folder() {
    let sandbox = tree().with("b.vert", binary(VERTEX));
    sandbox.run_with_stdin("in/sky/a.frag.spv b.vert - -o out", FILL.as_bytes()).exits(0);
    sandbox.run("in/fill.SPV -o out").exits(0);
    sandbox.run("in/fill.SPV -o out/new/").exits(0);
    assert_eq!(sandbox.files("out"), ["a.frag.wgsl", "b.vert.wgsl", "fill.wgsl", "new/fill.wgsl", "stdin.wgsl"]);
}

#[test]
fn one_bad_shader_does_not_stop_the_rest() {
    let sandbox = tree().with("in/a-empty.spv", "").with("nothing/notes.txt", "");
    let stderr = sandbox.run("in none.spv nothing -o out").exits(1).stderr;
    assert_has(&stderr, "a-empty.spv: the input is empty");
    assert_has(&stderr, "nothing: the folder has no *.spv");
    assert!(stderr.ends_with("3 written, 0 unchanged, 3 failed\n"), "{stderr}");
    assert_eq!(sandbox.files("out").len(), 3);
}

#[test]
fn the_attribute_files_of_macos_are_no_shaders() {
    let sandbox = tree().with("in/._fill.spv", b"\0\x05\x16\x07\0\x02\0\0Mac OS X").with("in/._real.spv", binary(FILL));
    assert_eq!(sandbox.run("in -o out").exits(0).stderr, "4 written, 0 unchanged, 0 failed\n");
    assert_has(&sandbox.run("in/._fill.spv").exits(1).stderr, "macOS's attributes of another file");
}

#[cfg(unix)]
#[test]
fn a_dangling_link_fails_a_folder_only_if_it_is_named_as_a_shader() {
    let sandbox = tree();
    let link = |name| std::os::unix::fs::symlink("user@host.1234", sandbox.path(name)).unwrap();
    ["in/.#notes.txt", "in/.#fill.spv", "in/latest"].into_iter().for_each(link);
    assert_eq!(sandbox.run("in -o out").exits(0).stderr, "3 written, 0 unchanged, 0 failed\n");
    link("in/gone.spv");
    assert_has(&sandbox.run("in -o out").exits(1).stderr, "gone.spv: cannot follow the link");
}

#[test]
fn two_inputs_never_write_one_output() {
    let sandbox = tree().with("in/fill.spvasm", FILL).with("other/a.frag.spv", binary(FILL));
    assert_has(&sandbox.run("in -o out").exits(1).stderr, "2 written, 0 unchanged, 2 failed");
    assert_has(&sandbox.run("in/sky other -o out").exits(1).stderr, "1 written, 0 unchanged, 2 failed");
    assert_eq!(sandbox.files("out"), ["a.vert.wgsl", "sky/a.frag.wgsl", "sky/a.vert.wgsl"]);
}

#[test]
fn results_do_not_depend_on_order_place_or_jobs() {
    let sandbox = Sandbox::new();
    let names: Vec<_> = (0..40).map(|index| format!("in/{index:02}.spvasm")).collect();
    for (index, name) in names.iter().enumerate() {
        sandbox.write(name, [FILL, VERTEX, FRAGMENT, "OpFrob"][index % 4]);
    }
    let backwards: Vec<_> = names.iter().rev().map(String::as_str).collect();
    let run = |rest: &str| sandbox.run(&format!("--emit wgsl,reflect,ir {rest}")).exits(1).stderr;
    assert_eq!(run("in -o serial -j 1"), run("in -o parallel -j 8"));
    run(&format!("{} -o backwards", backwards.join(" ")));

    let contents =
        |folder| sandbox.files(folder).iter().map(|f| sandbox.read(&format!("{folder}/{f}"))).collect::<Vec<_>>();
    let serial = contents("serial");
    assert_eq!(serial.len(), 90);
    assert_eq!(serial[..9], serial[9..18], "the same shaders under other names");
    assert_eq!(serial, contents("parallel"));
    assert_eq!(serial, contents("backwards"));
    assert!(!serial.concat().contains(env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_pair_is_matched() {
    let sandbox = tree();
    sandbox.run("--pair in/sky/a.vert.spvasm in/sky/a.frag.spv -o out --validate").exits(0);
    assert!(!wgsl(VERTEX).contains("@interpolate(flat"));
    assert_has(&sandbox.read("out/a.vert.wgsl"), "@interpolate(flat");
    assert_has(&sandbox.read("out/a.frag.wgsl"), "@fragment");
}

#[test]
fn a_module_that_is_paired_with_itself_gives_a_file_for_each_stage() {
    let both = include_str!("../../../../tests/exactness/both-stages-in-one-module.spvasm");
    let sandbox = Sandbox::new().with("both.spvasm", both);
    sandbox.run("--pair both.spvasm both.spvasm --entry-point vs,fs -o out").exits(0);
    assert_has(&sandbox.read("out/both.vert.wgsl"), "@vertex");
    assert_has(&sandbox.read("out/both.frag.wgsl"), "@fragment");
}

#[test]
fn a_pair_fails_together_and_blames_the_stage_at_fault() {
    let sandbox = tree().with("bad.spvasm", edit(FRAGMENT, "OpStore %target %value", "OpStore %target %none"));
    let stderr = sandbox.run("--pair in/sky/a.vert.spvasm bad.spvasm -o out/").exits(1).stderr;
    assert_has(&stderr, "bad.spvasm:20:1");
    assert_has(&stderr, "0 written, 0 unchanged, 2 failed");
    assert!(!sandbox.path("out").exists());
}
