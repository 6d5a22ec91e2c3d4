//! What a sampler's state does to the level of detail.

use super::site::Site;
use crate::common::coordinates::with_floats;
use crate::common::detail;
use crate::common::implicit_level::biased;
use crate::common::naming::called;
use spv2wgsl_ir::{Builder, ImageOperands, Module, Op, Scalar, Type, Value};
use spv2wgsl_types::{FilterMode, SamplerState};

/// Whether a sample reads level 0 with the magnification filter, or one just like it.
pub(super) fn is_always_0(module: &Module, state: &SamplerState, operands: &ImageOperands) -> bool {
    let asks_for_0 = operands.lod.is_some() && module.is_zero(operands.lod) && state.mip_lod_bias <= 0.0
        || operands.ddx.is_some() && module.is_zero(operands.ddx) && module.is_zero(operands.ddy);
    let rounds_to_0 = state.mipmap_filter == FilterMode::Nearest && state.lod_max_clamp < 0.5;
    state.unnormalized_coordinates
        || state.lod_max_clamp == 0.0
        || asks_for_0 && state.lod_min_clamp == 0.0 && !operands.min_lod.is_some()
        || rounds_to_0 && state.min_filter == state.mag_filter
}

pub(super) fn forget_level(operands: &mut ImageOperands) {
    [operands.bias, operands.lod, operands.ddx, operands.ddy, operands.min_lod] = [Value::NONE; 5];
}

/// Moves the sampler's bias into the operands.
pub(super) fn add_bias(b: &mut Builder, site: &mut Site<'_>) {
    let (bias, operands) = (site.state.mip_lod_bias, &mut site.operands);
    if bias == 0.0 || site.only_level_0 {
        return;
    }
    let bias = b.float(Type::F32, bias.into());
    if let Some(given) = [&mut operands.lod, &mut operands.bias].into_iter().find(|given| given.is_some()) {
        let wide = b.convert(*given, Scalar::F32);
        *given = b.binary(Op::Add, wide, bias);
    } else if operands.ddx.is_some() {
        [operands.ddx, operands.ddy] = biased(b, [operands.ddx, operands.ddy], bias);
    } else {
        operands.bias = bias;
    }
}

/// The level of detail after the sampler's bias and clamps. Above 0 the image is minified.
pub(super) fn level_of_detail(b: &mut Builder, site: &Site<'_>, position: Value) -> Value {
    let size = site.size(b, Value::NONE);
    let mut lod = detail::asked_for(b, site.source.image.dim, &site.operands, position, size);
    if site.state.mip_lod_bias != 0.0 {
        lod = with_floats(b, Op::Add, lod, &[site.state.mip_lod_bias]);
    }
    if site.operands.min_lod.is_some() {
        let least = b.convert(site.operands.min_lod, Scalar::F32);
        lod = b.binary(Op::Max, lod, least);
    }
    let clamped = with_floats(b, Op::Clamp, lod, &[site.state.lod_min_clamp, site.state.lod_max_clamp]);
    called(b, "detail", clamped)
}

/// The level of detail, limited to the levels that the image has.
pub(super) fn within_image(b: &mut Builder, site: &Site<'_>, lod: Value) -> Value {
    let count = site.emit(b, Op::ImageLevels, Type::U32, ImageOperands::default());
    let last = b.binary_with(Op::Sub, count, 1);
    let last = b.convert(last, Scalar::F32);
    let level = b.binary(Op::Min, lod, last);
    called(b, "mip", level)
}
