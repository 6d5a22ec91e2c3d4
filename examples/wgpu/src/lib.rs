//! The parts of using wgpu that have nothing to do with a shader's layout. The examples and their tests share them.

pub mod png_file;

use anyhow::{Context, Result};
use pollster::block_on;
use spv2wgsl::Translation;
use wgpu::util::{BufferInitDescriptor, DeviceExt};

pub struct Gpu {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
}

impl Gpu {
    pub fn open(needs: &wgpu::DeviceDescriptor<'_>) -> Result<Self> {
        let adapter = block_on(wgpu::Instance::default().request_adapter(&Default::default()))?;
        let (device, queue) = block_on(adapter.request_device(needs))?;
        Ok(Self { device, queue })
    }

    pub fn module(&self, shader: &Translation) -> wgpu::ShaderModule {
        let source = wgpu::ShaderSource::Wgsl(shader.wgsl.as_str().into());
        self.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source })
    }

    /// The pipeline of a module's first entry point.
    pub fn compute_pipeline(
        &self,
        shader: &Translation,
        layout: &wgpu::PipelineLayout,
    ) -> Result<wgpu::ComputePipeline> {
        let entry_point = shader.reflection.entry_points.first().context("the module has no entry point")?;
        Ok(self.device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
            label: None,
            layout: Some(layout),
            module: &self.module(shader),
            entry_point: Some(&entry_point.name),
            compilation_options: Default::default(),
            cache: None,
        }))
    }

    /// A buffer that can be bound in any way, and read back.
    pub fn buffer(&self, contents: &[u8]) -> wgpu::Buffer {
        use wgpu::BufferUsages as Usages;
        let usage = Usages::UNIFORM | Usages::STORAGE | Usages::COPY_SRC | Usages::COPY_DST;
        self.device.create_buffer_init(&BufferInitDescriptor { label: None, contents, usage })
    }

    /// Runs the commands, and returns the pixels of a texture. Each has four bytes, and a row a multiple of 256.
    pub fn submit_and_read_pixels(
        &self,
        mut encoder: wgpu::CommandEncoder,
        texture: &wgpu::Texture,
    ) -> Result<Vec<u8>> {
        let pixels = self.buffer(&vec![0; (texture.width() * texture.height() * 4) as usize]);
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(texture.width() * 4), ..Default::default() };
        let target = wgpu::TexelCopyBufferInfo { buffer: &pixels, layout };
        encoder.copy_texture_to_buffer(texture.as_image_copy(), target, texture.size());
        self.submit_and_read(encoder, &pixels)
    }

    /// Runs the commands, and returns what `buffer` then holds.
    pub fn submit_and_read(&self, mut encoder: wgpu::CommandEncoder, buffer: &wgpu::Buffer) -> Result<Vec<u8>> {
        let copy = self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: buffer.size(),
            usage: wgpu::BufferUsages::MAP_READ | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        encoder.copy_buffer_to_buffer(buffer, 0, &copy, 0, None);
        self.queue.submit([encoder.finish()]);
        copy.map_async(wgpu::MapMode::Read, .., drop);
        self.device.poll(wgpu::PollType::wait_indefinitely())?;
        Ok(copy.get_mapped_range(..)?.to_vec())
    }
}

pub fn square(size: u32, format: wgpu::TextureFormat, usage: wgpu::TextureUsages) -> wgpu::TextureDescriptor<'static> {
    wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: size, height: size, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
        texture_binding_view_dimension: None,
    }
}
