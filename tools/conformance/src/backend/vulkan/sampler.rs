//! A sampler's state in Vulkan's types.

use crate::job::Sampler;
use ash::vk;
use spv2wgsl::{BorderColor, CompareFunction, FilterMode, SamplerAddressMode};

pub(super) fn create_info(Sampler { state, integers }: Sampler) -> vk::SamplerCreateInfo<'static> {
    let [u, v, w] = state.address_modes().map(|mode| match mode {
        SamplerAddressMode::ClampToEdge => vk::SamplerAddressMode::CLAMP_TO_EDGE,
        SamplerAddressMode::Repeat => vk::SamplerAddressMode::REPEAT,
        SamplerAddressMode::MirrorRepeat => vk::SamplerAddressMode::MIRRORED_REPEAT,
        SamplerAddressMode::ClampToBorder => vk::SamplerAddressMode::CLAMP_TO_BORDER,
        SamplerAddressMode::MirrorClampToEdge => vk::SamplerAddressMode::MIRROR_CLAMP_TO_EDGE,
    });
    let filter = |mode| if mode == FilterMode::Linear { vk::Filter::LINEAR } else { vk::Filter::NEAREST };
    let mipmap_mode = match state.mipmap_filter {
        FilterMode::Nearest => vk::SamplerMipmapMode::NEAREST,
        FilterMode::Linear => vk::SamplerMipmapMode::LINEAR,
    };
    let border_color = match (state.border_color, integers) {
        (BorderColor::TransparentBlack, false) => vk::BorderColor::FLOAT_TRANSPARENT_BLACK,
        (BorderColor::TransparentBlack, true) => vk::BorderColor::INT_TRANSPARENT_BLACK,
        (BorderColor::OpaqueBlack, false) => vk::BorderColor::FLOAT_OPAQUE_BLACK,
        (BorderColor::OpaqueBlack, true) => vk::BorderColor::INT_OPAQUE_BLACK,
        (BorderColor::OpaqueWhite, false) => vk::BorderColor::FLOAT_OPAQUE_WHITE,
        (BorderColor::OpaqueWhite, true) => vk::BorderColor::INT_OPAQUE_WHITE,
    };
    let compare_op = match state.compare {
        Some(CompareFunction::Never) | None => vk::CompareOp::NEVER,
        Some(CompareFunction::Less) => vk::CompareOp::LESS,
        Some(CompareFunction::Equal) => vk::CompareOp::EQUAL,
        Some(CompareFunction::LessEqual) => vk::CompareOp::LESS_OR_EQUAL,
        Some(CompareFunction::Greater) => vk::CompareOp::GREATER,
        Some(CompareFunction::NotEqual) => vk::CompareOp::NOT_EQUAL,
        Some(CompareFunction::GreaterEqual) => vk::CompareOp::GREATER_OR_EQUAL,
        Some(CompareFunction::Always) => vk::CompareOp::ALWAYS,
    };
    vk::SamplerCreateInfo::default()
        .address_mode_u(u)
        .address_mode_v(v)
        .address_mode_w(w)
        .mag_filter(filter(state.mag_filter))
        .min_filter(filter(state.min_filter))
        .mipmap_mode(mipmap_mode)
        .min_lod(state.lod_min_clamp)
        .max_lod(state.lod_max_clamp)
        .mip_lod_bias(state.mip_lod_bias)
        .anisotropy_enable(state.max_anisotropy > 1)
        .max_anisotropy(state.max_anisotropy.into())
        .compare_enable(state.compare.is_some())
        .compare_op(compare_op)
        .border_color(border_color)
        .unnormalized_coordinates(state.unnormalized_coordinates)
}
