//! Turns each run of SPIR-V barriers into the WGSL barriers for the memory that they order.
//!
//! ```text
//! spirv.barrier buffer_memory                        storageBarrier
//! spirv.barrier execution, workgroup_memory          workgroupBarrier
//! ```
//!
//! Every WGSL barrier also waits for the whole workgroup, which is stronger and so is right; the `uniformity` pass sees
//! to it that all invocations get there. No WGSL barrier orders memory for another workgroup.

use crate::Context;
use spv2wgsl_ir::analysis::{Effects, Uses, Writes};
use spv2wgsl_ir::{
    BarrierFlags, Builder, Edit, Function, Immediate, Module, Op, OpSet, Result, Table, Type, Value, lossy, rewrite,
    rewrite_region, rule, untranslated,
};
use spv2wgsl_types::Allowance;

/// Joins barriers that follow one another at once, so that a memory barrier beside a control barrier does not make the
/// workgroup wait twice.
pub fn join_runs(b: &mut Builder, _: Context<'_>) -> Result {
    rewrite(b, &OpSet::of(&[Op::Barrier]), |b, value| {
        let previous = b.emitted().last().copied().unwrap_or_default();
        if b.op(previous) != Op::Barrier {
            return Ok(Edit::Keep);
        }
        b[previous].immediate = Immediate::Barrier(b[previous].barrier_flags() | b[value].barrier_flags());
        Ok(Edit::Remove)
    })
}

/// What the entry points that reach a function do.
#[derive(Clone, Copy, Default)]
struct Callers {
    written: BarrierFlags,
    has_workgroups: bool,
    lacks_workgroups: bool,
}

impl Callers {
    fn add(&mut self, others: Self) {
        self.written |= others.written;
        self.has_workgroups |= others.has_workgroups;
        self.lacks_workgroups |= others.lacks_workgroups;
    }
}

pub fn run(b: &mut Builder, context: Context<'_>) -> Result {
    let (callers, relaxed) = (callers(b), context.options.allow.contains(&Allowance::RelaxedMemory));
    for function in b.call_order.clone() {
        let (Callers { written, has_workgroups, lacks_workgroups }, body) = (callers[function], b[function].body);
        let lower = |b: &mut Builder, value: Value| {
            let flags = b[value].barrier_flags();
            let (waits, ordered) = (flags.contains(BarrierFlags::EXECUTION), flags & written);
            if !relaxed && !has_workgroups && !ordered.is_empty() {
                return Err(lossy("a memory barrier outside a compute shader", Allowance::RelaxedMemory));
            }
            let barriers = [
                (Op::StorageBarrier, ordered.contains(BarrierFlags::BUFFER_MEMORY)),
                (Op::TextureBarrier, ordered.contains(BarrierFlags::IMAGE_MEMORY)),
                (Op::WorkgroupBarrier, ordered.contains(BarrierFlags::WORKGROUP_MEMORY) || waits && ordered.is_empty()),
            ];
            for (op, _) in barriers.into_iter().filter(|&(_, needed)| needed && has_workgroups) {
                if lacks_workgroups {
                    return Err(untranslated("a barrier in a function that stages with and without workgroups share")
                        .with_help("translate each entry point by itself, with `entryPoint`"));
                }
                b.emit(op, Type::VOID, &[]);
            }
            Ok(Edit::Remove)
        };
        rewrite_region(b, body, &mut rule(|_, inst| inst.op == Op::Barrier, lower))?;
    }
    Ok(())
}

fn callers(module: &Module) -> Table<Function, Callers> {
    let (uses, effects) = (Uses::of(module), Effects::of(module, module.call_order.iter().copied()));
    let mut callers: Table<Function, Callers> = Table::default();
    for entry in &module.entry_points {
        let kinds = [
            (Writes::WORKGROUP, BarrierFlags::WORKGROUP_MEMORY),
            (Writes::BUFFER, BarrierFlags::BUFFER_MEMORY),
            (Writes::IMAGE, BarrierFlags::IMAGE_MEMORY),
        ];
        let writes = effects.of_function(entry.function);
        let written: BarrierFlags =
            kinds.into_iter().filter(|&(kind, _)| writes.contains(kind)).map(|(_, memory)| memory).collect();
        let has_workgroups = entry.stage.has_workgroups();
        callers[entry.function].add(Callers { written, has_workgroups, lacks_workgroups: !has_workgroups });
    }
    for &function in module.call_order.iter().rev() {
        let own = callers[function];
        uses[function].callees.iter().for_each(|&callee| callers[callee].add(own));
    }
    callers
}
