//! Records which samplers each texture is used with, and makes their layouts agree on filtering.

use spv2wgsl_ir::{Family, Global, Module, OpSet, ResourceKind, Table};
use spv2wgsl_types::{Assumption, Binding, FilterMode, ResourceLayout, SampleType, SamplerDescriptor, SamplerType};

/// `variables` has the variable of each binding, and `indices` the binding of each variable.
pub(crate) fn settle(
    module: &Module,
    bindings: &mut [Binding],
    variables: &[Global],
    indices: &Table<Global, Option<usize>>,
) {
    // WebGPU filters depth only by comparison.
    let holds_depth = |index: usize| {
        let kind = module.resource_of(variables[index]).map(|resource| resource.kind);
        matches!(kind, Some(ResourceKind::Texture(source)) if source.holds_depth)
    };
    let pairs = pairs(module, indices);
    for &(texture, sampler) in &pairs {
        bindings[texture].samplers.push(sampler);
        let is_float = matches!(
            bindings[texture].layout.resource,
            ResourceLayout::Texture { sample_type: SampleType::UnfilterableFloat, .. }
        );
        let Binding { layout, sampler_descriptor, .. } = &mut bindings[sampler];
        let is_nearest = sampler_descriptor.is_some_and(|descriptor| descriptor.filters() == [FilterMode::Nearest; 3]);
        if let ResourceLayout::Sampler { ty: ty @ SamplerType::Filtering } = &mut layout.resource
            && (is_nearest || !is_float || holds_depth(texture))
        {
            *ty = SamplerType::NonFiltering;
            // Only gathers are left to use a linear sampler on such a texture, and they ignore its filters.
            *sampler_descriptor = sampler_descriptor.map(SamplerDescriptor::without_filtering);
        }
    }
    (0..bindings.len()).filter(|&index| holds_depth(index)).for_each(|index| bindings[index].assumed.clear());
    for (texture, sampler) in pairs {
        if bindings[sampler].layout.resource != (ResourceLayout::Sampler { ty: SamplerType::Filtering }) {
            continue;
        }
        if let ResourceLayout::Texture { sample_type, .. } = &mut bindings[texture].layout.resource {
            *sample_type = SampleType::Float;
        }
        for binding in [texture, sampler] {
            let Binding { assumed, sampler_descriptor, .. } = &mut bindings[binding];
            if sampler_descriptor.is_none() && !assumed.contains(&Assumption::Filtering) {
                assumed.insert(0, Assumption::Filtering);
            }
        }
    }
}

/// Each texture that is sampled, with the sampler, as indices of bindings.
fn pairs(module: &Module, indices: &Table<Global, Option<usize>>) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    module.walk_functions(&const { OpSet::family(Family::Texel) }, |_, inst| {
        let is_handle = |&&arg: &&_| module.ty(arg).lanes() == 0;
        let mut handles =
            module.operands(inst).iter().filter(is_handle).filter_map(|&arg| indices[module.handle_variable(arg)?]);
        pairs.extend(handles.next().zip(handles.next()));
    });
    pairs.sort_unstable();
    pairs.dedup();
    pairs
}
