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

pub fn run(module: &mut Module, context: Context<'_>) -> Result {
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
    })?;

    let traffic = Traffic::of(module);
    let signals = traffic.coherent && branches_on_atomics(module);
    let relaxed = context.options.allow.contains(&Allowance::RelaxedMemory);
    let has_workgroups = module.entry_points.iter().any(|entry| entry.stage == Stage::Compute);
    rewrite(module, &OpSet::of(&[Op::Barrier]), |b, value| {
        let flags = BarrierFlags::from_bits_retain(b[value].imm);
        let (waits, ordered) = (flags.contains(BarrierFlags::EXECUTION), flags & traffic.written);
        let beyond_workgroup = flags.contains(BarrierFlags::DEVICE_SCOPE)
            && ordered.intersects(BarrierFlags::BUFFER_MEMORY | BarrierFlags::IMAGE_MEMORY)
            && traffic.coherent
            && (!waits || signals);
        if !relaxed && (beyond_workgroup || !has_workgroups && !ordered.is_empty()) {
            return Err(lossy("a memory barrier that reaches beyond one workgroup", Allowance::RelaxedMemory));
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
    })
}

/// What the module does with memory that invocations share.
struct Traffic {
    written: BarrierFlags,
    /// Only a coherent resource can carry data between workgroups.
    coherent: bool,
}

impl Traffic {
    fn of(module: &Module) -> Self {
        let coherent = module.globals.handles().any(|global| {
            matches!(module.space(module[global].value), Some(Space::Storage | Space::Handle))
                && module.has_memory_flags(global, MemoryFlags::COHERENT)
        });
        let mut traffic = Self { written: BarrierFlags::empty(), coherent };
        module.walk_functions(&OpSet::ATOMIC.union(OpSet::of(&[Op::ImageWrite, Op::Store])), |value, inst| {
            if inst.op == Op::ImageWrite {
                traffic.written |= BarrierFlags::IMAGE_MEMORY;
            } else {
                traffic.written |= match module.space(module.arg(value, 0)) {
                    Some(Space::Storage) => BarrierFlags::BUFFER_MEMORY,
                    Some(Space::Workgroup) => BarrierFlags::WORKGROUP_MEMORY,
                    _ => BarrierFlags::empty(),
                };
            }
        });
        traffic
    }
}

/// Whether the result of an atomic on a buffer can decide a branch. That is how a workgroup learns
/// that another is done, before it reads what that one wrote.
fn branches_on_atomics(module: &Module) -> bool {
    /// A result that takes longer to trace than this is taken to reach a branch.
    const ROUNDS: usize = 16;
    // Of a variable, whether it holds such a result; and of a function, whether it returns one.
    let (mut derived, mut returns) = (Table::<Value, bool>::of(&module.values), Table::<Function, bool>::default());
    for _ in 0..ROUNDS {
        let (mut changed, mut branches) = (false, false);
        for &function in &module.call_order {
            module.walk(module[function].body, &OpSet::ALL, &mut |value, inst| {
                let (args, first) = (module.operands(inst), module.arg(value, 0));
                if inst.op == Op::Call {
                    // What a callee stores through a pointer comes back to the caller.
                    for (&arg, &param) in
                        args.iter().zip(module.params(inst.callee())).filter(|&(&arg, _)| module.space(arg).is_some())
                    {
                        changed |= derived[param] && !std::mem::replace(&mut derived[arg], true);
                    }
                }
                let from_operand = args.iter().any(|&arg| derived[arg]);
                let is_source = OpSet::ATOMIC.has(inst.op) && module.space(first) == Some(Space::Storage);
                if !(from_operand || is_source || inst.op == Op::Call && returns[inst.callee()]) {
                    return;
                }
                let mut reached = Values::from_slice(&[value]);
                match inst.op {
                    Op::If | Op::Switch | Op::BreakIf => branches = true,
                    Op::Return => changed |= !std::mem::replace(&mut returns[function], true),
                    Op::Call => {
                        let pairs = args.iter().zip(module.params(inst.callee()));
                        reached.extend(pairs.filter(|&(&arg, _)| derived[arg]).map(|(_, &param)| param));
                    }
                    op if op == Op::Loop || op.is_jump() => {
                        let control = module[inst.control()];
                        let lists =
                            control.regions().take(2).map(|region| module[region].params).chain([control.results]);
                        reached.extend(lists.flat_map(|list| module.list(list)).copied());
                    }
                    op if op.effect() == Effect::Write
                        && module.space(first).is_some_and(|space| space != Space::Storage) =>
                    {
                        reached.push(module.root_of(first));
                    }
                    _ => {}
                }
                reached.into_iter().for_each(|value| changed |= !std::mem::replace(&mut derived[value], true));
            });
        }
        if branches || !changed {
            return branches;
        }
    }
    true
}
