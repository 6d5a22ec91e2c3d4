//! Image instructions: from a mask and positions to named operands.

use crate::Parser;
use crate::binary::{self, Instruction};
use crate::instructions::wrong_types;
use spirv::{ImageOperands as Mask, Op as Spv};
use spv2wgsl_ir::{
    ImageFlags, ImageOperands, Immediate, MemoryFlags, Op, Result, Type, TypeKind, Value, malformed, untranslated,
};

impl Parser<'_> {
    pub(crate) fn sampled_image(&mut self, ty: Type, operands: &[u32]) -> Result<Value> {
        let args = self.values(operands)?;
        self.emit(Op::SampledImage, ty, &args).map_err(|_| {
            malformed("OpSampledImage needs a sampler, and an image that differs from its result's only in Depth")
        })
    }

    /// An access that also tells whether its texels are in memory. In WebGPU they always are.
    pub(crate) fn sparse_access(&mut self, spv: Spv, ty: Type, words: &[u32]) -> Result<Value> {
        // Both runs of opcodes go from the samples to the gathers in the same order.
        let place = spv as u32 - Spv::ImageSparseSampleImplicitLod as u32;
        let dense = match spv {
            Spv::ImageSparseRead => Some(Spv::ImageRead),
            _ => Spv::from_u32(Spv::ImageSampleImplicitLod as u32 + place),
        };
        let (Some(dense), &[code, texel]) = (dense, self.b.types.members(ty)) else { return Err(wrong_types()) };
        let parts = [self.b.zero(code.ty), self.image_access(dense, texel.ty, words)?];
        self.emit(Op::Construct, ty, &parts)
    }

    pub(crate) fn texels_resident(&mut self, ty: Type, words: &[u32]) -> Result<Value> {
        let ([code], _) = binary::split(words)?;
        self.value(code)?;
        let resident = self.b.bool(true);
        self.having_type(ty, resident)
    }

    /// `OpImageQueryLod`, with its derivatives as instructions of their own, so that passes treat them as any others.
    pub(crate) fn level_query(&mut self, ty: Type, words: &[u32]) -> Result<Value> {
        let ([image, coords], _) = binary::split(words)?;
        let (image, coords) = (self.value(image)?, self.value(coords)?);
        let given = self.b.ty(coords);
        let coords = match self.b.types.kind(self.b.ty(image)) {
            TypeKind::SampledImage(image) if given.is_float() && given.lanes() >= image.axes() => {
                self.b.lanes(coords, 0, image.axes())
            }
            _ => return Err(wrong_types()),
        };
        let [ddx, ddy] = [Op::Dpdx, Op::Dpdy].map(|op| self.b.emit(op, self.b.ty(coords), &[coords]));
        let operands = ImageOperands { image, coords, ddx, ddy, ..ImageOperands::default() };
        self.emit_with(Op::ImageLod, ty, &operands.to_args(), Immediate::Image(ImageFlags::empty()))
    }

    /// An atomic through the result of `texel_pointer`. `args` are its operands after that pointer.
    pub(crate) fn image_atomic(
        &mut self,
        op: Op,
        ty: Type,
        texel_pointer: Instruction<'_>,
        args: &[Value],
    ) -> Result<Value> {
        // Only a multisampled image, which is refused, has a sample other than 0.
        let ([_type, _id, variable, coords, _sample], _) = texel_pointer.split()?;
        let (variable, coords) = (self.value(variable)?, self.value(coords)?);
        let image = self.emit(Op::Load, self.b.pointee(variable), &[variable])?;
        let (expected, texel) = match *args {
            [] => (Value::NONE, Value::NONE),
            [texel] => (Value::NONE, texel),
            [expected, texel] => (expected, texel),
            _ => return Err(wrong_types()),
        };
        let operands = ImageOperands { image, coords, texel, expected, ..ImageOperands::default() };
        self.emit_with(Op::ImageAtomic, ty, &operands.to_args(), Immediate::Atomic(op))
    }

    pub(crate) fn image_access(&mut self, spv: Spv, ty: Type, words: &[u32]) -> Result<Value> {
        use Spv::*;
        let op = match spv {
            _ if (ImageSampleImplicitLod as u32..ImageFetch as u32).contains(&(spv as u32)) => Op::ImageSample,
            ImageGather | ImageDrefGather => Op::ImageGather,
            ImageFetch => Op::ImageFetch,
            ImageRead => Op::ImageRead,
            ImageWrite => Op::ImageWrite,
            ImageQuerySize | ImageQuerySizeLod => Op::ImageSize,
            ImageQueryLevels => Op::ImageLevels,
            ImageQuerySamples => Op::ImageSamples,
            _ => return Err(untranslated(format_args!("Op{spv:?}"))),
        };
        // The eight sampling opcodes are consecutive. Counting from the first, bit 0 means an explicit level, bit 1
        // Dref and bit 2 Proj.
        let form = if op == Op::ImageSample { spv as u32 - ImageSampleImplicitLod as u32 } else { 0 };
        let (explicit, compares, projects) = (form & 1 != 0, form & 2 != 0 || spv == ImageDrefGather, form & 4 != 0);

        let mut operands = ImageOperands::default();
        let mut rest = words;
        let take = |wanted: bool, slot: &mut Value, rest: &mut &[u32]| {
            if wanted {
                let [id];
                ([id], *rest) = binary::split(rest)?;
                *slot = self.value(id)?;
            }
            Result::Ok(())
        };
        take(true, &mut operands.image, &mut rest)?;
        take(!matches!(op, Op::ImageSize | Op::ImageLevels | Op::ImageSamples), &mut operands.coords, &mut rest)?;
        take(compares, &mut operands.dref, &mut rest)?;
        take(spv == ImageGather, &mut operands.component, &mut rest)?;
        take(spv == ImageWrite, &mut operands.texel, &mut rest)?;
        take(spv == ImageQuerySizeLod, &mut operands.lod, &mut rest)?;

        let mask = Mask::from_bits_retain(rest.split_off_first().copied().unwrap_or(0));
        let mut scope = Value::NONE;
        take(mask.contains(Mask::BIAS), &mut operands.bias, &mut rest)?;
        take(mask.contains(Mask::LOD), &mut operands.lod, &mut rest)?;
        take(mask.contains(Mask::GRAD), &mut operands.ddx, &mut rest)?;
        take(mask.contains(Mask::GRAD), &mut operands.ddy, &mut rest)?;
        take(mask.intersects(Mask::CONST_OFFSET | Mask::OFFSET), &mut operands.offset, &mut rest)?;
        take(mask.contains(Mask::CONST_OFFSETS), &mut operands.offsets, &mut rest)?;
        take(mask.contains(Mask::SAMPLE), &mut operands.sample, &mut rest)?;
        take(mask.contains(Mask::MIN_LOD), &mut operands.min_lod, &mut rest)?;
        take(mask.contains(Mask::MAKE_TEXEL_AVAILABLE), &mut scope, &mut rest)?;
        take(mask.contains(Mask::MAKE_TEXEL_VISIBLE), &mut scope, &mut rest)?;
        take(mask.contains(Mask::OFFSETS), &mut operands.offsets, &mut rest)?;

        if !Mask::all().contains(mask) {
            return Err(untranslated(format_args!("the image operands {:#x}", mask.bits())));
        } else if !rest.is_empty() {
            return Err(malformed("there are more image operands than the mask names"));
        } else if op == Op::ImageSample && explicit != mask.intersects(Mask::LOD | Mask::GRAD) {
            return Err(malformed("Lod or Grad goes with an explicit level, and only with one"));
        }
        let mut memory = MemoryFlags::empty();
        memory.set(MemoryFlags::COHERENT, scope.is_some() || mask.contains(Mask::VOLATILE_TEXEL));
        memory.set(MemoryFlags::NON_PRIVATE, mask.contains(Mask::NON_PRIVATE_TEXEL));
        self.mark(operands.image, memory);

        let mut flags = ImageFlags::empty();
        flags.set(ImageFlags::PROJ, projects);
        flags.set(ImageFlags::NON_UNIFORM, self.annotations.has_non_uniform);
        flags.set(ImageFlags::SIGN_EXTEND, mask.contains(Mask::SIGN_EXTEND));
        flags.set(ImageFlags::ZERO_EXTEND, mask.contains(Mask::ZERO_EXTEND));
        self.emit_with(op, ty, &operands.to_args(), Immediate::Image(flags))
    }
}
