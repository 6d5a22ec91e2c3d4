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
    rewrite(module, |b, value| match b.emitted().last().copied() {
        Some(previous) if b.op(previous) == Op::Barrier && b.op(value) == Op::Barrier => {
            b[previous].imm |= b[value].imm;
            Ok(Edit::Remove)
        }
        _ => Ok(Edit::Keep),
    })?;

    let traffic = Traffic::of(module);
    let relaxed = context.options.allow.contains(&Allowance::RelaxedMemory);
    let has_workgroups = module.entry_points.iter().any(|entry| entry.stage == Stage::Compute);
    rewrite(module, |b, value| {
        if b.op(value) != Op::Barrier {
            return Ok(Edit::Keep);
        }
        let flags = BarrierFlags::from_bits_retain(b[value].imm);
        let (waits, ordered) = (flags.contains(BarrierFlags::EXECUTION), flags & traffic.written);
        let beyond_workgroup = flags.contains(BarrierFlags::DEVICE_SCOPE)
            && ordered.intersects(BarrierFlags::BUFFER_MEMORY | BarrierFlags::IMAGE_MEMORY)
            && traffic.coherent
            && (traffic.acts_on_atomics || !waits);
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
    /// Whether the result of an atomic on a buffer does more than get stored in one. That is how a
    /// workgroup learns that another is done.
    acts_on_atomics: bool,
}

impl Traffic {
    fn of(module: &Module) -> Self {
        let is_coherent = |decorations: Decorations| decorations.memory.contains(MemoryFlags::COHERENT);
        let coherent = module.globals.iter().any(|global| {
            let members = module.types.members(module.pointee(global.value));
            matches!(module.space(global.value), Some(Space::Storage | Space::Handle))
                && (is_coherent(global.decorations) || members.iter().any(|member| is_coherent(member.decorations)))
        });
        let mut traffic = Self { written: BarrierFlags::empty(), coherent, acts_on_atomics: false };
        let in_buffer = |value: Value| module.space(module.arg(value, 0)) == Some(Space::Storage);
        module.walk_functions(|value, inst| {
            if inst.op == Op::ImageWrite {
                traffic.written |= BarrierFlags::IMAGE_MEMORY;
            } else if inst.op == Op::Store || OpSet::ATOMIC.has(inst.op) {
                traffic.written |= match module.space(module.arg(value, 0)) {
                    Some(Space::Storage) => BarrierFlags::BUFFER_MEMORY,
                    Some(Space::Workgroup) => BarrierFlags::WORKGROUP_MEMORY,
                    _ => BarrierFlags::empty(),
                };
            }
            let uses_atomic = module.args(value).iter().any(|&arg| OpSet::ATOMIC.has(module.op(arg)) && in_buffer(arg));
            traffic.acts_on_atomics |= uses_atomic && !(inst.op == Op::Store && in_buffer(value));
        });
        traffic
    }
}
