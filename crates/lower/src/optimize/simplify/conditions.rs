//! Rules for booleans, and for an `if` that only chooses a value.

use crate::common::lanes::shape;
use spv2wgsl_ir::analysis::Location;
use spv2wgsl_ir::{Builder, Effect, Module, Op, Region, Scalar, Spelling, Type, Value};

/// The most instructions on the right of an `&&` or `||`; the printer inlines at least as many.
const LONGEST_OPERAND: usize = 24;
/// The most operations in the two arms of an `if` that becomes a `select`.
const CHEAP: usize = 3;

fn truth(module: &Module, value: Value) -> Option<bool> {
    module.bits(value).filter(|_| module.ty(value) == Type::BOOL).map(|bits| bits != 0)
}

/// The negation of a condition, where that takes no `!`.
fn opposite(b: &mut Builder, condition: Value) -> Option<Value> {
    let (x, y) = (b.arg(condition, 0), b.arg(condition, 1));
    match shape(b, condition) {
        Op::Not => Some(x),
        op => op.negated(b.ty(x)).map(|op| b.compare(op, x, y)),
    }
}

fn are_opposites(module: &Module, a: Value, b: Value) -> bool {
    let operand = module.arg(a, 0);
    module.op(a) == Op::Not && operand == b
        || module.op(a).negated(module.ty(operand)) == Some(module.op(b)) && module.args(a) == module.args(b)
}

fn negate(b: &mut Builder, condition: Value) -> Value {
    opposite(b, condition).unwrap_or_else(|| b.unary(Op::Not, condition))
}

pub(super) fn simplified(b: &mut Builder, value: Value) -> Option<Value> {
    let (op, [x, y, z]) = (b.op(value), [0, 1, 2].map(|index| b.arg(value, index)));
    let (condition, holds) = match op {
        Op::Not => return opposite(b, x),
        Op::Select => return select(b, z, y, x),
        Op::And | Op::Or => return (truth(b, y) == Some(op == Op::And)).then_some(x),
        // A bool that was made a number, and is compared to make it a bool again.
        _ if shape(b, x) == Op::Convert && b.ty(b.arg(x, 0)) == Type::BOOL && b.ty(x).is_int() => {
            (b.arg(x, 0), b.bits(y).filter(|&bits| bits <= 1)? == 1)
        }
        _ => truth(b, y).map(|holds| (x, holds)).or_else(|| Some((y, truth(b, x)?)))?,
    };
    Some(if holds == (op == Op::Equal) { condition } else { negate(b, condition) })
}

fn select(b: &mut Builder, condition: Value, if_true: Value, if_false: Value) -> Option<Value> {
    let (ty, scalar) = (b.ty(if_true), b.ty(if_true).scalar()?);
    if let Some(holds) = truth(b, condition) {
        return Some(if holds { if_true } else { if_false });
    } else if ty == Type::BOOL && [if_true, if_false].contains(&condition) {
        let (op, other) = if if_false == condition { (Op::And, if_true) } else { (Op::Or, if_false) };
        return Some(if truth(b, other) == Some(op == Op::And) { condition } else { b.binary(op, condition, other) });
    } else if !b.is_constant(if_true) || !b.is_constant(if_false) || ty.lanes() != b.ty(condition).lanes() {
        return None;
    }
    let one = if scalar.is_float() { b.float(ty, 1.0) } else { b.splat(ty, 1) };
    match (if_true == one && b.is_zero(if_false), if_false == one && b.is_zero(if_true)) {
        (true, _) => Some(b.convert(condition, scalar)),
        (_, true) if scalar == Scalar::Bool => Some(negate(b, condition)),
        _ => None,
    }
}

/// Replaces an `if` with one result by a `select`, `&&` or `||`. Returns whether it could.
pub(in crate::optimize) fn collapse(b: &mut Builder, branch: Value) -> bool {
    let (control, condition) = (b[branch].control(), b.arg(branch, 0));
    let (arms, result) = ([0, 1].map(|index| b[control].region(index)), b.list(b[control].results)[0]);
    let exits = arms.map(|arm| b.terminator(arm));
    if exits.iter().any(|&exit| b.op(exit) != Op::Exit || b[exit].control() != control) || b.ty(result).lanes() == 0 {
        return false;
    }
    let yields = exits.map(|exit| b.arg(exit, 0));
    // What an empty arm yields, as a truth value: the condition is known inside it.
    let known = |arm: usize| match yields[arm] {
        _ if b[arms[arm]].insts.len() > 1 || b[arms[1 - arm]].insts.len() > LONGEST_OPERAND => None,
        same if same == condition => Some(arm == 0),
        negated if are_opposites(b, condition, negated) => Some(arm != 0),
        other => truth(b, other),
    };
    let value = if let Some((empty, outcome)) = [1, 0].into_iter().find_map(|arm| Some((arm, known(arm)?))) {
        let is_swapped = outcome != (empty == 0);
        let left = if is_swapped { negate(b, condition) } else { condition };
        if !is_one_expression(b, arms[1 - empty]) {
            // It stays an `if`, in the form that the printer knows for the operator.
            let outcome = b.bool(outcome);
            b.set_arg(branch, 0, left);
            b.set_arg(exits[empty], 0, outcome);
            if is_swapped {
                let first = std::mem::take(&mut b[arms[0]].insts);
                b[arms[0]].insts = std::mem::replace(&mut b[arms[1]].insts, first);
            }
            return false;
        }
        emit_arm(b, arms[1 - empty]);
        match yields[1 - empty] {
            right if truth(b, right) == Some(!outcome) => left,
            right => b.emit(if outcome { Op::OrElse } else { Op::AndThen }, Type::BOOL, &[left, right]),
        }
    } else if arms
        .iter()
        .map(|&arm| cost_of_always_running(b, arm))
        .sum::<Option<usize>>()
        .is_some_and(|cost| cost <= CHEAP)
    {
        arms.into_iter().for_each(|arm| emit_arm(b, arm));
        select(b, condition, yields[0], yields[1]).unwrap_or_else(|| b.select(condition, yields[0], yields[1]))
    } else {
        return false;
    };
    if value > branch && b.op(value).effect() != Effect::Leaf {
        b[value].name = b[value].name.or(b[result].name);
    }
    b.alias(result, value);
    true
}

fn emit_arm(b: &mut Builder, arm: Region) {
    let insts = std::mem::take(&mut b[arm].insts);
    b.keep_all(&insts[..insts.len() - 1]);
}

/// How many operations an arm has, if it is harmless to run whatever the condition. The condition may be what keeps an
/// index in bounds, or a load from racing with another invocation.
fn cost_of_always_running(module: &Module, arm: Region) -> Option<usize> {
    let insts = &module[arm].insts;
    let cost = |&value: &Value| match (shape(module, value), module.op(value).spelling()) {
        (Op::Access, _) => module.is_constant(module[value].second()).then_some(0),
        (Op::Load, _) => {
            let pointer = module[value].first();
            (module.has_fixed_path(pointer) && Location::of(module, pointer) != Location::Shared).then_some(0)
        }
        (Op::Swizzle | Op::Construct | Op::Convert | Op::Bitcast, _) => Some(0),
        (Op::Select | Op::Abs | Op::Min | Op::Max, _) => Some(1),
        (op, Spelling::Infix(..) | Spelling::Prefix(_)) if op != Op::Product => Some(1),
        _ => None,
    };
    insts[..insts.len() - 1].iter().map(cost).sum::<Option<usize>>().filter(|_| insts.len() <= LONGEST_OPERAND)
}

/// Whether a region only computes one expression, with no effect and no part used twice.
fn is_one_expression(module: &Module, region: Region) -> bool {
    let insts = &module[region].insts;
    let is_part = |&value: &Value| {
        let uses = insts.iter().flat_map(|&user| module.args(user)).filter(|&&arg| arg == value).count();
        matches!(shape(module, value).effect(), Effect::Pure | Effect::Read)
            && !matches!(shape(module, value), Op::Let | Op::Var)
            && uses <= 1
    };
    insts[..insts.len() - 1].iter().all(is_part)
}
