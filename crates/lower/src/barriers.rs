//! Turns each run of SPIR-V barriers into the WGSL barriers for the memory that they order.
//!
//! ```text
//! spirv.barrier (buffer memory);  spirv.barrier (execution, workgroup memory)
//! storageBarrier;  workgroupBarrier
//! ```
//!
//! Every WGSL barrier also waits for the whole workgroup, which is stronger and so is right; the
//! `uniformity` pass sees to it that all invocations get there. None reaches another workgroup.

use crate::Context;
use spv2wgsl_ir::*;
use spv2wgsl_types::{Allowance, Stage};

/// Joins barriers that follow one another at once, so that a memory barrier shares the wait of the barrier beside it.
pub fn join_runs(module: &mut Module, _: Context<'_>) -> Result {
    if !module.ops.has(Op::Barrier) {
        return Ok(());
    }
    let mut run_start = Value::NONE;
    rewrite(module, &OpSet::ALL, |b, value| {
        if b.op(value) != Op::Barrier {
            run_start = Value::NONE;
        } else if run_start.is_some() {
            b[run_start].imm |= b[value].imm;
            return Ok(Edit::Remove);
        } else {
            run_start = value;
        }
        Ok(Edit::Keep)
    })
}

/// What the entry points that reach a function do.
#[derive(Clone, Copy, Default)]
struct Callers {
    written: BarrierFlags,
    has_workgroups: bool,
}

pub fn run(module: &mut Module, context: Context<'_>) -> Result {
    if !module.ops.has(Op::Barrier) {
        return Ok(());
    }
    let (callers, relaxed) = (callers(module), context.options.allow.contains(&Allowance::RelaxedMemory));
    let mut b = Builder::new(module);
    for function in b.call_order.clone() {
        let (Callers { written, has_workgroups }, body) = (callers[function], b[function].body);
        let lower = |b: &mut Builder<'_>, value: Value| {
            let flags = BarrierFlags::from_bits_retain(b[value].imm);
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
                b.emit(op, Type::VOID, &[]);
            }
            Ok(Edit::Remove)
        };
        rewrite_region(&mut b, body, &mut rule(|_, inst| inst.op == Op::Barrier, lower))?;
    }
    Ok(())
}

fn callers(module: &Module) -> Table<Function, Callers> {
    let mut written: Table<Function, BarrierFlags> = Table::default();
    for &function in &module.call_order {
        module.visit(module[function].body, &mut |_, inst| {
            let writes = inst.op == Op::Store || OpSet::ATOMIC.has(inst.op);
            let memory = match (inst.op, module.space(inst.first())) {
                (Op::Call, _) => written[inst.callee()],
                (Op::ImageWrite, _) => BarrierFlags::IMAGE_MEMORY,
                (_, Some(Space::Storage)) if writes => BarrierFlags::BUFFER_MEMORY,
                (_, Some(Space::Workgroup)) if writes => BarrierFlags::WORKGROUP_MEMORY,
                _ => return,
            };
            written[function] |= memory;
        });
    }
    let (uses, mut callers) = (Uses::of(module), Table::<Function, Callers>::default());
    for entry in &module.entry_points {
        for function in uses.reach(entry.function).functions {
            callers[function].written |= written[entry.function];
            callers[function].has_workgroups |= entry.stage == Stage::Compute;
        }
    }
    callers
}
