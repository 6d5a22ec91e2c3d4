//! Buffers, images and samplers. Images stay in the general layout.

use super::Scope;
use super::addresses::Addresses;
use crate::job::{BufferView, Bytes, Resource, Resources, Sampler, Shape, Texture, Usage};
use anyhow::{Result, bail};
use ash::vk;
use std::slice;

pub const LAYOUT: vk::ImageLayout = vk::ImageLayout::GENERAL;

/// A mapped buffer.
#[derive(Clone, Copy)]
pub struct Buffer {
    pub raw: vk::Buffer,
    /// Null unless it is a texel buffer.
    pub view: vk::BufferView,
    mapped: *mut u8,
    pub size: usize,
    /// Its device address, or 0 if the device has none.
    pub address: u64,
}

impl Buffer {
    /// # Safety
    /// The buffer's scope must be alive, and the device idle.
    pub unsafe fn contents(&self) -> Bytes {
        Bytes(unsafe { slice::from_raw_parts(self.mapped, self.size) }.to_vec())
    }
}

pub struct Image<'a> {
    raw: vk::Image,
    pub view: vk::ImageView,
    pub texture: &'a Texture,
}

pub struct Created<'a> {
    pub buffers: Vec<Buffer>,
    pub addresses: Addresses,
    pub images: Vec<Image<'a>>,
    pub samplers: Vec<vk::Sampler>,
    pub structures: Vec<vk::AccelerationStructureKHR>,
}

impl<'a> Created<'a> {
    /// With `sparse`, the images that shaders read are sparse, with all their memory bound. Lavapipe crashes if a
    /// shader asks whether any other is resident.
    pub(super) fn new(scope: &mut Scope, resources: &'a Resources, sparse: bool) -> Result<Self> {
        let mut buffers = resources.buffers.iter().map(|bytes| scope.buffer(&bytes.0)).collect::<Result<Vec<_>>>()?;
        for &view in &resources.buffer_views {
            buffers[view.buffer].view = scope.buffer_view(buffers[view.buffer].raw, view)?;
        }
        let addresses = Addresses::new(resources.address_buffers.iter().map(|&index| buffers[index]));
        if !resources.address_buffers.is_empty() {
            for (buffer, bytes) in buffers.iter().zip(&resources.buffers) {
                let bytes = addresses.to_device(bytes.clone()).0;
                unsafe { buffer.mapped.copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) };
            }
        }
        Ok(Self {
            structures: resources.structures.iter().map(|it| scope.structure(it, &buffers)).collect::<Result<_>>()?,
            buffers,
            addresses,
            images: resources.textures.iter().map(|texture| scope.image(texture, sparse)).collect::<Result<_>>()?,
            samplers: resources.samplers.iter().map(|&sampler| scope.sampler(sampler)).collect::<Result<_>>()?,
        })
    }

    /// A buffer that will hold the contents of `resource`.
    pub(super) fn read_back(&self, scope: &mut Scope, resource: Resource) -> Result<Buffer> {
        match resource {
            Resource::Buffer(index) => Ok(self.buffers[index]),
            Resource::Texture(index) => {
                let Image { raw, texture, .. } = self.images[index];
                let texels = texture.levels[0].size.iter().product::<u32>() as usize;
                let buffer = scope.buffer(&vec![0; texels * texture.format.texel_bytes()])?;
                let regions = [region(texture, 0)];
                unsafe { scope.device.raw.cmd_copy_image_to_buffer(scope.commands, raw, LAYOUT, buffer.raw, &regions) };
                Ok(buffer)
            }
            Resource::Sampler(_) | Resource::Structure(_) => bail!("{resource:?} has no contents"),
        }
    }
}

impl Scope<'_> {
    pub(super) fn buffer(&mut self, bytes: &[u8]) -> Result<Buffer> {
        use vk::BufferUsageFlags as U;
        let device = self.device;
        let usage = U::UNIFORM_BUFFER
            | U::STORAGE_BUFFER
            | U::VERTEX_BUFFER
            | U::INDIRECT_BUFFER
            | U::TRANSFER_SRC
            | U::TRANSFER_DST;
        let usage = if device.has_addresses { usage | U::SHADER_DEVICE_ADDRESS } else { usage };
        let for_rays = U::ACCELERATION_STRUCTURE_STORAGE_KHR | U::ACCELERATION_STRUCTURE_BUILD_INPUT_READ_ONLY_KHR;
        let usage = if device.has_ray_queries { usage | for_rays } else { usage };
        let as_texels = U::UNIFORM_TEXEL_BUFFER | U::STORAGE_TEXEL_BUFFER;
        let info = vk::BufferCreateInfo::default().size(bytes.len() as u64).usage(usage | as_texels);
        let visible = vk::MemoryPropertyFlags::HOST_VISIBLE | vk::MemoryPropertyFlags::HOST_COHERENT;
        unsafe {
            let raw = self.own(device.raw.create_buffer(&info, None)?, ash::Device::destroy_buffer);
            let memory = device.allocate(device.raw.get_buffer_memory_requirements(raw), visible)?;
            device.raw.bind_buffer_memory(raw, self.own(memory, ash::Device::free_memory), 0)?;
            let mapped = device.raw.map_memory(memory, 0, vk::WHOLE_SIZE, vk::MemoryMapFlags::empty())?.cast::<u8>();
            mapped.copy_from_nonoverlapping(bytes.as_ptr(), bytes.len());
            let info = vk::BufferDeviceAddressInfo::default().buffer(raw);
            let address = if device.has_addresses { device.raw.get_buffer_device_address(&info) } else { 0 };
            Ok(Buffer { raw, view: vk::BufferView::null(), mapped, size: bytes.len(), address })
        }
    }

    fn buffer_view(
        &mut self,
        buffer: vk::Buffer,
        BufferView { format, texels, .. }: BufferView,
    ) -> Result<vk::BufferView> {
        let range = u64::from(texels) * format.texel_bytes() as u64;
        let info = vk::BufferViewCreateInfo::default().buffer(buffer).format(format.vulkan()).range(range);
        let raw = unsafe { self.device.raw.create_buffer_view(&info, None) }?;
        Ok(self.own(raw, ash::Device::destroy_buffer_view))
    }

    fn image<'a>(&mut self, texture: &'a Texture, sparse: bool) -> Result<Image<'a>> {
        use vk::{ImageCreateFlags as F, ImageType as T, ImageUsageFlags as U, ImageViewType as V};
        let (image_type, view_type, flags) = match texture.shape {
            Shape::D1 => (T::TYPE_1D, V::TYPE_1D, F::empty()),
            Shape::D1Array => (T::TYPE_1D, V::TYPE_1D_ARRAY, F::empty()),
            Shape::D2 => (T::TYPE_2D, V::TYPE_2D, F::empty()),
            Shape::D2Array => (T::TYPE_2D, V::TYPE_2D_ARRAY, F::empty()),
            Shape::Cube => (T::TYPE_2D, V::CUBE, F::CUBE_COMPATIBLE),
            Shape::CubeArray => (T::TYPE_2D, V::CUBE_ARRAY, F::CUBE_COMPATIBLE),
            Shape::D3 => (T::TYPE_3D, V::TYPE_3D, F::empty()),
        };
        let sparse = sparse && texture.usage != Usage::Attachment && image_type != T::TYPE_1D;
        let flags = if sparse { flags | F::SPARSE_BINDING | F::SPARSE_RESIDENCY } else { flags };
        let usage = match texture.usage {
            Usage::Sampled => U::SAMPLED,
            Usage::Storage => U::STORAGE,
            Usage::Attachment if texture.format.is_depth() => {
                U::SAMPLED | U::INPUT_ATTACHMENT | U::DEPTH_STENCIL_ATTACHMENT
            }
            Usage::Attachment => U::SAMPLED | U::INPUT_ATTACHMENT | U::COLOR_ATTACHMENT,
        };
        let whole = region(texture, 0);
        let range = vk::ImageSubresourceRange::default()
            .aspect_mask(whole.image_subresource.aspect_mask)
            .level_count(texture.levels.len() as u32)
            .layer_count(whole.image_subresource.layer_count);
        let info = vk::ImageCreateInfo::default()
            .flags(flags)
            .image_type(image_type)
            .format(texture.format.vulkan())
            .extent(whole.image_extent)
            .mip_levels(range.level_count)
            .array_layers(range.layer_count)
            .samples(vk::SampleCountFlags::from_raw(texture.samples))
            .usage(usage | U::TRANSFER_SRC | U::TRANSFER_DST);

        let device = self.device;
        unsafe {
            let raw = self.own(device.raw.create_image(&info, None)?, ash::Device::destroy_image);
            let needs = device.raw.get_image_memory_requirements(raw);
            let memory = self.own(device.allocate(needs, Default::default())?, ash::Device::free_memory);
            if sparse {
                let whole = [vk::SparseMemoryBind::default().size(needs.size).memory(memory)];
                let binds = [vk::SparseImageOpaqueMemoryBindInfo::default().image(raw).binds(&whole)];
                let info = vk::BindSparseInfo::default().image_opaque_binds(&binds);
                device.raw.queue_bind_sparse(device.queue, &[info], vk::Fence::null())?;
                device.raw.queue_wait_idle(device.queue)?;
            } else {
                device.raw.bind_image_memory(raw, memory, 0)?;
            }

            let barrier = vk::ImageMemoryBarrier::default()
                .image(raw)
                .subresource_range(range)
                .new_layout(LAYOUT)
                .dst_access_mask(vk::AccessFlags::MEMORY_WRITE);
            let all = vk::PipelineStageFlags::ALL_COMMANDS;
            device.raw.cmd_pipeline_barrier(self.commands, all, all, Default::default(), &[], &[], &[barrier]);
            for (index, level) in texture.levels.iter().enumerate().filter(|(_, level)| !level.texels.0.is_empty()) {
                let source = self.buffer(&level.texels.0)?.raw;
                device.raw.cmd_copy_buffer_to_image(self.commands, source, raw, LAYOUT, &[region(texture, index)]);
            }

            let info = vk::ImageViewCreateInfo::default()
                .image(raw)
                .view_type(view_type)
                .format(info.format)
                .subresource_range(range);
            let view = self.own(device.raw.create_image_view(&info, None)?, ash::Device::destroy_image_view);
            Ok(Image { raw, view, texture })
        }
    }

    fn sampler(&mut self, sampler: Sampler) -> Result<vk::Sampler> {
        let info = super::sampler::create_info(sampler);
        let raw = unsafe { self.device.raw.create_sampler(&info, None) }?;
        Ok(self.own(raw, ash::Device::destroy_sampler))
    }
}

/// One whole level, tightly packed.
fn region(texture: &Texture, level: usize) -> vk::BufferImageCopy {
    let [width, height, third] = texture.levels[level].size;
    let (depth, layer_count) = if texture.shape == Shape::D3 { (third, 1) } else { (1, third) };
    let aspect_mask = if texture.format.is_depth() { vk::ImageAspectFlags::DEPTH } else { vk::ImageAspectFlags::COLOR };
    let layers = vk::ImageSubresourceLayers { aspect_mask, mip_level: level as u32, base_array_layer: 0, layer_count };
    vk::BufferImageCopy::default().image_subresource(layers).image_extent(vk::Extent3D { width, height, depth })
}
