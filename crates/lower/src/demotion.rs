//! Puts off the `discard` of a demoted invocation whose neighbours may still need it.
//!
//! ```text
//! discard; %d = dpdx %x; store %buffer, %d          store %demoted, true; %d = dpdx %x
//!                                                   if !(load %demoted) { store %buffer, %d }
//!                                                   if (load %demoted) { discard }
//! ```
//!
//! WGSL's `discard` is specified to keep the invocation running as a helper, as `OpDemoteToHelperInvocation` does.
//! naga compiles it to a kill, which spoils the derivatives and subgroup operations that come later.

use crate::Context;
use spv2wgsl_ir::*;

pub fn run(module: &mut Module, _: Context<'_>) -> Result {
    if !module.ops.has(Op::Discard) {
        return Ok(());
    }
    let demotes = |_: Value, inst: &Inst| inst.op == Op::Discard;
    let found = Sequence::of(module, &module.call_order, demotes, |value, _| needs_neighbours(module, value));
    if !module.entry_points.iter().any(|entry| found[entry.function].second_follows) {
        return Ok(());
    }
    let name = module.add_name("demoted");
    let demoted = module.add_global(Space::Private, Type::BOOL, name, GlobalData::default());
    let mut entries: Vec<Function> = module.entry_points.iter().map(|entry| entry.function).collect();
    entries.retain(|&entry| found[entry].has_first);
    entries.sort_unstable();
    entries.dedup();

    let uses = Uses::of(module);
    let mut can_be_demoted: Table<Function, bool> = Table::default();
    entries.iter().flat_map(|&entry| uses.reach(entry).functions).for_each(|function| can_be_demoted[function] = true);
    let mut b = Builder::new(module);
    for function in b.call_order.clone().into_iter().filter(|&function| can_be_demoted[function]) {
        let wants = |module: &Module, inst: &Inst| inst.op == Op::Discard || is_seen_outside(module, inst);
        let body = b[function].body;
        rewrite_region(&mut b, body, &mut rule(wants, |b, value| Ok(follow_flag(b, demoted, value))))?;
    }
    for &region in entries.iter().flat_map(|&entry| uses.returns(entry)) {
        b.before_terminator(region, |b, _| {
            let is_demoted = b.load(demoted);
            b.if_then(is_demoted, |b, _| _ = b.emit(Op::Discard, Type::VOID, &[]));
        });
    }
    // The guard of an atomic leaves an alias for its result.
    rewrite(module, &OpSet::EMPTY, |_, _| Ok(Edit::Keep))
}

fn needs_neighbours(module: &Module, value: Value) -> bool {
    match module.op(value) {
        Op::ImageSample => ImageOperands::from_args(module.args(value)).has_implicit_level(),
        op => op.effect() == Effect::Convergent,
    }
}

/// Whether an instruction writes memory that a helper invocation must leave alone.
fn is_seen_outside(module: &Module, inst: &Inst) -> bool {
    let writes = inst.op == Op::Store || OpSet::ATOMIC.has(inst.op) && inst.op != Op::AtomicLoad;
    inst.op == Op::ImageWrite || writes && module.space(inst.first()) == Some(Space::Storage)
}

/// Makes a demotion set the flag, and a write depend on it. An atomic's result is undefined in a helper.
fn follow_flag(b: &mut Builder<'_>, demoted: Value, value: Value) -> Edit {
    let (Inst { op, ty, imm, .. }, args) = (b[value], b.copy_args(value));
    if op == Op::Discard {
        let truth = b.bool(true);
        b.store(demoted, truth);
        return Edit::Remove;
    }
    let (is_demoted, (control, result)) = (b.load(demoted), b.control_yielding(Op::If, 2, ty));
    b.fill(b[control].region(0), |b| {
        let undefined = result.get().map(|_| b.zero(ty));
        b.jump(Op::Exit, control, undefined.as_slice());
    });
    b.fill(b[control].region(1), |b| {
        let written = b.emit_with(op, ty, &args, imm);
        b.jump(Op::Exit, control, result.get().map(|_| written).as_slice());
    });
    b.place(control, &[is_demoted]);
    result.get().map_or(Edit::Remove, Edit::Replace)
}
