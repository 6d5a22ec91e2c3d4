//! Finds the Vulkan state of a sampler, and records what the host must bind for it.

use crate::Context;
use crate::common::{descriptors, invalid_option};
use spv2wgsl_ir::{Descriptor, ImageFlags, Module, ResourceKind, Result, TypeKind, Value, unsupported};
use spv2wgsl_types::{FilterMode, SamplerAddressMode, SamplerDescriptor, SamplerState, Setting};

/// The state of a loaded sampler, if anything gives it. `flags` are those of the instruction that uses it.
pub(super) fn settle(
    module: &mut Module,
    context: Context<'_>,
    sampler: Value,
    flags: ImageFlags,
) -> Result<Option<SamplerState>> {
    let Some(resource) = module.handle_variable(sampler).and_then(|global| module[global].resource) else {
        return Ok(None);
    };
    let compares = module.types.kind(module.ty(sampler)) == TypeKind::Sampler { comparison: true };
    let state = match module[resource].kind {
        ResourceKind::ConstantSampler { address, filter, .. } => {
            let has_border = flags.contains(ImageFlags::BORDER);
            let mut state =
                SamplerState::new(if has_border { SamplerAddressMode::ClampToBorder } else { address.into() }, filter);
            state.unnormalized_coordinates = flags.contains(ImageFlags::TEXEL_COORDS);
            Some(state)
        }
        ResourceKind::Sampler { descriptor, .. } => given(module, context, descriptor, compares)?,
        _ => None,
    };
    module[resource].sampler =
        state.map(|state| SamplerDescriptor { compare: state.compare.filter(|_| compares), ..state.descriptor() });
    Ok(state)
}

fn given(
    module: &Module,
    context: Context<'_>,
    descriptor: Descriptor,
    compares: bool,
) -> Result<Option<SamplerState>> {
    let Some((key, state)) = descriptors::sampler_state(module, context, descriptor) else { return Ok(None) };
    let SamplerState { lod_min_clamp, lod_max_clamp, max_anisotropy, .. } = state;
    let invalid = |fault: &str| invalid_option(format!("the sampler {key} {fault}"));
    if !(0.0..=lod_max_clamp).contains(&lod_min_clamp) || !lod_max_clamp.is_finite() {
        Err(invalid("needs finite level clamps, with 0 <= `lodMinClamp` <= `lodMaxClamp`"))
    } else if !(-16.0..16.0).contains(&state.mip_lod_bias) {
        Err(invalid("needs a `mipLodBias` from -16 to below 16"))
    } else if max_anisotropy == 0 {
        Err(invalid("needs a `maxAnisotropy` of at least 1"))
    } else if state.unnormalized_coordinates && (state.min_filter != state.mag_filter || lod_min_clamp != 0.0) {
        Err(invalid("has unnormalized coordinates, and so needs one filter and a `lodMinClamp` of 0"))
    } else if max_anisotropy > 1 && state.descriptor().filters().contains(&FilterMode::Nearest) {
        Err(unsupported(format_args!("anisotropy with a nearest filter, in the sampler {key}")))
    } else if compares && state.compare.is_none() {
        Err(invalid("is used to compare, and has no `compare`")
            .with_fix(|fix| fix.samplers.entry(key).or_default().compare = Setting::Open))
    } else {
        Ok(Some(state))
    }
}
