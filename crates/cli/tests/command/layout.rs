//! `--emit layout`, and `--layout`, which reads what it wrote.

use crate::sandbox::*;
use serde_json::{Value, json};

/// `fill`, whose buffer is on this binding.
fn fill_at(binding: u32) -> String {
    edit(FILL, "Binding 1", &format!("Binding {binding}"))
}

#[test]
fn a_layout_of_a_folder_gives_every_module_the_same_entries() {
    let sandbox = Sandbox::new().with("in/a.spvasm", fill_at(0)).with("in/deep/b.spvasm", fill_at(3000));
    sandbox.run("in --emit layout -o layout.json").exits(0);
    sandbox.run("in --emit layout -o layout.json --check").exits(0);
    assert_eq!(sandbox.run("in --emit layout").exits(0).stdout, sandbox.read("layout.json"));

    for flag in ["--layout", "--options"] {
        let entries = |input: &str| {
            let json = sandbox.run(&format!("{input} {flag} layout.json --emit reflect")).exits(0).stdout;
            let reflection: Value = serde_json::from_str(&json).unwrap();
            let bindings = reflection["bindings"].as_array().unwrap().iter();
            bindings.map(|binding| json!([binding["origin"], binding["layout"]["binding"]])).collect::<Vec<_>>()
        };
        assert_eq!(entries("in/a.spvasm"), [json!(["0:0", 0]), json!(["0:3000", 1])]);
        assert_eq!(entries("in/deep/b.spvasm"), entries("in/a.spvasm"));
    }
}

#[test]
fn no_layout_is_written_if_a_module_is_refused() {
    let sandbox = Sandbox::new().with("in/a.spvasm", FILL).with("in/b.spv", &binary(FILL)[..40]);
    let stderr = sandbox.run("in --emit layout -o layout.json").exits(1).stderr;
    assert!(stderr.contains("b.spv"), "{stderr}");
    assert!(!sandbox.path("layout.json").exists());
}

#[test]
fn wrong_uses_are_named() {
    let sandbox = Sandbox::new().with("a.spvasm", FILL).with("plain.json", r#"{ "version": 1 }"#);
    for (flags, cause) in [
        ("--emit layout,wgsl -o out.json", "no other kind"),
        ("--emit layout -o out/", "names a folder"),
        ("--layout plain.json", "has no `layout`"),
    ] {
        let stderr = sandbox.run(&format!("a.spvasm {flags}")).exits(2).stderr;
        assert!(stderr.contains(cause), "{stderr}");
    }
}
