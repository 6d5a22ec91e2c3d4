//! naga's judgement of WGSL.

use naga::valid::{Capabilities, ValidationFlags, Validator};

/// What WebGPU offers, counting its optional features and none of wgpu's own.
const WEBGPU: Capabilities = Capabilities::IMMEDIATES
    .union(Capabilities::PRIMITIVE_INDEX)
    .union(Capabilities::CLIP_DISTANCES)
    .union(Capabilities::STORAGE_TEXTURE_16BIT_NORM_FORMATS)
    .union(Capabilities::MULTISAMPLED_SHADING)
    .union(Capabilities::DUAL_SOURCE_BLENDING)
    .union(Capabilities::CUBE_ARRAY_TEXTURES)
    .union(Capabilities::SUBGROUP)
    .union(Capabilities::SHADER_FLOAT16)
    .union(Capabilities::LINEAR_INTERPOLATION);

/// Has naga parse and validate `wgsl`. The first line of an error says what is wrong, and the rest where.
pub fn validate(wgsl: &str) -> Result<(), String> {
    let module = naga::front::wgsl::parse_str(wgsl)
        .map_err(|error| format!("{}\n{}", error.message(), error.emit_to_string(wgsl)))?;
    match Validator::new(ValidationFlags::all(), WEBGPU).validate(&module) {
        Ok(_) => Ok(()),
        Err(error) => {
            let place = error.emit_to_string(wgsl);
            Err(format!("{}\n{place}", anyhow::Error::new(error.into_inner()).root_cause()))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::validate;

    #[test]
    fn takes_webgpu_and_nothing_more() {
        assert_eq!(validate("enable f16; fn f(x: f16) -> u32 { return pack2x16float(vec2(f32(x))); }"), Ok(()));
        assert!(validate("fn f(x: f64) {}").is_err());
        assert!(validate("fn f() -> u32 { return 1.0; }").is_err());
    }
}
