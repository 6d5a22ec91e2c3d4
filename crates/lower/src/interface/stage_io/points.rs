//! Draws each point as a quad, since WebGPU's points are one pixel wide.
//!
//! ```text
//! Vulkan: draw(count, 1, first, instance), points       WebGPU: draw(4, count, 4 * instance, first), a triangle strip
//! ```
//!
//! Instances and vertices change places. The vertex shader runs for each corner, moves its position there, and describes
//! the point in one more output: the bits of its centre and size in pixels, and its `VertexIndex`. The fragment shader
//! computes `PointCoord` from those, so it does not depend on how the corners were rounded or clipped.
//!
//! A point whose centre is off the screen still shows its edge, which Vulkan leaves to the device. Depth and clip
//! distances are the same at every corner, so they keep or discard the whole point.

use super::builtins::{Inputs, wrong_type};
use super::uniforms::Uniforms;
use super::varyings::Varying;
use crate::Context;
use crate::common::naming::called;
use spirv::BuiltIn;
use spv2wgsl_ir::{Attributes, Builder, Global, Module, Name, Op, Result, Scalar, Type, Value, question, unsupported};
use spv2wgsl_types::{Allowance, Builtin, Error, Interpolation, Points, Setting, Stage};

const DESCRIPTION: Type = Type::VEC4U;
/// Where stages that are translated apart have the description: the last location that every device has beside eight
/// clip distances.
const LOCATION_APART: u32 = 13;
/// What Vulkan calls `pointSizeRange`, and leaves to the device.
const SIZE_RANGE: [f64; 2] = [1.0, 2048.0];

pub(super) const OTHER_SIZE: &str = "a point size other than 1";

/// The refusal of a feature that only a quad can have.
pub(super) fn needs_quads(feature: &str) -> Error {
    unsupported(feature)
        .with_help("set `points` to `quads`, or allow `point-size` to draw each point as one pixel")
        .with_fix(|fix| fix.points = Setting::Given(Points::Quads))
        .with_fix(|fix| fix.allow.push(Allowance::PointSize))
}

/// If points are quads, adds the description to the varyings that pass between the stages, and makes them all flat.
/// Interpolating between four equal values could change their last bits.
pub(super) fn link(b: &mut Builder, entry: usize, varyings: &mut Vec<Varying>, context: Context<'_>) {
    if context.options.points != Points::Quads {
        return;
    }
    let is_taken = |location: u32| varyings.iter().any(|varying| varying.attributes.location == Some(location));
    let location = match context.fragment.and_then(|fragment| fragment.point_location) {
        Some(location) => location,
        None if context.has_partners => (0..).find(|&location| !is_taken(location)).unwrap_or_default(),
        None => LOCATION_APART,
    };
    if is_taken(location) && !context.has_partners {
        let error = question(format!("a stage alone needs location {location} to draw points as quads, and uses it"));
        b.refuse(error.with_help("translate both stages as a pair").at(b.entry_points[entry].origin));
    }
    b.entry_points[entry].point_location = Some(location);
    // The fragment shader of a pair does not read a vertex output that is there.
    varyings.retain(|varying| varying.attributes.location != Some(location) || !context.has_partners);
    let index = varyings.partition_point(|varying| varying.attributes.location < Some(location));
    let attributes = Attributes { location: Some(location), ..Attributes::default() };
    varyings.insert(index, Varying { name: b.add_name("point"), ty: DESCRIPTION, attributes, ..Varying::default() });
    for Varying { attributes, .. } in varyings {
        (attributes.interpolation, attributes.sampling) = (Some(Interpolation::Flat), None);
    }
}

/// Whether a result of an entry point is the description of its point.
pub(super) fn is_description(module: &Module, entry: usize, result: &Varying) -> bool {
    module.entry_points[entry].point_location.is_some_and(|location| result.attributes.location == Some(location))
}

/// The value that a built-in input has for the point, where WebGPU's is that for the quad.
pub(super) fn input(
    b: &mut Builder,
    inputs: &mut Inputs,
    builtin: BuiltIn,
    uniforms: &mut Uniforms,
    context: Context<'_>,
) -> Result<Value> {
    let entry = &b.entry_points[inputs.entry];
    let description = inputs.attributes.iter().position(|input| input.location == entry.point_location);
    let description = description.filter(|_| entry.stage == Stage::Fragment).map(|index| inputs.values[index]);
    Ok(match (builtin, description) {
        (BuiltIn::VertexIndex, None) => inputs.native(b, BuiltIn::InstanceIndex, Name::NONE)?,
        (BuiltIn::InstanceIndex, None) => {
            let vertex = inputs.native(b, BuiltIn::VertexIndex, Name::NONE)?;
            b.binary_with(Op::Div, vertex, 4)
        }
        (BuiltIn::FrontFacing, Some(_)) => b.bool(true),
        (BuiltIn::PrimitiveId, Some(description)) => {
            let (vertex, first) = (b.part(description, 3), uniforms.draw_parameter(b, 0, context));
            let first = b.cast_sign(first, false);
            b.binary(Op::Sub, vertex, first)
        }
        (BuiltIn::PointCoord, Some(description)) => {
            let position = inputs.native(b, BuiltIn::FragCoord, Name::NONE)?;
            coordinate(b, position, description)
        }
        _ => inputs.native(b, builtin, Name::NONE)?,
    })
}

/// `PointCoord` at the centre of the pixel, which Vulkan allows under sample shading too.
fn coordinate(b: &mut Builder, position: Value, description: Value) -> Value {
    let (centre, size) = (b.lanes(description, 0, 2), b.part(description, 2));
    let (centre, size) = (b.bitcast(centre, Type::VEC2F), b.bitcast(size, Type::F32));
    let (xy, half) = (b.lanes(position, 0, 2), b.float(Type::VEC2F, 0.5));
    let corner = b.unary(Op::Floor, xy);
    let pixel = b.binary(Op::Add, corner, half);
    let (offset, size) = (b.binary(Op::Sub, pixel, centre), b.construct(Type::VEC2F, &[size, size]));
    let share = b.binary(Op::Div, offset, size);
    b.binary(Op::Add, share, half)
}

/// What a vertex shader needs to turn its point into a corner.
pub(super) struct Quad {
    /// WebGPU's `vertex_index` and `instance_index`.
    vertex: Value,
    instance: Value,
    /// The variable that stands in for `PointSize`, if there is one.
    size: Option<Value>,
    /// Members of the result.
    position: u32,
    description: u32,
}

impl Quad {
    /// `None` unless the entry point is a vertex shader that draws quads.
    pub fn of(
        b: &mut Builder,
        inputs: &mut Inputs,
        results: &[Varying],
        outputs: &[Global],
        stand_in: impl Fn(Global) -> Value,
    ) -> Result<Option<Self>> {
        let description = results.iter().position(|result| is_description(b, inputs.entry, result));
        let position = results.iter().position(|result| result.attributes.builtin == Some(Builtin::Position));
        let (Some(description), Some(position)) = (description, position) else { return Ok(None) };
        let size = outputs.iter().find(|&&output| b[output].decorations.builtin == Some(BuiltIn::PointSize));
        let size = size.map(|&output| stand_in(output));
        if size.is_some_and(|size| b.pointee(size) != Type::F32) {
            return Err(wrong_type(BuiltIn::PointSize));
        }
        let vertex = inputs.native(b, BuiltIn::VertexIndex, Name::NONE)?;
        let instance = inputs.native(b, BuiltIn::InstanceIndex, Name::NONE)?;
        Ok(Some(Self { vertex, instance, size, position: position as u32, description: description as u32 }))
    }

    /// Moves the position in `out`, the variable that is returned, and fills in the description.
    pub fn move_to_corner(&self, b: &mut Builder, out: Value, uniforms: &mut Uniforms) {
        let position = b.part(out, self.position);
        let centre = b.load(position);
        let centre = called(b, "centre", centre);
        let (xy, zw, w) = (b.lanes(centre, 0, 2), b.lanes(centre, 2, 2), b.part(centre, 3));
        let ([origin, extent], w) = (uniforms.viewport(b), b.construct(Type::VEC2F, &[w, w]));
        let (xy, w) = (called(b, "xy", xy), called(b, "w", w));
        let size = self.size(b);

        // Clip space is two units across, so a size in viewports is also the distance from the centre to an edge.
        let direction = self.direction(b);
        let pixels = b.emit(Op::Product, Type::VEC2F, &[direction, size]);
        let step = b.binary(Op::Div, pixels, extent);
        let step = b.binary(Op::Mul, step, w);
        let corner = b.binary(Op::Add, xy, step);
        let corner = b.construct(b.ty(centre), &[corner, zw]);
        b.store(position, corner);

        // Y points up in clip space, and down in the framebuffer.
        let (normalized, half) = (b.binary(Op::Div, xy, w), b.float(Type::VEC2F, 0.5));
        let scale = [0.5, -0.5].map(|lane| b.float(Type::F32, lane));
        let scale = b.composite(Type::VEC2F, &scale);
        let from_middle = b.binary(Op::Mul, normalized, scale);
        let share = b.binary(Op::Add, from_middle, half);
        let offset = b.binary(Op::Mul, share, extent);
        let pixel = b.binary(Op::Add, origin, offset);
        let pixel = called(b, "centre_pixel", pixel);
        let bits = [b.bitcast(pixel, DESCRIPTION.with_lanes(2)), b.bitcast(size, Type::U32), self.instance];
        let (target, description) = (b.part(out, self.description), b.construct(DESCRIPTION, &bits));
        b.store(target, description);
    }

    /// The size in pixels. Vulkan takes 1 if none is written.
    fn size(&self, b: &mut Builder) -> Value {
        let [least, most] = SIZE_RANGE.map(|bound| b.float(Type::F32, bound));
        let size = self.size.map_or(least, |variable| {
            let written = b.load(variable);
            b.emit(Op::Clamp, Type::F32, &[written, least, most])
        });
        called(b, "point_size", size)
    }

    /// From the centre to this corner, as ±1 on each axis. The strip is wound counter-clockwise.
    fn direction(&self, b: &mut Builder) -> Value {
        let [is_right, is_top] = [1, 2].map(|bit| {
            let masked = b.binary_with(Op::And, self.vertex, bit);
            b.compare_with(Op::NotEqual, masked, 0)
        });
        let sides = b.construct(Type::vector(Scalar::Bool, 2), &[is_right, is_top]);
        let [up, down] = [1.0, -1.0].map(|lane| b.float(Type::VEC2F, lane));
        let direction = b.select(sides, up, down);
        called(b, "corner", direction)
    }
}
