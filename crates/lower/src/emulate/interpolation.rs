//! Interpolates an input at another place in its pixel, which WGSL cannot.
//!
//! ```text
//! spirv.interpolate_at_offset (load %uv), %d          uv + (uv_dx * d.x + uv_dy * d.y) / (1/w at d)
//! ```
//!
//! Across a primitive, both `1/w` and an input divided by `w` are linear on the screen, so their derivatives carry them
//! to any place exactly. The entry point takes those first, while every invocation of the quad is still running.

use crate::Context;
use crate::common::coordinates::scaled;
use crate::common::naming::called;
use crate::common::sample_pattern::{centre, location, needs_count};
use spirv::BuiltIn;
use spv2wgsl_ir::analysis::Uses;
use spv2wgsl_ir::{
    Builder, Decorations, Edit, EntryPoint, GlobalData, Inst, Module, Op, OpSet, Result, Scalar, Space, Table, Type,
    Value, malformed, question, rewrite, untranslated,
};
use spv2wgsl_types::{Interpolation, Sampling, Setting, Stage};

const DERIVATIVES: [Op; 2] = [Op::DpdxFine, Op::DpdyFine];
/// The coverage of a pixel that lies wholly in the primitive.
const ALL_FOUR: u64 = 0b1111;

pub fn run(b: &mut Builder, context: Context<'_>) -> Result {
    let sample_count = context.options.sample_count;
    let has_rate = |per_sample: bool| {
        b.entry_points.iter().any(|entry| entry.stage == Stage::Fragment && entry.per_sample == per_sample)
    };
    let per_sample = has_rate(true) && sample_count != Some(1);
    if per_sample && has_rate(false) {
        return Err(question("only some of the entry points that may interpolate an input run for each sample".into())
            .with_help("translate each alone")
            .with_fix(|fix| fix.entry_point = Setting::Open));
    }
    let mut pass = Planes { sample_count, per_sample, slopes: Vec::new(), inverse_w: Value::NONE };
    let ops = OpSet::of(&[Op::InterpolateAtCentroid, Op::InterpolateAtSample, Op::InterpolateAtOffset]);
    rewrite(b, &ops, |b, value| pass.interpolate(b, value).map(Edit::Replace))?;
    if per_sample {
        pass.move_to_sample(b);
    }

    let (uses, mut is_done) = (Uses::of(b), Table::default());
    for index in 0..b.entry_points.len() {
        let EntryPoint { function, origin, .. } = b.entry_points[index];
        if !std::mem::replace(&mut is_done[function], true) {
            let read: Vec<Value> =
                uses.of_entry_point(b, index).globals.iter().map(|&global| b[global].value).collect();
            b.origin = origin;
            b.prepend(b[function].body, |b| pass.measure(b, &read))?;
        }
    }
    Ok(())
}

/// The private variables that describe the planes.
struct Planes {
    sample_count: Option<u32>,
    /// Whether steps start at the sample that is shaded, and not at the centre.
    per_sample: bool,
    /// Each input, then its slopes across and down, in its own type. With perspective they are divided by `w`
    /// in units of that where steps start, which keeps them within the range of a half.
    slopes: Vec<[Value; 3]>,
    /// The slopes of `1/w`, then its value where steps start, which is 1 in those units.
    inverse_w: Value,
}

/// `1/w` in an entry point.
#[derive(Clone, Copy)]
struct InverseW {
    slopes: [Value; 2],
    value: Value,
}

impl Planes {
    fn interpolate(&mut self, b: &mut Builder, value: Value) -> Result<Value> {
        let inst @ Inst { op, ty, .. } = b[value];
        let (given, (input, path)) = (inst.first(), b.path_of(b.arg(inst.first(), 0)));
        let is_input = b.op(given) == Op::Load && b.space(input) == Some(Space::Input);
        let global =
            b.as_global(input).filter(|_| is_input).ok_or_else(|| malformed("only an input can be interpolated"))?;
        let whole = (b.pointee(input), b[global].decorations);
        let (_, how) = path.iter().fold(whole, |(ty, how), &index| part(b, ty, how, index));
        let is_at_centroid = how.sampling == Some(Sampling::Centroid);
        let offset = match (op, self.sample_count) {
            _ if how.builtin.is_some() => return Err(untranslated("interpolating a built-in")),
            _ if how.interpolation == Some(Interpolation::Flat) => return Ok(given),
            (Op::InterpolateAtCentroid, _) if is_at_centroid => return Ok(given),
            (Op::InterpolateAtCentroid | Op::InterpolateAtSample, Some(1)) => return Ok(given),
            // Nothing tells where the device put the centroid of each pixel in the quad.
            (_, Some(4)) if is_at_centroid => {
                return Err(untranslated("interpolating a Centroid input at another place, with several samples")
                    .with_help("declare it without `Centroid`, and use `InterpolateAtCentroid` for that value"));
            }
            (_, None) if is_at_centroid || op != Op::InterpolateAtOffset => {
                return Err(needs_count("this interpolation"));
            }
            _ => offset_from_centre(b, inst),
        };
        let (offset, mut step) = (called(b, "offset", offset), offset);
        if self.per_sample {
            let place = b.builtin_input(BuiltIn::SamplePosition, Type::VEC2F);
            let start = from_centre(b, place);
            step = b.binary(Op::Sub, offset, start);
        }
        let step = match how.interpolation {
            Some(Interpolation::Linear) => step,
            _ => self.times_w(b, step),
        };
        let (slopes, step) = (self.slopes_of(b, input), called(b, "reach", step));
        let mut sum = b.convert(given, Scalar::F32);
        for (axis, variable) in (0..).zip(slopes) {
            let pointer = b.access_path(variable, &path);
            let (slope, along) = (b.load(pointer), b.part(step, axis));
            let change = scaled(b, slope, along);
            sum = b.binary(Op::Add, sum, change);
        }
        Ok(b.convert_like(sum, ty))
    }

    /// A step times the `w` at its end.
    fn times_w(&mut self, b: &mut Builder, step: Value) -> Value {
        if !self.inverse_w.is_some() {
            self.inverse_w = b.add_own_global(Space::Private, Type::VEC3F, "inverse_w");
        }
        let (plane, one) = (b.load(self.inverse_w), b.float(Type::F32, 1.0));
        let place = b.construct(Type::VEC3F, &[step, one]);
        let there = b.emit(Op::Dot, Type::F32, &[plane, place]);
        divided(b, step, there)
    }

    fn slopes_of(&mut self, module: &mut Module, input: Value) -> [Value; 2] {
        if let Some(&[_, across, down]) = self.slopes.iter().find(|variables| variables[0] == input) {
            return [across, down];
        }
        let [across, down] = ["_dx", "_dy"].map(|suffix| {
            let name = module.derive_name(module[input].name, "input", format_args!("{suffix}"));
            module.add_global(Space::Private, module.pointee(input), name, GlobalData::default())
        });
        self.slopes.push([input, across, down]);
        [across, down]
    }

    /// Under sample shading, drivers differ in where they interpolate an input that should be at the centre. All agree
    /// on one that is declared `Sample`, and Vulkan lets a plain load see that place.
    fn move_to_sample(&self, module: &mut Module) {
        // Inputs that share a location must be interpolated alike.
        let may_share = module.globals.iter().any(|global| global.decorations.component.is_some());
        for global in module.globals.handles() {
            let GlobalData { value, decorations, .. } = module[global];
            let is_moved = self.slopes.iter().any(|variables| may_share || variables[0] == value);
            if is_moved && module.space(value) == Some(Space::Input) && decorations.builtin.is_none() {
                module[global].decorations.sampling.get_or_insert(Sampling::Sample);
            }
        }
    }

    /// Fills those of the variables that an entry point reads.
    fn measure(&self, b: &mut Builder, read: &[Value]) -> Result {
        let inverse_w = read.contains(&self.inverse_w).then(|| self.measure_inverse_w(b));
        for &variables in self.slopes.iter().filter(|variables| read.contains(&variables[1])) {
            let how = b.decorations(variables[0]);
            measure_input(b, variables, how, inverse_w)?;
        }
        Ok(())
    }

    fn measure_inverse_w(&self, b: &mut Builder) -> InverseW {
        let position = b.builtin_input(BuiltIn::FragCoord, Type::VEC4F);
        let value = b.part(position, 3);
        let slopes = [0, 1].map(|axis| {
            let slope = b.emit(DERIVATIVES[axis], Type::F32, &[value]);
            called(b, ["inverse_w_dx", "inverse_w_dy"][axis], slope)
        });
        let plane = b.construct(Type::VEC3F, &[slopes[0], slopes[1], value]);
        let plane = divided(b, plane, value);
        b.store(self.inverse_w, plane);
        InverseW { slopes, value }
    }
}

fn divided(b: &mut Builder, value: Value, scalar: Value) -> Value {
    let divisor = b.construct(b.ty(value), &[scalar]);
    b.binary(Op::Div, value, divisor)
}

fn from_centre(b: &mut Builder, place: Value) -> Value {
    let centre = centre(b);
    b.binary(Op::Sub, place, centre)
}

/// Where an instruction interpolates. A sample or a centroid is among four.
fn offset_from_centre(b: &mut Builder, inst: Inst) -> Value {
    let one_of_four = |b: &mut Builder, sample: Value| {
        let sample = b.convert(sample, Scalar::U32);
        let sample = b.binary_with(Op::And, sample, 3);
        let place = location(b, sample);
        from_centre(b, place)
    };
    match inst.op {
        Op::InterpolateAtOffset => b.convert(inst.second(), Scalar::F32),
        Op::InterpolateAtSample => one_of_four(b, inst.second()),
        // Vulkan allows any place in both the pixel and the primitive. This one is what Direct3D prescribes.
        _ => {
            let coverage = b.builtin_input(BuiltIn::SampleMask, Type::U32);
            let first = b.unary(Op::FirstTrailingBit, coverage);
            let (sample, centre) = (one_of_four(b, first), b.zero(Type::VEC2F));
            let [is_full, is_empty] = [ALL_FOUR, 0].map(|mask| b.compare_with(Op::Equal, coverage, mask));
            let is_centred = b.binary(Op::Or, is_full, is_empty);
            b.select(is_centred, centre, sample)
        }
    }
}

/// The type and the decorations of a part of an input.
fn part(module: &Module, ty: Type, how: Decorations, index: Value) -> (Type, Decorations) {
    let index = module.index(index);
    let member = index.and_then(|index| module.types.members(ty).get(index as usize));
    (module.types.part(ty, index).unwrap_or_default(), member.map_or(how, |member| member.decorations.within(how)))
}

/// Stores the slopes of each vector in an input. Without `inverse_w`, none with perspective is read.
fn measure_input(b: &mut Builder, pointers: [Value; 3], how: Decorations, inverse_w: Option<InverseW>) -> Result {
    let [input, targets @ ..] = pointers;
    let ty = b.pointee(input);
    let Some(scalar) = ty.scalar() else {
        return b.for_each_part(ty, |b, index| {
            let (pointers, (_, how)) = (pointers.map(|pointer| b.access(pointer, index)), part(b, ty, how, index));
            measure_input(b, pointers, how, inverse_w)
        });
    };
    let perspective = match (how.interpolation.unwrap_or(Interpolation::Perspective), inverse_w) {
        (Interpolation::Linear, _) if scalar.is_float() => None,
        (Interpolation::Perspective, Some(inverse_w)) if scalar.is_float() => Some(inverse_w),
        _ => return Ok(()),
    };
    let given = b.load(input);
    let given = b.convert(given, Scalar::F32);
    let linear = perspective.map_or(given, |inverse_w| scaled(b, given, inverse_w.value));
    for (axis, target) in targets.into_iter().enumerate() {
        let mut slope = b.emit(DERIVATIVES[axis], b.ty(linear), &[linear]);
        // By the product rule, this part of it comes from `1/w` alone.
        if let Some(inverse_w) = perspective {
            let of_w = scaled(b, given, inverse_w.slopes[axis]);
            let own = b.binary(Op::Sub, slope, of_w);
            slope = divided(b, own, inverse_w.value);
        }
        let slope = b.convert(slope, scalar);
        b.store(target, slope);
    }
    Ok(())
}
