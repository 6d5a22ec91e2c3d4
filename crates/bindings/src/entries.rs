//! Expands a host's layout into the entries of WebGPU's bind group layouts.

use crate::{Facts, Obstacle, Request, Scope, Subject, assign, invalid_layout, listed_length};
use rustc_hash::FxHashSet;
use spv2wgsl_types::{
    AddressBuffer, BufferType, DescriptorType, Error, ErrorKind, Feature, FilterMode, LayoutEntry, MAX_ADDRESS_BUFFERS,
    Options, PushConstantRange, PushConstants, ResourceKey, ResourceLayout, Role, SampleType, SamplerType, SetBinding,
    SetLayout, Slot, Stage, Target, TextureAccess,
};

/// More than eight full groups hold. It bounds the work that an option file can cause.
const MOST_ENTRIES: usize = 10_000;

/// One WebGPU binding of a host's layout.
#[derive(Clone, Copy, Debug)]
pub struct Entry<'a> {
    pub origin: ResourceKey,
    /// The only variable that it is for, if the layout names one.
    pub name: Option<&'a str>,
    pub group: u32,
    pub layout: LayoutEntry,
}

impl Entry<'_> {
    pub fn slot(&self) -> Slot {
        Slot { group: self.group, binding: self.layout.binding }
    }
}

/// The entries of the options' layout, with their numbers. They depend on no module.
pub fn entries<'a>(options: &'a Options) -> Result<Vec<Entry<'a>>, Error> {
    let Some(layout) = &options.layout else { return Ok(Vec::new()) };
    let mut wanted = Vec::new();
    for set in &layout.sets {
        set.bindings.iter().try_for_each(|binding| add_descriptors(&mut wanted, options, set, binding))?;
    }
    // A buffer that lies in another has no binding, or the host would bind it twice after all.
    wanted.retain(|(Request { subject, .. }, _)| {
        subject.find(&options.alias).is_none_or(|(key, alias)| alias.of == *key)
    });
    let in_buffer = layout.push_constants.as_ref().filter(|_| options.push_constants == PushConstants::Uniform);
    wanted.extend(in_buffer.map(push_constants));
    if layout.address_buffers.len() > MAX_ADDRESS_BUFFERS as usize {
        return Err(invalid_layout(format!("the layout has more than {MAX_ADDRESS_BUFFERS} address buffers")));
    }
    for (number, buffer) in (0..).zip(&layout.address_buffers) {
        wanted.push(address_buffer(number, buffer)?);
    }
    // An entry that a mesh or task shader can see needs their feature, so only a layout for those stages has any.
    let of_meshes = Stage::Task.flag() | Stage::Mesh.flag();
    if !options.target.has(Feature::MeshShader) {
        wanted.iter_mut().for_each(|(_, entry)| entry.visibility &= !of_meshes);
    }
    let has_meshes =
        options.device_has(Feature::MeshShader) || wanted.iter().any(|(_, entry)| entry.visibility & of_meshes != 0);
    for &origin in &layout.added {
        let mut entry = added(origin)?;
        entry.visibility |= if has_meshes { of_meshes } else { 0 };
        wanted.push((Request::new(Subject { origin, name: "" }), entry));
    }

    let (requests, layouts): (Vec<Request<'a>>, Vec<LayoutEntry>) = wanted.into_iter().unzip();
    let mut seen = FxHashSet::default();
    if let Some(twice) = requests.iter().find(|request| !seen.insert((request.subject.origin, request.subject.name))) {
        return Err(invalid_layout(format!("the layout lists {} twice", twice.subject))
            .with_help("if they are different resources on one binding, give each the `name` of its variable"));
    }
    let slots = assign(&requests, options, Scope::Pipeline).map_err(|obstacle| {
        let kind =
            if matches!(obstacle, Obstacle::Collision { .. }) { ErrorKind::BindingCollision } else { ErrorKind::Limit };
        Error::new(kind, format!("in the layout, {}", obstacle.describe(&requests)))
    })?;
    let entry = |((request, layout), slot): ((&Request<'a>, LayoutEntry), Slot)| Entry {
        origin: request.subject.origin,
        name: Some(request.subject.name).filter(|name| !name.is_empty()),
        group: slot.group,
        layout: LayoutEntry { binding: slot.binding, ..layout },
    };
    Ok(requests.iter().zip(layouts).zip(slots).map(entry).collect())
}

/// An entry that has yet to get its number.
fn unnumbered(resource: ResourceLayout, stages: &[Stage], has_dynamic_offset: bool) -> LayoutEntry {
    let stages = stages.iter().filter(|&&stage| stage != Stage::Vertex || !resource.is_writable());
    let visibility = stages.fold(0, |flags, stage| flags | stage.flag());
    LayoutEntry { binding: 0, visibility, resource, has_dynamic_offset, count: None }
}

fn add_descriptors<'a>(
    wanted: &mut Vec<(Request<'a>, LayoutEntry)>,
    options: &Options,
    set: &SetLayout,
    binding: &'a SetBinding,
) -> Result<(), Error> {
    let count = listed_length(options, set.set, binding);
    let parts = parts(binding, options.target, count.is_some()).map_err(|problem| {
        invalid_layout(format!("in the layout, binding {} of set {} {problem}", binding.binding, set.set))
    })?;
    let is_dynamic = matches!(binding.ty, DescriptorType::UniformBufferDynamic | DescriptorType::StorageBufferDynamic);
    for element in if count.is_some() { 0..1 } else { binding.elements() } {
        if wanted.len() > MOST_ENTRIES {
            return Err(Error::new(ErrorKind::Limit, format!("the layout has more than {MOST_ENTRIES} bindings")));
        }
        for &(role, resource) in &parts {
            let origin = ResourceKey::Descriptor { set: set.set, binding: binding.binding, element, role };
            let subject = Subject { origin, name: binding.name.as_deref().unwrap_or_default() };
            let request = Request { group: set.group, is_binding_array: count.is_some(), ..Request::new(subject) };
            let mut entry = LayoutEntry { count, ..unnumbered(resource, &binding.stages, is_dynamic) };
            if binding.writable_in_vertex && binding.stages.contains(&Stage::Vertex) {
                entry.visibility |= Stage::Vertex.flag();
            }
            wanted.push((request, entry));
        }
    }
    Ok(())
}

/// The WebGPU bindings that one descriptor becomes, or what is wrong with it.
fn parts(binding: &SetBinding, target: Target, is_array: bool) -> Result<Vec<(Role, ResourceLayout)>, &'static str> {
    // The size differs between the modules that share a layout, so WebGPU checks it at each draw.
    let buffer = |ty| vec![(Role::Resource, ResourceLayout::Buffer { ty, min_binding_size: 0 })];
    let storage = buffer(if binding.access() == TextureAccess::ReadOnly {
        BufferType::ReadOnlyStorage
    } else {
        BufferType::Storage
    });
    Ok(match binding.ty {
        _ if binding.writable_in_vertex && !target.has(Feature::VertexWritableStorage) => {
            return Err("is `writableInVertex`, which WebGPU does not allow");
        }
        DescriptorType::UniformBuffer if is_array => storage,
        DescriptorType::UniformBuffer | DescriptorType::UniformBufferDynamic => buffer(BufferType::Uniform),
        DescriptorType::StorageBuffer | DescriptorType::StorageBufferDynamic => storage,
        DescriptorType::UniformTexelBuffer | DescriptorType::StorageTexelBuffer => {
            binding.format.ok_or("is a texel buffer, and needs a `format`")?;
            let size = (Role::Size, ResourceLayout::Buffer { ty: BufferType::Uniform, min_binding_size: 0 });
            storage.into_iter().chain(binding.size_binding.then_some(size)).collect()
        }
        DescriptorType::StorageImage if binding.texels().is_some() => storage,
        DescriptorType::StorageImage => {
            let format = binding.format.ok_or("is a storage image, and needs a `format`")?;
            let (access, view_dimension) = (binding.access(), binding.view_dimension());
            if !target.allows(format, access) {
                return Err("has an `access` that WebGPU lacks for its `format`, and so needs `inBuffer`");
            }
            vec![(Role::Resource, ResourceLayout::StorageTexture { access, format, view_dimension })]
        }
        DescriptorType::SampledImage | DescriptorType::InputAttachment => textures(binding)?,
        DescriptorType::Sampler => samplers(binding, Role::Resource),
        DescriptorType::CombinedImageSampler => [textures(binding)?, samplers(binding, Role::Sampler)].concat(),
        DescriptorType::AccelerationStructure if target.has(Feature::RayQuery) => {
            vec![(Role::Resource, ResourceLayout::AccelerationStructure { vertex_return: binding.vertex_return })]
        }
        _ => return Err("has a `type` that WebGPU lacks"),
    })
}

fn textures(binding: &SetBinding) -> Result<Vec<(Role, ResourceLayout)>, &'static str> {
    let (view_dimension, multisampled) = (binding.view_dimension(), binding.multisampled);
    let texture = |sample_type| ResourceLayout::Texture { sample_type, view_dimension, multisampled };
    match binding.sample_type() {
        SampleType::Float if multisampled => Err("is multisampled, so its `sampleType` cannot be `float`"),
        plain @ (SampleType::UnfilterableFloat | SampleType::Float) if binding.depth_view => {
            Ok(vec![(Role::Resource, texture(plain)), (Role::Depth, texture(SampleType::Depth))])
        }
        _ if binding.depth_view => {
            Err("has a `depthView`, so its `sampleType` must be `float` or `unfilterable-float`")
        }
        only => Ok(vec![(Role::Resource, texture(only))]),
    }
}

/// The first sampler has the role `first`, whatever its type.
fn samplers(binding: &SetBinding, first: Role) -> Vec<(Role, ResourceLayout)> {
    let all = [
        (first, SamplerType::Filtering),
        (Role::NonFiltering, SamplerType::NonFiltering),
        (Role::Comparison, SamplerType::Comparison),
    ];
    let present = all.into_iter().filter(|&(_, ty)| binding.has_sampler(ty)).enumerate();
    present.map(|(index, (role, ty))| (if index == 0 { first } else { role }, ResourceLayout::Sampler { ty })).collect()
}

fn push_constants(range: &PushConstantRange) -> (Request<'static>, LayoutEntry) {
    let request = Request::new(Subject { origin: ResourceKey::PushConstants, name: "" });
    // WGSL pads a struct to its alignment, which is at most 16.
    let min_binding_size = u64::from(range.size).next_multiple_of(16);
    let buffer = ResourceLayout::Buffer { ty: BufferType::Uniform, min_binding_size };
    (Request { slot: range.slot, ..request }, unnumbered(buffer, &range.stages, range.dynamic_offset.unwrap_or(true)))
}

fn address_buffer(number: u32, buffer: &AddressBuffer) -> Result<(Request<'static>, LayoutEntry), Error> {
    let origin = ResourceKey::AddressBuffer(number);
    if buffer.writable && buffer.stages.contains(&Stage::Vertex) {
        return Err(invalid_layout(format!("in the layout, {origin} is writable, so no vertex shader can see it")));
    }
    let request = Request::new(Subject { origin, name: "" });
    let ty = if buffer.writable { BufferType::Storage } else { BufferType::ReadOnlyStorage };
    Ok((request, unnumbered(ResourceLayout::Buffer { ty, min_binding_size: 4 }, &buffer.stages, false)))
}

fn added(origin: ResourceKey) -> Result<LayoutEntry, Error> {
    let sampler = |ty| Ok(unnumbered(ResourceLayout::Sampler { ty }, Stage::OF_WEBGPU, false));
    match origin {
        ResourceKey::DrawParameters | ResourceKey::Viewport => {
            let buffer = ResourceLayout::Buffer { ty: BufferType::Uniform, min_binding_size: 16 };
            Ok(unnumbered(buffer, &[Stage::Vertex, Stage::Fragment], false))
        }
        ResourceKey::ConstantSampler { comparison: true, .. } => sampler(SamplerType::Comparison),
        ResourceKey::ConstantSampler { filter: FilterMode::Nearest, .. } => sampler(SamplerType::NonFiltering),
        ResourceKey::ConstantSampler { .. } => sampler(SamplerType::Filtering),
        ResourceKey::AddressBuffer(_) => Err(invalid_layout(format!("{origin} belongs under `addressBuffers`"))),
        _ => Err(invalid_layout(format!(
            "the layout has {origin} under `added`, and the translator adds no such binding"
        ))),
    }
}
