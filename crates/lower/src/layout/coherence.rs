//! Decides, for each entry point, whether it passes data from one workgroup to another.
//!
//! WGSL promises two things: a barrier orders memory within one workgroup, and all invocations agree on the history of
//! each single atomic. So where barriers do the ordering, they only have to name a `Coherent` buffer's memory.
//! Otherwise it is marked here for the `memory` pass to make atomics of it, or gets the attribute that wgpu
//! has for that.
//!
//! What WGSL cannot promise is a message: one workgroup writes data and then a signal, and another that sees the
//! signal reads the data. That is refused unless allowed, and then gets atomics and the widest barriers there are.

mod accesses;
mod signals;

use crate::Context;
use accesses::{Access, Traffic};
use signals::Signals;
use spv2wgsl_ir::analysis::{Sequence, Uses};
use spv2wgsl_ir::{
    BarrierFlags, Builder, Function, Global, Immediate, Inst, MemoryFlags, Module, Op, Result, Space, Value, lossy,
};
use spv2wgsl_types::{Allowance, Error, Feature};

pub fn run(b: &mut Builder, context: Context<'_>) -> Result {
    let uses = Uses::of(b);
    let mut watched = Vec::new();
    for index in 0..b.entry_points.len() {
        let functions = uses.callees_first([b.entry_points[index].function]);
        let traffic = Traffic::of(b, &functions);
        let signals = Signals::of(b, &uses, &functions, &traffic);
        let has_signal = signals.by_atomic || signals.by_polling;
        let message = find_message(b, &functions, &traffic, has_signal);
        let crosses_workgroups = has_signal || message.is_some();
        let needs_atomics = |access: &&Access| {
            access.is_coherent && traffic.barriers.is_empty() || access.is_exchanged && crosses_workgroups
        };
        let plain = traffic.accesses.iter().filter(|access| !access.is_atomic);
        watched.extend(plain.filter(needs_atomics).map(|access| (access.variable, signals.by_polling)));
        match message {
            Some(_) if context.options.allow.contains(&Allowance::RelaxedMemory) => {
                widen_barriers(b, &traffic, BarrierFlags::empty(), |_| true);
            }
            Some(refusal) => b.refuse(refusal),
            // On real devices `Coherent` and a barrier that only waits are enough, and shaders count on that.
            None => {
                widen_barriers(b, &traffic, BarrierFlags::EXECUTION, |access| access.is_coherent && !access.is_atomic)
            }
        }
    }
    let volatile = b.globals.handles().filter(|&global| b.memory_flags(global).contains(MemoryFlags::VOLATILE));
    watched.extend(volatile.map(|global| (global, true)));
    watched.into_iter().for_each(|(global, is_polled)| watch(b, context, global, is_polled));
    forget_sharing(b);
    Ok(())
}

/// Makes the accesses to a variable reach memory. If it `is_polled`, `@coherent` is not enough, since a compiler may
/// still take such a load out of a loop.
fn watch(module: &mut Module, context: Context<'_>, global: Global, is_polled: bool) {
    // naga's MSL drops the attributes of a binding array.
    let is_one_buffer =
        module.space(module[global].value) == Some(Space::Storage) && module.array_length(global).is_none();
    // With a cooperative matrix, naga's SPIR-V has the Vulkan memory model, which forbids these decorations.
    let has = |feature| context.options.device_has(feature) && is_one_buffer && !module.types.has_cooperative();
    let flags = match (has(Feature::MemoryDecorationCoherent), is_polled) {
        (true, false) => MemoryFlags::WGSL_COHERENT,
        (true, true) if has(Feature::MemoryDecorationVolatile) => {
            MemoryFlags::WGSL_COHERENT | MemoryFlags::WGSL_VOLATILE
        }
        _ => MemoryFlags::ATOMIC_ONLY,
    };
    module[global].decorations.memory |= flags;
}

fn forget_sharing(module: &mut Module) {
    module.globals.handles().for_each(|global| module[global].decorations.memory -= MemoryFlags::SHARING);
    for id in module.types.structs.handles() {
        module.types.structs[id]
            .members
            .iter_mut()
            .for_each(|member| member.decorations.memory -= MemoryFlags::SHARING);
    }
}

/// The refusal for an entry point that may rely on the order in which another workgroup sees its writes.
fn find_message(module: &Module, functions: &[Function], traffic: &Traffic, has_signal: bool) -> Option<Error> {
    let refusal = |feature: &str, inst: Value| Some(lossy(feature, Allowance::RelaxedMemory).at(module[inst].origin));
    let carried = |kind: &str, access: &Access| {
        let variable = module.variable_label(module[access.variable].value);
        refusal(&format!("passing data between workgroups through the coherent {kind} {variable}"), access.inst)
    };
    let flags = |barrier: Value| module[barrier].barrier_flags();
    let precedes = |is_data: &dyn Fn(&Access) -> bool, is_barrier: &dyn Fn(BarrierFlags) -> bool| {
        let is_write =
            |value: Value, _: &Inst| traffic.at(value).is_some_and(|access| access.writes && is_data(access));
        let found =
            Sequence::of(module, functions, is_write, |value, inst| inst.op == Op::Barrier && is_barrier(flags(value)));
        functions.last().is_some_and(|&entry| found[entry].second_follows)
    };
    let is_data = |access: &Access| access.is_exchanged && !traffic.exchanges_one_scalar;

    // Shaders often name the device scope on a barrier that waits, and mean only their own workgroup. A device-scope
    // barrier that does not wait has no purpose but a message.
    for memory in [BarrierFlags::BUFFER_MEMORY, BarrierFlags::IMAGE_MEMORY] {
        let is_fence = |flags: BarrierFlags| {
            flags.contains(BarrierFlags::DEVICE_SCOPE | memory)
                && (has_signal || !flags.contains(BarrierFlags::EXECUTION))
        };
        if let Some(&fence) = traffic.barriers.iter().find(|&&barrier| is_fence(flags(barrier)))
            && precedes(
                &|access| {
                    access.memory == memory
                        && (is_data(access) || access.is_coherent && !access.is_atomic && !has_signal)
                },
                &is_fence,
            )
        {
            return refusal("a memory barrier that reaches beyond one workgroup", fence);
        }
    }
    // Even Vulkan promises nothing without a fence, but on real devices `Coherent` and a plain barrier suffice, and
    // single-pass downsamplers count on that.
    let is_coherent_data =
        |access: &Access| has_signal && access.is_coherent && access.is_exchanged && !access.is_atomic;
    let mut writes = traffic.accesses.iter().filter(|access| access.writes && is_coherent_data(access));
    let is_texture =
        |access: &&Access| access.memory == BarrierFlags::IMAGE_MEMORY && module.texels_of(access.variable).is_none();
    match writes.clone().find(is_texture) {
        Some(image) => carried("image", image),
        None => writes
            .next()
            .filter(|_| precedes(&|access| is_coherent_data(access) && is_data(access), &|_| true))
            .and_then(|buffer| carried("buffer", buffer)),
    }
}

/// Makes each barrier that has the flags `having` order the memory that such accesses pass data through.
fn widen_barriers(module: &mut Module, traffic: &Traffic, having: BarrierFlags, counts: fn(&Access) -> bool) {
    let exchanges = traffic.accesses.iter().filter(|access| access.is_exchanged && counts(access));
    let exchanged: BarrierFlags = exchanges.map(|access| access.memory).collect();
    for &barrier in &traffic.barriers {
        let flags = module[barrier].barrier_flags();
        module[barrier].immediate = Immediate::Barrier(if flags.contains(having) { flags | exchanged } else { flags });
    }
}
