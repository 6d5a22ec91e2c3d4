//! Expands the operations that WGSL lacks, or has for fewer types, into ones that it has.
//!
//! ```text
//! spirv.insert %v, 1u, %y          construct %v.x, %y, %v.z
//! spirv.add_carry %a, %b           construct (%a + %b), u32(%a + %b < %a)
//! ```

mod doubles;

use crate::Context;
use spv2wgsl_ir::traits::is_missing_from_wgsl;
use spv2wgsl_ir::{
    Builder, Edit, Immediate, Inst, Name, Op, Result, Scalar, Type, Value, internal, rewrite_with, rule,
};

/// Inserting into a composite of at most this many parts builds it anew. A larger one goes through a variable.
const LISTED_PARTS: u32 = 8;

pub fn run(b: &mut Builder, _: Context<'_>) -> Result {
    rewrite_with(b, &mut rule(is_missing_from_wgsl, |b, value| expand(b, value).map(Edit::Replace)))
}

fn expand(b: &mut Builder, value: Value) -> Result<Value> {
    let (Inst { op, ty, immediate, .. }, [x, y, z]) = (b[value], [0, 1, 2].map(|index| b.arg(value, index)));
    Ok(match op {
        Op::Insert => insert(b, x, y, z)?,
        Op::CopyLogical => copy_logical(b, x, ty)?,
        Op::Select => b.choose(z, y, x),
        Op::OuterProduct => b.build_parts(ty, |b, column| {
            let factor = b.access(y, column);
            Ok(b.emit(Op::Product, b.ty(x), &[x, factor]))
        })?,
        Op::IntegerDot => {
            let Immediate::Signs(signed) = immediate else { return Err(internal("a dot product has no signs")) };
            let dot = integer_dot(b, ty, [x, y], signed);
            if z.is_some() { saturating_add(b, dot, z, signed[0]) } else { dot }
        }
        Op::FrexpStruct if b.ty(x).is_double() => {
            let parts = doubles::frexp(b, x);
            pair(b, ty, parts)
        }
        Op::IsInf if b.ty(x).is_double() => doubles::is_infinite(b, x),
        Op::ModfStruct | Op::FrexpStruct => split(b, op, ty, x),
        Op::AddCarry | Op::SubBorrow | Op::UMulExtended | Op::SMulExtended => extended(b, op, ty, x, y),
        Op::Ldexp => {
            let exponent = b.cast_sign(y, true);
            let exponent =
                if b.ty(y).scalar().map(Scalar::bits) == Some(64) { clamp_to_i32(b, exponent) } else { exponent };
            let exponent = b.convert(exponent, Scalar::I32);
            b.emit(op, ty, &[x, exponent])
        }
        Op::CountOneBits => {
            let count = b.unary(op, x);
            b.emit(Op::UConvert, ty, &[count])
        }
        Op::Normalize => b.emit(Op::Sign, ty, &[x]),
        Op::FaceForward | Op::Reflect | Op::Refract => geometric(b, value),
        // That leaves derivatives and `quantize_to_f16`, which WGSL has only for f32.
        _ => {
            let single = b.convert(x, Scalar::F32);
            let result = b.unary(op, single);
            b.emit_folded(Op::Convert, ty, &[result])
        }
    })
}

fn insert(b: &mut Builder, composite: Value, index: Value, part: Value) -> Result<Value> {
    let ty = b.ty(composite);
    if let Some(position) = b.index(index).filter(|_| b.types.part_count(ty) <= LISTED_PARTS) {
        return b
            .build_parts(ty, |b, at| Ok(if b.index(at) == Some(position) { part } else { b.access(composite, at) }));
    }
    let copy = b.var(ty, Name::NONE);
    b.store(copy, composite);
    let target = b.access(copy, index);
    b.store(target, part);
    Ok(b.load(copy))
}

fn copy_logical(b: &mut Builder, value: Value, ty: Type) -> Result<Value> {
    if b.ty(value) == ty {
        return Ok(value);
    }
    b.build_parts(ty, |b, index| {
        let part = b.access(value, index);
        let part_type = b.types.part(ty, b.index(index)).unwrap_or_default();
        copy_logical(b, part, part_type)
    })
}

/// A struct of two values, each converted to its member's type.
fn pair(b: &mut Builder, ty: Type, values: [Value; 2]) -> Value {
    let members = [0, 1].map(|index| b.convert_like(values[index], b.types.members(ty)[index].ty));
    b.construct(ty, &members)
}

/// The result of `modf` or `frexp` has a type that WGSL cannot name, so it is taken apart at once.
fn split(b: &mut Builder, op: Op, ty: Type, x: Value) -> Value {
    // naga gives the exponent of an f16 a type that WGSL lacks.
    let x = if op == Op::FrexpStruct { b.convert(x, Scalar::F32) } else { x };
    let float = b.ty(x);
    let (op, second) = match op {
        Op::ModfStruct => (Op::Modf, ("whole", float)),
        _ => (Op::Frexp, ("exp", float.with_scalar(Scalar::I32))),
    };
    let result_type = b.predeclared([("fract", float), second]);
    let result = b.emit(op, result_type, &[x]);
    let parts = [0, 1].map(|index| b.part(result, index));
    pair(b, ty, parts)
}

fn extended(b: &mut Builder, op: Op, ty: Type, x: Value, y: Value) -> Value {
    let plain = match op {
        Op::AddCarry => Op::Add,
        Op::SubBorrow => Op::Sub,
        _ => Op::Mul,
    };
    let low = b.binary(plain, x, y);
    let high = match op {
        Op::AddCarry => b.compare(Op::ULess, low, x),
        Op::SubBorrow => b.compare(Op::ULess, x, y),
        Op::UMulExtended => b.binary(Op::MulHigh, x, y),
        // A negative operand is 2^n less than its unsigned reading, so the other operand comes off the high half.
        _ => [(x, y), (y, x)].into_iter().fold(b.binary(Op::MulHigh, x, y), |high, (sign_of, other)| {
            let ty = b.ty(other);
            let (negative, zero) = (b.compare_with(Op::SLess, sign_of, 0), b.zero(ty));
            let excess = b.select(negative, other, zero);
            b.binary(Op::Sub, high, excess)
        }),
    };
    pair(b, ty, [low, high])
}

fn integer_dot(b: &mut Builder, ty: Type, factors: [Value; 2], signed: [bool; 2]) -> Value {
    let is_packed = b.ty(factors[0]).lanes() == 1;
    let widen = |signed: bool| if signed { Op::SConvert } else { Op::UConvert };
    if is_packed && signed[0] == signed[1] {
        let words = factors.map(|factor| b.cast_sign(factor, false));
        let dot =
            b.emit(if signed[0] { Op::Dot4I8Packed } else { Op::Dot4U8Packed }, Type::U32.with_sign(signed[0]), &words);
        return b.emit(widen(signed[0]), ty, &[dot]);
    }

    let [x, y] = [0, 1].map(|index| {
        let lanes = if is_packed { b.bitcast(factors[index], Type::vector(Scalar::U8, 4)) } else { factors[index] };
        let wide = ty.with_lanes(b.ty(lanes).lanes());
        b.emit(widen(signed[index]), wide, &[lanes])
    });
    let products = b.binary(Op::Mul, x, y);
    (1..b.ty(products).lanes()).fold(b.part(products, 0), |sum, lane| {
        let product = b.part(products, lane);
        b.binary(Op::Add, sum, product)
    })
}

fn saturating_add(b: &mut Builder, x: Value, y: Value, signed: bool) -> Value {
    let (ty, sum) = (b.ty(x), b.binary(Op::Add, x, y));
    let ones = ty.scalar().map_or(0, Scalar::mask);
    if !signed {
        let (overflows, most) = (b.compare(Op::ULess, sum, x), b.splat(ty, ones));
        return b.select(overflows, most, sum);
    }
    // Without overflow, the sum is less than `x` exactly when `y` is negative.
    let (falls, should_fall) = (b.compare(Op::SLess, sum, x), b.compare_with(Op::SLess, y, 0));
    let (least, most) = (b.splat(ty, !(ones >> 1)), b.splat(ty, ones >> 1));
    let (overflows, bound) = (b.compare(Op::NotEqual, falls, should_fall), b.select(should_fall, least, most));
    b.select(overflows, bound, sum)
}

fn clamp_to_i32(b: &mut Builder, value: Value) -> Value {
    let ty = b.ty(value);
    let bounds = [i32::MIN, i32::MAX].map(|bound| b.splat(ty, i64::from(bound) as u64));
    b.emit(Op::SClamp, ty, &[value, bounds[0], bounds[1]])
}

/// WGSL has these for vectors only, with all operands of one scalar type.
fn geometric(b: &mut Builder, value: Value) -> Value {
    let Inst { op, ty, .. } = b[value];
    let (vector, zero) = (ty.with_lanes(ty.lanes().max(2)), b.zero(ty));
    let mut args = b.copy_args(value);
    for (index, arg) in args.iter_mut().enumerate() {
        *arg = match ty.scalar() {
            Some(scalar) if op == Op::Refract && index == 2 => b.convert(*arg, scalar),
            _ if ty == vector => *arg,
            _ => b.construct(vector, &[*arg, zero]),
        };
    }
    let result = b.emit(op, vector, &args);
    b.lanes(result, 0, ty.lanes())
}
