//! Descriptor sets.

use super::Scope;
use super::resources::{Created, LAYOUT};
use crate::job::{Descriptor, DescriptorKind, Resource};
use anyhow::Result;
use ash::vk;

impl Scope<'_> {
    /// Set number `number` of `descriptors`, filled.
    pub(super) fn descriptor_set(
        &mut self,
        number: u32,
        descriptors: &[Descriptor],
        created: &Created,
    ) -> Result<(vk::DescriptorSetLayout, vk::DescriptorSet)> {
        let device = &self.device.raw;
        let descriptors = || descriptors.iter().filter(|descriptor| descriptor.set == number);
        let binding = |descriptor: &Descriptor| {
            let is_input = matches!(descriptor.kind, DescriptorKind::InputAttachment(_));
            vk::DescriptorSetLayoutBinding::default()
                .binding(descriptor.binding)
                .descriptor_type(type_of(descriptor))
                .descriptor_count(descriptor.elements.len() as u32)
                .stage_flags(if is_input { vk::ShaderStageFlags::FRAGMENT } else { vk::ShaderStageFlags::ALL })
        };
        let bindings: Vec<_> = descriptors().map(binding).collect();
        let sizes: Vec<_> = (bindings.iter())
            .map(|binding| vk::DescriptorPoolSize {
                ty: binding.descriptor_type,
                descriptor_count: binding.descriptor_count,
            })
            .collect();
        let (layout, set) = unsafe {
            let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
            let layout = device.create_descriptor_set_layout(&info, None)?;
            let layouts = [self.own(layout, ash::Device::destroy_descriptor_set_layout)];
            let info = vk::DescriptorPoolCreateInfo::default().max_sets(1).pool_sizes(&sizes);
            let pool = self.own(device.create_descriptor_pool(&info, None)?, ash::Device::destroy_descriptor_pool);
            let info = vk::DescriptorSetAllocateInfo::default().descriptor_pool(pool).set_layouts(&layouts);
            (layout, device.allocate_descriptor_sets(&info)?[0])
        };

        for descriptor in descriptors() {
            for (element, parts) in (0..).zip(&descriptor.elements) {
                let (offset, size) = descriptor.range;
                let mut buffer =
                    [vk::DescriptorBufferInfo::default().offset(offset).range(size.unwrap_or(vk::WHOLE_SIZE))];
                let mut image = [vk::DescriptorImageInfo::default().image_layout(LAYOUT)];
                let mut view = [vk::BufferView::null()];
                let mut structures = Vec::new();
                for &part in parts {
                    match part {
                        Resource::Buffer(index) => {
                            (buffer[0].buffer, view[0]) = (created.buffers[index].raw, created.buffers[index].view)
                        }
                        Resource::Texture(index) => image[0].image_view = created.images[index].view,
                        Resource::Sampler(index) => image[0].sampler = created.samplers[index],
                        Resource::Structure(index) => structures.push(created.structures[index]),
                    }
                }
                // The type says which of the three Vulkan reads.
                let write = vk::WriteDescriptorSet::default()
                    .dst_set(set)
                    .dst_binding(descriptor.binding)
                    .dst_array_element(element)
                    .descriptor_type(type_of(descriptor))
                    .buffer_info(&buffer)
                    .texel_buffer_view(&view)
                    .image_info(&image);
                let mut of_rays =
                    vk::WriteDescriptorSetAccelerationStructureKHR::default().acceleration_structures(&structures);
                let write = if structures.is_empty() { write } else { write.push_next(&mut of_rays) };
                unsafe { device.update_descriptor_sets(&[write], &[]) };
            }
        }
        Ok((layout, set))
    }
}

fn type_of(descriptor: &Descriptor) -> vk::DescriptorType {
    match descriptor.kind {
        DescriptorKind::UniformBuffer => vk::DescriptorType::UNIFORM_BUFFER,
        DescriptorKind::StorageBuffer => vk::DescriptorType::STORAGE_BUFFER,
        DescriptorKind::Sampler => vk::DescriptorType::SAMPLER,
        DescriptorKind::SampledImage => vk::DescriptorType::SAMPLED_IMAGE,
        DescriptorKind::CombinedImageSampler => vk::DescriptorType::COMBINED_IMAGE_SAMPLER,
        DescriptorKind::StorageImage => vk::DescriptorType::STORAGE_IMAGE,
        DescriptorKind::UniformTexelBuffer => vk::DescriptorType::UNIFORM_TEXEL_BUFFER,
        DescriptorKind::StorageTexelBuffer => vk::DescriptorType::STORAGE_TEXEL_BUFFER,
        DescriptorKind::InputAttachment(_) => vk::DescriptorType::INPUT_ATTACHMENT,
        DescriptorKind::AccelerationStructure => vk::DescriptorType::ACCELERATION_STRUCTURE_KHR,
    }
}
