//! Finds the resource for each binding that the reflection names.

use super::adapt::adapt;
use crate::job::{Bytes, Draw, GroupEntry, Resource, Resources, Sampler, Shape, Work, add};
use crate::place::Place;
use crate::scene::Scene;
use crate::translation::Translation;
use anyhow::{Context, Result, bail, ensure};
use spv2wgsl::{Binding, EntryPoint, ResourceKey, ResourceLayout, SampleType, SamplerType, Texels};
use std::collections::BTreeMap;
use std::mem;

/// The entries of the bind groups. `resources` starts as the scene's, and becomes what WebGPU needs.
pub(super) fn bind(
    stages: &[(&Translation, &EntryPoint)],
    scene: &Scene,
    resources: &mut Resources,
) -> Result<Vec<GroupEntry>> {
    let mut bindings = Vec::new();
    for binding in merged_bindings(stages)? {
        let mut element = |index| {
            let resource =
                provide(&binding, index, scene, resources).with_context(|| format!("for {}", binding.origin))?;
            anyhow::Ok(adapt(&binding, resource, resources))
        };
        let (resource, others) =
            (element(0)?, (1..binding.layout.count.unwrap_or(1)).map(element).collect::<Result<_>>()?);
        bindings.push(GroupEntry { group: binding.group, layout: binding.layout, resource, others });
    }
    // A texture that only dead code uses is not bound, but has to be of a shape that WebGPU has.
    let is_bound =
        |resource| bindings.iter().any(|entry| entry.resource == resource || entry.others.contains(&resource));
    for (index, texture) in resources.textures.iter_mut().enumerate() {
        if matches!(texture.shape, Shape::D1 | Shape::D1Array) && !is_bound(Resource::Texture(index)) {
            texture.shape = Shape::D2Array;
        }
    }
    Ok(bindings)
}

/// A binding that both stages use is visible to both, and has the layout that asks more of the resource.
fn merged_bindings(stages: &[(&Translation, &EntryPoint)]) -> Result<Vec<Binding>> {
    let demand = |binding: &Binding| match binding.layout.resource {
        ResourceLayout::Buffer { min_binding_size, .. } => min_binding_size,
        ResourceLayout::Sampler { ty } => (ty == SamplerType::NonFiltering).into(),
        ResourceLayout::Texture { sample_type, .. } => (sample_type == SampleType::Float).into(),
        ResourceLayout::StorageTexture { .. } | ResourceLayout::AccelerationStructure { .. } => 0,
    };
    let mut merged = BTreeMap::<_, Binding>::new();
    for (translation, entry_point) in stages {
        for binding in entry_point.bindings.iter().map(|&index| &translation.reflection.bindings[index]) {
            let known = merged.entry((binding.group, binding.layout.binding)).or_insert_with(|| binding.clone());
            ensure!(known.origin == binding.origin, "{} and {} have one binding", known.origin, binding.origin);
            known.layout.visibility |= binding.layout.visibility;
            if demand(binding) > demand(known) {
                known.layout.resource = binding.layout.resource;
            }
        }
    }
    Ok(merged.into_values().collect())
}

/// The resource that `binding` says it stands for, at an index of it if it is a binding array.
fn provide(binding: &Binding, index: u32, scene: &Scene, resources: &mut Resources) -> Result<Resource> {
    let mut buffer = |bytes| Resource::Buffer(add(&mut resources.buffers, bytes));
    Ok(match (binding.origin, &scene.work) {
        (ResourceKey::PushConstants, _) => buffer(scene.push_constants.clone()),
        (ResourceKey::DrawParameters, Work::Draw(draw)) => {
            buffer(Bytes::from_words(&[draw.first_vertex, draw.instance, 0, 0]))
        }
        (ResourceKey::Viewport, &Work::Draw(Draw { viewport: Some([x, y, width, height]), .. })) => {
            buffer(Bytes(spv2wgsl::wgpu::point_quads::viewport(x, y, width, height)))
        }
        (ResourceKey::AddressBuffer(number), _) => {
            Resource::Buffer(*scene.resources.address_buffers.get(number as usize).context("there is no such buffer")?)
        }
        (ResourceKey::ConstantSampler { .. }, _) => {
            ensure!(binding.sampler_descriptor.is_some(), "there is no sampler descriptor");
            // Vulkan has none to stand for, and `adapt` takes all of its state from that descriptor.
            Resource::Sampler(add(&mut resources.samplers, Sampler { state: Default::default(), integers: false }))
        }
        (origin, _) => {
            let Some(place) = Place::of(origin) else { bail!("the runner has nothing to bind") };
            let descriptor = scene.descriptors.iter().find(|d| (d.set, d.binding) == (place.set, place.binding));
            let parts = descriptor.and_then(|descriptor| descriptor.elements.get((place.element + index) as usize));
            let kind = mem::discriminant(&match binding.layout.resource {
                _ if binding.texels.is_some_and(Texels::is_image) => Resource::Texture(0),
                ResourceLayout::Buffer { .. } => Resource::Buffer(0),
                ResourceLayout::Sampler { .. } => Resource::Sampler(0),
                ResourceLayout::AccelerationStructure { .. } => Resource::Structure(0),
                ResourceLayout::Texture { .. } | ResourceLayout::StorageTexture { .. } => Resource::Texture(0),
            });
            let part = parts.into_iter().flatten().find(|part| mem::discriminant(*part) == kind);
            *part.context("the entry point uses no such descriptor")?
        }
    })
}
