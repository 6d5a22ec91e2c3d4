//! Refuses what an entry point's stage cannot have in WebGPU.

use crate::Context;
use spv2wgsl_ir::analysis::Uses;
use spv2wgsl_ir::{
    Builder, EntryPoint, Global, Module, Op, OpSet, Result, Space, TextureClass, TypeKind, lossy, unsupported,
};
use spv2wgsl_types::{Allowance, Builtin, Error, Stage, TextureAccess};

const DISCARD: OpSet = OpSet::of(&[Op::Discard]);

pub fn run(b: &mut Builder, context: Context<'_>) -> Result {
    b.finish_code();
    let uses = b.uses();
    for index in 0..b.entry_points.len() {
        for error in problems(b, context, &uses, index) {
            b.refuse(error);
        }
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
    let restricted = const {
        [
            (OpSet::DERIVATIVE, &[Stage::Fragment] as &[Stage], "a derivative or an implicit level of detail"),
            (DISCARD, &[Stage::Fragment], "discarding"),
            (OpSet::BARRIER, &[Stage::Compute, Stage::Task, Stage::Mesh], "a barrier"),
            (OpSet::SUBGROUP, &[Stage::Fragment, Stage::Compute, Stage::Task, Stage::Mesh], "a subgroup operation"),
        ]
    };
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
            Stage::Vertex if is_writable(module, global) => {
                unsupported(format_args!("writable storage, {}, in a vertex shader", module.variable_label(variable)))
            }
            _ => continue,
        };
        problems.push(problem.at(module[variable].origin));
    }

    if let Some(origin) =
        entry.early_fragment_tests.filter(|_| !context.options.allow.contains(&Allowance::LateFragmentTests))
    {
        let results = module.types.members(module[entry.function].result).iter().filter_map(|member| member.attributes);
        let changes_tests = results
            .chain(entry.result)
            .any(|result| matches!(result.builtin, Some(Builtin::FragDepth | Builtin::SampleMask)));
        if changes_tests
            || reach.ops.has(Op::Discard)
            || reach.globals.iter().any(|&global| is_writable(module, global))
        {
            let feature = "EarlyFragmentTests in a shader that discards, writes memory or sets depth or coverage";
            problems.push(lossy(feature, Allowance::LateFragmentTests).at(origin));
        }
    }
    problems
}
