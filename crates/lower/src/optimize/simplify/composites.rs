//! Rules for building composites and taking them apart.

use crate::common::lanes::{Lane, gather, lanes_of, lanes_of_construct, picked, shape, source};
use spv2wgsl_ir::{Builder, Module, Op, Space, Swizzle, Type, TypeKind, Value};

pub(super) fn access(b: &mut Builder, whole: Value, index: Value) -> Option<Value> {
    let ty = b.ty(whole);
    match shape(b, whole) {
        Op::Construct | Op::Swizzle => {
            let at = b.index(index).filter(|&at| at < b.types.part_count(ty))?;
            if ty.lanes() > 0 { lanes_of_construct(b, whole, at, 1) } else { b.arg(whole, at as usize).get() }
        }
        // Memory that cannot change can be read where the part is needed.
        Op::Load if ty.lanes() == 0 && b.space(b.arg(whole, 0)).is_some_and(Space::is_constant) => {
            let pointer = b.access(b.arg(whole, 0), index);
            Some(b.load(pointer))
        }
        _ => None,
    }
}

pub(super) fn swizzle(b: &mut Builder, value: Value) -> Option<Value> {
    let (ty, vector) = (b.ty(value), b.arg(value, 0));
    if let Some(narrowed) = narrowed_conversion(b, value) {
        return Some(narrowed);
    }
    let identity = ty == b.ty(vector) && b[value].swizzle() == Swizzle::new(0..ty.lanes());
    (identity || matches!(shape(b, vector), Op::Construct | Op::Swizzle)).then(|| {
        let lanes = picked(b, vector, b[value].swizzle(), ty.lanes());
        gather(b, ty, &lanes)
    })
}

/// Turns `swizzle (convert (construct ...))` into a conversion of only the lanes that the swizzle picks.
fn narrowed_conversion(b: &mut Builder, value: Value) -> Option<Value> {
    let (ty, converted) = (b.ty(value), b.arg(value, 0));
    let built = b.arg(converted, 0);
    (shape(b, converted) == Op::Convert && shape(b, built) == Op::Construct).then(|| {
        let lanes = picked(b, built, b[value].swizzle(), ty.lanes());
        let gathered = gather(b, b.ty(built).with_lanes(ty.lanes()), &lanes);
        b.emit_folded(Op::Convert, ty, &[gathered])
    })
}

pub(super) fn construct(b: &mut Builder, value: Value) -> Option<Value> {
    let ty = b.ty(value);
    if ty.lanes() == 0 {
        return reassembled(b, value).or_else(|| transposed(b, value));
    }
    let args = b.args(value);
    let moves_lanes = |&arg: &Value| matches!(shape(b, arg), Op::Access | Op::Swizzle | Op::Construct);
    if args.len() == 1 && b.ty(args[0]) != ty || !args.iter().any(moves_lanes) && args.iter().any(|&arg| arg != args[0])
    {
        return None;
    }
    let lanes = lanes_of(b, args);
    let is_direct =
        |(&arg, lane): (&Value, &Lane)| arg == lane.of || b.op(arg) == Op::Access && b[arg].first() == lane.of;
    let is_shortest = args.len() == lanes.len()
        && args.iter().zip(lanes.iter()).all(is_direct)
        && lanes.windows(2).all(|pair| pair[0].of != pair[1].of);
    (!is_shortest).then(|| gather(b, ty, &lanes))
}

/// What a part was taken from: a value, or a pointer to constant memory.
fn whole_of(module: &Module, part: Value, index: u32) -> Option<Value> {
    let access = if shape(module, part) == Op::Load { module.arg(part, 0) } else { part };
    let whole = (shape(module, access) == Op::Access && module.index(module.arg(access, 1)) == Some(index))
        .then(|| module.arg(access, 0))?;
    module.space(whole).is_none_or(Space::is_constant).then_some(whole)
}

/// The composite whose parts these are, in order.
fn reassembled(b: &mut Builder, value: Value) -> Option<Value> {
    let whole = whole_of(b, b.arg(value, 0), 0).filter(|&whole| b.pointee(whole) == b.ty(value))?;
    let same = (0..).zip(b.args(value)).all(|(index, &part)| whole_of(b, part, index) == Some(whole));
    same.then(|| if b.space(whole).is_some() { b.load(whole) } else { whole })
}

/// Recognizes a transpose that is built lane by lane, as Slang emits it.
fn transposed(b: &mut Builder, value: Value) -> Option<Value> {
    let TypeKind::Matrix { scalar, columns, rows } = b.types.kind(b.ty(value)) else { return None };
    let sources = lanes_of(b, &[b.arg(value, 0)]);
    for (index, &column) in (0..).zip(b.args(value)) {
        let is_across =
            |(at, first): (u32, &Lane)| source(b, Lane { of: column, index: at }) == Lane { index, ..*first };
        if b[column].name.is_some() || !(0..).zip(sources.iter()).all(is_across) {
            return None;
        }
    }
    let row_vectors = &mut [Value::NONE; 4][..sources.len()];
    row_vectors.iter_mut().zip(sources.iter()).for_each(|(row, source)| *row = b.lanes(source.of, 0, columns));
    let original = b.construct(Type::matrix(scalar, rows, columns), row_vectors);
    Some(b.emit(Op::Transpose, b.ty(value), &[original]))
}

/// Swaps the factors of a product to drop their transposes, which HLSL's matrices arrive with.
pub(super) fn product(b: &mut Builder, ty: Type, x: Value, y: Value) -> Option<Value> {
    let untransposed = |factor: Value| match shape(b, factor) {
        Op::Transpose => Some(b.arg(factor, 0)),
        _ => (b.ty(factor).lanes() > 1).then_some(factor),
    };
    let swapped = [untransposed(y)?, untransposed(x)?];
    match b.types.kind(ty) {
        TypeKind::Matrix { scalar, columns, rows } => {
            let product = b.emit(Op::Product, Type::matrix(scalar, rows, columns), &swapped);
            Some(b.emit(Op::Transpose, ty, &[product]))
        }
        _ => Some(b.emit(Op::Product, ty, &swapped)),
    }
}
