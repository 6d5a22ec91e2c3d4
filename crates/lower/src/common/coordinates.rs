//! The coordinates of a sample or gather, taken apart.

use crate::common::lanes::lanes_of_construct;
use spv2wgsl_ir::{Builder, Image, ImageFlags, ImageOperands, Module, Op, Scalar, Type, Value, Values};

/// Where an image is sampled. Each part is of `f32`, or absent.
#[derive(Clone, Copy)]
pub(crate) struct Location {
    /// A lane for each axis, after any projection.
    pub position: Value,
    /// Not yet rounded.
    pub layer: Value,
    /// The depth to compare against, after any projection.
    pub dref: Value,
}

impl Location {
    pub fn of(b: &mut Builder, image: Image, operands: &ImageOperands, flags: ImageFlags) -> Self {
        let (coords, axes) = (b.convert(operands.coords, Scalar::F32), image.axes());
        let (mut position, mut dref) = (some_lanes(b, coords, 0, axes), b.convert(operands.dref, Scalar::F32));
        if flags.contains(ImageFlags::PROJ) {
            let q = some_lanes(b, coords, axes, 1);
            let divisor = b.construct(b.ty(position), &[q]);
            position = b.binary(Op::Div, position, divisor);
            dref = dref.get().map_or(dref, |dref| b.binary(Op::Div, dref, q));
        }
        let layer = if image.arrayed { some_lanes(b, coords, axes, 1) } else { Value::NONE };
        Self { position, layer, dref }
    }
}

/// Some lanes of a vector, taken from its parts where it was just built of them.
pub(crate) fn some_lanes(b: &mut Builder, vector: Value, first: u32, count: u32) -> Value {
    lanes_of_construct(b, vector, first, count).unwrap_or_else(|| b.lanes(vector, first, count))
}

/// The point between the four texels that a gather takes, in texels. Aimed there, no rounding can miss them.
pub(crate) fn gather_corner(b: &mut Builder, in_texels: Value, offset: Value) -> Value {
    let half = b.float(Type::VEC2F, 0.5);
    let centered = b.binary(Op::Add, in_texels, half);
    let corner = b.unary(Op::Floor, centered);
    moved(b, corner, offset)
}

/// Whether WGSL's functions take an offset: it is a constant with each lane from -8 to 7.
pub(crate) fn is_literal_offset(module: &Module, offset: Value) -> bool {
    module.lane_bits(offset).is_some_and(|mut lanes| lanes.all(|bits| (-8..=7).contains(&(bits as i32))))
}

/// Adds an offset, if there is one, to a position in texels.
pub(crate) fn moved(b: &mut Builder, in_texels: Value, offset: Value) -> Value {
    if !offset.is_some() {
        return in_texels;
    }
    let offset = b.cast_sign(offset, true);
    let offset = b.convert(offset, Scalar::F32);
    b.binary(Op::Add, in_texels, offset)
}

/// An operation on floats whose other operands are constants.
pub(crate) fn with_floats(b: &mut Builder, op: Op, value: Value, constants: &[f32]) -> Value {
    let ty = b.ty(value);
    let mut args = Values::from_slice(&[value]);
    args.extend(constants.iter().map(|&constant| b.float(ty, constant.into())));
    b.emit_folded(op, ty, &args)
}

/// A scalar or vector of floats times an `f32`, as `f32`.
pub(crate) fn scaled(b: &mut Builder, value: Value, factor: Value) -> Value {
    let value = b.convert(value, Scalar::F32);
    let ty = b.ty(value);
    b.emit(if ty.lanes() > 1 { Op::Product } else { Op::Mul }, ty, &[value, factor])
}
