//! The passes in order, with their contracts. A test checks the order against the contracts.

use crate::contract::{Pass, union};
use crate::control::{discards, exits, phis, predication, scopes};
use crate::emulate::{
    compute_derivatives, demotion, integers, interpolation, long_arrays, ray_queries, sample_shading, samplers,
    subgroups, texels,
};
use crate::interface::stage_io::meshes;
use crate::interface::{
    aliases, bindings, buffer_arrays, descriptors, handles, payloads, stage_io, stages, subgroup_size,
};
use crate::layout::{barriers, coherence, memory};
use crate::legalize::{composites, constant_expressions, signs, textures};
use crate::normalize::{
    addresses, handle_choices, initializers, overrides, pointer_casts, specialize, tables, variable_pointers,
    workgroup_blocks,
};
use crate::optimize::{self, arguments, locals};
use spv2wgsl_ir::Traits as T;

/// What a pass may introduce by emitting integer arithmetic, since it leaves signs and constants to later passes.
const ARITHMETIC: T = union(&[T::MIXED_SIGNS, T::RISKY_CONSTANTS]);
/// What a pass may introduce by emitting an `if`, a `switch` or a loop.
const CONSTRUCTS: T = union(&[T::PHIS, T::FAR_JUMPS, T::ESCAPING_VALUES]);
/// What a pass may introduce by handling a composite part by part, which for a long array takes a loop and a variable.
const EXPANSION: T = union(&[ARITHMETIC, CONSTRUCTS, T::VARIABLES]);
/// Once these are gone, a pointer or handle can be followed back to its variable.
const UNTRACEABLE: T = union(&[T::DEVICE_ADDRESSES, T::VARIABLE_POINTERS, T::INDIRECT_ARGUMENTS]);
/// The passes that remove these need the integer widths that the module declares, which `integers` then erases.
const BY_DECLARED_TYPE: T = union(&[
    T::SPECIALIZATION,
    T::GROUP_OPERATIONS,
    T::STAGE_VARIABLES,
    T::SPIRV_LAYOUTS,
    T::MISSING_OPERATIONS,
    T::LONG_ARRAYS,
]);

pub const PASSES: &[Pass] = &[
    Pass::new("tables", tables::run).tidies(&[T::TABLES]).introduces(&[ARITHMETIC, T::LONG_ARRAYS]),
    Pass::new("initializers", initializers::run).removes(&[T::COMPUTED_INITIALIZERS]).introduces(&[
        T::SPECIALIZATION,
        T::STAGE_VARIABLES,
        T::LONG_ARRAYS,
        T::RISKY_CONSTANTS,
    ]),
    Pass::new("overrides", overrides::run)
        .needs_gone(&[T::COMPUTED_INITIALIZERS])
        .removes(&[T::SPECIALIZATION])
        .introduces(&[ARITHMETIC, T::MISSING_OPERATIONS, T::LONG_ARRAYS]),
    Pass::new("ray-queries", ray_queries::run)
        // It must see which flags of a ray are constants.
        .needs_gone(&[T::SPECIALIZATION])
        .removes(&[T::RAY_QUERIES])
        .introduces(&[EXPANSION, T::INDIRECT_ARGUMENTS, T::BARRIER_RUNS]),
    Pass::new("addresses", addresses::run).removes(&[T::DEVICE_ADDRESSES]).introduces(&[
        ARITHMETIC,
        CONSTRUCTS,
        T::SPIRV_LAYOUTS,
        T::EMULATED_INTEGERS,
        T::UNNUMBERED_RESOURCES,
        T::COHERENCE,
    ]),
    Pass::new("workgroup-blocks", workgroup_blocks::run)
        .needs_gone(&[T::SPECIALIZATION])
        .removes(&[T::WORKGROUP_BLOCKS])
        .introduces(&[T::SPIRV_LAYOUTS]),
    Pass::new("pointer-casts", pointer_casts::run)
        .needs_gone(&[T::SPECIALIZATION, T::WORKGROUP_BLOCKS])
        .tidies(&[T::VARIABLE_POINTERS])
        .introduces(&[ARITHMETIC, T::SPIRV_LAYOUTS]),
    Pass::new("variable-pointers", variable_pointers::run)
        // It lays out arrays, whose lengths must be settled.
        .needs_gone(&[T::SPECIALIZATION, T::DEVICE_ADDRESSES, T::WORKGROUP_BLOCKS, T::RAY_QUERIES])
        .removes(&[T::VARIABLE_POINTERS])
        .introduces(&[ARITHMETIC, CONSTRUCTS, T::SPIRV_LAYOUTS, T::INDIRECT_ARGUMENTS]),
    Pass::new("handle-locals", locals::run)
        .needs_gone(&[T::VARIABLE_POINTERS, T::FLAGGED_PATHS])
        .tidies(&[T::HANDLE_VARIABLES])
        .introduces(&[T::PHIS, T::ESCAPING_VALUES, T::RISKY_CONSTANTS]),
    Pass::new("specialize", specialize::run).needs_gone(&[T::VARIABLE_POINTERS]).removes(&[T::INDIRECT_ARGUMENTS]),
    Pass::new("handle-choices", handle_choices::run)
        .needs_gone(&[UNTRACEABLE, T::SPECIALIZATION])
        .removes(&[T::HANDLE_VARIABLES])
        .introduces(&[ARITHMETIC, CONSTRUCTS, T::MISSING_OPERATIONS]),
    Pass::new("descriptors", descriptors::run).needs_gone(&[UNTRACEABLE]),
    Pass::new("handles", handles::run)
        .needs_gone(&[UNTRACEABLE, T::SPECIALIZATION, T::HANDLE_VARIABLES])
        .removes(&[T::SPIRV_HANDLES])
        .introduces(&[ARITHMETIC, CONSTRUCTS, T::STAGE_VARIABLES, T::UNNUMBERED_RESOURCES, T::TEXELS_IN_BUFFERS]),
    Pass::new("compute-derivatives", compute_derivatives::run)
        // It must see every derivative, and those of a sample depend on its texture.
        .needs_gone(&[T::SPIRV_HANDLES, T::SPECIALIZATION])
        .removes(&[T::DERIVATIVE_GROUPS])
        .introduces(&[ARITHMETIC, T::STAGE_VARIABLES, T::SPIRV_LAYOUTS, T::DIVERGENT_BARRIERS]),
    Pass::new("samplers", samplers::run)
        .needs_gone(&[T::SPIRV_HANDLES, T::DERIVATIVE_GROUPS])
        .tidies(&[T::IMAGE_OPERATIONS])
        .introduces(&[ARITHMETIC]),
    Pass::new("buffer-arrays", buffer_arrays::run)
        .needs_gone(&[UNTRACEABLE, T::SPECIALIZATION])
        .removes(&[T::BUFFER_ARRAYS])
        // A layout can make a single buffer an element of an array.
        .only_with(T::SPIRV_LAYOUTS)
        .introduces(&[ARITHMETIC, CONSTRUCTS, T::UNNUMBERED_RESOURCES]),
    Pass::new("aliases", aliases::run).needs_gone(&[UNTRACEABLE, T::BUFFER_ARRAYS]).introduces(&[
        ARITHMETIC,
        T::SPIRV_LAYOUTS,
        T::UNNUMBERED_RESOURCES,
    ]),
    Pass::new("subgroups", subgroups::run).removes(&[T::GROUP_OPERATIONS]).introduces(&[
        EXPANSION,
        T::STAGE_VARIABLES,
        T::EMULATED_INTEGERS,
    ]),
    Pass::new("interpolation", interpolation::run)
        .needs_gone(&[UNTRACEABLE, T::SPECIALIZATION])
        .removes(&[T::INTERPOLATION])
        .introduces(&[EXPANSION, T::STAGE_VARIABLES, T::MISSING_OPERATIONS]),
    Pass::new("demotion", demotion::run)
        // It must see every derivative, and know which memory each write goes to.
        .needs_gone(&[UNTRACEABLE, T::SPIRV_HANDLES])
        .removes(&[T::DEMOTIONS])
        .introduces(&[CONSTRUCTS]),
    Pass::new("payloads", payloads::run)
        .needs_gone(&[UNTRACEABLE, T::SPECIALIZATION])
        .tidies(&[T::PAYLOADS])
        .introduces(&[CONSTRUCTS, T::STAGE_VARIABLES, T::SPIRV_LAYOUTS, T::DIVERGENT_BARRIERS]),
    Pass::new("mesh-outputs", meshes::run)
        .needs_gone(&[UNTRACEABLE, T::COMPUTED_INITIALIZERS, T::SPECIALIZATION])
        .removes(&[T::MESH_OUTPUTS])
        .introduces(&[EXPANSION, T::STAGE_VARIABLES, T::SPIRV_LAYOUTS, T::DIVERGENT_BARRIERS]),
    Pass::new("stage-io", stage_io::run)
        .needs_gone(&[UNTRACEABLE, T::COMPUTED_INITIALIZERS, T::SPECIALIZATION, T::MESH_OUTPUTS])
        .removes(&[T::STAGE_VARIABLES])
        .introduces(&[EXPANSION, T::SPIRV_LAYOUTS, T::UNNUMBERED_RESOURCES]),
    Pass::new("arguments", arguments::run)
        .needs_gone(&[UNTRACEABLE])
        .tidies(&[T::POINTER_PARAMETERS])
        .introduces(&[T::VARIABLES]),
    Pass::new("locals", locals::run)
        .needs_gone(&[T::VARIABLE_POINTERS, T::FLAGGED_PATHS])
        // The passes that remove these judge better for seeing through variables. Other modules wait for `optimize`.
        .tidies(&[T::SAMPLE_SHADING, T::SPIRV_BARRIERS, T::COHERENCE, T::LONG_ARRAYS, T::EMULATED_INTEGERS])
        .introduces(&[T::PHIS, T::ESCAPING_VALUES, T::RISKY_CONSTANTS, T::BARRIER_RUNS]),
    Pass::new("sample-shading", sample_shading::run)
        .needs_gone(&[T::STAGE_VARIABLES])
        .removes(&[T::SAMPLE_SHADING])
        .introduces(&[ARITHMETIC]),
    Pass::new("barrier-runs", barriers::join_runs).removes(&[T::BARRIER_RUNS]).only_with(T::SPIRV_BARRIERS),
    Pass::new("coherence", coherence::run)
        .needs_gone(&[UNTRACEABLE, T::SPIRV_HANDLES, T::BUFFER_ARRAYS, T::BARRIER_RUNS])
        .removes(&[T::COHERENCE]),
    Pass::new("texels", texels::run)
        // The passes that remove these must see a texel's access as one instruction, without its test of the bounds.
        .needs_gone(&[T::SPIRV_HANDLES, T::DEMOTIONS, T::COHERENCE])
        .removes(&[T::TEXELS_IN_BUFFERS])
        .only_with(T::IMAGE_OPERATIONS)
        .introduces(&[ARITHMETIC, CONSTRUCTS, T::SPIRV_LAYOUTS, T::EMULATED_INTEGERS, T::UNNUMBERED_RESOURCES]),
    Pass::new("barriers", barriers::run)
        .needs_gone(&[T::BARRIER_RUNS, T::COHERENCE, T::TEXELS_IN_BUFFERS])
        .removes(&[T::SPIRV_BARRIERS])
        .introduces(&[T::DIVERGENT_BARRIERS]),
    Pass::new("memory", memory::run)
        // One write may become several, or a loop of atomics, so the guards of a demoted invocation come first.
        .needs_gone(&[UNTRACEABLE, T::SPECIALIZATION, T::BUFFER_ARRAYS, T::COHERENCE, T::DEMOTIONS])
        .removes(&[T::SPIRV_LAYOUTS])
        .introduces(&[EXPANSION, T::EMULATED_INTEGERS, T::UNNUMBERED_RESOURCES]),
    Pass::new("composites", composites::run)
        .needs_gone(&[T::VARIABLE_POINTERS, T::SPIRV_HANDLES])
        .removes(&[T::MISSING_OPERATIONS])
        .introduces(&[EXPANSION, T::EMULATED_INTEGERS, T::LONG_ARRAYS]),
    Pass::new("long-arrays", long_arrays::run).removes(&[T::LONG_ARRAYS]).introduces(&[EXPANSION]),
    Pass::new("integers", integers::run)
        .needs_gone(&[BY_DECLARED_TYPE])
        .removes(&[T::EMULATED_INTEGERS])
        .tidies(&[T::HALVES])
        .introduces(&[ARITHMETIC]),
    Pass::new("signs", signs::run)
        .needs_gone(&[T::EMULATED_INTEGERS, T::SPIRV_LAYOUTS])
        .removes(&[T::MIXED_SIGNS])
        .introduces(&[T::RISKY_CONSTANTS]),
    Pass::new("textures", textures::run)
        // The passes that remove these look for SPIR-V's image instructions.
        .needs_gone(&[T::SPIRV_HANDLES, T::DEMOTIONS, T::COHERENCE, T::EMULATED_INTEGERS, T::TEXELS_IN_BUFFERS])
        .removes(&[T::IMAGE_OPERATIONS])
        .introduces(&[T::RISKY_CONSTANTS]),
    Pass::new("optimize", optimize::run)
        // It drops the inputs that nothing reads, so no later pass may want one.
        .needs_gone(&[T::MIXED_SIGNS, T::EMULATED_INTEGERS, T::FLAGGED_PATHS, T::STAGE_VARIABLES, T::SAMPLE_SHADING])
        .introduces(&[T::PHIS, T::RISKY_CONSTANTS, T::ESCAPING_VALUES, T::VARIABLES]),
    Pass::new("constant-expressions", constant_expressions::run)
        .needs_gone(&[T::MIXED_SIGNS, T::IMAGE_OPERATIONS])
        .removes(&[T::RISKY_CONSTANTS]),
    Pass::new("phis", phis::run)
        .needs_gone(&[T::VARIABLE_POINTERS, T::SPIRV_HANDLES])
        .removes(&[T::PHIS])
        .introduces(&[T::VARIABLES, T::ESCAPING_VALUES]),
    Pass::new("discards", discards::run).needs_gone(&[T::PHIS, T::STAGE_VARIABLES]).removes(&[T::KILLS]).introduces(&[
        T::FAR_JUMPS,
        T::FLAGGED_PATHS,
        T::ESCAPING_VALUES,
    ]),
    EXITS,
    SCOPES.tidies(&[T::VARIABLES]),
    Pass::new("uniformity", predication::run)
        // A variable can be uniform within its scope and not outside, so it must know each scope.
        .needs_gone(&[T::PHIS, T::KILLS, T::FAR_JUMPS, T::ESCAPING_VALUES, T::FLAGGED_PATHS, T::SPIRV_BARRIERS])
        .removes(&[T::DIVERGENT_BARRIERS])
        .introduces(&[T::FAR_JUMPS, T::FLAGGED_PATHS, T::ESCAPING_VALUES, T::VARIABLES]),
    Pass { name: "late-exits", ..EXITS },
    Pass { name: "late-scopes", ..SCOPES },
    Pass::new("stages", stages::run).needs_gone(&[T::IMAGE_OPERATIONS, T::KILLS, T::SPIRV_BARRIERS, T::SPIRV_LAYOUTS]),
    Pass::new("subgroup-size", subgroup_size::run).needs_gone(&[T::GROUP_OPERATIONS, T::STAGE_VARIABLES]),
    Pass::new("bindings", bindings::run).needs_gone(&[UNTRACEABLE]).removes(&[T::UNNUMBERED_RESOURCES]),
];

/// It runs twice: whether barriers are uniform depends on the jumps that it leaves, and making them so adds jumps.
const EXITS: Pass = Pass::new("exits", exits::run)
    .needs_gone(&[T::PHIS, T::KILLS])
    .removes(&[T::FAR_JUMPS])
    .introduces(&[T::FLAGGED_PATHS, T::ESCAPING_VALUES, T::VARIABLES]);

/// It runs twice too, since guards cut through scopes.
const SCOPES: Pass = Pass::new("scopes", scopes::run)
    .needs_gone(&[T::PHIS, T::FAR_JUMPS])
    .removes(&[T::ESCAPING_VALUES, T::FLAGGED_PATHS])
    .introduces(&[T::VARIABLES]);
