//! A snapshot of each kind of error.

use crate::sandbox::*;
use pretty_assertions::assert_eq;
use serde_json::Value;
use spv2wgsl_support::BLESS_VARIABLE;
use std::{env, fs, path::Path};

#[track_caller]
fn snapshot(name: &str, text: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/snapshots/{name}.txt"));
    if env::var_os(BLESS_VARIABLE).is_some() {
        fs::write(&path, text).unwrap();
    }
    assert_eq!(fs::read_to_string(path).unwrap_or_default(), text, "set {BLESS_VARIABLE}=1 to accept");
}

/// Declares a test and a snapshot for each refused input. The kind holds whatever is blessed.
macro_rules! refusals {
    ($($name:ident: $kind:literal, $arguments:literal, $content:expr;)*) => {$(
        #[test]
        fn $name() {
            let file = $arguments.split(' ').next().unwrap();
            let printed = Sandbox::new().with(file, $content).run($arguments).exits(1);
            assert_eq!(printed.stdout, "");
            assert!(printed.stderr.starts_with(concat!("error[", $kind, "]: ")), "{}", printed.stderr);
            snapshot(stringify!($name), &printed.stderr);
        }
    )*};
}

refusals! {
    empty: "not-spirv", "a.spv", "";
    glsl: "not-spirv", "a.frag", "#version 450\nvoid main() {}\n";
    hlsl: "not-spirv", "a.hlsl", utf16("float4 main() : SV_Target { return 1; }\n");
    wgsl_source: "not-spirv", "a.wgsl", "@compute @workgroup_size(1) fn main() {}\n";
    dxil: "not-spirv", "a.spv", b"DXBC\0\0\0\0\x01\0\0\0DXIL";
    git_lfs: "not-spirv", "a.spv", "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 412\n";
    unknown_file: "not-spirv", "a.png", b"\x89PNG\r\n\x1a\n\0\0\0\r";
    bad_assembly: "assembly", "a.spvasm", edit(FILL, "StorageBuffer %uint", "Storage %uint");
    cut_file: "malformed", "a.spv", &binary(FILL)[..binary(FILL).len() - 12];
    line_endings_converted: "malformed", "a.spv", with_crlf(&binary(&edit(FILL, "%uint 41", "%uint 10")));
    saved_as_text: "malformed", "a.spv", utf16(&String::from_utf8_lossy(&binary(FILL)));
    malformed_assembly: "malformed", "a.spvasm", undefined_operand();
    malformed_binary: "malformed", "a.spv", binary(&undefined_operand());
    source_line: "malformed", "a.spv", binary(&with_source_line());
    opencl_kernel: "unsupported", "a.spv", binary(KERNEL);
    several_features: "unsupported", "a.spvasm", several_unsupported();
    past_a_limit: "limit", "a.spv", [&binary(FILL)[..12], &[0xff; 4], &binary(FILL)[16..]].concat();
    no_such_entry_point: "invalid-option", "a.spvasm --entry-point blur", FILL;
    binding_collision: "binding-collision", "a.spvasm --remap 0:2=0:1", two_buffers();
    output_is_input: "output-conflict", "a.spvasm -o a.spvasm", FILL;
    missing_snapshot: "different", "a.spvasm -o a.wgsl --check", FILL;
}

const KERNEL: &str = "OpCapability Addresses
OpCapability Kernel
OpMemoryModel Physical64 OpenCL
OpEntryPoint Kernel %main \"main\"
%void = OpTypeVoid
%fn = OpTypeFunction %void
%main = OpFunction %void None %fn
%entry = OpLabel
OpReturn
OpFunctionEnd";

fn with_crlf(bytes: &[u8]) -> Vec<u8> {
    bytes.split(|&byte| byte == b'\n').collect::<Vec<_>>().join(&b"\r\n"[..])
}

fn undefined_operand() -> String {
    edit(FILL, "%seed %step", "%seed %stride")
}

fn with_source_line() -> String {
    let source = "%file = OpString \"fill.comp\"
        OpSource GLSL 450 %file \"#version 450\nvoid main() {\n    data.x = seed + 41; // \x1b[2J\n}\"
        OpName %data";
    edit(&edit(&undefined_operand(), "OpName %data", source), "%sum =", "OpLine %file 3 0\n%sum =")
}

fn several_unsupported() -> String {
    let capabilities = "OpCapability Shader\nOpCapability Float64\nOpCapability RayQueryKHR";
    let types = "%double = OpTypeFloat 64\n%query = OpTypeRayQueryKHR\n%half = OpConstant %double 0.5\n%zero =";
    let uses = "%twice = OpFAdd %double %half %half\n%unset = OpUndef %query\nOpReturn";
    edit(&edit(&edit(FILL, "OpCapability Shader", capabilities), "%zero =", types), "OpReturn", uses)
}

fn two_buffers() -> String {
    let decorations =
        "OpName %copy \"copy\"\nOpDecorate %copy DescriptorSet 0\nOpDecorate %copy Binding 2\nOpDecorate %seed";
    let shader = edit(FILL, "OpDecorate %seed", decorations);
    let shader = edit(&shader, "%main =", "%copy = OpVariable %ptr_Data StorageBuffer\n%main =");
    edit(&shader, "OpReturn", "OpCopyMemory %copy %data\nOpReturn")
}

#[test]
fn bad_option_file() {
    let sandbox = Sandbox::new().with("a.spvasm", FILL).with("o.json", r#"{ "version": 1, "flipY": "yes" }"#);
    snapshot("bad_option_file", &sandbox.run("a.spvasm --options o.json").exits(2).stderr);
}

#[test]
fn json_messages() {
    let sandbox = Sandbox::new().with("a.spv", binary(&with_source_line())).with("b.spvasm", FILL);
    let stderr = sandbox.run("a.spv b.spvasm -o out --message-format json").exits(1).stderr;
    let lines: Vec<Value> = stderr.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines[0]["location"]["line"], 3);
    assert_eq!(lines[0]["rendered"], sandbox.run("a.spv").exits(1).stderr);
    assert_eq!(lines[1]["written"], 1);
    snapshot("json_messages", &stderr);
}

#[test]
fn with_colours_on_only_our_own_escapes_are_printed() {
    let sandbox = Sandbox::new().with("a.spv", binary(&with_source_line()));
    let mut command = sandbox.command("a.spv");
    let stderr = Run(command.env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1").output().unwrap()).exits(1).stderr;
    assert_has(&stderr, "\x1b[0m");
    assert_has(&stderr, "\\u{1b}[2J");
    assert!(!stderr.contains("\x1b[2J"));
}
