//! Names the kind of file that was given in place of SPIR-V.

use crate::{Error, ErrorKind};

/// Explains bytes that do not start with SPIR-V's magic number.
#[cold]
pub(crate) fn not_spirv(bytes: &[u8]) -> Error {
    let (message, help) = identify(bytes);
    Error::new(ErrorKind::NotSpirv, message).with_help(help)
}

/// Whether text is meant as SPIR-V assembly, with or without mistakes.
pub(crate) fn is_assembly(text: &str) -> bool {
    let is_opcode =
        |code: &str| code.strip_prefix("Op").is_some_and(|name| name.starts_with(|c: char| c.is_ascii_uppercase()));
    let mut code = text.lines().map(str::trim_start).filter(|line| !line.is_empty() && !line.starts_with(';'));
    code.next().is_some_and(|first| first.starts_with(['%', '!']) || is_opcode(first))
        || code.any(|line| line.starts_with("OpCapability ") || line.starts_with("OpMemoryModel "))
}

fn identify(bytes: &[u8]) -> (&'static str, &'static str) {
    /// Enough to get past a licence header and the declarations.
    const SAMPLE_BYTES: usize = 1 << 16;
    let text = String::from_utf8_lossy(&bytes[..bytes.len().min(SAMPLE_BYTES)]);
    let has_any = |marks: &[&str]| marks.iter().any(|mark| text.contains(mark));
    let is_text = !text.contains('\0');

    if bytes.trim_ascii().is_empty() {
        ("the input is empty", "check that the shader compiler succeeded and wrote this file")
    } else if text.starts_with("version https://git-lfs") {
        ("the input is a Git LFS pointer, not the file that it stands for", "run `git lfs pull`")
    } else if bytes.starts_with(&[0, 5, 0x16, 7]) {
        ("the input holds macOS's attributes of another file, not a shader", "give the file whose name lacks the `._`")
    } else if text.starts_with("DXBC") || text.starts_with("DXIL") {
        ("the input is DXIL or DXBC, not SPIR-V", "compile the HLSL source with `dxc -spirv`")
    } else if is_text && is_assembly(&text) {
        ("the input is SPIR-V assembly, not a binary", "assemble it with `spirv-as`")
    } else if is_text && has_any(&["#version", "gl_Position", "gl_Frag", "layout(", "layout ("]) {
        ("the input is GLSL source, not SPIR-V", "compile it first, as in `glslc shader.frag -o shader.spv`")
    } else if is_text && has_any(&["@vertex", "@fragment", "@compute", "@group("]) {
        ("the input is WGSL already, not SPIR-V", "give the SPIR-V as the input, and name the WGSL as the output")
    } else if is_text && has_any(&["SV_", "cbuffer ", "[numthreads", "register(", "float4"]) {
        (
            "the input is HLSL or Slang source, not SPIR-V",
            "compile it first, with `dxc -spirv` or `slangc -target spirv`",
        )
    } else {
        (
            "the input is not SPIR-V: it does not start with the magic number 0x07230203",
            "give the file that the shader compiler wrote, usually named `*.spv`",
        )
    }
}
