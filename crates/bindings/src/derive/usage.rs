//! What several modules do with one element of a descriptor, and the binding that allows it all.

use super::{Place, add_stages};
use crate::{Facts, Subject};
use spv2wgsl_types::binding_array::MOST_UNROLLED;
use spv2wgsl_types::{
    Assumption, Binding, BufferType, DescriptorType, Emulation, Error, ErrorKind, Feature, Options, ResourceLayout,
    Role, SampleType, SamplerType, SetBinding, Setting, Stage, StorageAccess, StorageFormat, Texels, TextureAccess,
    ViewDimension,
};

#[derive(Default)]
pub(super) struct Usage<'a> {
    stages: Vec<Stage>,
    /// Of the bindings for its buffer or image, the one that says most, and the module that has it.
    main: Option<(&'a str, &'a Binding)>,
    /// A binding for its sampler, likewise.
    sampler: Option<(&'a str, &'a Binding)>,
    sampler_types: Vec<SamplerType>,
    is_read: bool,
    is_written: bool,
    /// Some module has it as a texture for atomics.
    is_atomic: bool,
    is_written_in_vertex: bool,
    /// Some module has it as a depth texture.
    is_depth: bool,
    /// Some module knows that it is one.
    holds_depth: bool,
    /// Some module samples it as a texture that is not of depth, or has it as both.
    needs_plain_view: bool,
    /// Some module has it as a texture that is not of depth.
    has_plain_view: bool,
    is_filtered: bool,
    has_size_binding: bool,
    /// The length of the binding array, if it stands for all elements of one.
    count: Option<u32>,
}

/// The part of a layout on which modules cannot meet halfway.
fn kernel(binding: &Binding) -> ResourceLayout {
    let flat = |dimension| if dimension == ViewDimension::D1 { ViewDimension::D2 } else { dimension };
    match binding.layout.resource.essence() {
        ResourceLayout::Buffer { ty: BufferType::ReadOnlyStorage, min_binding_size } => {
            ResourceLayout::Buffer { ty: BufferType::Storage, min_binding_size }
        }
        ResourceLayout::Texture { sample_type, view_dimension, multisampled } => {
            let sample_type =
                if sample_type == SampleType::Depth { SampleType::UnfilterableFloat } else { sample_type };
            ResourceLayout::Texture { sample_type, view_dimension: flat(view_dimension), multisampled }
        }
        ResourceLayout::StorageTexture { format, view_dimension, .. } => {
            ResourceLayout::StorageTexture { access: TextureAccess::ReadWrite, format, view_dimension }
        }
        ResourceLayout::AccelerationStructure { .. } => ResourceLayout::AccelerationStructure { vertex_return: false },
        other => other,
    }
}

fn is_guess(binding: &Binding) -> bool {
    binding.assumed.contains(&Assumption::Format)
}

fn can_meet(ours: &Binding, theirs: &Binding) -> bool {
    use ResourceLayout::{Sampler, StorageTexture, Texture};
    let has_1d = [ours, theirs].map(|binding| {
        binding.emulates == Some(Emulation::OneDimensional)
            || matches!(binding.layout.resource, Texture { view_dimension: ViewDimension::D1, .. })
    });
    let holds = |binding: &Binding, texels: Texels| match binding.layout.resource {
        StorageTexture { format, .. } if texels.is_image() => {
            format == texels.format || is_guess(binding) && format.channel_type() == texels.format.channel_type()
        }
        _ => binding.texels == Some(texels),
    };
    if let Some(texels) = ours.texels.or(theirs.texels) {
        return holds(ours, texels) && holds(theirs, texels);
    }
    match (kernel(ours), kernel(theirs)) {
        // An image and a sampler on one binding are a combined image sampler.
        (Sampler { .. }, Sampler { .. } | Texture { .. }) | (Texture { .. }, Sampler { .. }) => true,
        (StorageTexture { format, view_dimension, .. }, StorageTexture { format: other, view_dimension: view, .. }) => {
            let guess_yields = (is_guess(ours) || is_guess(theirs)) && format.channel_type() == other.channel_type();
            view_dimension == view && (format == other || guess_yields)
        }
        (ours, theirs) => ours == theirs && has_1d[0] == has_1d[1],
    }
}

fn conflict(users: [(&str, &Binding); 2]) -> Error {
    let [first, second] = users.map(|(module, binding)| {
        let name = binding.source_name.as_ref().map(|name| format!(" (`{}`)", name.escape_debug())).unwrap_or_default();
        let kind = binding.texels.map_or(binding.layout.resource.to_string(), |texels| texels.to_string());
        format!("{kind}{name} in {module}")
    });
    let (_, binding) = users[1];
    let error = Error::new(ErrorKind::BindingCollision, format!("{} is {first}, but {second}", binding.origin));
    let subject = Subject::of(binding);
    match subject.named().filter(|_| users[0].1.source_name != binding.source_name) {
        Some(key) => error
            .with_help("if they are different resources, move one by its name with `remap`")
            .with_fix(|fix| _ = fix.remap.insert(key, Setting::Open)),
        None => error.with_help("these modules cannot share a layout"),
    }
}

impl<'a> Usage<'a> {
    pub fn new(count: Option<u32>) -> Self {
        Self { count, ..Self::default() }
    }

    pub fn add(
        &mut self,
        module: &'a str,
        binding: &'a Binding,
        stages: impl IntoIterator<Item = Stage>,
    ) -> Result<(), Error> {
        // A long table of uniform buffers is one of storage buffers, which a module that declares it short cannot know.
        let is_of_long_table = |binding: &Binding| {
            let is_buffer = matches!(binding.layout.resource, ResourceLayout::Buffer { .. });
            self.count > Some(MOST_UNROLLED) && is_buffer && binding.texels.is_none()
        };
        let differs = |&(_, known): &(&str, &Binding)| {
            !(can_meet(known, binding) || is_of_long_table(known) && is_of_long_table(binding))
        };
        if let Some(known) = [self.main, self.sampler].into_iter().flatten().find(differs) {
            return Err(conflict([known, (module, binding)]));
        }
        add_stages(&mut self.stages, stages);
        self.is_written_in_vertex |= binding.layout.is_writable_in_vertex();
        let says_more;
        match binding.layout.resource {
            ResourceLayout::Sampler { .. } => {
                self.sampler.get_or_insert((module, binding));
                return Ok(());
            }
            ResourceLayout::Buffer { ty, .. } => {
                (self.is_read, self.is_written) = (true, self.is_written || ty == BufferType::Storage);
                self.has_size_binding |= binding.texels.is_some() && ty == BufferType::Uniform;
                says_more = binding.texels.is_some() || binding.layout.array_length().is_some();
            }
            ResourceLayout::StorageTexture { access, .. } => {
                self.is_atomic |= access == TextureAccess::Atomic;
                self.is_read |= access != TextureAccess::WriteOnly;
                self.is_written |= access != TextureAccess::ReadOnly;
                says_more = !is_guess(binding) && self.main.is_none_or(|(_, main)| main.texels.is_none());
            }
            ResourceLayout::Texture { sample_type, view_dimension, .. } => {
                let is_second_view = binding.origin.descriptor().is_some_and(|part| part.role == Role::Depth);
                self.is_depth |= sample_type == SampleType::Depth;
                self.holds_depth |= binding.holds_depth();
                self.needs_plain_view |=
                    is_second_view || sample_type != SampleType::Depth && !binding.samplers.is_empty();
                self.has_plain_view |= sample_type != SampleType::Depth;
                self.is_filtered |= sample_type == SampleType::Float;
                says_more = view_dimension != ViewDimension::D1;
            }
            ResourceLayout::AccelerationStructure { vertex_return } => says_more = vertex_return,
        }
        if says_more || self.main.is_none() {
            self.main = Some((module, binding));
        }
        Ok(())
    }

    /// WebGPU filters depth only by comparison. A binding array may have colours too.
    pub fn is_filterable(&self) -> bool {
        self.is_filtered && (!self.holds_depth || self.count.is_some())
    }

    /// Records that one of its samplers serves a texture.
    pub fn add_sampling(&mut self, sampler: &Binding, is_filterable: bool) {
        let ty = match sampler.layout.resource {
            ResourceLayout::Sampler { ty: SamplerType::Filtering } if !is_filterable => SamplerType::NonFiltering,
            ResourceLayout::Sampler { ty } => ty,
            _ => return,
        };
        if let Err(place) = self.sampler_types.binary_search(&ty) {
            self.sampler_types.insert(place, ty);
        }
    }

    /// Whether it takes wgpu's feature for that. Under some options, another stage has it as writable though it only reads.
    fn is_writable_in_vertex(&self, options: &Options) -> bool {
        let needs_writes = self.is_written && options.storage_access == StorageAccess::Used;
        options.target.has(Feature::VertexWritableStorage)
            && (self.is_written_in_vertex || needs_writes && self.stages.contains(&Stage::Vertex))
    }

    /// If the vertex stage makes it read-only and another does write it, translating that stage says so.
    fn access(&self, writable_in_vertex: bool) -> TextureAccess {
        match (self.is_read, self.is_written && (writable_in_vertex || !self.stages.contains(&Stage::Vertex))) {
            (true, true) => TextureAccess::ReadWrite,
            (false, true) => TextureAccess::WriteOnly,
            (_, false) => TextureAccess::ReadOnly,
        }
    }

    /// It leaves out what has its default value.
    pub fn binding(&self, place: Place<'_>, options: &Options) -> SetBinding {
        let mut binding = SetBinding::new(place.binding, DescriptorType::Sampler, &self.stages);
        (binding.name, binding.count) = (place.name.map(str::to_owned), self.count);
        binding.writable_in_vertex = self.is_writable_in_vertex(options);
        let access = self.access(binding.writable_in_vertex);
        if let Some(texels) = self.main.and_then(|(_, main)| main.texels) {
            (binding.ty, binding.format) = (texels.descriptor_type, Some(texels.format));
            (binding.in_buffer, binding.size_binding) = (texels.is_image(), self.has_size_binding);
            binding.access = Some(access);
            return binding;
        }
        let unless_2d = |dimension| Some(dimension).filter(|&dimension| dimension != ViewDimension::D2);
        match self.main.map(|(_, main)| (main.layout.resource, main.emulates)) {
            None | Some((ResourceLayout::Sampler { .. }, _)) => {}
            Some((ResourceLayout::Buffer { ty: BufferType::Uniform, .. }, _)) => {
                binding.ty = DescriptorType::UniformBuffer
            }
            Some((ResourceLayout::Buffer { .. }, _)) => {
                (binding.ty, binding.access) = (DescriptorType::StorageBuffer, Some(access));
            }
            Some((ResourceLayout::StorageTexture { format, view_dimension, .. }, _)) => {
                let needs_atomic = self.is_atomic || format == StorageFormat::R64Uint;
                let access =
                    if needs_atomic && access == TextureAccess::ReadWrite { TextureAccess::Atomic } else { access };
                (binding.ty, binding.access) = (DescriptorType::StorageImage, Some(access));
                (binding.format, binding.view_dimension) = (Some(format), unless_2d(view_dimension));
                binding.in_buffer = !options.target.allows(format, access);
            }
            Some((ResourceLayout::AccelerationStructure { vertex_return }, _)) => {
                (binding.ty, binding.vertex_return) = (DescriptorType::AccelerationStructure, vertex_return);
            }
            Some((ResourceLayout::Texture { sample_type, view_dimension, multisampled }, emulates)) => {
                binding.ty = match emulates {
                    _ if self.sampler.is_some() => DescriptorType::CombinedImageSampler,
                    Some(Emulation::InputAttachment) => DescriptorType::InputAttachment,
                    _ => DescriptorType::SampledImage,
                };
                (binding.view_dimension, binding.multisampled) = (unless_2d(view_dimension), multisampled);
                binding.depth_view =
                    self.is_depth && (self.needs_plain_view || self.has_plain_view && !self.holds_depth);
                let agreed = match sample_type {
                    SampleType::Sint | SampleType::Uint => sample_type,
                    _ if self.is_depth && !binding.depth_view => SampleType::Depth,
                    _ if self.is_filterable() => SampleType::Float,
                    _ => SampleType::UnfilterableFloat,
                };
                binding.sample_type = Some(agreed).filter(|&agreed| agreed != binding.sample_type());
            }
        }
        let is_default = SamplerType::ALL.iter().all(|ty| binding.has_sampler(*ty) == self.sampler_types.contains(ty));
        if !is_default {
            binding.sampler_types.clone_from(&self.sampler_types);
        }
        binding
    }
}
