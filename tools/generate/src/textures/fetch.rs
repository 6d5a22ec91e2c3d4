//! Fetches and queries of sampled images.

use super::image::{FLAT, Image, SHAPES, combined_type, texel_coordinate};
use crate::Program;
use crate::module::Id;
use crate::results::Recorder;
use crate::ty::{F32, I32, Scalar, U32};

pub fn programs() -> Vec<Program> {
    let mut programs = Vec::new();
    for shape in SHAPES {
        programs.push(program(&shape.name(), |scalar| Image::sampled(shape, scalar), mipmapped));
    }
    programs.push(program(
        "multisampled",
        |scalar| Image { multisampled: true, ..Image::sampled(FLAT, scalar) },
        multisampled,
    ));
    programs
}

/// Uses an image of each sampled type with coordinates of each sign. Signed ones go with combined samplers.
fn program(name: &str, image: impl Fn(Scalar) -> Image, exercise: fn(&mut Recorder, Image, &Id, Scalar)) -> Program {
    let mut recorder = Recorder::new(3, 32);
    recorder.module.begin_main();
    for (binding, (scalar, sign)) in (1..).zip([(F32, I32), (F32, U32), (I32, U32), (U32, I32)]) {
        let module = &mut recorder.module;
        // The Depth operand must decide nothing.
        let image = Image { depth: if scalar == F32 { 2 * (binding % 2) } else { 1 }, ..image(scalar) };
        let (ty, variable) = (image.declare(module), format!("%image{binding}"));
        let declared = if sign == I32 { combined_type(module, &ty) } else { ty.clone() };
        module.resource(&variable, binding, "UniformConstant", &declared);
        let loaded = value!(module, declared, "OpLoad {variable}");
        let handle = if sign == I32 { value!(module, ty, "OpImage {loaded}") } else { loaded };
        exercise(&mut recorder, image, &handle, sign);
    }
    recorder.finish(format!("fetch-{name}"), Vec::new())
}

/// Records a count, and gives an index below it that varies by invocation.
fn counted(recorder: &mut Recorder, query: &str, handle: &Id, sign: Scalar) -> Id {
    let count = value!(recorder.module, sign, "{query} {handle}");
    recorder.record(query, sign.lanes(1), &count, 0.0);
    value!(recorder.module, sign, "OpSRem %invocation {count}")
}

fn mipmapped(recorder: &mut Recorder, Image { shape, scalar, .. }: Image, handle: &Id, sign: Scalar) {
    let level = counted(recorder, "OpImageQueryLevels", handle, sign);
    let size_type = sign.lanes(shape.size_lanes());
    let size = value!(recorder.module, size_type, "OpImageQuerySizeLod {handle} {level}");
    recorder.record("OpImageQuerySizeLod", size_type, &size, 0.0);
    if shape.is_cube() {
        return;
    }
    let module = &mut recorder.module;
    let index = value!(module, U32, "OpIMul %invocation %u32_37");
    let at = texel_coordinate(module, shape, size_type, &size, &index, sign);
    let mut fetches = vec![("Lod", format!("{at} Lod {level}")), ("no operand", at.clone())];
    if sign == I32 {
        let offset = &[1, -2i64 as u64, 3][..shape.axes() as usize];
        let padded = [offset, &[0][..usize::from(shape.arrayed)]].concat();
        let moved = value!(module, size_type, "OpISub {at} {}", size_type.constant(&padded));
        fetches.push((
            "ConstOffset",
            format!("{moved} Lod|ConstOffset {level} {}", I32.lanes(shape.axes()).constant(offset)),
        ));
    }
    for (what, operands) in fetches {
        let texel = value!(recorder.module, scalar.lanes(4), "OpImageFetch {handle} {operands}");
        recorder.record(&format!("OpImageFetch with {what}"), scalar.lanes(4), &texel, 1e-6);
    }
}

fn multisampled(recorder: &mut Recorder, Image { shape, scalar, .. }: Image, handle: &Id, sign: Scalar) {
    let sample = counted(recorder, "OpImageQuerySamples", handle, sign);
    let size = value!(recorder.module, sign.lanes(2), "OpImageQuerySize {handle}");
    recorder.record("OpImageQuerySize", sign.lanes(2), &size, 0.0);
    let index = value!(recorder.module, U32, "OpIMul %invocation %u32_37");
    let at = texel_coordinate(&mut recorder.module, shape, sign.lanes(2), &size, &index, sign);
    let texel = value!(recorder.module, scalar.lanes(4), "OpImageFetch {handle} {at} Sample {sample}");
    recorder.record("OpImageFetch with Sample", scalar.lanes(4), &texel, 1e-6);
}
