//! Lists a binding once where several entry points each have a variable for it, unless they need different layouts.

use crate::members;
use spv2wgsl_ir::{Global, Module, Table};
use spv2wgsl_types::{Binding, ResourceLayout, SampleType, Stage};

/// `bindings` has one for each variable, in order of their slots, and `indices` has the binding of each variable.
pub(crate) fn merge(module: &Module, bindings: &mut Vec<Binding>, indices: &mut Table<Global, Option<usize>>) {
    if bindings.windows(2).all(|pair| pair[0].slot() != pair[1].slot()) {
        return;
    }
    let stages = module.entry_points.iter().fold(0, |flags, entry| flags | entry.stage.flag());
    let drawing_stages = (stages & !Stage::Compute.flag()).count_ones() as usize;
    let (is_one_pipeline, stages_meet) = (drawing_stages == module.entry_points.len(), drawing_stages > 1);
    let mut moved = Vec::new();
    for new in std::mem::take(bindings) {
        let mut on_its_slot = (0..bindings.len()).rev().take_while(|&index| bindings[index].slot() == new.slot());
        let known = on_its_slot.find(|&index| can_share(&bindings[index], &new, stages_meet));
        moved.push(known.unwrap_or(bindings.len()));
        match known {
            Some(index) => absorb(&mut bindings[index], new, is_one_pipeline),
            None => bindings.push(new),
        }
    }
    for global in module.globals.handles() {
        indices[global] = indices[global].map(|index| moved[index]);
    }
    for Binding { samplers, .. } in bindings {
        samplers.iter_mut().for_each(|index| *index = moved[*index]);
        samplers.sort_unstable();
        samplers.dedup();
    }
}

/// Only where `stages_meet` in a pipeline does one entry point's filtering bind another that just loads.
fn can_share(known: &Binding, new: &Binding, stages_meet: bool) -> bool {
    let [ours, theirs] = [known, new].map(|binding| binding.layout.resource);
    let only_loads = |binding: &Binding| binding.samplers.is_empty() && !is_filterable(binding);
    let filter_alike = match ours {
        ResourceLayout::Sampler { .. } => ours == theirs && known.sampler_descriptor == new.sampler_descriptor,
        ResourceLayout::Texture { .. } => ours == theirs || stages_meet && (only_loads(known) || only_loads(new)),
        _ => true,
    };
    (ours.essence(), known.emulates, known.texels, known.layout.array_length())
        == (theirs.essence(), new.emulates, new.texels, new.layout.array_length())
        && filter_alike
}

fn is_filterable(binding: &Binding) -> bool {
    matches!(binding.layout.resource, ResourceLayout::Texture { sample_type: SampleType::Float, .. })
}

fn absorb(known: &mut Binding, new: Binding, is_one_pipeline: bool) {
    let sizes_differ = new.size != known.size;
    if new.size > known.size || is_filterable(&new) && !is_filterable(known) {
        (known.size, known.layout, known.assumed) = (new.size, new.layout, new.assumed);
    }
    // Each pipeline needs only its own size. With no minimum in the layout, WebGPU checks that at each use.
    if let ResourceLayout::Buffer { min_binding_size, .. } = &mut known.layout.resource
        && sizes_differ
        && !is_one_pipeline
    {
        *min_binding_size = 0;
    }
    known.samplers.extend(new.samplers);
    members::join(&mut known.members, new.members);
}
