//! Features that GLSL cannot express: chiefly pointers that are chosen, kept, passed or returned.
//!
//! Each source runs in eight invocations. It is given the buffers `%left` and `%right` and the workgroup array
//! `%shared`, all of `u32`, in each of which the eight words from `%base` are its own. It is also given `%odd`, which
//! tells invocations apart, and `%leftAt`, `%rightAt` and `%sharedAt`, which point to its first words. It defines
//! `%result`.

mod chains;
mod halves;
mod points;
mod small_floats;
mod subgroups;
mod tables;

use crate::Program;
use crate::results::Recorder;
use crate::ty::U32;

const INVOCATIONS: u32 = 8;
const WORDS: u32 = 8 * INVOCATIONS;

macro_rules! sources {
    ($($name:literal $capabilities:tt,)*) => { &[$(($name, &$capabilities, include_str!(concat!($name, ".spvasm"))),)*] };
}

const SOURCES: &[(&str, &[&str], &str)] = sources![
    "pointer-select-one-buffer" ["VariablePointersStorageBuffer"],
    "pointer-select-two-buffers" ["VariablePointers"],
    "pointer-select-workgroup" ["VariablePointers"],
    "pointer-into-buffer-array" ["VariablePointers", "StorageBufferArrayDynamicIndexing"],
    "pointer-phi" ["VariablePointers"],
    "pointer-returned" ["VariablePointers"],
    "pointer-in-variable" ["VariablePointers"],
    "pointer-arithmetic" ["VariablePointersStorageBuffer"],
    "pointer-comparison" ["VariablePointersStorageBuffer"],
    "argument-buffer" ["VariablePointersStorageBuffer"],
    "argument-workgroup" ["VariablePointers"],
    "argument-component" ["VariablePointers"],
    "argument-aliased" [],
    "aggregate-values" [],
];

/// The programs that check pointers, aggregates, points, narrow floats, subgroups and long chains of branches.
pub fn features() -> Vec<Program> {
    let written = SOURCES.iter().map(|(name, capabilities, source)| program(name, capabilities, source));
    written
        .chain(chains::programs())
        .chain(halves::programs())
        .chain(points::programs())
        .chain(small_floats::programs())
        .chain(subgroups::programs())
        .chain([tables::program()])
        .collect()
}

fn program(name: &str, capabilities: &[&'static str], source: &str) -> Program {
    let mut recorder = Recorder::new(4, INVOCATIONS);
    let module = &mut recorder.module;
    capabilities.iter().for_each(|capability| module.require(capability));
    module.array_buffer("%left", 1, U32, 4);
    module.array_buffer("%right", 2, U32, 4);
    module.variable("%shared", "Workgroup", format!("%array_{WORDS}_u32"), "");
    let main = module.begin_source(source);
    emit!(module, "%base = OpIMul %u32 %invocation %u32_8");
    emit!(module, "%odd = OpINotEqual %bool {} %u32_0", value!(module, U32, "OpBitwiseAnd %invocation %u32_1"));
    emit!(module, "%leftAt = OpAccessChain %ptr_StorageBuffer_u32 %left %u32_0 %base");
    emit!(module, "%rightAt = OpAccessChain %ptr_StorageBuffer_u32 %right %u32_0 %base");
    emit!(module, "%sharedAt = OpAccessChain %ptr_Workgroup_u32 %shared %base\n{main}");
    recorder.record("result", U32.lanes(1), "%result", 0.0);
    let buffers = [1, 2].map(|binding| (binding, (0..WORDS).map(|word| 1000 * binding + 3 * word).collect()));
    recorder.finish(name.into(), buffers.into())
}
