//! The reflection's layout entries, in wgpu's types.

use crate::format::Format;
use spv2wgsl::{BufferType, LayoutEntry, ResourceLayout, SampleType, SamplerType, TextureAccess, ViewDimension};
use std::num::NonZero;

pub fn entry(entry: &LayoutEntry) -> wgpu::BindGroupLayoutEntry {
    let ty = match entry.resource {
        ResourceLayout::Buffer { ty, min_binding_size } => wgpu::BindingType::Buffer {
            ty: match ty {
                BufferType::Uniform => wgpu::BufferBindingType::Uniform,
                _ => wgpu::BufferBindingType::Storage { read_only: ty == BufferType::ReadOnlyStorage },
            },
            has_dynamic_offset: false,
            min_binding_size: NonZero::new(min_binding_size),
        },
        ResourceLayout::Sampler { ty } => wgpu::BindingType::Sampler(match ty {
            SamplerType::Filtering => wgpu::SamplerBindingType::Filtering,
            SamplerType::NonFiltering => wgpu::SamplerBindingType::NonFiltering,
            SamplerType::Comparison => wgpu::SamplerBindingType::Comparison,
        }),
        ResourceLayout::Texture { sample_type, view_dimension, multisampled } => wgpu::BindingType::Texture {
            sample_type: match sample_type {
                SampleType::Depth => wgpu::TextureSampleType::Depth,
                SampleType::Sint => wgpu::TextureSampleType::Sint,
                SampleType::Uint => wgpu::TextureSampleType::Uint,
                _ => wgpu::TextureSampleType::Float { filterable: sample_type == SampleType::Float },
            },
            view_dimension: dimension(view_dimension),
            multisampled,
        },
        ResourceLayout::StorageTexture { access, format, view_dimension } => wgpu::BindingType::StorageTexture {
            access: match access {
                TextureAccess::ReadOnly => wgpu::StorageTextureAccess::ReadOnly,
                TextureAccess::WriteOnly => wgpu::StorageTextureAccess::WriteOnly,
                TextureAccess::ReadWrite => wgpu::StorageTextureAccess::ReadWrite,
            },
            format: Format::from_storage(format).expect("every storage format is in the table").wgpu(),
            view_dimension: dimension(view_dimension),
        },
    };
    let visibility = wgpu::wgt::ShaderStagesWebGPU::from_bits_truncate(entry.visibility).into();
    wgpu::BindGroupLayoutEntry { binding: entry.binding, visibility, ty, count: None }
}

fn dimension(dimension: ViewDimension) -> wgpu::TextureViewDimension {
    match dimension {
        ViewDimension::D1 => wgpu::TextureViewDimension::D1,
        ViewDimension::D2 => wgpu::TextureViewDimension::D2,
        ViewDimension::D2Array => wgpu::TextureViewDimension::D2Array,
        ViewDimension::Cube => wgpu::TextureViewDimension::Cube,
        ViewDimension::CubeArray => wgpu::TextureViewDimension::CubeArray,
        ViewDimension::D3 => wgpu::TextureViewDimension::D3,
    }
}
