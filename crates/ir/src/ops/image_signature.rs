//! The type rule of SPIR-V's image instructions.

use super::signature::{atomic, is, is_index};
use crate::{Array, Class, Dim, ImageFlags, ImageOperands, Immediate, Inst, Module, Op, Type, TypeKind, Value};

pub(super) fn check(module: &Module, inst: &Inst) -> Option<bool> {
    let (Inst { op, ty, .. }, flags) = (*inst, inst.image_flags());
    let operands = ImageOperands::from_args(module.operands(inst));
    let ImageOperands { coords, dref, component, texel, bias, lod, ddx, ddy, offset, offsets, sample, .. } = operands;
    let samples = matches!(op, Op::ImageSample | Op::ImageGather);
    let takes_combined = samples || op == Op::ImageLod;
    let image = match module.types.kind(module.ty(operands.image)) {
        TypeKind::SampledImage(image) if takes_combined => image,
        TypeKind::Image(image) if !takes_combined => image,
        TypeKind::Texture(_) if samples == operands.sampler.is_some() => module.texture_source(operands.image)?.image,
        _ => return None,
    };
    let has =
        |operand: Value, class: Class, lanes: u32| is(module.ty(operand), class) && module.ty(operand).lanes() == lanes;
    let may_have = |operand: Value, class: Class, lanes: u32| !operand.is_some() || has(operand, class, lanes);
    let lacks = |operands: &[Value]| !operands.iter().any(|operand| operand.is_some());
    let channels = |ty: Type| ty.scalar().is_some_and(|scalar| scalar.class() == image.sampled_type.class());

    let (axes, cube) = (image.axes(), image.dim == Dim::Cube);
    let projective = flags.contains(ImageFlags::PROJ);
    let has_levels = !image.storage && !image.multisampled && !matches!(image.dim, Dim::Subpass | Dim::Buffer);
    let coordinate_class = if samples { Class::FLOAT } else { Class::INT };
    // The texels of a storage cube are addressed by face, with the layer folded in.
    let coordinate_lanes = axes + u32::from(image.arrayed && (samples || !cube)) + u32::from(projective);
    let located = is(module.ty(coords), coordinate_class)
        && module.ty(coords).lanes() >= coordinate_lanes
        && may_have(offset, Class::INT, axes)
        && (!cube || lacks(&[offset, offsets]))
        && if image.multisampled { has(sample, Class::INT, 1) } else { lacks(&[sample]) };
    let sampled = located && has_levels && may_have(dref, Class::FLOAT, 1) && (lacks(&[dref]) || image.dim != Dim::D3);
    let may_clamp = op == Op::ImageSample && lacks(&[lod]) && has(operands.min_lod, Class::FLOAT, 1);
    Some(match op {
        _ if !may_clamp && operands.min_lod.is_some() => false,
        Op::ImageSample => {
            sampled
                && channels(ty)
                && ty.lanes() == if dref.is_some() { 1 } else { 4 }
                && !(projective && (image.arrayed || cube))
                && [bias, lod, ddx].iter().filter(|operand| operand.is_some()).count() <= 1
                && [bias, lod].iter().all(|&level| may_have(level, Class::FLOAT, 1))
                && [ddx, ddy].iter().all(|&gradient| may_have(gradient, Class::FLOAT, axes))
                && lacks(&[offsets])
        }
        Op::ImageGather => {
            let four_offsets = |array: Array| array.count == 4 && array.element.is_int() && array.element.lanes() == 2;
            sampled
                && channels(ty)
                && ty.lanes() == 4
                && matches!(image.dim, Dim::D2 | Dim::Cube)
                && may_have(component, Class::INT, 1)
                && (lacks(&[offsets]) || lacks(&[offset]) && four_offsets(module.types.as_array(module.ty(offsets))?))
                && lacks(&[bias, lod, ddx])
        }
        Op::ImageFetch | Op::ImageRead | Op::ImageWrite => {
            let kind_fits = match op {
                Op::ImageFetch => !image.storage && !cube && image.dim != Dim::Subpass,
                Op::ImageRead => image.storage || image.dim == Dim::Subpass,
                _ => image.storage,
            };
            kind_fits
                && located
                && channels(if op == Op::ImageWrite { module.ty(texel) } else { ty })
                && if has_levels { may_have(lod, Class::INT, 1) } else { lacks(&[lod]) }
                && lacks(&[bias, ddx, offsets])
        }
        Op::ImageLod => {
            has_levels
                && ty.is_float()
                && ty.lanes() == 2
                && [coords, ddx, ddy].iter().all(|&operand| has(operand, Class::FLOAT, axes))
        }
        Op::ImageAtomic => {
            let Immediate::Atomic(op) = inst.immediate else { return None };
            image.storage && located && atomic(module, op, image.sampled_type.into(), &operands.of_atomic(), ty)
        }
        Op::ImageSize => {
            let lanes = if cube { 2 } else { axes } + u32::from(image.arrayed);
            ty.is_int() && ty.lanes() == lanes && may_have(lod, Class::INT, 1)
        }
        Op::ImageLevels => is_index(ty) && !image.multisampled && image.dim != Dim::Buffer,
        _ => is_index(ty) && image.multisampled,
    })
}
