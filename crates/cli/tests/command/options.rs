//! The flags and the file that make up `Options`.

use crate::sandbox::*;
use pretty_assertions::assert_eq;
use spv2wgsl::{Options, Target, options_from_json};

/// Sets every field.
const FILE: &str = include_str!("../../../spv2wgsl/tests/formats/options-v1.json");

fn options(sandbox: &Sandbox, flags: &str) -> Options {
    options_from_json(&sandbox.run(&format!("--print-options {flags}")).exits(0).stdout).unwrap()
}

#[test]
fn every_option_has_a_flag() {
    let flags = "--entry-point main --target wgpu --storage-access declared --push-constants immediate
        --draw-parameters zero --flip-y --minify --allow point-size --allow contraction --constant 7=0x10
        --constant gain=0.5 --format 0:1=rgba8unorm --access 0:1=write-only --depth 0:2=true --count 0:2=4
        --remap 0:2[1].sampler=1:5 --remap push-constants=3:0";
    assert_eq!(options(&Sandbox::new(), flags), options_from_json(FILE).unwrap());
    let later = "--sample-count 4 --clip-depth negative-one-to-one --points quads --subgroup-size 32 --override 8=2
        --padded-buffers --address-buffers 2 --features wgpu-multiview
        --task-payload-size 16 --sampler 0:3=linear";
    let sandbox = Sandbox::new().with("layout.json", r#"{ "version": 1, "layout": {} }"#);
    let from_flags = options(&sandbox, &format!("{flags} {later} --alias 0:5=0:6+16,64 --layout layout.json"));

    // A field added to `Options` fails here until it has a flag above.
    let [set, default] = [from_flags, Options::default()].map(|options| serde_json::to_value(options).unwrap());
    for (field, value) in default.as_object().unwrap() {
        assert_ne!(&set[field], value, "{field}");
    }
}

#[test]
fn flags_override_the_file() {
    let mut expected = options_from_json(FILE).unwrap();
    expected.target = Target::Standard;
    expected.constants.insert("7".into(), true.into());
    expected.resources.get_mut(&"0:2".parse().unwrap()).unwrap().count = Some(8);
    for content in [FILE.into(), format!("\u{feff}{FILE}").into(), utf16(FILE)] {
        let sandbox = Sandbox::new().with("o.json", content);
        assert_eq!(options(&sandbox, "--target standard --options o.json --constant 7=true --count 0:2=8"), expected);
    }
}

#[test]
fn options_reach_the_translator() {
    let file = r#"{ "version": 1, "remap": { "0:1": { "group": 2, "binding": 9 } } }"#;
    let sandbox = Sandbox::new().with("a.spvasm", FILL).with("o.json", file);
    let translated = sandbox.run("a.spvasm --options o.json --constant seed=1000").exits(0).stdout;
    assert_has(&translated, "@group(2) @binding(9)");
    assert!(wgsl(FILL).contains("override") && !translated.contains("override"), "{translated}");
}

#[test]
fn a_wide_constant_keeps_every_bit_by_flag_and_by_file() {
    let sandbox =
        Sandbox::new().with("a.spvasm", include_str!("../../../../tests/exactness/wide-constant.comp.spvasm"));
    let by_flag = sandbox.run("a.spvasm --constant SEED=6364136223846793005").exits(0).stdout;
    assert_has(&by_flag, "0x4c957f2du");
    sandbox.write("printed.json", sandbox.run("--print-options --constant SEED=6364136223846793005").exits(0).stdout);
    sandbox.write("typed.json", r#"{ "version": 1, "constants": { "0": 6364136223846793005 } }"#);
    for file in ["printed.json", "typed.json"] {
        assert_eq!(sandbox.run(&format!("a.spvasm --options {file}")).exits(0).stdout, by_flag);
    }
}

#[test]
fn assembly_without_a_version_line_takes_the_flag() {
    let sandbox = Sandbox::new().with("a.spvasm", FILL).with("b.spvasm", format!("; Version: 1.7\n{FILL}"));
    assert_eq!(sandbox.run("a.spvasm --spirv-version 1.1").exits(0).stdout, wgsl(FILL));
    assert_has(&sandbox.run("b.spvasm --spirv-version 1.1").exits(1).stderr, "1.7");
}
