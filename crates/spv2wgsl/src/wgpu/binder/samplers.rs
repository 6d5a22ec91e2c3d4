//! The state of each of the samplers that stand for one of Vulkan's.

use crate::wgpu::sampler_descriptor;
use crate::{BoundResource, Role, SamplerType};
use wgpu::{FilterMode, MipmapFilterMode, SamplerDescriptor};

pub(super) fn state<'a>(
    ty: SamplerType,
    bound: &BoundResource,
    given: Option<&SamplerDescriptor<'a>>,
) -> Result<SamplerDescriptor<'a>, &'static str> {
    let mut state = match &bound.sampler_descriptor {
        Some(fixed) => sampler_descriptor(fixed),
        None => given.ok_or("no sampler was given")?.clone(),
    };
    let compare = state.compare.take().or(given.and_then(|given| given.compare));
    match ty {
        SamplerType::Filtering => {}
        SamplerType::Comparison => {
            state.compare = Some(compare.ok_or("it compares, and no sampler with `compare` was given")?)
        }
        SamplerType::NonFiltering => {
            let filters = [state.mag_filter, state.min_filter].contains(&FilterMode::Linear)
                || state.mipmap_filter == MipmapFilterMode::Linear;
            // In those two cases, the filters are meant for another binding of the same sampler.
            let has_twin = compare.is_some() || bound.descriptor.is_some_and(|its| its.role == Role::NonFiltering);
            if filters && !has_twin {
                return Err("WebGPU cannot filter its texture; make it nearest, or translate with its state");
            }
            (state.mag_filter, state.min_filter) = (FilterMode::Nearest, FilterMode::Nearest);
            (state.mipmap_filter, state.anisotropy_clamp) = (MipmapFilterMode::Nearest, 1);
        }
    }
    Ok(state)
}
