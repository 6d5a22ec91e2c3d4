//! Does with loads what the bound sampler would do within one level, where WebGPU does not let it.

use super::border;
use super::sample::Filter;
use super::site::{Site, with_layer};
use crate::common::coordinates::{Location, some_lanes, with_floats};
use crate::common::naming::called;
use spv2wgsl_ir::{Builder, ImageOperands, Op, Result, Scalar, Value};
use spv2wgsl_types::AddressMode;

/// The position of `location` counts texels of the level `lod`, which has this `size`.
pub(super) fn filtered(
    b: &mut Builder,
    site: &Site<'_>,
    location: Location,
    lod: Value,
    size: Value,
    filter: Filter,
) -> Result<Value> {
    let (start, shares) = footprint(b, location.position, filter);
    let (first, count) = (b.convert(start, Scalar::I32), b.convert(size, Scalar::I32));
    let (first, count) = (called(b, "first", first), called(b, "count", count));
    let second = shares.get().map(|_| b.binary_with(Op::Add, first, 1));
    let mut ends = Vec::new();
    for (index, name) in [first].into_iter().chain(second).zip(["low", "high"]) {
        let wrapped = wrap(b, site, index, count);
        ends.push(called(b, name, wrapped));
    }
    let layer = location.layer.get().map_or(Value::NONE, |layer| nearest_layer(b, site, layer));
    let reference = location.dref.get().map(|dref| border::reference(b, site, dref)).transpose()?;

    // Bit N of a corner's number says which end it takes on axis N.
    let (axes, mut texels) = (site.source.image.axes(), Vec::new());
    for corner in 0..ends.len().pow(axes) {
        let lanes: Vec<_> = (0..axes).map(|axis| b.part(ends[corner >> axis & 1], axis)).collect();
        let position = b.construct(b.ty(first), &lanes);
        let coords = with_layer(b, position, layer);
        let texel =
            site.emit(b, Op::ImageFetch, site.texel_type(), ImageOperands { coords, lod, ..Default::default() });
        let texel = reference.map_or(Ok(texel), |reference| border::compare(b, site, reference, texel))?;
        texels.push(called(b, "texel", texel));
    }
    for axis in (0..axes).filter(|_| shares.is_some()) {
        let share = b.part(shares, axis);
        texels = texels.chunks(2).map(|pair| b.emit(Op::Mix, site.texel_type(), &[pair[0], pair[1], share])).collect();
    }
    Ok(texels[0])
}

/// The first texel on each axis, and the weight of the one after it. The nearest filter has no such weights.
fn footprint(b: &mut Builder, at: Value, filter: Filter) -> (Value, Value) {
    if filter == Filter::Nearest {
        return (b.unary(Op::Floor, at), Value::NONE);
    }
    let mut from_middle = with_floats(b, Op::Sub, at, &[0.5]);
    if let Filter::LinearIf(is_linear) = filter {
        let nearest = b.unary(Op::Floor, at);
        from_middle = b.select(is_linear, from_middle, nearest);
    }
    called(b, "from_middle", from_middle);
    let shares = b.unary(Op::Fract, from_middle);
    (b.unary(Op::Floor, from_middle), called(b, "shares", shares))
}

/// Applies the bound sampler's address modes to the indices of a texel.
fn wrap(b: &mut Builder, site: &Site<'_>, indices: Value, counts: Value) -> Value {
    let ty = b.ty(indices);
    let modes = &site.state.address_modes().map(|mode| mode.bound())[..ty.lanes() as usize];
    if modes.iter().all(|&mode| mode == modes[0]) {
        return wrap_by(b, modes[0], indices, counts);
    }
    let wrap_axis = |(axis, &mode)| {
        let (index, count) = (b.part(indices, axis), b.part(counts, axis));
        wrap_by(b, mode, index, count)
    };
    let lanes: Vec<_> = (0..).zip(modes).map(wrap_axis).collect();
    b.construct(ty, &lanes)
}

fn wrap_by(b: &mut Builder, mode: AddressMode, index: Value, count: Value) -> Value {
    match mode {
        AddressMode::ClampToEdge => {
            let ty = b.ty(index);
            let (zero, last) = (b.zero(ty), b.binary_with(Op::Sub, count, 1));
            b.emit(Op::Clamp, ty, &[index, zero, last])
        }
        AddressMode::Repeat => b.binary(Op::SMod, index, count),
        AddressMode::MirrorRepeat => {
            let period = b.binary_with(Op::Mul, count, 2);
            let (forward, last) = (b.binary(Op::SMod, index, period), b.binary_with(Op::Sub, period, 1));
            let backward = b.binary(Op::Sub, last, forward);
            b.binary(Op::Min, forward, backward)
        }
    }
}

fn nearest_layer(b: &mut Builder, site: &Site<'_>, layer: Value) -> Value {
    let size = site.size_and_layers(b, Value::NONE);
    let (count, nearest) = (some_lanes(b, size, site.source.image.axes(), 1), b.unary(Op::Round, layer));
    let (count, index) = (b.convert(count, Scalar::I32), b.convert(nearest, Scalar::I32));
    let clamped = wrap_by(b, AddressMode::ClampToEdge, index, count);
    called(b, "layer", clamped)
}
