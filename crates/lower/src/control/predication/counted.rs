//! Recognizes the loops that are safe to run when no invocation would have.
//!
//! A uniform condition may still hold for ever, or for billions of turns, on a path that all invocations have left:
//! `n - 1` is a huge bound once they have returned because `n` is 0.

use super::plan::Role;
use spv2wgsl_ir::{Control, Module, Op, Table, Value};

/// The highest constant that a loop may count up to with no invocation in it.
const MOST_TURNS: u32 = 1 << 16;

/// Whether a loop starts with a uniform test, and counts up to a bound that is not computed, or halves down to 0.
pub(super) fn is_counted(module: &Module, roles: &Table<Value, Role>, control: Control) -> bool {
    let Some((comparison, compared, bound)) = test(module, roles, control) else { return false };
    let Some(counter) = loaded_variable(module, compared) else { return false };
    let Some((operation, amount)) = step(module, control, counter) else { return false };
    let small = |value| module.index(value).is_some_and(|number| number <= MOST_TURNS);
    let (seen_as, held_as) = (module.ty(compared), module.pointee(counter));
    match (comparison, operation, module.index(amount)) {
        // A narrower counter may wrap below the bound, and a signed shift stops at -1, which is huge without its sign.
        _ if seen_as.with_sign(false) != held_as.with_sign(false) => false,
        (Op::Greater, ..) if seen_as != held_as => false,
        (Op::Less, Op::Add, Some(1)) => small(bound) || is_given(module, bound),
        (Op::Less, Op::Add, Some(2..)) => small(amount) && small(bound),
        (Op::Greater, Op::ShiftRight, Some(1..32)) | (Op::Greater, Op::Div, Some(2..)) => small(bound),
        _ => false,
    }
}

/// The comparison of a value with a bound for which the loop goes on.
fn test(module: &Module, roles: &Table<Value, Role>, control: Control) -> Option<(Op, Value, Value)> {
    let body = &module[module[control].region(0)].insts;
    let branch = &module[body[module.find(body, Op::is_construct)?]];
    let leaves = |arm| {
        let last = module.terminator(arm);
        module.op(last) == Op::Exit && module[last].control() == control && roles[last].is_common
    };
    let mut goes_on_if = module[branch.control()].regions().position(leaves).filter(|_| branch.op == Op::If)? == 1;
    let mut condition = &module[branch.first()];
    if condition.op == Op::Not {
        (condition, goes_on_if) = (&module[condition.first()], !goes_on_if);
    }
    let comparison = if goes_on_if { condition.op } else { condition.op.negated(module.ty(condition.first()))? };
    // A negative bound is huge without its sign.
    let (bound, given) = (condition.second(), uncast(module, condition.second()));
    let loses_sign = module.ty(given).is_signed() && !module.ty(bound).is_signed();
    Some((comparison, condition.first(), if loses_sign { bound } else { given }))
}

/// The operation and the amount by which each turn changes the counter, if that is all that changes it.
fn step(module: &Module, control: Control, counter: Value) -> Option<(Op, Value)> {
    let (mut stores, mut continues) = (Vec::new(), 0);
    for region in module[control].regions() {
        module.visit(region, &mut |value, inst| match inst.op {
            Op::Store if inst.first() == counter => stores.push(value),
            Op::Continue if inst.control() == control => continues += 1,
            _ => {}
        });
    }
    let [store] = stores[..] else { return None };
    let is_in = |region| module[module[control].region(region)].insts.contains(&store);
    let change = &module[module[store].second()];
    let always_runs = is_in(1) || is_in(0) && continues == 1;
    (always_runs && loaded_variable(module, change.first()) == Some(counter)).then(|| (change.op, change.second()))
}

/// Whether the host states a value outright.
fn is_given(module: &Module, value: Value) -> bool {
    let pointer = module[value].first();
    match module.op(value) {
        Op::Load => module.as_global(module.root_of(pointer)).is_some() && module.has_fixed_path(pointer),
        op => op == Op::Override,
    }
}

fn loaded_variable(module: &Module, value: Value) -> Option<Value> {
    let load = &module[uncast(module, value)];
    (load.op == Op::Load && load.ty.is_int() && module.op(load.first()) == Op::Var).then(|| load.first())
}

/// A value without its name, or its cast between signs.
fn uncast(module: &Module, value: Value) -> Value {
    let inst = &module[value];
    let is_copy = matches!(inst.op, Op::Let | Op::Convert) && inst.ty.is_int() && module.ty(inst.first()).is_int();
    if is_copy { inst.first() } else { value }
}
