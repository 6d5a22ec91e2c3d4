//! Picks the WGSL function for a sample, by its texture and by how it gives its level of detail.

use super::Access;
use super::zeros::Zeros;
use crate::common::coordinates::{Location, with_floats};
use crate::common::{descriptors, detail};
use spv2wgsl_ir::{
    Descriptor, Dim, ImageOperands, Op, Result, Scalar, Type, Value, inexact, lossy, question, unsupported,
    untranslated,
};
use spv2wgsl_types::{Allowance, Error, Role, Setting};

impl Access<'_> {
    pub(super) fn sample(&mut self, zeros: &mut Zeros) -> Result<Value> {
        for operand in [&mut self.operands.offset, &mut self.operands.min_lod] {
            if zeros.are_all(self.b, &[*operand]) {
                *operand = Value::NONE;
            }
        }
        let ImageOperands { image, sampler, bias, lod, ddx, ddy, offset, min_lod, .. } = self.operands;
        let levels = [bias, lod, ddx, ddy, min_lod];
        if self.texture.channel().is_int() {
            let is_at_0 = !self.operands.has_implicit_level() && zeros.are_all(self.b, &levels);
            return match self.image.dim {
                Dim::Cube => Err(untranslated("sampling a cube of integers").with_help("use a gather")),
                Dim::D3 => Err(self.needs_state("a sample of a 3D texture of integers")),
                _ if is_at_0 => Ok(self.nearest_texel()),
                _ => Err(self.needs_state("a sample of integers that may not be at level 0")),
            };
        }
        let literal = self.literal_offset(offset);
        if offset.is_some() && literal.is_none() {
            return Err(self.needs_state("a sample whose offset is not a constant from -8 to 7"));
        }
        let Location { position, layer, dref } = self.sample_location();
        let (ty, lifted) = (self.texel_type(), self.lift(position, 0.5));
        let call = |access: &mut Self, op: Op, [first, second]: [Value; 2]| {
            access.call(op, ty, &[image, sampler, lifted, layer, first, second, literal.unwrap_or_default()])
        };
        if dref.is_some() {
            let op = self.comparison(zeros.are_all(self.b, &levels))?;
            return Ok(call(self, op, [dref, Value::NONE]));
        } else if min_lod.is_some() {
            self.require(Allowance::MinLod, "the image operand MinLod")?;
        }
        let least = self.float(min_lod);
        if self.is_depth() && levels != [Value::NONE; 5] {
            let level = self.depth_level(position, least);
            return Ok(call(self, Op::TextureSampleLevel, [level, Value::NONE]));
        }
        let (op, operands) = self.level_operands();
        let texel = call(self, op, operands);
        if !least.is_some() {
            return Ok(texel);
        }
        // Where the clamp does nothing, the sampler keeps its own level and its anisotropy.
        let (detail, clamped) = (self.detail(position), call(self, Op::TextureSampleLevel, [least, Value::NONE]));
        let is_too_fine = self.b.compare(Op::Less, detail, least);
        Ok(self.b.select(is_too_fine, clamped, texel))
    }

    pub(super) fn query_level(&mut self) -> Result<Value> {
        self.require(Allowance::LodQuery, "OpImageQueryLod")?;
        let position = self.float(self.operands.coords);
        let (detail, b) = (self.detail(position), &mut *self.b);
        let count = b.emit(Op::TextureNumLevels, Type::U32, &[self.operands.image]);
        let last = b.binary_with(Op::Sub, count, 1);
        let (last, positive) = (b.convert(last, Scalar::F32), with_floats(b, Op::Max, detail, &[0.0]));
        let level = b.binary(Op::Min, positive, last);
        Ok(b.construct(Type::VEC2F, &[level, detail]))
    }

    /// The function that samples colours as the instruction does, and the arguments that give the level of detail.
    fn level_operands(&mut self) -> (Op, [Value; 2]) {
        let ImageOperands { bias, lod, ddx, ddy, .. } = self.operands;
        let [bias, lod, ddx, ddy] = [bias, lod, ddx, ddy].map(|level| self.float(level));
        if lod.is_some() {
            (Op::TextureSampleLevel, [lod, Value::NONE])
        } else if bias.is_some() {
            (Op::TextureSampleBias, [bias, Value::NONE])
        } else if ddx.is_some() {
            (Op::TextureSampleGrad, [ddx, ddy].map(|gradient| self.lift(gradient, 0.0)))
        } else {
            (Op::TextureSample, [Value::NONE; 2])
        }
    }

    fn detail(&mut self, position: Value) -> Value {
        let extent = self.extent();
        detail::asked_for(self.b, self.image.dim, &self.operands, position, extent)
    }

    /// WGSL samples depth only at a whole level. That loses nothing, since its sampler cannot filter between levels.
    fn depth_level(&mut self, position: Value, least: Value) -> Value {
        let detail = self.detail(position);
        let detail = least.get().map_or(detail, |least| self.b.binary(Op::Max, detail, least));
        self.nearest_index(detail, detail::nearest_level)
    }

    /// WGSL compares at the implicit level or at level 0, and nowhere else.
    fn comparison(&self, is_at_zero: bool) -> Result<Op> {
        if is_at_zero && self.operands.has_implicit_level() {
            Ok(Op::TextureSampleCompare)
        } else if is_at_zero || self.context.options.allow.contains(&Allowance::ComparisonLevel) {
            Ok(Op::TextureSampleCompareLevel)
        } else {
            Err(lossy("a depth comparison with a bias, gradient or level other than 0", Allowance::ComparisonLevel))
        }
    }

    fn require(&self, allowance: Allowance, feature: &str) -> Result {
        if self.context.options.allow.contains(&allowance) { Ok(()) } else { Err(inexact(feature, allowance)) }
    }

    /// Asks for the state with which the `samplers` pass can compute this sample.
    fn needs_state(&self, sample: &str) -> Error {
        let module = &*self.b;
        let Some(descriptor) = module.sampler_source(self.operands.sampler) else { return unsupported(sample) };
        let subject = descriptors::subject(module, descriptor, Role::Resource);
        let error = question(format!("{sample} depends on the state of the sampler {subject}"));
        error.with_help("give that state, with its level clamps if it has any").with_fix(|fix| {
            let state = fix.samplers.entry(Descriptor { element: 0, ..descriptor }.key(Role::Resource)).or_default();
            let modes = [&mut state.address_mode_u, &mut state.address_mode_v, &mut state.address_mode_w];
            modes.into_iter().take(self.image.axes() as usize).for_each(|mode| *mode = Setting::Open);
            // Integers cannot be filtered.
            if !self.texture.channel().is_int() {
                [state.mag_filter, state.min_filter, state.mipmap_filter] = [Setting::Open; 3];
            }
        })
    }
}
