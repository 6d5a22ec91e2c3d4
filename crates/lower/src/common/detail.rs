//! The level of detail, as Vulkan defines it. WGSL cannot ask which one a sampler chose.

use crate::common::coordinates::with_floats;
use crate::common::naming::called;
use spv2wgsl_ir::{Builder, Dim, ImageOperands, Op, Scalar, Type, Value};

/// Keeps `log2` from zero, for which WGSL gives no value. No bias can lift its logarithm above 0.
const SMALLEST_FOOTPRINT: f32 = 1e-10;

/// The level of detail that an instruction asks for, with its own bias and before any clamp. `size` is that of
/// level 0, as floats.
pub(crate) fn asked_for(b: &mut Builder, dim: Dim, operands: &ImageOperands, position: Value, size: Value) -> Value {
    let ImageOperands { lod, bias, ddx, ddy, .. } = *operands;
    if lod.is_some() {
        return b.convert(lod, Scalar::F32);
    }
    let size = called(b, "base_size", size);
    let face = (dim == Dim::Cube).then(|| Face::of(b, position));
    let [across, down] = [(ddx, Op::Dpdx), (ddy, Op::Dpdy)].map(|(given, derivative)| {
        let gradient = if given.is_some() { b.convert(given, Scalar::F32) } else { b.unary(derivative, position) };
        let in_texels = match &face {
            Some(face) => face.in_texels(b, gradient, size),
            None => b.binary(Op::Mul, gradient, size),
        };
        b.emit(Op::Length, Type::F32, &[in_texels])
    });
    let footprint = b.binary(Op::Max, across, down);
    let footprint = called(b, "footprint", footprint);
    let positive = with_floats(b, Op::Max, footprint, &[SMALLEST_FOOTPRINT]);
    let (lod, bias) = (b.unary(Op::Log2, positive), b.convert(bias, Scalar::F32));
    let biased = bias.get().map_or(lod, |bias| b.binary(Op::Add, lod, bias));
    called(b, "lod", biased)
}

/// The level nearest to a level of detail, as a float. Vulkan prefers to round a half down.
pub(crate) fn nearest_level(b: &mut Builder, detail: Value) -> Value {
    let lowered = with_floats(b, Op::Sub, detail, &[0.5]);
    b.unary(Op::Ceil, lowered)
}

/// The face of a cube that a direction points at.
struct Face {
    direction: Value,
    /// The number of the direction's longest lane.
    axis: Value,
    /// That lane.
    major: Value,
}

impl Face {
    fn of(b: &mut Builder, direction: Value) -> Self {
        let reach = b.unary(Op::Abs, direction);
        let reach = called(b, "reach", reach);
        let [x, y, z] = [0, 1, 2].map(|lane| b.part(reach, lane));
        let (y_wins, longer) = (b.compare(Op::GreaterEqual, y, x), b.binary(Op::Max, x, y));
        let (z_wins, x_or_y, two) = (b.compare(Op::GreaterEqual, z, longer), b.convert(y_wins, Scalar::U32), b.u32(2));
        let axis = b.select(z_wins, two, x_or_y);
        let major = b.access(direction, axis);
        Self { direction, axis: called(b, "axis", axis), major: called(b, "major", major) }
    }

    /// How far a gradient of the direction moves it on the face, which spans from -1 to 1.
    fn in_texels(&self, b: &mut Builder, gradient: Value, size: Value) -> Value {
        let ty = b.ty(gradient);
        let outward = b.access(gradient, self.axis);
        let growth = b.binary(Op::Div, outward, self.major);
        let radial = b.emit(Op::Product, ty, &[self.direction, growth]);
        let (sideways, width) = (b.binary(Op::Sub, gradient, radial), b.part(size, 0));
        let span = with_floats(b, Op::Mul, self.major, &[2.0]);
        let scale = b.binary(Op::Div, width, span);
        b.emit(Op::Product, ty, &[sideways, scale])
    }
}
