//! Does to a Vulkan resource what the reflection tells a WebGPU host to do.

use super::image_buffers;
use crate::format::Format;
use crate::job::{Bytes, Resource, Resources, Shape, add};
use spv2wgsl::{Binding, CompareFunction, Emulation, ResourceLayout, Role, SampleType, SamplerType};

/// The resource to bind, which may be a new one.
pub(super) fn adapt(binding: &Binding, resource: Resource, resources: &mut Resources) -> Resource {
    match (resource, binding.layout.resource) {
        (buffer, _) if binding.descriptor.is_some_and(|part| part.role == Role::Size) => {
            let texels = resources.view_of(buffer).map_or(0, |view| view.texels);
            return Resource::Buffer(add(&mut resources.buffers, Bytes::from_words(&[texels])));
        }
        (Resource::Buffer(index), ResourceLayout::Buffer { min_binding_size, .. }) => {
            let bytes = &mut resources.buffers[index].0;
            bytes.resize(bytes.len().max(min_binding_size.next_multiple_of(4) as usize), 0);
        }
        (Resource::Sampler(index), ResourceLayout::Sampler { ty }) => {
            let mut sampler = binding.sampler_descriptor.unwrap_or_else(|| {
                let own = resources.samplers[index].state.descriptor();
                if ty == SamplerType::NonFiltering { own.without_filtering() } else { own }
            });
            sampler.compare = (ty == SamplerType::Comparison).then(|| sampler.compare.unwrap_or(CompareFunction::Less));
            return Resource::Sampler(add(&mut resources.sampler_descriptors, sampler));
        }
        (Resource::Texture(index), ResourceLayout::Buffer { .. }) => return image_buffers::replace(index, resources),
        (Resource::Texture(index), layout) => {
            let texture = &mut resources.textures[index];
            texture.shape = match (binding.emulates, texture.shape) {
                (Some(Emulation::OneDimensional), Shape::D1) => Shape::D2,
                (Some(Emulation::OneDimensional), Shape::D1Array) => Shape::D2Array,
                (Some(Emulation::Cube), Shape::Cube | Shape::CubeArray) => Shape::D2Array,
                (_, shape) => shape,
            };
            if texture.shape == Shape::D1 {
                // A 1D texture has one level in WebGPU.
                texture.levels.truncate(1);
            }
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
