//! What happens to files at the destination.

use crate::sandbox::*;
use pretty_assertions::assert_eq;
use std::{
    fs::{self, File},
    time::{Duration, SystemTime},
};

#[test]
fn several_kinds_are_written_in_one_run() {
    let sandbox = Sandbox::new().with("a.spvasm", FILL);
    let printed = sandbox.run("a.spvasm -o new/b.txt --emit wgsl,reflect --emit ir").exits(0);
    assert_eq!(printed.stdout + &printed.stderr, "");
    assert_eq!(sandbox.files("new"), ["b.ir", "b.json", "b.txt"]);
    assert_eq!(sandbox.read("new/b.txt"), wgsl(FILL));
    assert_eq!(sandbox.read("new/b.json"), sandbox.run("a.spvasm --emit reflect").exits(0).stdout);
    let reflection: spv2wgsl::Reflection = serde_json::from_str(&sandbox.read("new/b.json")).unwrap();
    assert_eq!(reflection.bindings[0].origin.to_string(), "0:1");
}

#[test]
fn a_refusal_leaves_the_old_file() {
    let sandbox = Sandbox::new().with("a.spv", &binary(FILL)[..100]).with("a.wgsl", "old");
    sandbox.run("a.spv -o a.wgsl").exits(1);
    assert_eq!(sandbox.read("a.wgsl"), "old");
    assert_eq!(sandbox.files(""), ["a.spv", "a.wgsl"]);
}

#[test]
fn an_output_that_cannot_be_written_holds_back_the_others_of_its_input() {
    let sandbox = Sandbox::new().with("a.spvasm", FILL).with("a.wgsl", "old").with("a.json/in-the-way", "");
    assert_has(&sandbox.run("a.spvasm -o a.wgsl --emit wgsl,reflect").exits(1).stderr, "a.json: cannot write it");
    assert_eq!(sandbox.read("a.wgsl"), "old");
    assert_eq!(sandbox.files(""), ["a.json/in-the-way", "a.spvasm", "a.wgsl"]);
}

#[test]
fn an_output_is_replaced_and_never_written_in_place() {
    let sandbox = Sandbox::new().with("a.spvasm", FILL).with("a.wgsl", "old");
    fs::hard_link(sandbox.path("a.wgsl"), sandbox.path("reader")).unwrap();
    sandbox.run("a.spvasm -o a.wgsl").exits(0);
    assert_eq!([sandbox.read("a.wgsl"), sandbox.read("reader")], [wgsl(FILL), "old".into()]);
}

#[test]
fn an_input_is_never_overwritten() {
    let options = r#"{ "version": 1 }"#;
    let sandbox = Sandbox::new().with("a.spvasm", FILL).with("a.json", options);
    for rest in ["-o a.spvasm", "-o ./none/../a.spvasm", "-o a.wgsl --emit wgsl,reflect --options a.json"] {
        assert_has(&sandbox.run(&format!("a.spvasm {rest}")).exits(1).stderr, "is an input");
    }
    assert_has(&sandbox.run("a.spvasm -o b.json --emit wgsl,reflect").exits(1).stderr, "would both go to b.json");
    assert_eq!(sandbox.files(""), ["a.json", "a.spvasm"]);
    assert_eq!([sandbox.read("a.spvasm"), sandbox.read("a.json")], [FILL, options]);
}

#[test]
fn only_a_changed_output_gets_a_new_time_stamp() {
    let sandbox = Sandbox::new().with("a.spvasm", FILL).with("a.wgsl", wgsl(FILL));
    let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
    let modified = || fs::metadata(sandbox.path("a.wgsl")).unwrap().modified().unwrap();
    File::options().write(true).open(sandbox.path("a.wgsl")).unwrap().set_modified(long_ago).unwrap();
    sandbox.run("a.spvasm -o a.wgsl").exits(0);
    assert_eq!(modified(), long_ago);
    sandbox.write("a.spvasm", edit(FILL, "%uint 41", "%uint 42"));
    sandbox.run("a.spvasm -o a.wgsl").exits(0);
    assert!(modified() > long_ago);
}

#[test]
fn a_closed_pipe_is_not_a_crash() {
    let sandbox = Sandbox::new().with("a.spvasm", FILL);
    for (arguments, status) in [("a.spvasm", 0), ("--completions bash", 0), ("--help", 0), ("none.spv", 1)] {
        let closed = || std::io::pipe().unwrap().1;
        Run(sandbox.command(arguments).stdout(closed()).stderr(closed()).output().unwrap()).exits(status);
    }
}

#[cfg(unix)]
mod unix {
    use crate::sandbox::*;
    use std::{
        fs::{self, Permissions},
        os::unix::fs::{PermissionsExt, symlink},
    };

    #[test]
    fn links_are_followed() {
        let sandbox = Sandbox::new().with("a.spvasm", FILL).with("real.wgsl", "old");
        symlink("a.spvasm", sandbox.path("trap.wgsl")).unwrap();
        symlink("real.wgsl", sandbox.path("link.wgsl")).unwrap();
        assert_has(&sandbox.run("a.spvasm -o trap.wgsl").exits(1).stderr, "is an input");
        sandbox.run("a.spvasm -o link.wgsl").exits(0);
        assert_eq!(sandbox.read("real.wgsl"), wgsl(FILL));
    }

    #[test]
    fn a_new_file_has_the_usual_permissions_and_an_old_one_keeps_its_own() {
        let sandbox = Sandbox::new().with("a.spvasm", FILL).with("a.wgsl", "old");
        let mode = |name| fs::metadata(sandbox.path(name)).unwrap().permissions().mode() & 0o777;
        fs::set_permissions(sandbox.path("a.wgsl"), Permissions::from_mode(0o640)).unwrap();
        sandbox.run("a.spvasm -o a.wgsl --emit wgsl,reflect").exits(0);
        assert_eq!([mode("a.wgsl"), mode("a.json")], [0o640, mode("a.spvasm")]);
    }

    #[test]
    fn a_link_to_nothing_is_followed_and_a_loop_is_an_error() {
        let sandbox = Sandbox::new().with("a.spvasm", FILL);
        symlink("new/real.wgsl", sandbox.path("link.wgsl")).unwrap();
        symlink("loop.wgsl", sandbox.path("loop.wgsl")).unwrap();
        sandbox.run("a.spvasm -o link.wgsl").exits(0);
        assert_eq!(sandbox.read("new/real.wgsl"), wgsl(FILL));
        assert_has(&sandbox.run("a.spvasm -o loop.wgsl").exits(1).stderr, "cannot write it");
        assert!(sandbox.path("link.wgsl").is_symlink() && sandbox.path("loop.wgsl").is_symlink());
    }
}
