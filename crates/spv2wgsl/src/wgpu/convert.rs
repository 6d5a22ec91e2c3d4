//! WebGPU's vocabulary in wgpu's types.

use crate::{
    AddressMode, BufferType, Builtin, CompareFunction, EntryPoint, Error, ErrorKind, Feature, FilterMode, LayoutEntry,
    Options, ResourceLayout, SampleType, SamplerDescriptor, SamplerType, Stage, StorageFormat, Target, TextureAccess,
    ViewDimension,
};
use std::{fmt, num::NonZero};
use wgpu_types as wgpu;

/// Converts between enums whose variants have the same names.
macro_rules! same_name {
    ($value:expr, $ours:ident => $theirs:ident: $($variant:ident)* $(, else $otherwise:expr)?) => {
        match $value {
            $($ours::$variant => wgpu::$theirs::$variant,)*
            $(_ => $otherwise,)?
        }
    };
}

/// One layout entry, as it is. [`Layout`](super::Layout) merges those of several stages.
pub fn layout_entry(entry: &LayoutEntry) -> Result<wgpu::BindGroupLayoutEntry, Error> {
    let ty = match entry.resource {
        ResourceLayout::Buffer { ty, min_binding_size } => wgpu::BindingType::Buffer {
            ty: match ty {
                BufferType::Uniform => wgpu::BufferBindingType::Uniform,
                BufferType::Storage => wgpu::BufferBindingType::Storage { read_only: false },
                BufferType::ReadOnlyStorage => wgpu::BufferBindingType::Storage { read_only: true },
            },
            has_dynamic_offset: entry.has_dynamic_offset,
            min_binding_size: NonZero::new(min_binding_size),
        },
        ResourceLayout::Sampler { ty } => wgpu::BindingType::Sampler(
            same_name!(ty, SamplerType => SamplerBindingType: Filtering NonFiltering Comparison),
        ),
        ResourceLayout::Texture { sample_type, view_dimension, multisampled } => wgpu::BindingType::Texture {
            sample_type: same_name!(sample_type, SampleType => TextureSampleType: Depth Sint Uint,
                else wgpu::TextureSampleType::Float { filterable: sample_type == SampleType::Float }),
            view_dimension: dimension(view_dimension),
            multisampled,
        },
        ResourceLayout::StorageTexture { access, format, view_dimension } => wgpu::BindingType::StorageTexture {
            access: same_name!(access, TextureAccess => StorageTextureAccess: ReadOnly WriteOnly ReadWrite Atomic),
            format: texture_format(format)?,
            view_dimension: dimension(view_dimension),
        },
        ResourceLayout::AccelerationStructure { vertex_return } => {
            wgpu::BindingType::AccelerationStructure { vertex_return }
        }
    };
    let mut visibility: wgpu::ShaderStages = wgpu::ShaderStagesWebGPU::from_bits_truncate(entry.visibility).into();
    visibility.set(wgpu::ShaderStages::TASK, entry.is_shown_to(Stage::Task));
    visibility.set(wgpu::ShaderStages::MESH, entry.is_shown_to(Stage::Mesh));
    Ok(wgpu::BindGroupLayoutEntry { binding: entry.binding, visibility, ty, count: entry.count.and_then(NonZero::new) })
}

pub(super) fn dimension(view: ViewDimension) -> wgpu::TextureViewDimension {
    same_name!(view, ViewDimension => TextureViewDimension: D1 D2 D2Array Cube CubeArray D3)
}

pub(super) fn texture_format(format: StorageFormat) -> Result<wgpu::TextureFormat, Error> {
    Ok(same_name!(format, StorageFormat => TextureFormat:
        R8Unorm R8Snorm R8Uint R8Sint Rg8Unorm Rg8Snorm Rg8Uint Rg8Sint
        Rgba8Unorm Rgba8Snorm Rgba8Uint Rgba8Sint Bgra8Unorm
        R16Unorm R16Snorm R16Uint R16Sint R16Float Rg16Unorm Rg16Snorm Rg16Uint Rg16Sint Rg16Float
        Rgba16Unorm Rgba16Snorm Rgba16Uint Rgba16Sint Rgba16Float
        R32Uint R32Sint R32Float Rg32Uint Rg32Sint Rg32Float Rgba32Uint Rgba32Sint Rgba32Float
        Rgb10a2Unorm Rgb10a2Uint Rg11b10Ufloat R64Uint,
        else return Err(lacks(format_args!("the format {format}")))))
}

/// The descriptor of a sampler whose state is fixed. If a comparison sampler has no `compare`, the host sets it.
pub fn sampler_descriptor(sampler: &SamplerDescriptor) -> wgpu::SamplerDescriptor<Option<&'static str>> {
    let address = |mode| same_name!(mode, AddressMode => AddressMode: ClampToEdge Repeat MirrorRepeat);
    let filter = |mode| same_name!(mode, FilterMode => FilterMode: Nearest Linear);
    wgpu::SamplerDescriptor {
        address_mode_u: address(sampler.address_mode_u),
        address_mode_v: address(sampler.address_mode_v),
        address_mode_w: address(sampler.address_mode_w),
        mag_filter: filter(sampler.mag_filter),
        min_filter: filter(sampler.min_filter),
        mipmap_filter: same_name!(sampler.mipmap_filter, FilterMode => MipmapFilterMode: Nearest Linear),
        lod_min_clamp: sampler.lod_min_clamp,
        lod_max_clamp: sampler.lod_max_clamp,
        anisotropy_clamp: sampler.max_anisotropy,
        compare: sampler.compare.map(|compare| {
            same_name!(compare, CompareFunction => CompareFunction:
                Never Less Equal LessEqual Greater NotEqual GreaterEqual Always)
        }),
        ..Default::default()
    }
}

/// The `primitive.topology` that the pipeline of a mesh shader must have. Any other stage has none.
pub fn mesh_topology(entry_point: &EntryPoint) -> Option<wgpu::PrimitiveTopology> {
    entry_point.outputs.iter().find_map(|output| match output.builtin? {
        Builtin::PointIndex => Some(wgpu::PrimitiveTopology::PointList),
        Builtin::LineIndices => Some(wgpu::PrimitiveTopology::LineList),
        Builtin::TriangleIndices => Some(wgpu::PrimitiveTopology::TriangleList),
        _ => None,
    })
}

/// What wgpu has for a WebGPU feature. It has no tiers of texture formats, and leaves the formats
/// in them to the adapter.
pub fn features_for(feature: Feature) -> Result<wgpu::Features, Error> {
    match feature {
        Feature::TextureFormatsTier1 | Feature::TextureFormatsTier2 => {
            Ok(wgpu::Features::TEXTURE_ADAPTER_SPECIFIC_FORMAT_FEATURES | wgpu::Features::TEXTURE_FORMAT_16BIT_NORM)
        }
        _ => feature.as_str().parse().map_err(|_| lacks(format_args!("the feature {feature}"))),
    }
}

/// Options for [`Target::Wgpu`] that use each of `features` in place of its emulation.
///
/// Pass the adapter's features, less any that you do not want, and then ask the device for those that the reflections
/// name. [`Options::push_constants`] stays as it is, since it changes what the host has to do.
///
/// ```
/// # use wgpu_types as wgpu;
/// let options = spv2wgsl::wgpu::options_for(wgpu::Features::SHADER_INT64 | wgpu::Features::POLYGON_MODE_LINE);
/// assert!(options.features.iter().eq(&[spv2wgsl::Feature::ShaderInt64]));
/// ```
pub fn options_for(features: wgpu::Features) -> Options {
    let mut options = Options::default();
    options.target = Target::Wgpu;
    let is_offered = |feature| features_for(feature).is_ok_and(|needed| features.contains(needed));
    let has_emulation = |feature: Feature| feature.is_extension() || feature == Feature::ShaderF16;
    options.features.extend(Feature::ALL.iter().filter(|&&feature| has_emulation(feature) && is_offered(feature)));
    options
}

pub(super) fn lacks(what: fmt::Arguments<'_>) -> Error {
    Error::new(ErrorKind::Unsupported, format!("wgpu does not have {what}"))
}
