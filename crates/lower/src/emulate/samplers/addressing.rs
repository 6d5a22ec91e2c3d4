//! Where a position lies in an image, for the two address modes that WebGPU lacks.

use super::site::Site;
use crate::common::coordinates::with_floats;
use crate::common::naming::called;
use spv2wgsl_ir::{Builder, Op, Scalar, Swizzle, Type, Value};
use spv2wgsl_types::SamplerAddressMode;

/// A position in texels of a level of this size.
pub(super) fn in_texels(b: &mut Builder, site: &Site<'_>, position: Value, size: Value) -> Value {
    if site.state.unnormalized_coordinates { position } else { b.binary(Op::Mul, position, size) }
}

/// Stops a position at the ends of the image and of its first mirror image, on the axes that mirror once. Between
/// those, the bound sampler's `mirror-repeat` takes the same texels.
pub(super) fn mirror_once(b: &mut Builder, site: &Site<'_>, at: Value, size: Value) -> Value {
    let (axes, ty) = (site.axes_with(SamplerAddressMode::MirrorClampToEdge), b.ty(at));
    if axes.is_empty() {
        return at;
    }
    let least = b.unary(Op::Negate, size);
    let stopped = b.emit(Op::Clamp, ty, &[at, least, size]);
    if axes.len() as u32 == ty.lanes() {
        return stopped;
    }
    let mirrors: Vec<_> = (0..ty.lanes()).map(|axis| b.bool(axes.contains(&axis))).collect();
    let mirrors = b.construct(ty.with_scalar(Scalar::Bool), &mirrors);
    b.select(mirrors, stopped, at)
}

/// The lanes of a vector for the axes that have a border. `None` if no axis has.
fn on_border_axes(b: &mut Builder, site: &Site<'_>, vector: Value) -> Option<Value> {
    let axes = site.axes_with(SamplerAddressMode::ClampToBorder);
    match axes.len() as u32 {
        0 => None,
        count if count == b.ty(vector).lanes() => Some(vector),
        count => Some(b.swizzle(vector, Swizzle::new(axes), count)),
    }
}

/// Whether the nearest texel is in the image and not in the border. `None` if there is no border.
pub(super) fn is_inside(b: &mut Builder, site: &Site<'_>, at: Value, size: Value) -> Option<Value> {
    let (at, size) = (on_border_axes(b, site, at)?, on_border_axes(b, site, size)?);
    let within = is_within(b, at, size);
    let inside = if b.ty(at).lanes() == 1 { within } else { b.emit(Op::All, Type::BOOL, &[within]) };
    Some(called(b, "inside", inside))
}

/// For each lane, whether `0 <= at < size`.
pub(super) fn is_within(b: &mut Builder, at: Value, size: Value) -> Value {
    let ty = b.ty(at);
    let zero = b.zero(ty);
    let (after_start, before_end) = (b.compare(Op::GreaterEqual, at, zero), b.compare(Op::Less, at, size));
    b.binary(Op::And, after_start, before_end)
}

/// The share of a linear filter's weight that falls on the image. `None` if there is no border.
///
/// On each axis it goes from 0 to 1 within half a texel of the edge. The bound sampler clamps to that edge, so the
/// sample is just what the texels inside contribute, scaled to a weight of 1.
pub(super) fn coverage(b: &mut Builder, site: &Site<'_>, at: Value, size: Value) -> Option<Value> {
    let (at, size) = (on_border_axes(b, site, at)?, on_border_axes(b, site, size)?);
    let to_end = b.binary(Op::Sub, size, at);
    let to_edge = b.binary(Op::Min, at, to_end);
    let ramp = with_floats(b, Op::Add, to_edge, &[0.5]);
    let shares = with_floats(b, Op::Clamp, ramp, &[0.0, 1.0]);
    let shares = called(b, "coverage", shares);
    let first = b.part(shares, 0);
    Some((1..b.ty(shares).lanes()).fold(first, |product, axis| {
        let share = b.part(shares, axis);
        b.binary(Op::Mul, product, share)
    }))
}
