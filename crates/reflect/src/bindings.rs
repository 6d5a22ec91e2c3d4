//! One binding, from its row in the table of resources and the type of its variable.

use crate::{members, source_name};
use spv2wgsl_ir::{Global, Module, ResourceKind, Scalar, Space, Texture, TextureClass, TextureSource, Type, TypeKind};
use spv2wgsl_types::{
    Assumption, Binding, BufferType, LayoutEntry, ResourceLayout, SampleType, SamplerType, ViewDimension,
};

/// Describes a variable's binding, if it has one. The caller fills in its visibility and its filtering, which depend on
/// the entry points and on other bindings.
pub(crate) fn describe(module: &Module, global: Global, name: String) -> Option<Binding> {
    let (resource, ty) = (module.resource_of(global)?, module.pointee(module[global].value));
    let slot = resource.slot?;
    let (mut assumed, mut emulates) = (None, None);
    let layout = match resource.kind {
        ResourceKind::Buffer { block, .. }
        | ResourceKind::PushConstants { block }
        | ResourceKind::Viewport { block }
        | ResourceKind::DrawParameters { block } => buffer(module, global, block),
        ResourceKind::AddressBuffer(_) => buffer(module, global, Type::U32),
        ResourceKind::TexelCount { .. } => buffer(module, global, ty),
        ResourceKind::Texture(source) => {
            let texture = module.types.as_texture(ty)?;
            (assumed, emulates) = (assumption(texture, source), source.emulates);
            texture_layout(texture)
        }
        ResourceKind::Sampler { .. } => sampler(module.types.kind(ty) == TypeKind::Sampler { comparison: true }),
        ResourceKind::ConstantSampler { comparison, .. } => sampler(comparison),
        ResourceKind::AccelerationStructure { .. } => {
            ResourceLayout::AccelerationStructure { vertex_return: module.ray_type(ty)?.has_vertices() }
        }
    };
    let origin = resource.kind.key();
    let size = match layout {
        ResourceLayout::Buffer { min_binding_size, .. } => Some(min_binding_size),
        _ => None,
    };
    Some(Binding {
        group: slot.group,
        layout: LayoutEntry {
            binding: slot.binding,
            visibility: 0,
            resource: layout,
            has_dynamic_offset: false,
            count: resource.count,
        },
        name,
        source_name: source_name(module, resource.source_name),
        origin,
        descriptor: origin.descriptor(),
        size,
        members: members::of(module, resource),
        sampler_descriptor: resource.sampler,
        samplers: Vec::new(),
        assumed: assumed.into_iter().collect(),
        emulates,
        texels: resource.texels,
    })
}

fn buffer(module: &Module, global: Global, block: Type) -> ResourceLayout {
    let variable = module[global].value;
    let space = module.space(variable).unwrap_or(Space::Storage);
    let ty = match (space, module[global].writable) {
        (Space::Uniform, _) => BufferType::Uniform,
        (_, true) => BufferType::Storage,
        _ => BufferType::ReadOnlyStorage,
    };
    // A buffer that is declared as an array of words must still be large enough for the SPIR-V block.
    let held = module.types.extent(block, space).unwrap_or(0).next_multiple_of(4);
    ResourceLayout::Buffer { ty, min_binding_size: module.types.layout(module.pointee(variable)).size.max(held).into() }
}

fn sampler(comparison: bool) -> ResourceLayout {
    ResourceLayout::Sampler { ty: if comparison { SamplerType::Comparison } else { SamplerType::Filtering } }
}

fn texture_layout(Texture { dimension: view_dimension, multisampled, class }: Texture) -> ResourceLayout {
    let sample_type = match class {
        TextureClass::Storage(format, access) => {
            return ResourceLayout::StorageTexture { access, format, view_dimension };
        }
        TextureClass::Sampled(Scalar::I32) => SampleType::Sint,
        TextureClass::Sampled(Scalar::U32) => SampleType::Uint,
        TextureClass::Sampled(_) => SampleType::UnfilterableFloat,
        TextureClass::Depth => SampleType::Depth,
    };
    ResourceLayout::Texture { sample_type, view_dimension, multisampled }
}

/// What the layout of a texture had to guess, because neither the module nor the options say.
fn assumption(texture: Texture, source: TextureSource) -> Option<Assumption> {
    match texture.class {
        TextureClass::Depth if !source.holds_depth => Some(Assumption::Depth),
        _ if source.described => None,
        TextureClass::Storage(..) if source.image.format.is_none() => Some(Assumption::Format),
        TextureClass::Sampled(Scalar::F32) if texture.dimension != ViewDimension::D3 => Some(Assumption::NotDepth),
        _ => None,
    }
}
