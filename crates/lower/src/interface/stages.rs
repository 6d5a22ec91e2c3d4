//! Refuses what an entry point's stage cannot have in WebGPU.

use crate::Context;
use spv2wgsl_ir::analysis::Uses;
use spv2wgsl_ir::{
    Builder, EntryPoint, Family, Global, Module, Op, OpSet, Result, Space, TextureClass, TypeKind, lossy, unsupported,
};
use spv2wgsl_types::{Allowance, Builtin, Error, Feature, Stage, TextureAccess};

const DISCARD: OpSet = OpSet::of(&[Op::Discard]);

pub fn run(b: &mut Builder, context: Context<'_>) -> Result {
    b.finish_code();
    let uses = b.uses();
    for index in 0..b.entry_points.len() {
        for error in problems(b, context, &uses, index) {
            b.refuse(error);
        }
        settle_early_tests(b, context, &uses, index);
    }
    Ok(())
}

fn is_writable(module: &Module, global: Global) -> bool {
    let class = match module.types.kind(module.pointee(module[global].value)) {
        TypeKind::Texture(texture) => texture.class,
        _ => return module[global].writable,
    };
    matches!(class, TextureClass::Storage(_, access) if access != TextureAccess::ReadOnly)
}

/// Where an entry point uses one of the operations.
fn last_use(module: &Module, uses: &Uses, entry: &EntryPoint, ops: &OpSet) -> u32 {
    let mut origin = 0;
    for function in uses.callees_first([entry.function]) {
        module.walk(module[function].body, ops, &mut |_, inst| origin = inst.origin);
    }
    origin
}

fn problems(module: &Module, context: Context<'_>, uses: &Uses, index: usize) -> Vec<Error> {
    let (entry, reach) = (&module.entry_points[index], uses.of_entry_point(module, index));
    let (stage, mut problems) = (entry.stage, Vec::new());
    let target = context.options.target;
    let with_subgroups = if target.has(Feature::SubgroupVertex) {
        Stage::ALL
    } else {
        &[Stage::Fragment, Stage::Compute, Stage::Task, Stage::Mesh]
    };
    let restricted = [
        (OpSet::DERIVATIVE, &[Stage::Fragment] as &[Stage], "a derivative or an implicit level of detail"),
        (DISCARD, &[Stage::Fragment], "discarding"),
        (OpSet::BARRIER, &[Stage::Compute, Stage::Task, Stage::Mesh], "a barrier"),
        (OpSet::SUBGROUP, with_subgroups, "a subgroup operation"),
        (const { OpSet::family(Family::Cooperative) }, &[Stage::Compute], "a cooperative matrix"),
    ];
    for (ops, _, feature) in restricted.iter().filter(|(_, stages, _)| !stages.contains(&stage)) {
        if reach.ops.has_any(*ops) {
            let origin = last_use(module, uses, entry, ops);
            problems.push(unsupported(format_args!("{feature} in a {stage} shader")).at(origin).at(entry.origin));
        }
    }

    for &global in &reach.globals {
        let variable = module[global].value;
        let problem = match stage {
            Stage::Vertex | Stage::Fragment if module.space(variable) == Some(Space::Workgroup) => {
                unsupported(format_args!("workgroup memory in a {stage} shader"))
            }
            Stage::Vertex if !target.has(Feature::VertexWritableStorage) && is_writable(module, global) => {
                unsupported(format_args!("writable storage, {}, in a vertex shader", module.variable_label(variable)))
            }
            _ => continue,
        };
        problems.push(problem.at(module[variable].origin));
    }
    if target.has(Feature::CooperativeMatrix) && !context.options.allow.contains(&Allowance::RelaxedMemory) {
        problems.extend(unordered_memory(module, uses, index));
    }
    problems
}

/// A cooperative matrix makes naga write the whole module for the Vulkan memory model. It leaves each plain access
/// private, and there no barrier orders those, not even the one after the zeroing of workgroup memory.
fn unordered_memory(module: &Module, uses: &Uses, index: usize) -> Option<Error> {
    const BEYOND_WORKGROUP_MEMORY: OpSet = OpSet::of(&[Op::StorageBarrier, Op::TextureBarrier]);
    let (entry, reach) = (&module.entry_points[index], uses.of_entry_point(module, index));
    let mut variables = reach.globals.iter().map(|&global| module[global].value);
    let origin = match variables.find(|&variable| module.space(variable) == Some(Space::Workgroup)) {
        _ if !module.types.has_cooperative() => return None,
        Some(variable) => module[variable].origin,
        None if reach.ops.has_any(BEYOND_WORKGROUP_MEMORY) => last_use(module, uses, entry, &BEYOND_WORKGROUP_MEMORY),
        None => return None,
    };
    let feature = "ordering memory within a workgroup, in a module with cooperative matrices";
    Some(lossy(feature, Allowance::RelaxedMemory).at(origin).at(entry.origin))
}

/// Keeps `EarlyFragmentTests` only where it shows, since a device needs a feature for it.
fn settle_early_tests(b: &mut Builder, context: Context<'_>, uses: &Uses, index: usize) {
    let Some(origin) = b.entry_points[index].early_fragment_tests else { return };
    let (entry, reach) = (&b.entry_points[index], uses.of_entry_point(b, index));
    let results = b.types.members(b[entry.function].result).iter().filter_map(|member| member.attributes);
    let changes_tests = results
        .chain(entry.result)
        .any(|result| matches!(result.builtin, Some(Builtin::FragDepth | Builtin::SampleMask)));
    let shows =
        changes_tests || reach.ops.has(Op::Discard) || reach.globals.iter().any(|&global| is_writable(b, global));
    if !shows || context.options.allow.contains(&Allowance::LateFragmentTests) {
        b.entry_points[index].early_fragment_tests = None;
    } else if !context.options.target.has(Feature::ShaderEarlyDepthTest) {
        let feature = "EarlyFragmentTests in a shader that discards, writes memory or sets depth or coverage";
        b.refuse(lossy(feature, Allowance::LateFragmentTests).at(origin));
    }
}
