//! Outputs that are descriptors, pipes and devices: written to, and never replaced.

use crate::sandbox::*;
use pretty_assertions::assert_eq;
use std::{
    fs,
    io::read_to_string,
    os::fd::OwnedFd,
    os::unix::{
        fs::{FileTypeExt, symlink},
        net::UnixStream,
    },
};

/// Paths that name a descriptor of the command, and its number.
const DESCRIPTORS: &[(&str, u32)] = &[
    ("/dev/stdout", 1),
    ("/dev/stderr", 2),
    ("/dev/fd/1", 1),
    ("/dev/fd/7", 7),
    ("link", 7),
    ("folder/7", 7),
    #[cfg(target_os = "linux")]
    ("/proc/self/fd/7", 7),
    #[cfg(target_os = "linux")]
    ("/proc/thread-self/fd/1", 1),
];

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new().with("a.spvasm", FILL);
    symlink("/dev/fd", sandbox.path("folder")).unwrap();
    symlink("folder/7", sandbox.path("link")).unwrap();
    sandbox
}

#[test]
fn a_descriptor_that_appends_keeps_what_its_file_has() {
    for (path, number) in DESCRIPTORS {
        // The file has the same text as the output, which is no reason to leave it alone.
        let sandbox = sandbox().with("all.wgsl", wgsl(FILL));
        sandbox.shell(&format!(r#""$0" a.spvasm -o {path} {number}>>all.wgsl"#)).exits(0);
        assert_eq!(sandbox.read("all.wgsl"), wgsl(FILL).repeat(2), "{path}");
    }
}

#[test]
fn a_descriptor_is_shared_with_those_who_write_before_and_after() {
    for (path, number) in DESCRIPTORS {
        let sandbox = sandbox();
        let script =
            format!(r#"{{ echo a >&{number}; "$0" a.spvasm -o {path}; echo z >&{number}; }} {number}>all.wgsl"#);
        sandbox.shell(&script).exits(0);
        assert_eq!(sandbox.read("all.wgsl"), format!("a\n{}z\n", wgsl(FILL)), "{path}");
    }
}

#[test]
fn a_descriptor_may_be_a_pipe_or_a_socket() {
    let sandbox = sandbox();
    assert_eq!(sandbox.run("a.spvasm -o /dev/stdout").exits(0).stdout, wgsl(FILL));
    let (ours, theirs) = UnixStream::pair().unwrap();
    Run(sandbox.command("a.spvasm -o /dev/stdout").stdout(OwnedFd::from(theirs)).output().unwrap()).exits(0);
    assert_eq!(read_to_string(ours).unwrap(), wgsl(FILL));
}

#[test]
fn a_descriptor_that_is_closed_or_only_reads_is_an_error() {
    let sandbox = sandbox().with("notes", "old");
    assert_has(&sandbox.shell(r#""$0" a.spvasm -o /dev/fd/7 7>&-"#).exits(1).stderr, "descriptor 7 is not open");
    assert_has(&sandbox.shell(r#""$0" a.spvasm -o /dev/fd/7 7<notes"#).exits(1).stderr, "cannot write it");
    assert_eq!(sandbox.read("notes"), "old");
}

#[test]
fn an_input_behind_a_descriptor_is_not_written() {
    let sandbox = sandbox();
    for script in [r#""$0" a.spvasm -o /dev/stdout >>a.spvasm"#, r#""$0" - -o a.spvasm <a.spvasm"#] {
        assert_has(&sandbox.shell(script).exits(1).stderr, "is an input");
    }
    assert_eq!(sandbox.read("a.spvasm"), FILL);
}

#[test]
fn a_stream_takes_one_output() {
    let sandbox = sandbox().with("b.spvasm", FILL).with("all.wgsl", "old");
    for (arguments, message) in [
        ("--emit wgsl,reflect", "several kinds of --emit need files"),
        ("b.spvasm", "need a folder"),
        ("--check", "not with standard output"),
    ] {
        let script = format!(r#""$0" a.spvasm {arguments} -o folder/1 >>all.wgsl"#);
        assert_has(&sandbox.shell(&script).exits(2).stderr, message);
    }
    assert_eq!(sandbox.read("all.wgsl"), "old");
}

#[test]
fn a_named_pipe_is_written_to_and_not_replaced() {
    let sandbox = sandbox();
    sandbox.shell(r#"mkfifo pipe; cat pipe >read & "$0" a.spvasm -o pipe; wait"#).exits(0);
    assert!(fs::metadata(sandbox.path("pipe")).unwrap().file_type().is_fifo());
    assert_eq!(sandbox.read("read"), wgsl(FILL));
}

#[cfg(target_os = "linux")]
#[test]
fn a_descriptor_of_another_process_is_appended_to() {
    let sandbox = sandbox().with("all.wgsl", "old\n");
    sandbox.shell(r#"exec 7>>all.wgsl; "$0" a.spvasm -o /proc/$$/fd/7; echo z >&7"#).exits(0);
    assert_eq!(sandbox.read("all.wgsl"), format!("old\n{}z\n", wgsl(FILL)));
}

#[test]
fn a_stream_that_fails_holds_back_the_files_of_its_input() {
    let sandbox = sandbox().with("a.wgsl", "old");
    symlink("link", sandbox.path("a.json")).unwrap();
    let failed = sandbox.shell(r#""$0" a.spvasm -o a.wgsl --emit wgsl,reflect 7</dev/null"#).exits(1);
    assert_has(&failed.stderr, "a.json: cannot write it");
    assert_eq!(sandbox.read("a.wgsl"), "old");
}
