//! Where the samples of a pixel lie. WebGPU has one in the centre, or four at Vulkan's standard locations.

use spv2wgsl_ir::{Builder, Type, Value, question};
use spv2wgsl_types::{Error, Setting};

const FOUR_SAMPLES: [[f64; 2]; 4] = [[0.375, 0.125], [0.875, 0.375], [0.125, 0.625], [0.625, 0.875]];

/// The place of one of four samples, from the corner of its pixel.
pub(crate) fn location(b: &mut Builder, sample: Value) -> Value {
    let ty = Type::VEC2F;
    let locations = FOUR_SAMPLES.map(|location| {
        let lanes = location.map(|lane| b.float(Type::F32, lane));
        b.composite(ty, &lanes)
    });
    let table_type = b.types.array(ty, 4);
    let table = b.composite(table_type, &locations);
    b.access(table, sample)
}

pub(crate) fn centre(b: &mut Builder) -> Value {
    b.float(Type::VEC2F, 0.5)
}

pub(crate) fn needs_count(what: &str) -> Error {
    question(format!("{what} depends on the pipeline's sample count"))
        .with_help("give the pipeline's count, 1 or 4, as `sampleCount`")
        .with_fix(|fix| fix.sample_count = Setting::Given(1))
        .with_fix(|fix| fix.sample_count = Setting::Given(4))
}
