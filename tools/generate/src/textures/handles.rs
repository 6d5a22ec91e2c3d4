//! Textures and samplers that are reached through descriptor arrays, calls, structs and variables.

use super::image::{FLAT, Image, combined_type, construct};
use super::sample::{TOLERANCE, grid_position, linear};
use crate::Program;
use crate::results::Recorder;
use crate::ty::F32;

/// Each is given `%uv` and the run-time `%index0` to `%index2`, and defines `%a`, `%b` and `%c`.
/// `$Texture`, `$Combined` and `$Storage` stand for the names of types.
const SOURCES: [(&str, &str); 5] = [
    ("descriptor-arrays", include_str!("handles/descriptor-arrays.spvasm")),
    ("pointer-arguments", include_str!("handles/pointer-arguments.spvasm")),
    ("value-arguments", include_str!("handles/value-arguments.spvasm")),
    ("kept", include_str!("handles/kept.spvasm")),
    ("compared-and-not", include_str!("handles/compared-and-not.spvasm")),
];

pub fn programs() -> Vec<Program> {
    SOURCES.iter().map(|(name, source)| program(name, source)).collect()
}

fn program(name: &str, source: &str) -> Program {
    let mut recorder = Recorder::new(3, 64);
    let module = &mut recorder.module;
    module.require("SampledImageArrayDynamicIndexing");
    module.require("StorageImageArrayDynamicIndexing");
    let image = Image::sampled(FLAT, F32).declare(module);
    let combined = combined_type(module, &image);
    let storage = Image { format: Some("R32f"), ..Image::sampled(FLAT, F32) }.declare(module);
    let source = [("Texture", image), ("Combined", combined), ("Storage", storage)]
        .iter()
        .fold(source.to_string(), |source, (alias, id)| source.replace(&format!("${alias}"), &id[1..]));
    module.global("%Sampler = OpTypeSampler".into());
    module.array_buffer("%indices", 1, "%u32", 4);
    let main = module.begin_source(&source);
    for index in 0..3 {
        let word = value!(module, "%ptr_StorageBuffer_u32", "OpAccessChain %indices %u32_0 %u32_{index}");
        emit!(module, "%index{index} = OpLoad %u32 {word}");
    }
    let position = grid_position(module);
    let lanes = [[144, 16, -43], [-16, 112, 157]].map(|row| linear(module, &position, row));
    emit!(module, "%uv = OpCopyObject %v2f32 {}\n{main}", construct(module, F32, &lanes));
    for result in ["%a", "%b", "%c"] {
        recorder.record(&result[1..], F32.lanes(4), result, TOLERANCE);
    }
    recorder.finish(format!("handles-{name}"), vec![(1, vec![0, 1, 2])])
}
