//! Turns a demotion into `discard`, and puts that off while the invocation's neighbours may still need it.
//!
//! ```text
//! demote; %d = dpdx %x; store %buffer, %d           store %demoted, true; %d = dpdx %x
//!                                                   if !(load %demoted) { store %buffer, %d }
//!                                                   if (load %demoted) { discard }
//! ```
//!
//! WGSL's `discard` is specified to keep the invocation running as a helper, as `OpDemoteToHelperInvocation` does.
//! naga compiles it to a kill, which spoils the derivatives and subgroup operations that come later.

use crate::Context;
use spirv::BuiltIn;
use spv2wgsl_ir::analysis::{Sequence, Uses, Writes};
use spv2wgsl_ir::{
    Builder, Edit, Effect, Function, ImageOperands, Immediate, Inst, Module, Op, OpSet, Result, Space, Type, Value,
    rewrite, rewrite_region, rule,
};

pub fn run(b: &mut Builder, _: Context<'_>) -> Result {
    let demotes = |_: Value, inst: &Inst| inst.op == Op::Demote;
    let found =
        Sequence::of(b, &b.call_order, demotes, |value, inst| needs_neighbours(b, value) || asks_if_helper(b, inst));
    if !b.entry_points.iter().any(|entry| found[entry.function].second_follows) {
        return rewrite(b, &OpSet::of(&[Op::Demote]), |b, _| Ok(Edit::Replace(b.emit(Op::Discard, Type::VOID, &[]))));
    }
    let demoted = b.add_own_global(Space::Private, Type::BOOL, "demoted");
    let mut entries: Vec<Function> = b.entry_points.iter().map(|entry| entry.function).collect();
    entries.retain(|&entry| found[entry].has_first);
    entries.sort_unstable();
    entries.dedup();

    let uses = Uses::of(b);
    for function in uses.callees_first(entries.iter().copied()) {
        let wants =
            |b: &Module, inst: &Inst| inst.op == Op::Demote || is_seen_outside(b, inst) || asks_if_helper(b, inst);
        let body = b[function].body;
        rewrite_region(b, body, &mut rule(wants, |b, value| Ok(follow_flag(b, demoted, value))))?;
    }
    for &region in entries.iter().flat_map(|&entry| &uses[entry].returns) {
        b.before_terminator(region, |b, _| {
            let is_demoted = b.load(demoted);
            b.if_then(is_demoted, |b, _| _ = b.emit(Op::Discard, Type::VOID, &[]));
        });
    }
    // Wrapping an atomic in an `if` made its result an alias of the `if`'s.
    b.resolve_aliases()
}

fn needs_neighbours(module: &Module, value: Value) -> bool {
    match module.op(value) {
        Op::ImageSample => ImageOperands::from_args(module.args(value)).has_implicit_level(),
        op => op.effect() == Effect::Convergent,
    }
}

fn asks_if_helper(module: &Module, inst: &Inst) -> bool {
    let builtin = match inst.immediate {
        Immediate::Builtin(builtin) => Some(builtin),
        _ if inst.op == Op::Load => module.decorations(inst.first()).builtin,
        _ => None,
    };
    builtin == Some(BuiltIn::HelperInvocation) && inst.ty == Type::BOOL
}

/// Whether an instruction writes memory that a helper invocation must leave alone.
fn is_seen_outside(module: &Module, inst: &Inst) -> bool {
    Writes::of(module, inst).intersects(Writes::BUFFER | Writes::IMAGE)
}

/// Makes a demotion set the flag, and a write or `HelperInvocation` depend on it. An atomic's result is undefined in a helper.
fn follow_flag(b: &mut Builder, demoted: Value, value: Value) -> Edit {
    let (Inst { op, ty, immediate, .. }, args) = (b[value], b.copy_args(value));
    if op == Op::Demote {
        let truth = b.bool(true);
        b.store(demoted, truth);
        return Edit::Remove;
    } else if asks_if_helper(b, &b[value]) {
        let (from_the_start, since) = (b.emit_with(op, ty, &args, immediate), b.load(demoted));
        return Edit::Replace(b.binary(Op::Or, from_the_start, since));
    }
    let (is_demoted, (control, result)) = (b.load(demoted), b.control_yielding(Op::If, 2, ty));
    b.fill(b[control].region(0), |b| {
        let undefined = result.get().map(|_| b.zero(ty));
        b.jump(Op::Exit, control, undefined.as_slice());
    });
    b.fill(b[control].region(1), |b| {
        let written = b.emit_with(op, ty, &args, immediate);
        b.jump(Op::Exit, control, result.get().map(|_| written).as_slice());
    });
    b.place(control, &[is_demoted]);
    result.get().map_or(Edit::Remove, Edit::Replace)
}
