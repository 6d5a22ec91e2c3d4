//! Reads, writes and size queries of storage images, in each format and shape.

use super::image::{FLAT, Image, SHAPES, Shape, texel_coordinate};
use crate::Program;
use crate::results::Recorder;
use crate::ty::{F32, I32, Scalar, U32};
use spv2wgsl_types::{ScalarType, StorageFormat, TextureAccess};

/// The formats that SPIR-V can name, which are all but `bgra8unorm`.
pub const FORMATS: [(StorageFormat, &str); 39] = {
    use StorageFormat::*;
    [
        (Rgba8Unorm, "Rgba8"),
        (Rgba8Snorm, "Rgba8Snorm"),
        (Rgba8Uint, "Rgba8ui"),
        (Rgba8Sint, "Rgba8i"),
        (Rgba16Unorm, "Rgba16"),
        (Rgba16Snorm, "Rgba16Snorm"),
        (Rgba16Uint, "Rgba16ui"),
        (Rgba16Sint, "Rgba16i"),
        (Rgba16Float, "Rgba16f"),
        (Rg8Unorm, "Rg8"),
        (Rg8Snorm, "Rg8Snorm"),
        (Rg8Uint, "Rg8ui"),
        (Rg8Sint, "Rg8i"),
        (Rg16Unorm, "Rg16"),
        (Rg16Snorm, "Rg16Snorm"),
        (Rg16Uint, "Rg16ui"),
        (Rg16Sint, "Rg16i"),
        (Rg16Float, "Rg16f"),
        (R32Uint, "R32ui"),
        (R32Sint, "R32i"),
        (R32Float, "R32f"),
        (Rg32Uint, "Rg32ui"),
        (Rg32Sint, "Rg32i"),
        (Rg32Float, "Rg32f"),
        (Rgba32Uint, "Rgba32ui"),
        (Rgba32Sint, "Rgba32i"),
        (Rgba32Float, "Rgba32f"),
        (R8Unorm, "R8"),
        (R8Snorm, "R8Snorm"),
        (R8Uint, "R8ui"),
        (R8Sint, "R8i"),
        (R16Unorm, "R16"),
        (R16Snorm, "R16Snorm"),
        (R16Uint, "R16ui"),
        (R16Sint, "R16i"),
        (R16Float, "R16f"),
        (Rgb10a2Unorm, "Rgb10A2"),
        (Rgb10a2Uint, "Rgb10a2ui"),
        (Rg11b10Ufloat, "R11fG11fB10f"),
    ]
};

/// One image of a program.
struct Use {
    format: StorageFormat,
    image: Image,
    access: TextureAccess,
    /// `SignExtend`, `ZeroExtend` or nothing.
    extension: &'static str,
}

pub fn programs() -> Vec<Program> {
    let mut programs = Vec::new();
    for (number, (format, name)) in FORMATS.into_iter().enumerate() {
        // `SignExtend` may override an unsigned sampled type; `ZeroExtend` may not override a signed one.
        let (scalar, overridden, extension) = match format.channel_type() {
            ScalarType::U32 => (U32, U32, "ZeroExtend"),
            ScalarType::I32 => (I32, U32, "SignExtend"),
            _ => (F32, F32, ""),
        };
        let image = |shape, scalar| Image { format: Some(name), ..Image::sampled(shape, scalar) };
        let accesses = TextureAccess::ALL.iter().copied().filter(|&access| format.allows(access));
        for access in accesses.clone() {
            let uses = SHAPES.map(|shape| Use { format, image: image(shape, scalar), access, extension: "" });
            programs.push(program(format!("storage-{format}-{access}"), number, &uses));
        }
        if matches!(name, "Rgba8i" | "Rgba8ui" | "R32i" | "R32ui" | "Rg32i" | "Rgba16ui") {
            let layered = Shape { arrayed: true, ..FLAT };
            let images = [image(FLAT, scalar), image(layered, overridden)];
            let uses: Vec<_> =
                accesses.flat_map(|access| images.map(|image| Use { format, image, access, extension })).collect();
            programs.push(program(format!("storage-{format}-extended"), number, &uses));
        }
    }
    programs
}

/// `variant` turns the choices that have no program of their own: the signs of coordinates and sizes, and texel widths.
fn program(name: String, variant: usize, uses: &[Use]) -> Program {
    // One invocation may write and read as it likes, whatever the size of the image.
    let reads_only = uses.iter().all(|usage| usage.access == TextureAccess::ReadOnly);
    let mut recorder = Recorder::new(4, if reads_only { 32 } else { 1 });
    recorder.module.require("StorageImageExtendedFormats");
    recorder.module.begin_main();
    for (index, usage) in uses.iter().enumerate() {
        exercise(&mut recorder, usage, index as u32 + 1, variant + index);
    }
    recorder.finish(name, Vec::new())
}

fn exercise(recorder: &mut Recorder, usage: &Use, binding: u32, variant: usize) {
    let Use { image: Image { shape, scalar, .. }, access, extension, .. } = *usage;
    let module = &mut recorder.module;
    let (ty, variable) = (usage.image.declare(module), format!("%image{binding}"));
    module.resource(&variable, binding, "UniformConstant", &ty);
    match access {
        TextureAccess::ReadOnly => module.decorate(&variable, "NonWritable"),
        TextureAccess::WriteOnly => module.decorate(&variable, "NonReadable"),
        _ => {}
    }
    let image = value!(module, ty, "OpLoad {variable}");
    let signs = if variant.is_multiple_of(2) { [I32, U32] } else { [U32, I32] };
    let size_type = signs[0].lanes(shape.size_lanes());
    let size = value!(module, size_type, "OpImageQuerySize {image}");
    let what = format!("binding {binding}, {}", shape.name());
    recorder.record(&format!("size of {what}"), size_type, &size, 0.0);

    let coordinate = |recorder: &mut Recorder, start: u32, sign| {
        let step = value!(recorder.module, U32, "OpIMul %invocation %u32_37");
        let index = value!(recorder.module, U32, "OpIAdd {step} %u32_{start}");
        texel_coordinate(&mut recorder.module, shape, size_type, &size, &index, sign)
    };
    if access != TextureAccess::WriteOnly {
        let at = coordinate(recorder, 1001, signs[0]);
        let texel = value!(recorder.module, scalar.lanes(4), "OpImageRead {image} {at} {extension}");
        recorder.record(&format!("read of {what}"), scalar.lanes(4), &texel, 1e-6);
    }
    if access != TextureAccess::ReadOnly {
        let lanes = if variant.is_multiple_of(3) { usage.format.channel_bits().len() } else { 4 };
        let at = coordinate(recorder, 758, signs[1]);
        emit!(recorder.module, "OpImageWrite {image} {at} {} {extension}", texel(usage.format, scalar, lanes));
    }
}

/// A texel that every format of its channel type can hold.
fn texel(format: StorageFormat, scalar: Scalar, lanes: usize) -> String {
    let channels = match format.channel_type() {
        ScalarType::U32 => [200, 17, 131, 2],
        ScalarType::I32 => [-100, 17, -3, 2].map(|channel: i64| channel as u64),
        _ => [0.25, 0.875, 0.125, 1.0].map(crate::ty::float_bits),
    };
    scalar.lanes(lanes as u32).constant(&channels[..lanes])
}
