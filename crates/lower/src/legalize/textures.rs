//! Turns image instructions into WGSL's texture functions.
//!
//! ```text
//! spirv.image_read %t, coords: %c          %xy = swizzle %c, xy;  %z = swizzle %c, z
//!                                          textureLoad %t, %xy, %z
//! ```
//!
//! WGSL takes the layer apart from the coordinates, has no projection, always moves four channels, and takes the type
//! of a texel from the texture and not from the instruction.

mod gathers;
mod samples;
mod zeros;

use crate::Context;
use crate::common::channels::{from_depth, narrow, reads_depth, widen};
use crate::common::coordinates::{Location, is_literal_offset, some_lanes};
use crate::common::texture_atomics;
use spv2wgsl_ir::{
    Builder, Dim, Edit, Image, ImageFlags, ImageOperands, Immediate, Inst, Op, OpSet, Result, Scalar, Texture,
    TextureClass, TextureSource, Type, Value, Values, internal, rewrite,
};
use spv2wgsl_types::{Emulation, Feature};
use zeros::Zeros;

pub fn run(b: &mut Builder, context: Context<'_>) -> Result {
    let mut zeros = Zeros::default();
    rewrite(b, &OpSet::IMAGE, |b, value| {
        let (Inst { op, ty, .. }, flags) = (b[value], b[value].image_flags());
        let operands = ImageOperands::from_args(b.args(value));
        let found = b.types.as_texture(b.ty(operands.image)).zip(b.texture_source(operands.image));
        let (texture, source @ TextureSource { image, emulates, .. }) =
            found.ok_or_else(|| internal("an image has no texture"))?;
        let holds_depth = reads_depth(b, operands.image, source);
        let mut access = Access { b, context, operands, flags, image, texture, emulates, holds_depth };
        let result = match op {
            Op::ImageSample => access.sample(&mut zeros).map(|texel| access.defined_channels(texel))?,
            Op::ImageLod => access.query_level()?,
            Op::ImageGather => access.gather()?,
            Op::ImageFetch | Op::ImageRead => {
                let texel = access.load();
                access.defined_channels(texel)
            }
            Op::ImageWrite => return Ok(Edit::Replace(access.store())),
            Op::ImageAtomic if context.options.target.has(Feature::TextureAtomic) => return access.atomic(value),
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
    /// Whether only its first channel is defined. WebGPU leaves the others of a depth format to the device.
    holds_depth: bool,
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

    fn defined_channels(&mut self, texel: Value) -> Value {
        if self.holds_depth { self.b.part(texel, 0) } else { texel }
    }

    /// Widens or narrows a result, and gives it the declared scalar type.
    fn fit(&mut self, mut result: Value, ty: Type) -> Value {
        if self.b.ty(result).lanes() < ty.lanes() {
            result = from_depth(self.b, result, ty.lanes());
        }
        narrow(self.b, result, ty)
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
        let texel = widen(self.b, self.operands.texel, self.texture.channel());
        self.call(Op::TextureStore, Type::VOID, &[self.operands.image, position, layer, texel])
    }

    fn atomic(&mut self, value: Value) -> Result<Edit> {
        let (Inst { ty, immediate, .. }, mut operand) = (self.b[value], self.operands.texel);
        let atomic = if let Immediate::Atomic(op) = immediate { op } else { Op::Absent };
        let function = texture_atomics::function(atomic, self.texture.channel());
        let function = function.ok_or_else(|| internal("a texture has an atomic that only a buffer can have"))?;
        let ((position, _), zero) = (self.texel_location(), self.b.zero(ty));
        if atomic == Op::AtomicSub {
            operand = self.b.binary(Op::Sub, zero, operand);
        }
        self.call(function, Type::VOID, &[self.operands.image, position, operand]);
        // The shader does not use the result, but the guard of a demoted invocation may pass it on.
        Ok(Edit::Replace(zero))
    }

    /// Where a sample or gather is, with its layer as an integer.
    fn sample_location(&mut self) -> Location {
        let location = Location::of(self.b, self.image, &self.operands, self.flags);
        let layer = location.layer.get().map(|layer| self.nearest_index(layer, |b, layer| b.unary(Op::Round, layer)));
        Location { layer: layer.unwrap_or_default(), ..location }
    }

    /// The index that a float stands for, as a layer or a mip level. `round` makes it whole.
    fn nearest_index(&mut self, number: Value, round: fn(&mut Builder, Value) -> Value) -> Value {
        let source = self.b.arg(number, 0);
        let index = if self.b.op(number) == Op::Convert && self.b.ty(source).is_int() {
            source
        } else {
            let nearest = round(self.b, number);
            self.b.convert(nearest, Scalar::I32)
        };
        // WGSL clamps it as Vulkan does, but a back end may make a negative one unsigned first.
        if self.b.ty(index).is_signed() { self.b.binary_with(Op::Max, index, 0) } else { index }
    }

    /// An offset as WGSL's functions take it, if they do.
    fn literal_offset(&mut self, offset: Value) -> Option<Value> {
        is_literal_offset(self.b, offset).then(|| {
            let offset = self.b.convert(offset, Scalar::I32);
            self.lift(offset, 0.0)
        })
    }
}
