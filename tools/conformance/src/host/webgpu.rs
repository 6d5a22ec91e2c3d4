//! Runs the WGSL. Layouts, names and types come from the reflection alone; the scene says only what
//! each Vulkan descriptor holds.

use crate::companion::{self, Link};
use crate::format::Format;
use crate::job::{Bytes, Draw, GroupEntry, Job, Pass, Resource, Resources, Sampler, Shader, Shape, Work, add};
use crate::scene::{Scene, place_of};
use anyhow::{Context, Result, bail, ensure};
use spv2wgsl::{
    Binding, Emulation, EntryPoint, Interpolation, Reflection, ResourceKey, ResourceLayout, SampleType, Stage, Varying,
};
use std::mem;

pub fn job(wgsl: &str, reflection: &Reflection, entry_point: &EntryPoint, scene: &Scene) -> Result<Job<GroupEntry>> {
    let mut resources = scene.resources.clone();
    let mut bindings = Vec::new();
    for binding in entry_point.bindings.iter().map(|&index| &reflection.bindings[index]) {
        let resource = provide(binding, scene, &mut resources).with_context(|| format!("for {}", binding.origin))?;
        let resource = adapt(binding, resource, &mut resources);
        bindings.push(GroupEntry { group: binding.group, layout: binding.layout.clone(), resource });
    }
    // A texture that only dead code uses is not bound, but has to be of a shape that WebGPU has.
    for (index, texture) in resources.textures.iter_mut().enumerate() {
        let is_bound = bindings.iter().any(|entry| entry.resource == Resource::Texture(index));
        if !is_bound && matches!(texture.shape, Shape::D1 | Shape::D1Array) {
            texture.shape = Shape::D2Array;
        }
    }
    let mut push_constants = scene.push_constants.clone();
    push_constants.0.resize(entry_point.immediate.as_ref().map_or(0, |immediate| immediate.size as usize), 0);

    let is_open = |id| reflection.overrides.iter().any(|known| known.id == id && known.fixed.is_none());
    let tested = Shader {
        stage: entry_point.stage,
        code: Bytes(wgsl.into()),
        entry_point: entry_point.name.clone(),
        constants: scene.constants.iter().filter(|constant| is_open(constant.id)).cloned().collect(),
    };
    let mut work = scene.work.clone();
    let shaders = match (entry_point.stage, &mut work) {
        (Stage::Vertex, Work::Draw(draw)) => {
            draw.y_down = false;
            let mut links = links(&entry_point.outputs);
            links.retain(|link| scene.varyings.contains_key(&link.location));
            vec![tested, companion::recorder(&scene.varyings, &links)]
        }
        (Stage::Fragment, Work::Draw(draw)) => {
            mask_absent_outputs(draw, entry_point)?;
            vec![companion::feeder(&scene.varyings, &links(&entry_point.inputs)), tested]
        }
        _ => vec![tested],
    };

    let mut passes = companion::multisample_fills(&resources);
    passes.push(Pass { shaders, bindings, push_constants, work });
    Ok(Job {
        resources,
        passes,
        read_back: scene.outputs.iter().map(|output| output.resource).collect(),
        features: reflection.features.clone(),
        limits: reflection.limits.clone(),
    })
}

/// The resource that `binding` says it stands for.
fn provide(binding: &Binding, scene: &Scene, resources: &mut Resources) -> Result<Resource> {
    let mut buffer = |bytes| Resource::Buffer(add(&mut resources.buffers, bytes));
    Ok(match (binding.origin, &scene.work) {
        (ResourceKey::PushConstants, _) => buffer(scene.push_constants.clone()),
        (ResourceKey::DrawParameters, Work::Draw(draw)) => {
            buffer(Bytes::from_words(&[draw.first_vertex, draw.instance, 0, 0]))
        }
        (ResourceKey::ConstantSampler { comparison, .. }, _) => {
            let descriptor = binding.sampler_descriptor.context("there is no sampler descriptor")?;
            let sampler = Sampler { address: descriptor.address_mode_u, filter: descriptor.mag_filter, comparison };
            Resource::Sampler(add(&mut resources.samplers, sampler))
        }
        (origin, _) => {
            let Some(place) = place_of(origin) else { bail!("the runner has nothing to bind") };
            let descriptor = scene.descriptors.iter().find(|d| (d.set, d.binding) == (place.set, place.binding));
            let parts = descriptor.and_then(|descriptor| descriptor.elements.get(place.element as usize));
            let kind = mem::discriminant(&match binding.layout.resource {
                ResourceLayout::Buffer { .. } => Resource::Buffer(0),
                ResourceLayout::Sampler { .. } => Resource::Sampler(0),
                ResourceLayout::Texture { .. } | ResourceLayout::StorageTexture { .. } => Resource::Texture(0),
            });
            let part = parts.into_iter().flatten().find(|part| mem::discriminant(*part) == kind);
            *part.context("the entry point uses no such descriptor")?
        }
    })
}

/// Does to a resource what the reflection tells a host to do.
fn adapt(binding: &Binding, resource: Resource, resources: &mut Resources) -> Resource {
    match (resource, binding.layout.resource) {
        (Resource::Buffer(index), ResourceLayout::Buffer { min_binding_size, .. }) => {
            let bytes = &mut resources.buffers[index].0;
            bytes.resize(bytes.len().max(min_binding_size.next_multiple_of(4) as usize), 0);
        }
        (Resource::Sampler(index), ResourceLayout::Sampler { ty }) => {
            let comparison = ty == spv2wgsl::SamplerType::Comparison;
            let sampler = Sampler { comparison, ..resources.samplers[index] };
            return Resource::Sampler(add(&mut resources.samplers, sampler));
        }
        (Resource::Texture(index), layout) => {
            let texture = &mut resources.textures[index];
            texture.shape = match (binding.emulates, texture.shape) {
                (Some(Emulation::OneDimensional), Shape::D1) => Shape::D2,
                (Some(Emulation::OneDimensional), Shape::D1Array) => Shape::D2Array,
                (Some(Emulation::Cube), Shape::Cube | Shape::CubeArray) => Shape::D2Array,
                (_, shape) => shape,
            };
            // WebGPU does not filter a depth format, so a colour texture gets the same values.
            if texture.format.is_depth()
                && matches!(layout, ResourceLayout::Texture { sample_type: SampleType::Float, .. })
            {
                let mut colour = texture.clone();
                colour.format = Format::R32Float;
                for level in &mut colour.levels {
                    let depths = level.texels.0.as_chunks().0.iter().map(|&depth| u16::from_le_bytes(depth));
                    level.texels = Bytes(depths.flat_map(|depth| (f32::from(depth) / 65535.0).to_le_bytes()).collect());
                }
                return Resource::Texture(add(&mut resources.textures, colour));
            }
        }
        _ => {}
    }
    resource
}

fn links(varyings: &[Varying]) -> Vec<Link> {
    let link = |varying: &Varying| {
        Some(Link {
            location: varying.location?,
            scalar: varying.scalar,
            width: varying.components,
            interpolation: varying.interpolation.unwrap_or(Interpolation::Perspective),
            sampling: varying.sampling,
        })
    };
    varyings.iter().filter_map(link).collect()
}

/// WebGPU wants no writes to a target that has no output.
fn mask_absent_outputs(draw: &mut Draw, entry_point: &EntryPoint) -> Result<()> {
    for (location, target) in (0..).zip(&mut draw.targets) {
        let reflected = entry_point.outputs.iter().any(|output| output.location == Some(location));
        ensure!(target.is_some() || !reflected, "the SPIR-V has no output at location {location}");
        if let (Some(target), false) = (target, reflected) {
            target.write_mask = 0;
        }
    }
    Ok(())
}
