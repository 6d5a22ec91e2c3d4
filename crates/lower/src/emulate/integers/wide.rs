//! One lane of an operation that has a 64-bit integer among its operands or as its result.

use super::{Operand, extend, is_wide, with_sign};
use spv2wgsl_ir::{Builder, Module, Op, Result, Scalar, Sign, Swizzle, Type, Value, untranslated};

pub(super) const WIDE: Type = Type::VEC2U;

pub(super) fn constant(module: &mut Module, bits: u64) -> Value {
    let words = [module.u32(bits as u32), module.u32((bits >> 32) as u32)];
    module.composite(WIDE, &words)
}

pub(super) fn equal(b: &mut Builder, x: Value, y: Value) -> Value {
    let words = b.compare(Op::Equal, x, y);
    b.emit_folded(Op::All, Type::BOOL, &[words])
}

fn less(b: &mut Builder, signed: bool, x: Value, y: Value) -> Value {
    b.emit(if signed { Op::SLess64 } else { Op::ULess64 }, Type::BOOL, &[x, y])
}

fn is_negative(b: &mut Builder, x: Value) -> Value {
    let high = b.part(x, 1);
    b.compare_with(Op::SLess, high, 0)
}

fn negated_if(b: &mut Builder, condition: Value, x: Value) -> Value {
    let zero = b.zero(WIDE);
    let negated = b.emit(Op::Sub64, WIDE, &[zero, x]);
    b.select(condition, negated, x)
}

fn extreme(b: &mut Builder, op: Op, signed: bool, x: Value, y: Value) -> Value {
    let x_is_less = less(b, signed, x, y);
    if op == Op::Min { b.select(x_is_less, x, y) } else { b.select(x_is_less, y, x) }
}

/// A 32-bit integer as a wide one.
fn widen(b: &mut Builder, low: Value, signed: bool) -> Value {
    let low = b.cast_sign(low, false);
    let high = if signed { b.binary_with(Op::ShiftRightArithmetic, low, 31) } else { b.u32(0) };
    b.construct(WIDE, &[low, high])
}

/// A count of bits, of any width, as a `u32`.
fn count(b: &mut Builder, operand: Operand) -> Value {
    if is_wide(operand.ty) { b.part(operand.value, 0) } else { with_sign(b, operand, false) }
}

pub(super) fn operation(b: &mut Builder, op: Op, ty: Type, args: &[Operand]) -> Result<Value> {
    let (plain, sign) = match op.sign() {
        Sign::Signed(plain) => (plain, Some(true)),
        Sign::Unsigned(plain) => (plain, Some(false)),
        _ => (op, None),
    };
    let signed = sign.unwrap_or(args[0].ty.is_signed());
    if plain == Op::Convert {
        return Ok(convert(b, args[0], signed, ty, sign.unwrap_or(ty.is_signed())));
    }
    if !is_wide(args[0].ty) {
        // Only a shift count, bit offset or bit count is wide, and its low word is enough.
        let mut narrowed = args.to_vec();
        for arg in narrowed.iter_mut().filter(|arg| is_wide(arg.ty)) {
            *arg = Operand { value: count(b, *arg), ty: Type::U32 };
        }
        return Ok(super::narrow_operation(b, op, ty, &narrowed));
    }
    let [x, y, z] = [0, 1, 2].map(|index| args.get(index).map_or(Value::NONE, |arg| arg.value));
    Ok(match plain {
        Op::Add => b.emit(Op::Add64, WIDE, &[x, y]),
        Op::Sub => b.emit(Op::Sub64, WIDE, &[x, y]),
        Op::Mul => b.emit(Op::Mul64, WIDE, &[x, y]),
        Op::MulHigh => b.emit(Op::MulHigh64, WIDE, &[x, y]),
        Op::And | Op::Or | Op::Xor => b.binary(plain, x, y),
        Op::Complement => b.unary(plain, x),
        Op::Select => b.select(z, y, x),
        Op::Negate | Op::Abs => {
            let negates = if plain == Op::Abs { is_negative(b, x) } else { b.bool(true) };
            negated_if(b, negates, x)
        }
        Op::Sign => {
            let (one, minus_one) = (constant(b, 1), constant(b, u64::MAX));
            let at_least = extreme(b, Op::Max, true, x, minus_one);
            extreme(b, Op::Min, true, at_least, one)
        }
        Op::Min | Op::Max => extreme(b, plain, signed, x, y),
        Op::Clamp => {
            let at_least = extreme(b, Op::Max, signed, x, y);
            extreme(b, Op::Min, signed, at_least, z)
        }
        Op::Div | Op::Rem | Op::SMod => divide(b, plain, signed, x, y),
        Op::ShiftLeft | Op::ShiftRight => {
            let helper = if plain == Op::ShiftLeft {
                Op::ShiftLeft64
            } else if signed {
                Op::SShiftRight64
            } else {
                Op::UShiftRight64
            };
            let count = count(b, args[1]);
            b.emit(helper, WIDE, &[x, count])
        }
        Op::Equal => equal(b, x, y),
        Op::Less => less(b, signed, x, y),
        Op::Greater => less(b, signed, y, x),
        Op::NotEqual | Op::LessEqual | Op::GreaterEqual => {
            let opposite = match plain {
                Op::NotEqual => equal(b, x, y),
                Op::LessEqual => less(b, signed, y, x),
                _ => less(b, signed, x, y),
            };
            b.unary(Op::Not, opposite)
        }
        Op::ReverseBits => {
            let reversed = b.unary(plain, x);
            b.swizzle(reversed, Swizzle::new([1, 0]), 2)
        }
        Op::CountOneBits | Op::FirstTrailingBit | Op::FirstLeadingBit => search(b, plain, signed, x),
        Op::ExtractBits | Op::InsertBits => bit_field(b, plain, signed, args),
        _ => return Err(untranslated(format_args!("`{}` on 64-bit integers", op.name()))),
    })
}

fn divide(b: &mut Builder, op: Op, signed: bool, x: Value, y: Value) -> Value {
    let both = b.emit(if signed { Op::SDivRem64 } else { Op::UDivRem64 }, Type::VEC4U, &[x, y]);
    let result = b.lanes(both, if op == Op::Div { 0 } else { 2 }, 2);
    if op != Op::SMod {
        return result;
    }
    let (zero, signs) = (b.zero(WIDE), b.binary(Op::Xor, result, y));
    let (exact, signs_differ) = (equal(b, result, zero), is_negative(b, signs));
    let wrapped = b.emit(Op::Add64, WIDE, &[result, y]);
    let inexact = b.select(signs_differ, wrapped, result);
    b.select(exact, zero, inexact)
}

fn search(b: &mut Builder, op: Op, signed: bool, mut x: Value) -> Value {
    if op == Op::FirstLeadingBit && signed {
        let (negative, inverse) = (is_negative(b, x), b.unary(Op::Complement, x));
        x = b.select(negative, inverse, x);
    }
    let found = b.unary(op, x);
    let (low, high) = (b.part(found, 0), b.part(found, 1));
    let result = if op == Op::CountOneBits {
        b.binary(Op::Add, low, high)
    } else {
        // A word with no bit set gives all ones, which an unsigned minimum and a signed maximum both pass over.
        let high = b.binary_with(Op::Or, high, 32);
        b.binary(if op == Op::FirstTrailingBit { Op::UMin } else { Op::SMax }, low, high)
    };
    widen(b, result, true)
}

fn bit_field(b: &mut Builder, op: Op, signed: bool, args: &[Operand]) -> Value {
    let (base, offset, bits) = (args[0].value, count(b, args[args.len() - 2]), count(b, args[args.len() - 1]));
    let (all, zero) = (b.u32(64), b.zero(WIDE));
    let spare = b.binary(Op::Sub, all, bits);
    let (result, if_empty) = if op == Op::ExtractBits {
        let above = b.binary(Op::Sub, spare, offset);
        let at_top = b.emit(Op::ShiftLeft64, WIDE, &[base, above]);
        (b.emit(if signed { Op::SShiftRight64 } else { Op::UShiftRight64 }, WIDE, &[at_top, spare]), zero)
    } else {
        let ones = constant(b, u64::MAX);
        let mask = b.emit(Op::UShiftRight64, WIDE, &[ones, spare]);
        let [mask, field] = [mask, args[1].value].map(|value| b.emit(Op::ShiftLeft64, WIDE, &[value, offset]));
        let differences = b.binary(Op::Xor, base, field);
        let changes = b.binary(Op::And, differences, mask);
        (b.binary(Op::Xor, base, changes), base)
    };
    let empty = b.compare_with(Op::Equal, bits, 0);
    b.select(empty, if_empty, result)
}

fn convert(b: &mut Builder, source: Operand, from_signed: bool, ty: Type, to_signed: bool) -> Value {
    let (x, from, to) = (source.value, source.scalar(), ty.scalar().unwrap_or(Scalar::Bool));
    match (from.bits() == 64, to.bits() == 64) {
        (true, true) => x,
        (false, _) if from.is_float() => {
            let float = b.convert(x, Scalar::F32);
            let magnitude = b.unary(Op::Abs, float);
            let whole = b.emit(Op::FloatToU64, WIDE, &[magnitude]);
            let negative = if to_signed { b.compare_with(Op::Less, float, 0) } else { return whole };
            negated_if(b, negative, whole)
        }
        (false, _) if from == Scalar::Bool => {
            let low = b.convert(x, Scalar::U32);
            widen(b, low, false)
        }
        (false, _) => {
            let low = with_sign(b, source, from_signed);
            widen(b, low, from_signed)
        }
        _ if to.is_float() => {
            let negative = if from_signed { is_negative(b, x) } else { b.bool(false) };
            let magnitude = if from_signed { negated_if(b, negative, x) } else { x };
            let float = b.emit(Op::U64ToFloat, Type::F32, &[magnitude]);
            let negated = b.unary(Op::Negate, float);
            let float = if from_signed { b.select(negative, negated, float) } else { float };
            b.convert(float, to)
        }
        _ => {
            let low = b.part(x, 0);
            extend(b, low, ty, to.is_signed())
        }
    }
}
