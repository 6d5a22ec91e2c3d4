//! Evaluates operations on constants.
//!
//! Only those whose result is the same on every machine are folded: integer operations, and the
//! float operations that IEEE 754 rounds correctly. Where SPIR-V leaves a result undefined, any
//! value is right, and the one chosen here is what WGSL would compute at run time.

use crate::{Immediate, Module, Op, Scalar, Sign, Type, Value, Values, limits};

/// The constant that an instruction yields, if its operands are constants and it can be folded.
pub fn fold(module: &mut Module, op: Op, ty: Type, args: &[Value], immediate: Immediate) -> Option<Value> {
    if !args.iter().all(|&arg| module.is_constant(arg)) {
        return None;
    }
    match (op, args) {
        (Op::Construct, _) => Some(construct(module, ty, args)),
        (Op::Access, &[composite, index]) => module.constant_part(composite, module.index(index)?),
        (Op::Insert, &[composite, index, part]) => {
            let count = module.types.part_count(ty);
            if count as usize > limits::CONSTRUCTOR_ELEMENTS {
                return None;
            }
            let mut parts: Values = (0..count).map(|at| module.constant_part(composite, at)).collect::<Option<_>>()?;
            *parts.get_mut(module.index(index)? as usize)? = part;
            Some(module.composite(ty, &parts))
        }
        (Op::Swizzle, &[vector]) => {
            let Immediate::Swizzle(swizzle) = immediate else { return None };
            let lanes: Values = (0..ty.lanes()).map(|at| module.arg(vector, swizzle.lane(at) as usize)).collect();
            Some(construct(module, ty, &lanes))
        }
        (Op::Select, &[if_false, if_true, condition]) if module.ty(condition) == Type::BOOL => {
            Some(if module.is_zero(condition) { if_false } else { if_true })
        }
        (Op::Any, &[vector]) => Some(module.bool(!module.is_zero(vector))),
        (Op::All, &[vector]) => {
            let all = module.lane_bits(vector)?.all(|bits| bits != 0);
            Some(module.bool(all))
        }
        (Op::Bitcast, &[source]) => bitcast(module, ty, source),
        (Op::Product, _) => lanewise(module, Op::Mul, ty, args),
        _ if op.is_lanewise() || op == Op::Select => lanewise(module, op, ty, args),
        _ => None,
    }
}

fn construct(module: &mut Module, ty: Type, args: &[Value]) -> Value {
    if ty.lanes() == 0 {
        return module.composite(ty, args);
    }
    let mut lanes = Values::new();
    for &arg in args {
        if module.op(arg) == Op::Composite { lanes.extend_from_slice(module.args(arg)) } else { lanes.push(arg) }
    }
    lanes.resize(ty.lanes() as usize, lanes[0]);
    if lanes.len() == 1 { lanes[0] } else { module.composite(ty, &lanes) }
}

fn bitcast(module: &mut Module, ty: Type, source: Value) -> Option<Value> {
    let (from, to) = (module.ty(source).scalar()?, ty.scalar()?);
    let bytes: Vec<u8> =
        module.lane_bits(source)?.flat_map(|bits| bits.to_le_bytes().into_iter().take(from.bytes() as usize)).collect();
    let join = |bytes: &[u8]| bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
    let lanes: Values = bytes.chunks(to.bytes() as usize).map(|chunk| module.constant(to, join(chunk))).collect();
    Some(construct(module, ty, &lanes))
}

fn lanewise(module: &mut Module, op: Op, ty: Type, args: &[Value]) -> Option<Value> {
    let (result, lanes) = ty.shape()?;
    let operand = module.ty(*args.first()?).scalar()?;
    let (op, operand, result_as) = match op.sign() {
        Sign::Signed(plain) => (plain, operand.with_sign(true), result.with_sign(true)),
        Sign::Unsigned(plain) => (plain, operand.with_sign(false), result.with_sign(false)),
        _ => (op, operand, result),
    };
    let mut folded = Values::new();
    for lane in 0..lanes as usize {
        let mut bits = [0; 4];
        for (slot, &arg) in bits.iter_mut().zip(args) {
            // A scalar operand is used for every lane.
            *slot = module.lane_bits(arg)?.take(lane + 1).last()?;
        }
        let bits = match op {
            Op::Select => bits[usize::from(bits[2] != 0)],
            Op::Convert => convert(operand, result_as, bits[0])?,
            _ if operand.is_float() => float(op, operand, bits)?,
            _ => integer(op, operand, bits)?,
        };
        folded.push(module.constant(result, bits));
    }
    Some(construct(module, ty, &folded))
}

/// An integer as a number, by the sign of its type.
fn number(scalar: Scalar, bits: u64) -> i128 {
    if scalar.is_signed() { scalar.sign_extend(bits).into() } else { bits.into() }
}

fn convert(from: Scalar, to: Scalar, bits: u64) -> Option<u64> {
    if from.is_float() {
        let value = from.decode_float(bits);
        return match to {
            _ if value.is_nan() => None,
            Scalar::Bool => Some((value != 0.0).into()),
            _ if to.is_float() => Some(to.encode_float(value)),
            // Wrapping would turn a huge array layer into a small one. WGSL saturates, as `as` does here.
            _ => Some((value as i128).clamp(to.range().start, to.range().end - 1) as u64),
        };
    }
    let value = number(from, bits);
    Some(match to {
        Scalar::Bool => (value != 0).into(),
        _ if to.is_double() => (value as f64).to_bits(),
        _ if to.is_float() => to.encode_float((value as f32).into()),
        _ => value as u64,
    })
}

fn compare<T: PartialOrd>(op: Op, a: T, b: T) -> Option<u64> {
    let truth = match op {
        Op::Equal => a == b,
        Op::NotEqual => a != b,
        Op::Less => a < b,
        Op::LessEqual => a <= b,
        Op::Greater => a > b,
        Op::GreaterEqual => a >= b,
        Op::LessOrGreater => a.partial_cmp(&b).is_some_and(|order| order.is_ne()),
        _ => return None,
    };
    Some(truth.into())
}

fn integer(op: Op, scalar: Scalar, bits: [u64; 4]) -> Option<u64> {
    let [a, b, c, _] = bits.map(|bits| number(scalar, bits));
    let shift = bits[1] % u64::from(scalar.bits());
    let result = match op {
        Op::Add => a + b,
        Op::Sub => a - b,
        Op::Mul => a.wrapping_mul(b),
        Op::MulHigh => ((a as u128 * b as u128) >> scalar.bits()) as i128,
        Op::Div => a.checked_div(b).unwrap_or(a),
        Op::Rem => a.checked_rem(b).unwrap_or(0),
        Op::SMod => a.checked_rem(b).map_or(0, |rest| if rest != 0 && (rest ^ b) < 0 { rest + b } else { rest }),
        Op::Negate => -a,
        Op::Abs => a.abs(),
        Op::Sign => a.signum(),
        Op::Min => a.min(b),
        Op::Max => a.max(b),
        Op::Clamp => a.max(b).min(c),
        Op::And | Op::AndThen => a & b,
        Op::Or | Op::OrElse => a | b,
        Op::Xor => a ^ b,
        Op::Complement => !a,
        Op::Not => a ^ 1,
        Op::ShiftLeft => a << shift,
        Op::ShiftRight => a >> shift,
        Op::CountOneBits => bits[0].count_ones().into(),
        _ => return compare(op, a, b),
    };
    Some(result as u64)
}

fn float(op: Op, scalar: Scalar, bits: [u64; 4]) -> Option<u64> {
    // A double holds these results for narrower floats closely enough that rounding twice equals rounding once.
    let [a, b, c, _] = bits.map(|bits| scalar.decode_float(bits));
    let result = match op {
        Op::IsNan => return Some(a.is_nan().into()),
        Op::IsInf => return Some(a.is_infinite().into()),
        Op::HalfBits if !a.is_nan() => return Some(Scalar::F16.encode_float(a)),
        Op::Negate => return Some(bits[0] ^ 1 << (scalar.bits() - 1)),
        Op::Add => a + b,
        Op::Sub => a - b,
        Op::Mul => a * b,
        Op::Div => a / b,
        Op::Sqrt => a.sqrt(),
        Op::Abs => a.abs(),
        Op::Floor => a.floor(),
        Op::Ceil => a.ceil(),
        Op::Trunc => a.trunc(),
        Op::Round => a.round_ties_even(),
        Op::Min | Op::NMin => least(a, b),
        Op::Max | Op::NMax => -least(-a, -b),
        Op::Clamp | Op::NClamp => least(-least(-a, -b), c),
        Op::QuantizeToF16 if a.abs() < f64::from(half::f16::MIN_POSITIVE) => 0f64.copysign(a),
        Op::QuantizeToF16 => half::f16::from_f64(a).into(),
        _ => return compare(op, a, b),
    };
    // Machines differ in the NaN that they produce.
    Some(scalar.encode_float(if result.is_nan() { f64::NAN } else { result }))
}

/// `f64::min`, but with the same choice between two zeros on every machine.
fn least(a: f64, b: f64) -> f64 {
    if b < a || a.is_nan() { b } else { a }
}
