//! Stopping the command while it writes.

use crate::sandbox::*;
use std::os::unix::process::ExitStatusExt;
use std::time::{Duration, Instant};

#[test]
fn an_interruption_leaves_the_old_file_and_no_temporary_one() {
    for (signal, number) in [("INT", 2), ("TERM", 15)] {
        let sandbox = Sandbox::new().with("a.spvasm", FILL).with("out/a.wgsl", "old");
        // Nobody reads the pipe, so the command waits there, with the WGSL in a temporary file.
        sandbox.shell("mkfifo out/a.json").exits(0);
        let mut child = sandbox.command("a.spvasm -o out --emit wgsl,reflect").spawn().unwrap();
        let deadline = Instant::now() + Duration::from_secs(60);
        while sandbox.files("out").len() < 3 && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(5));
        }
        let waiting = sandbox.files("out");
        sandbox.shell(&format!("kill -{signal} {}", child.id())).exits(0);

        assert_eq!(child.wait().unwrap().signal(), Some(number));
        assert!(waiting[0].starts_with(".tmp"), "{waiting:?}");
        assert_eq!(sandbox.files("out"), ["a.json", "a.wgsl"]);
        assert_eq!(sandbox.read("out/a.wgsl"), "old");
    }
}
