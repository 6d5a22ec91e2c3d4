//! Guards for divisions, shifts, conversions and mathematical functions.

use super::Hazard;
use super::editor::{Editor, Value};
use crate::module::{Id, Instruction};
use spirv::{GlslStd450Op, Op};

/// Replaces those `operands` of `instruction` that may make its result undefined.
pub fn guard(editor: &mut Editor, instruction: Instruction, operands: &mut [Id]) {
    // A result type and a result come first, and then an extended instruction has its set and number.
    match editor.module.glsl_op(instruction) {
        Some(function) => guard_function(editor, function, &mut operands[4..]),
        None if operands.len() > 2 => guard_operator(editor, instruction.op, operands[1], &mut operands[2..]),
        None => None,
    };
}

fn guard_operator(e: &mut Editor, op: Op, result: Id, operands: &mut [Id]) -> Option<()> {
    let last = operands.len() - 1;
    let width = |e: &Editor, id| e.module.numbers_in(id).map(|(number, _)| 8 * number.bytes as i32);
    let always = |e: &Editor, id, holds: &dyn Fn(f64) -> bool| {
        e.module.literal_lanes(id).is_some_and(|lanes| lanes.into_iter().all(holds))
    };
    match op {
        Op::UDiv | Op::UMod | Op::SDiv | Op::SRem | Op::SMod | Op::FDiv | Op::FRem | Op::FMod => {
            if always(e, operands[1], &|divisor| divisor > 0.0) {
                return None;
            }
            let (dividend, divisor) = (e.value(operands[0])?, e.value(operands[1])?);
            let equal = if e.module.is_float(result) { Op::FOrdEqual } else { Op::IEqual };
            let mut bad = e.compare_with(equal, divisor, 0.0);
            if matches!(op, Op::SDiv | Op::SRem | Op::SMod) {
                let is_lowest = e.compare_with(equal, dividend, -(2_f64.powi(width(e, result)? - 1)));
                let negates = e.compare_with(equal, divisor, -1.0);
                let overflows = e.combine(Op::LogicalAnd, is_lowest, negates);
                bad = e.combine(Op::LogicalOr, bad, overflows);
            }
            operands[1] = e.replace_with(Hazard::Division, bad, 1.0, divisor).id;
        }
        Op::ShiftLeftLogical | Op::ShiftRightLogical | Op::ShiftRightArithmetic => {
            let (count, width) = (e.value(operands[1])?, f64::from(width(e, result)?));
            if !always(e, count.id, &|count| (0.0..width).contains(&count)) {
                let bad = e.compare_with(Op::UGreaterThanEqual, count, width);
                operands[1] = e.replace_with(Hazard::Shift, bad, 1.0, count).id;
            }
        }
        Op::BitFieldInsert | Op::BitFieldSExtract | Op::BitFieldUExtract => {
            let (offset, count) = (e.value(operands[last - 1])?, e.value(operands[last])?);
            let width = e.like(offset, width(e, result)?.into());
            let bad = e.compare(Op::UGreaterThan, offset, width);
            let offset = e.replace_with(Hazard::Shift, bad, 0.0, offset);
            let room = e.combine(Op::ISub, width, offset);
            let room = e.resize(room, count);
            let bad = e.compare(Op::UGreaterThan, count, room);
            (operands[last - 1], operands[last]) = (offset.id, e.replace_with(Hazard::Shift, bad, 0.0, count).id);
        }
        Op::ConvertFToU | Op::ConvertFToS => {
            let (float, signed) = (e.value(operands[0])?, op == Op::ConvertFToS);
            let largest = if width(e, float.id)? == 16 { f64::from(half::f16::MAX) } else { f64::MAX };
            let end = 2_f64.powi(width(e, result)? - i32::from(signed)).min(largest);
            let low = match signed {
                true => e.compare_with(Op::FUnordLessThan, float, -end),
                false => e.compare_with(Op::FUnordLessThanEqual, float, -1.0),
            };
            let high = e.compare_with(Op::FUnordGreaterThanEqual, float, end);
            let bad = e.combine(Op::LogicalOr, low, high);
            operands[0] = e.replace_with(Hazard::Conversion, bad, 1.0, float).id;
        }
        _ => {}
    }
    Some(())
}

fn guard_function(e: &mut Editor, function: GlslStd450Op, operands: &mut [Id]) -> Option<()> {
    use GlslStd450Op::*;
    let x = e.value(operands[0])?;
    let outside = |e: &mut Editor, below, above| {
        let (low, high) = (e.compare_with(below, x, -1.0), e.compare_with(above, x, 1.0));
        e.combine(Op::LogicalOr, low, high)
    };
    let (bad, safe) = match function {
        Sqrt => (e.compare_with(Op::FOrdLessThan, x, 0.0), 0.5),
        InverseSqrt | Log | Log2 => (e.compare_with(Op::FOrdLessThanEqual, x, 0.0), 0.5),
        Asin | Acos => (outside(e, Op::FOrdLessThan, Op::FOrdGreaterThan), 0.5),
        Atanh => (outside(e, Op::FOrdLessThanEqual, Op::FOrdGreaterThanEqual), 0.5),
        Acosh => (e.compare_with(Op::FOrdLessThan, x, 1.0), 1.5),
        Atan2 => (zero_and(e, x, Op::FOrdEqual, operands[1])?, 0.5),
        Pow => {
            let (negative, at_zero) =
                (e.compare_with(Op::FOrdLessThan, x, 0.0), zero_and(e, x, Op::FOrdLessThanEqual, operands[1])?);
            (e.combine(Op::LogicalOr, negative, at_zero), 0.5)
        }
        Normalize => {
            let zero = e.compare_with(Op::FOrdEqual, x, 0.0);
            (if x.lanes == 1 { zero } else { e.emit(Op::All, None, 1, &[zero.id]) }, 0.5)
        }
        Ldexp => return guard_exponent(e, operands),
        FClamp | NClamp => return order_bounds(e, Op::FOrdGreaterThan, &mut operands[1..]),
        UClamp => return order_bounds(e, Op::UGreaterThan, &mut operands[1..]),
        SClamp => return order_bounds(e, Op::SGreaterThan, &mut operands[1..]),
        SmoothStep => return order_bounds(e, Op::FOrdGreaterThanEqual, operands),
        _ => return None,
    };
    operands[0] = e.replace_with(Hazard::Domain, bad, safe, x).id;
    Some(())
}

/// Whether `x` is zero, and `y` stands in the relation `op` to zero.
fn zero_and(e: &mut Editor, x: Value, op: Op, y: Id) -> Option<Value> {
    let y = e.value(y)?;
    let (first, second) = (e.compare_with(Op::FOrdEqual, x, 0.0), e.compare_with(op, y, 0.0));
    Some(e.combine(Op::LogicalAnd, first, second))
}

/// Makes the first two operands 0 and 1 where `reversed` holds of them.
fn order_bounds(e: &mut Editor, reversed: Op, operands: &mut [Id]) -> Option<()> {
    let (low, high) = (e.value(operands[0])?, e.value(operands[1])?);
    let bad = e.compare(reversed, low, high);
    operands[0] = e.replace_with(Hazard::Domain, bad, 0.0, low).id;
    operands[1] = e.replace_with(Hazard::Domain, bad, 1.0, high).id;
    Some(())
}

/// Past the exponents of a float, `Ldexp` is undefined above and may give zero below.
fn guard_exponent(e: &mut Editor, operands: &mut [Id]) -> Option<()> {
    let bias = if e.module.numbers_in(operands[0])?.0.bytes == 2 { 15.0 } else { 127.0 };
    let exponent = e.value(operands[1])?;
    let low = e.compare_with(Op::SLessThanEqual, exponent, -bias);
    let high = e.compare_with(Op::SGreaterThan, exponent, bias);
    let bad = e.combine(Op::LogicalOr, low, high);
    operands[1] = e.replace_with(Hazard::Domain, bad, 1.0, exponent).id;
    Some(())
}
