//! Buffers, textures and samplers.

use super::Device;
use crate::job::{Bytes, GroupEntry, Resource, Resources, Shape, Texture, Usage};
use anyhow::Result;
use wgpu::util::DeviceExt;

pub struct Created {
    pub buffers: Vec<wgpu::Buffer>,
    pub views: Vec<wgpu::TextureView>,
    samplers: Vec<wgpu::Sampler>,
    structures: Vec<wgpu::Tlas>,
}

/// The elements of a binding array. Only the list of its own kind has anything in it.
#[derive(Default)]
pub struct Elements<'a> {
    buffers: Vec<wgpu::BufferBinding<'a>>,
    views: Vec<&'a wgpu::TextureView>,
    samplers: Vec<&'a wgpu::Sampler>,
}

/// A mappable copy of a resource, in rows that may be padded.
pub struct Copied {
    pub buffer: wgpu::Buffer,
    row: usize,
    pitch: usize,
}

impl Copied {
    pub fn contents(&self) -> Result<Bytes> {
        let mapped = self.buffer.get_mapped_range(..)?;
        Ok(Bytes(mapped.chunks(self.pitch).map(|row| &row[..self.row]).collect::<Vec<_>>().concat()))
    }
}

impl Created {
    pub fn new(device: &Device, resources: &Resources) -> Self {
        let buffers: Vec<_> = resources.buffers.iter().map(|bytes| device.buffer(bytes)).collect();
        Self {
            structures: resources.structures.iter().map(|structure| device.structure(structure, &buffers)).collect(),
            buffers,
            views: resources.textures.iter().map(|texture| device.texture(texture)).collect(),
            samplers: (resources.sampler_descriptors.iter())
                .map(|sampler| device.raw.create_sampler(&spv2wgsl::wgpu::sampler_descriptor(sampler)))
                .collect(),
        }
    }

    pub fn elements(&self, entry: &GroupEntry) -> Elements<'_> {
        let mut elements = Elements::default();
        for &resource in [&entry.resource].into_iter().chain(&entry.others).filter(|_| entry.layout.count.is_some()) {
            match self.single(resource) {
                wgpu::BindingResource::Buffer(buffer) => elements.buffers.push(buffer),
                wgpu::BindingResource::TextureView(view) => elements.views.push(view),
                wgpu::BindingResource::Sampler(sampler) => elements.samplers.push(sampler),
                other => unreachable!("there is no array of {other:?}"),
            }
        }
        elements
    }

    /// `elements` are those of the same entry.
    pub fn binding<'a>(&'a self, entry: &GroupEntry, elements: &'a Elements<'a>) -> wgpu::BindingResource<'a> {
        match self.single(entry.resource) {
            single if entry.layout.count.is_none() => single,
            wgpu::BindingResource::Buffer(_) => wgpu::BindingResource::BufferArray(&elements.buffers),
            wgpu::BindingResource::Sampler(_) => wgpu::BindingResource::SamplerArray(&elements.samplers),
            _ => wgpu::BindingResource::TextureViewArray(&elements.views),
        }
    }

    fn single(&self, resource: Resource) -> wgpu::BindingResource<'_> {
        match resource {
            Resource::Buffer(index) => self.buffers[index].as_entire_binding(),
            Resource::Texture(index) => wgpu::BindingResource::TextureView(&self.views[index]),
            Resource::Sampler(index) => wgpu::BindingResource::Sampler(&self.samplers[index]),
            Resource::Structure(index) => self.structures[index].as_binding(),
        }
    }

    pub fn copy(&self, device: &Device, encoder: &mut wgpu::CommandEncoder, resource: Resource) -> Copied {
        let mappable = |row: u32, pitch: u32, rows: u32| {
            let usage = wgpu::BufferUsages::MAP_READ | wgpu::BufferUsages::COPY_DST;
            let descriptor =
                wgpu::BufferDescriptor { label: None, size: (pitch * rows).into(), usage, mapped_at_creation: false };
            Copied { buffer: device.raw.create_buffer(&descriptor), row: row as usize, pitch: pitch as usize }
        };
        match resource {
            Resource::Buffer(index) => {
                let source = &self.buffers[index];
                let copy = mappable(source.size() as u32, source.size() as u32, 1);
                encoder.copy_buffer_to_buffer(source, 0, &copy.buffer, 0, None);
                copy
            }
            Resource::Texture(index) => {
                let source = self.views[index].texture();
                let row = source.width() * source.format().block_copy_size(None).unwrap_or(0);
                let pitch = row.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
                let copy = mappable(row, pitch, source.height() * source.depth_or_array_layers());
                let target = wgpu::TexelCopyBufferInfo { buffer: &copy.buffer, layout: rows(pitch, source.height()) };
                encoder.copy_texture_to_buffer(source.as_image_copy(), target, source.size());
                copy
            }
            Resource::Sampler(_) | Resource::Structure(_) => unreachable!("{resource:?} has no contents"),
        }
    }
}

impl Device {
    fn buffer(&self, bytes: &Bytes) -> wgpu::Buffer {
        use wgpu::BufferUsages as U;
        let usage = U::UNIFORM | U::STORAGE | U::VERTEX | U::INDIRECT | U::COPY_SRC;
        let has_rays = self.raw.features().contains(wgpu::Features::EXPERIMENTAL_RAY_QUERY);
        let usage = if has_rays { usage | U::BLAS_INPUT } else { usage };
        self.raw.create_buffer_init(&wgpu::util::BufferInitDescriptor { label: None, contents: &bytes.0, usage })
    }

    fn texture(&self, texture: &Texture) -> wgpu::TextureView {
        use wgpu::{TextureDimension as D, TextureUsages as U, TextureViewDimension as V};
        let (dimension, view_dimension) = match texture.shape {
            // WebGPU has no 1D array. No layout takes this view in its place.
            Shape::D1 | Shape::D1Array => (D::D1, V::D1),
            Shape::D2 => (D::D2, V::D2),
            Shape::D2Array => (D::D2, V::D2Array),
            Shape::Cube => (D::D2, V::Cube),
            Shape::CubeArray => (D::D2, V::CubeArray),
            Shape::D3 => (D::D3, V::D3),
        };
        let format = texture.format.wgpu().expect("the translator refuses an image of such a format");
        let atomic = format.guaranteed_format_features(self.raw.features()).allowed_usages & U::STORAGE_ATOMIC;
        let usage = match texture.usage {
            Usage::Sampled => U::TEXTURE_BINDING,
            // Lavapipe cannot sample that format.
            Usage::Storage if format == wgpu::TextureFormat::R64Uint => U::STORAGE_BINDING | atomic,
            Usage::Storage => U::TEXTURE_BINDING | U::STORAGE_BINDING | atomic,
            Usage::Attachment => U::TEXTURE_BINDING | U::RENDER_ATTACHMENT,
        };
        let extent =
            |[width, height, depth_or_array_layers]: [u32; 3]| wgpu::Extent3d { width, height, depth_or_array_layers };
        let raw = self.raw.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: extent(texture.levels[0].size),
            mip_level_count: texture.levels.len() as u32,
            sample_count: texture.samples,
            dimension,
            format,
            usage: usage | U::COPY_SRC | U::COPY_DST,
            view_formats: &[],
            texture_binding_view_dimension: None,
        });
        for (mip_level, level) in (0..).zip(&texture.levels).filter(|(_, level)| !level.texels.0.is_empty()) {
            let target = wgpu::TexelCopyTextureInfo { mip_level, ..raw.as_image_copy() };
            let layout = rows(level.size[0] * texture.format.texel_bytes() as u32, level.size[1]);
            self.queue.write_texture(target, &level.texels.0, layout, extent(level.size));
        }
        raw.create_view(&wgpu::TextureViewDescriptor { dimension: Some(view_dimension), ..Default::default() })
    }
}

fn rows(pitch: u32, height: u32) -> wgpu::TexelCopyBufferLayout {
    wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(pitch), rows_per_image: Some(height) }
}
