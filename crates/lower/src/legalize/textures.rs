//! Turns image instructions into WGSL's texture functions.
//!
//! ```text
//! spirv.image_read %t, coords: %c          %xy = swizzle %c, xy;  %z = swizzle %c, z
//!                                          textureLoad %t, %xy, %z
//! ```
//!
//! WGSL takes the layer apart from the coordinates, has no projection, always moves four channels, and takes the type
//! of a texel from the texture and not from the instruction.

use crate::Context;
use crate::common::coordinates::{Location, gather_corner, some_lanes};
use rustc_hash::FxHashSet;
use spv2wgsl_ir::analysis::Constancy;
use spv2wgsl_ir::{
    Builder, Dim, Edit, Image, ImageFlags, ImageOperands, Inst, Module, Op, OpSet, Result, Scalar, Texture,
    TextureClass, TextureSource, Type, Value, Values, internal, lossy, malformed, rewrite, unsupported,
};
use spv2wgsl_types::{Allowance, Emulation};
use std::cell::LazyCell;

pub fn run(b: &mut Builder, context: Context<'_>) -> Result {
    let has_depth =
        b.types.interned().any(|ty| b.types.as_texture(ty).is_some_and(|texture| texture.class == TextureClass::Depth));
    let at_zero = if has_depth { comparisons_at_zero(b) } else { FxHashSet::default() };
    rewrite(b, &OpSet::IMAGE, |b, value| {
        let (Inst { op, ty, .. }, flags) = (b[value], b[value].image_flags());
        let operands = ImageOperands::from_args(b.args(value));
        let found = b.types.as_texture(b.ty(operands.image)).zip(b.texture_source(operands.image));
        let (texture, TextureSource { image, emulates, .. }) =
            found.ok_or_else(|| internal("an image has no texture"))?;
        let mut access = Access { b, context, operands, flags, image, texture, emulates };
        let result = match op {
            Op::ImageSample => access.sample(at_zero.contains(&value))?,
            Op::ImageGather => access.gather()?,
            Op::ImageFetch | Op::ImageRead => access.load(),
            Op::ImageWrite => return Ok(Edit::Replace(access.store())),
            Op::ImageSize => access.size(),
            Op::ImageLevels if !access.has_levels() => access.b.u32(1),
            Op::ImageLevels => access.b.emit(Op::TextureNumLevels, Type::U32, &[operands.image]),
            _ => access.b.emit(Op::TextureNumSamples, Type::U32, &[operands.image]),
        };
        Ok(Edit::Replace(access.fit(result, ty)))
    })
}

/// One image instruction.
struct Access<'a> {
    b: &'a mut Builder,
    context: Context<'a>,
    operands: ImageOperands,
    flags: ImageFlags,
    image: Image,
    texture: Texture,
    emulates: Option<Emulation>,
}

impl Access<'_> {
    fn is_depth(&self) -> bool {
        self.texture.class == TextureClass::Depth
    }

    fn has_levels(&self) -> bool {
        !self.image.storage && !self.image.multisampled
    }

    fn texel_type(&self) -> Type {
        Type::vector(self.texture.channel(), if self.is_depth() { 1 } else { 4 })
    }

    /// Calls a texture function, without the arguments that are absent.
    fn call(&mut self, op: Op, ty: Type, args: &[Value]) -> Value {
        let args: Values = args.iter().copied().filter(|arg| arg.is_some()).collect();
        self.b.emit(op, ty, &args)
    }

    /// Widens or narrows a result, and gives it the declared scalar type.
    fn fit(&mut self, mut result: Value, ty: Type) -> Value {
        if self.b.ty(result).lanes() < ty.lanes() {
            // A depth reads as (d, 0, 0, 1).
            let (zero, one) = (self.b.float(Type::F32, 0.0), self.b.float(Type::F32, 1.0));
            result = self.b.construct(ty.with_scalar(Scalar::F32), &[result, zero, zero, one][..ty.lanes() as usize]);
        }
        let result = self.b.lanes(result, 0, ty.lanes());
        ty.scalar().map_or(result, |scalar| self.b.convert(result, scalar))
    }

    /// Adds the Y lane that a 1D image needs as a 2D texture.
    fn lift(&mut self, value: Value, y: f64) -> Value {
        if self.emulates != Some(Emulation::OneDimensional) || !value.is_some() {
            return value;
        }
        let ty = self.b.ty(value);
        let y = if ty.is_float() { self.b.float(ty, y) } else { self.b.zero(ty) };
        self.b.construct(ty.with_lanes(2), &[value, y])
    }

    fn float(&mut self, value: Value) -> Value {
        self.b.convert(value, Scalar::F32)
    }

    /// The size of level 0, as floats.
    fn extent(&mut self) -> Value {
        let size = self.dimensions(Value::NONE);
        self.float(size)
    }

    /// The size of a layer, with as many lanes as the SPIR-V image has.
    fn dimensions(&mut self, level: Value) -> Value {
        let axes = if self.image.dim == Dim::Cube { 2 } else { self.image.axes() };
        let lifted = self.emulates == Some(Emulation::OneDimensional);
        let ty = Type::vector(Scalar::U32, axes + u32::from(lifted));
        let size = self.call(Op::TextureDimensions, ty, &[self.operands.image, level]);
        self.b.lanes(size, 0, axes)
    }

    fn size(&mut self) -> Value {
        let size = self.dimensions(if self.has_levels() { self.operands.lod } else { Value::NONE });
        if !self.image.arrayed {
            return size;
        }
        let mut layers = self.b.emit(Op::TextureNumLayers, Type::U32, &[self.operands.image]);
        if self.emulates == Some(Emulation::Cube) {
            layers = self.b.binary_with(Op::Div, layers, 6);
        }
        let ty = self.b.ty(size);
        self.b.construct(ty.with_lanes(ty.lanes() + 1), &[size, layers])
    }

    /// The coordinates and layer of one texel.
    fn texel_location(&mut self) -> (Value, Value) {
        let ImageOperands { coords, offset, .. } = self.operands;
        let axes = if self.image.dim == Dim::Cube { 2 } else { self.image.axes() };
        let mut position = some_lanes(self.b, coords, 0, axes);
        if offset.is_some() {
            let offset = self.b.cast_sign(offset, self.b.ty(position).is_signed());
            position = self.b.binary(Op::Add, position, offset);
        }
        let position = self.lift(position, 0.0);
        if !self.texture.is_arrayed() {
            return (position, Value::NONE);
        }
        let layer = some_lanes(self.b, coords, axes, 1);
        (position, self.b.convert(layer, Scalar::I32))
    }

    fn load(&mut self) -> Value {
        let (position, layer) = self.texel_location();
        let level = match self.operands.lod.get() {
            _ if !self.has_levels() => self.operands.sample,
            Some(level) => level,
            None => self.b.i32(0),
        };
        self.call(Op::TextureLoad, self.texel_type(), &[self.operands.image, position, layer, level])
    }

    fn store(&mut self) -> Value {
        let (position, layer) = self.texel_location();
        let (ty, channel) = (self.texel_type(), self.texture.channel());
        let mut texel = Values::from_slice(&[self.b.convert(self.operands.texel, channel)]);
        let zero = self.b.zero(channel.into());
        texel.resize(5 - self.b.ty(texel[0]).lanes() as usize, zero);
        let texel = self.b.construct(ty, &texel);
        self.call(Op::TextureStore, Type::VOID, &[self.operands.image, position, layer, texel])
    }

    /// Where a sample or gather is, with its layer as an integer.
    fn sample_location(&mut self) -> Location {
        let location = Location::of(self.b, self.image, &self.operands, self.flags);
        Location { layer: location.layer.get().map_or(Value::NONE, |layer| self.nearest_layer(layer)), ..location }
    }

    fn nearest_layer(&mut self, layer: Value) -> Value {
        let source = self.b.arg(layer, 0);
        let layer = if self.b.op(layer) == Op::Convert && self.b.ty(source).is_int() {
            source
        } else {
            let nearest = self.b.unary(Op::Round, layer);
            self.b.convert(nearest, Scalar::I32)
        };
        // WGSL clamps the layer as Vulkan does, but a back end may make a negative one unsigned first.
        if self.b.ty(layer).is_signed() { self.b.binary_with(Op::Max, layer, 0) } else { layer }
    }

    /// An offset as WGSL's functions take it: a constant with each lane from -8 to 7.
    fn literal_offset(&mut self, offset: Value) -> Option<Value> {
        let small = self.b.lane_bits(offset)?.all(|bits| (-8..=7).contains(&(bits as i32)));
        small.then(|| {
            let offset = self.b.convert(offset, Scalar::I32);
            self.lift(offset, 0.0)
        })
    }

    fn sample(&mut self, compares_at_zero: bool) -> Result<Value> {
        let ImageOperands { image, sampler, offset, .. } = self.operands;
        if self.texture.channel().is_int() {
            return Err(unsupported("sampling an integer texture")
                .with_help("use a fetch or a gather, or give the state of its sampler"));
        }
        let offset = match offset.get().filter(|&offset| !self.b.is_zero(offset)) {
            Some(offset) => self
                .literal_offset(offset)
                .ok_or_else(|| unsupported("a sampling offset that is not a constant from -8 to 7"))?,
            None => Value::NONE,
        };
        let Location { position, layer, dref } = self.sample_location();
        let position = self.lift(position, 0.5);
        let [bias, lod, ddx, ddy] = [self.operands.bias, self.operands.lod, self.operands.ddx, self.operands.ddy]
            .map(|level| self.float(level));
        let (op, first, second) = if dref.is_some() {
            (self.comparison(compares_at_zero)?, dref, Value::NONE)
        } else if self.is_depth() && (bias.is_some() || ddx.is_some() || lod.is_some() && !self.b.is_zero(lod)) {
            return Err(unsupported("sampling a depth texture with a bias, gradient or level")
                .with_help("leave out the option `depth` for it"));
        } else if lod.is_some() {
            (Op::TextureSampleLevel, if self.is_depth() { self.b.i32(0) } else { lod }, Value::NONE)
        } else if bias.is_some() {
            (Op::TextureSampleBias, bias, Value::NONE)
        } else if ddx.is_some() {
            (Op::TextureSampleGrad, self.lift(ddx, 0.0), self.lift(ddy, 0.0))
        } else {
            (Op::TextureSample, Value::NONE, Value::NONE)
        };
        Ok(self.call(op, self.texel_type(), &[image, sampler, position, layer, first, second, offset]))
    }

    /// WGSL compares at the implicit level or at level 0, and nowhere else.
    fn comparison(&self, is_at_zero: bool) -> Result<Op> {
        if is_at_zero {
            Ok(if self.operands.has_implicit_level() {
                Op::TextureSampleCompare
            } else {
                Op::TextureSampleCompareLevel
            })
        } else if self.context.options.allow.contains(&Allowance::ComparisonLevel) {
            Ok(Op::TextureSampleCompareLevel)
        } else {
            Err(lossy("a depth comparison with a bias, gradient or level other than 0", Allowance::ComparisonLevel))
        }
    }

    fn gather(&mut self) -> Result<Value> {
        let location = self.sample_location();
        let Some(offsets) = self.operands.offsets.get() else { return self.gather_at(location, self.operands.offset) };
        // Each offset selects the texel that its own gather returns last.
        let ty = self.texel_type().with_lanes(4);
        self.b.check_budget()?;
        let mut texels = Values::new();
        for index in 0..4 {
            let offset = self.b.part(offsets, index);
            let gathered = self.gather_at(location, offset)?;
            texels.push(self.b.part(gathered, 3));
        }
        Ok(self.b.construct(ty, &texels))
    }

    fn gather_at(&mut self, Location { mut position, layer, dref }: Location, offset: Value) -> Result<Value> {
        let ImageOperands { image, sampler, component, .. } = self.operands;
        let literal = self.literal_offset(offset);
        if offset.is_some() && literal.is_none() {
            position = self.shifted(position, offset);
        }
        let (ty, offset) = (self.texel_type().with_lanes(4), literal.unwrap_or_default());
        if dref.is_some() {
            return Ok(self.call(Op::TextureGatherCompare, ty, &[image, sampler, position, layer, dref, offset]));
        }
        let component = match self.b.index(component) {
            Some(0) if self.is_depth() => Value::NONE,
            Some(channel @ 1..=3) if self.is_depth() => return Ok(self.b.float(ty, (channel == 3).into())),
            Some(0..=3) => component,
            _ => return Err(malformed("the component to gather must be a constant from 0 to 3")),
        };
        Ok(self.call(Op::TextureGather, ty, &[component, image, sampler, position, layer, offset]))
    }

    /// Moves a gather by whole texels.
    fn shifted(&mut self, position: Value, offset: Value) -> Value {
        let (extent, b) = (self.extent(), &mut *self.b);
        let in_texels = b.binary(Op::Mul, position, extent);
        let moved = gather_corner(b, in_texels, offset);
        b.binary(Op::Div, moved, extent)
    }
}

/// The comparisons whose bias, level and gradients can only be zero.
fn comparisons_at_zero(module: &Module) -> FxHashSet<Value> {
    let (mut found, constancy) = (FxHashSet::default(), LazyCell::new(|| Constancy::of(module)));
    module.walk_functions(&const { OpSet::of(&[Op::ImageSample]) }, |value, inst| {
        let ImageOperands { dref, bias, lod, ddx, ddy, .. } = ImageOperands::from_args(module.operands(inst));
        let is_zero = |level: Value| !level.is_some() || module.is_zero(level) || constancy.is_among(level, &[0.0]);
        if dref.is_some() && [bias, lod, ddx, ddy].into_iter().all(is_zero) {
            found.insert(value);
        }
    });
    found
}
