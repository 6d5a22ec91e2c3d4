//! One sample or gather whose sampler has a known state, and the image instructions that can stand in for it.

use super::{levels, state};
use crate::Context;
use crate::common::channels::{from_depth, reads_depth};
use crate::common::coordinates::{Location, is_literal_offset, some_lanes};
use crate::common::descriptors;
use spv2wgsl_bindings::Facts;
use spv2wgsl_ir::{
    Builder, Dim, ImageFlags, ImageOperands, Immediate, Inst, Module, Op, Result, Scalar, TextureSource, Type, Value,
    Values, internal, malformed, unsupported, untranslated,
};
use spv2wgsl_types::{FilterMode, SampleType, SamplerAddressMode, SamplerState, SamplerType};

#[derive(Clone, Copy)]
pub(super) struct Site<'a> {
    pub context: Context<'a>,
    pub instruction: Value,
    pub op: Op,
    pub ty: Type,
    /// Without those that describe a constant sampler, which are in `state`.
    pub flags: ImageFlags,
    pub operands: ImageOperands,
    pub state: SamplerState,
    pub source: TextureSource,
    /// Whether the image has a depth format, whichever type of texture this instruction sees.
    pub holds_depth: bool,
    /// Whether the layout, if there is one, lets this sampler filter this texture.
    layout_filters: bool,
    /// Whether it reads level 0 with the magnification filter, wherever it samples.
    pub only_level_0: bool,
}

impl<'a> Site<'a> {
    /// `None` if nothing gives the state of the sampler.
    pub fn of(b: &mut Builder, context: Context<'a>, instruction: Value) -> Result<Option<Self>> {
        let (Inst { op, ty, .. }, flags) = (b[instruction], b[instruction].image_flags());
        let operands = ImageOperands::from_args(b.args(instruction));
        let Some(state) = state::settle(b, context, operands.sampler, flags)? else { return Ok(None) };
        let source = b.texture_source(operands.image).ok_or_else(|| internal("an image has no texture"))?;
        Ok(Some(Self {
            context,
            instruction,
            op,
            ty,
            flags: flags - ImageFlags::TEXEL_COORDS - ImageFlags::BORDER,
            operands,
            state,
            source,
            holds_depth: reads_depth(b, operands.image, source),
            layout_filters: layout_filters(b, context, source, operands.sampler),
            only_level_0: op == Op::ImageGather || levels::is_always_0(b, &state, &operands),
        }))
    }

    pub fn compares(&self) -> bool {
        self.operands.dref.is_some()
    }

    /// Which of the image's axes have an address mode. A cube ignores them all.
    pub fn axes_with(&self, mode: SamplerAddressMode) -> Vec<u32> {
        let axes = if self.source.image.dim == Dim::Cube { 0 } else { self.source.image.axes() };
        (0..axes).filter(|&axis| self.state.address_modes()[axis as usize] == mode).collect()
    }

    fn filters(&self) -> bool {
        self.state.descriptor().filters().contains(&FilterMode::Linear)
    }

    /// Whether the bound sampler can sample this texture with the right filters. WGSL samples no integers, and depth
    /// only in a few ways unless it compares.
    pub fn suits_sampler(&self) -> bool {
        self.ty.is_float() && (self.compares() || !self.holds_depth && (self.layout_filters || !self.filters()))
    }

    /// Whether it takes more than the bound sampler, with a bias added to the instruction.
    pub fn needs_function(&self, module: &Module) -> Result<bool> {
        let (state, filters) = (self.state, self.filters());
        let has_new_addressing = state.unnormalized_coordinates
            || !self.axes_with(SamplerAddressMode::ClampToBorder).is_empty()
            || !self.axes_with(SamplerAddressMode::MirrorClampToEdge).is_empty();
        if self.source.image.dim == Dim::Cube && state.unnormalized_coordinates {
            return Err(malformed("a cube cannot be sampled with texel coordinates"));
        } else if self.op == Op::ImageGather {
            return Ok(has_new_addressing);
        } else if self.ty.is_int() && filters {
            return Err(unsupported("filtering integers").with_help("make every filter of the sampler `nearest`"));
        }
        let lacks_filter = filters && !self.suits_sampler();
        if self.source.image.dim == Dim::Cube {
            return if lacks_filter {
                Err(untranslated("filtering a depth or unfilterable cube without comparison"))
            } else {
                Ok(false)
            };
        }
        // WGSL has no bias for a depth texture.
        let biases_depth = self.holds_depth && state.mip_lod_bias != 0.0;
        let has_new_offset = self.operands.offset.is_some() && !is_literal_offset(module, self.operands.offset);
        let needed = has_new_addressing || has_new_offset || lacks_filter || biases_depth || self.ty.is_int();
        if needed && state.max_anisotropy > 1 {
            let feature = "anisotropy together with sampler state that the shader has to compute";
            return Err(unsupported(feature).with_help("set `maxAnisotropy` to 1"));
        }
        Ok(needed)
    }

    /// The type that results are computed in. A depth takes one lane, unless four are gathered.
    pub fn texel_type(&self) -> Type {
        let ty = if self.ty.is_float() { self.ty.with_scalar(Scalar::F32) } else { self.ty };
        if self.holds_depth && self.op == Op::ImageSample { ty.with_lanes(1) } else { ty }
    }

    /// A result in the type of the instruction.
    pub fn as_declared(&self, b: &mut Builder, mut result: Value) -> Value {
        if b.ty(result).lanes() < self.ty.lanes() {
            result = from_depth(b, result, 4);
        }
        b.convert_like(result, self.ty)
    }

    /// An instruction on the same texture.
    pub fn emit(&self, b: &mut Builder, op: Op, ty: Type, operands: ImageOperands) -> Value {
        let operands = ImageOperands { image: self.operands.image, ..operands };
        b.emit_with(op, ty, &operands.to_args(), Immediate::Image(self.flags - ImageFlags::PROJ))
    }

    /// A sample or gather through the bound sampler. `operands` are those besides the handles and the location.
    pub fn through_sampler(&self, b: &mut Builder, location: Location, operands: ImageOperands) -> Value {
        let coords = with_layer(b, location.position, location.layer);
        let operands = ImageOperands { sampler: self.operands.sampler, coords, dref: location.dref, ..operands };
        self.emit(b, self.op, self.texel_type(), operands)
    }

    /// The size of a level, and the number of layers in one more lane if the image has layers.
    pub fn size_and_layers(&self, b: &mut Builder, lod: Value) -> Value {
        let ty = Type::vector(Scalar::U32, self.source.image.axes() + u32::from(self.source.image.arrayed));
        self.emit(b, Op::ImageSize, ty, ImageOperands { lod, ..ImageOperands::default() })
    }

    /// The size of a level as floats. `level` is an integer, or absent for 0.
    pub fn size(&self, b: &mut Builder, level: Value) -> Value {
        let size = self.size_and_layers(b, level);
        let size = some_lanes(b, size, 0, self.source.image.axes());
        b.convert(size, Scalar::F32)
    }
}

/// Coordinates with the layer in one more lane, if there is one.
pub(super) fn with_layer(b: &mut Builder, position: Value, layer: Value) -> Value {
    let parts: Values = [position].into_iter().chain(layer.get()).collect();
    let ty = b.ty(position);
    b.construct(ty.with_lanes(ty.lanes() + u32::from(layer.is_some())), &parts)
}

fn layout_filters(module: &Module, context: Context<'_>, source: TextureSource, sampler: Value) -> bool {
    let listed = |descriptor| descriptors::in_layout(module, context, descriptor);
    let of_sampler = module.sampler_source(sampler).and_then(listed);
    listed(source.descriptor).is_none_or(|binding| binding.sample_type() == SampleType::Float)
        && of_sampler.is_none_or(|binding| binding.has_sampler(SamplerType::Filtering))
}
