//! Describes a lowered module to the host, in WebGPU's terms.

mod language;
mod limits;
mod members;

use crate::memory::extent;
use rustc_hash::FxHashSet;
use smallvec::SmallVec;
use spv2wgsl_ir::{self as ir, Attributes, Global, Module, Name, Scalar, Space, Table, TextureClass, Type, TypeKind};
use spv2wgsl_types::*;

/// The reflection of a lowered module, given what the printer named things and which features its
/// text enables.
pub fn reflect(
    module: &Module,
    entry_names: Vec<String>,
    variable_name: impl Fn(Global) -> String,
    mut features: Vec<Feature>,
) -> Reflection {
    let slot = |global: Global| module[global].resource.and_then(|resource| resource.slot);
    let mut bound: SmallVec<[Global; 16]> = module.globals.handles().filter(|&global| slot(global).is_some()).collect();
    bound.sort_by_key(|&global| slot(global));
    let mut indices: Table<Global, Option<usize>> = Table::of(&module.globals);
    (0..).zip(&bound).for_each(|(index, &global)| indices[global] = Some(index));

    let mut bindings = Vec::with_capacity(bound.len());
    bindings.extend(bound.iter().filter_map(|&global| binding(module, global, variable_name(global))));
    let pairs = module.sampler_pairs.iter().filter_map(|&(texture, sampler)| indices[texture].zip(indices[sampler]));
    if !module.sampler_pairs.is_empty() {
        pair_up(&mut bindings, pairs.collect());
    }

    let entry_points: Vec<EntryPoint> = module
        .entry_points
        .iter()
        .zip(entry_names)
        .map(|(entry, name)| entry_point(module, entry, name, &indices))
        .collect();
    for entry in &entry_points {
        entry.bindings.iter().for_each(|&index| bindings[index].layout.visibility |= entry.stage.flag());
    }
    for binding in &bindings {
        if let ResourceLayout::StorageTexture { access, format, .. } = binding.layout.resource {
            features.extend(format.feature(access));
        }
    }
    features.sort_unstable();
    features.dedup();
    let language_features = language::extensions(module, &entry_points, &bindings);
    let limits = limits::above_defaults(module, &entry_points, &bindings);
    Reflection {
        version: REFLECTION_VERSION,
        entry_points,
        bindings,
        overrides: overrides(module),
        features,
        language_features,
        limits,
    }
}

fn source_name(module: &Module, name: Name) -> Option<String> {
    name.is_some().then(|| module.text(name).to_owned())
}

fn binding(module: &Module, global: Global, name: String) -> Option<Binding> {
    let (data, resource) = (module[global], module[global].resource?);
    let (ty, slot) = (module.pointee(data.value), resource.slot?);
    let mut assumed = Vec::new();
    let layout = match module.types.kind(ty) {
        TypeKind::Sampler { comparison: true } => ResourceLayout::Sampler { ty: SamplerType::Comparison },
        // Both are settled once it is known what samples what.
        TypeKind::Sampler { .. } => ResourceLayout::Sampler { ty: SamplerType::Filtering },
        TypeKind::Texture(ir::Texture { dimension: view_dimension, multisampled, class }) => match class {
            TextureClass::Storage(format, access) => {
                let known = resource.described || resource.image.is_some_and(|image| image.format.is_some());
                assumed.extend((!known).then_some(Assumption::Format));
                ResourceLayout::StorageTexture { access, format, view_dimension }
            }
            _ => {
                let sample_type = match class {
                    TextureClass::Sampled(Scalar::I32) => SampleType::Sint,
                    TextureClass::Sampled(Scalar::U32) => SampleType::Uint,
                    TextureClass::Sampled(_) => SampleType::UnfilterableFloat,
                    _ => SampleType::Depth,
                };
                let may_be_depth = sample_type == SampleType::UnfilterableFloat && view_dimension != ViewDimension::D3;
                assumed.extend((may_be_depth && !resource.described).then_some(Assumption::NotDepth));
                ResourceLayout::Texture { sample_type, view_dimension, multisampled }
            }
        },
        _ => {
            let space = module.space(data.value)?;
            let buffer_type = match (space, data.writable) {
                (Space::Uniform, _) => BufferType::Uniform,
                (_, true) => BufferType::Storage,
                _ => BufferType::ReadOnlyStorage,
            };
            // An array of words says nothing of the block that it holds.
            let held = extent(&module.types, resource.source_type, space).unwrap_or(0).next_multiple_of(4);
            ResourceLayout::Buffer { ty: buffer_type, min_binding_size: module.types.layout(ty).size.max(held).into() }
        }
    };
    let sampler_descriptor = match resource.key {
        ResourceKey::ConstantSampler { address, filter, .. } => Some(SamplerDescriptor {
            address_mode_u: address,
            address_mode_v: address,
            address_mode_w: address,
            mag_filter: filter,
            min_filter: filter,
            mipmap_filter: filter,
        }),
        _ => None,
    };
    Some(Binding {
        group: slot.group,
        layout: LayoutEntry { binding: slot.binding, visibility: 0, resource: layout },
        name,
        source_name: source_name(module, resource.source_name),
        origin: resource.key,
        members: members::of(module, resource.source_type),
        sampler_descriptor,
        samplers: Vec::new(),
        assumed,
        emulates: resource.emulates,
    })
}

/// Records which samplers each texture is used with, and makes their layouts agree on filtering.
fn pair_up(bindings: &mut [Binding], mut pairs: Vec<(usize, usize)>) {
    pairs.sort_unstable();
    pairs.dedup();
    // A texture that is also compared holds depth, and WebGPU filters that only by comparison.
    let also_compared: FxHashSet<ResourceKey> = bindings
        .iter()
        .filter_map(|binding| match binding.origin {
            ResourceKey::Descriptor { set, binding, element, role: Role::Depth } => {
                Some(ResourceKey::Descriptor { set, binding, element, role: Role::Resource })
            }
            _ => None,
        })
        .collect();
    let mut can_filter = |binding: &mut Binding| {
        let holds_depth = also_compared.contains(&binding.origin);
        binding.assumed.retain(|_| !holds_depth);
        matches!(binding.layout.resource, ResourceLayout::Texture { sample_type: SampleType::UnfilterableFloat, .. })
            && !holds_depth
    };
    let filterable: SmallVec<[bool; 32]> = bindings.iter_mut().map(&mut can_filter).collect();
    for &(texture, sampler) in &pairs {
        bindings[texture].samplers.push(sampler);
        let nearest =
            bindings[sampler].sampler_descriptor.is_some_and(|descriptor| descriptor.mag_filter == FilterMode::Nearest);
        if let ResourceLayout::Sampler { ty: ty @ SamplerType::Filtering } = &mut bindings[sampler].layout.resource
            && (nearest || !filterable[texture])
        {
            *ty = SamplerType::NonFiltering;
        }
    }
    for (texture, sampler) in pairs {
        if bindings[sampler].layout.resource != (ResourceLayout::Sampler { ty: SamplerType::Filtering }) {
            continue;
        }
        if let ResourceLayout::Texture { sample_type, .. } = &mut bindings[texture].layout.resource {
            *sample_type = SampleType::Float;
        }
        for binding in [texture, sampler] {
            let Binding { assumed, sampler_descriptor, .. } = &mut bindings[binding];
            if sampler_descriptor.is_none() && !assumed.contains(&Assumption::Filtering) {
                assumed.insert(0, Assumption::Filtering);
            }
        }
    }
}

fn entry_point(
    module: &Module,
    entry: &ir::EntryPoint,
    name: String,
    indices: &Table<Global, Option<usize>>,
) -> EntryPoint {
    let result = module[entry.function].result;
    let inputs = module
        .params(entry.function)
        .iter()
        .zip(&entry.parameters)
        .map(|(&param, &attributes)| varying(module, module.ty(param), attributes));
    let members = module.types.members(result).iter().filter_map(|member| Some((member.ty, member.attributes?)));
    let outputs = members
        .chain(entry.result.map(|attributes| (result, attributes)))
        .map(|(ty, attributes)| varying(module, ty, attributes));
    let mut bindings: Vec<usize> = entry.globals.iter().filter_map(|&global| indices[global]).collect();
    bindings.sort_unstable();
    let immediate = entry
        .globals
        .iter()
        .map(|&global| module[global])
        .find(|data| module.space(data.value) == Some(Space::Immediate));
    EntryPoint {
        name,
        source_name: module.text(entry.name).to_owned(),
        stage: entry.stage,
        workgroup_size: (entry.stage == Stage::Compute).then_some(entry.default_workgroup_size),
        inputs: inputs.collect(),
        outputs: outputs.collect(),
        bindings,
        immediate: immediate.map(|data| Immediate {
            size: module.types.layout(module.pointee(data.value)).size.next_multiple_of(4),
            members: data.resource.map(|resource| members::of(module, resource.source_type)).unwrap_or_default(),
        }),
    }
}

fn varying(module: &Module, ty: Type, attributes: Attributes) -> Varying {
    let Attributes { builtin, location, blend_src, interpolation, sampling, .. } = attributes;
    let (scalar, components) = ty.shape().unwrap_or((Scalar::F32, module.types.part_count(ty)));
    let source_name = source_name(module, attributes.source_name);
    Varying { source_name, location, builtin, blend_src, scalar: scalar.wgsl(), components, interpolation, sampling }
}

fn overrides(module: &Module) -> Vec<Override> {
    let describe = |constant: &ir::Override| {
        let (scalar, bits) = (module.ty(constant.default).scalar()?, module.bits(constant.default)?);
        let value: ConstantValue = match scalar {
            _ if scalar.is_float() => scalar.decode_float(bits).into(),
            Scalar::I64 => (bits as i64).into(),
            Scalar::U64 => bits.into(),
            _ if scalar.is_signed() => (scalar.sign_extend(bits) as f64).into(),
            _ => (bits as f64).into(),
        };
        let (id, fixed, value) = (constant.id, constant.fixed, Some(value).filter(|value| value.to_f64().is_finite()));
        Some(Override { id, source_name: source_name(module, constant.name), scalar: scalar.wgsl(), value, fixed })
    };
    // A second declaration of an id is an alias of the first.
    let distinct = |constant: &&ir::Override| constant.fixed.is_some() || module.op(constant.value) == ir::Op::Override;
    module.overrides.iter().filter(distinct).filter_map(describe).collect()
}
