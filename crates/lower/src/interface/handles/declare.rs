//! Declares the texture or sampler that an element of a variable becomes, given how it is used.

use super::{Handles, Usage, View, image_of, untraceable};
use crate::common::{descriptors, invalid_option};
use spv2wgsl_bindings::{Facts, unsuited};
use spv2wgsl_ir::{
    ConstantSampler, Descriptor, Dim, GlobalData, Image, Immediate, MemoryFlags, Module, Op, ResourceKind, Result,
    SamplerRole, Scalar, Space, Texture, TextureClass, TextureSource, TypeKind, Value, unsupported,
};
use spv2wgsl_types::{
    AddressMode, DescriptorType, Emulation, FilterMode, Role, SampleType, Setting, StorageAccess, StorageFormat,
    TextureAccess, ViewDimension,
};

impl Handles<'_> {
    pub(super) fn texture(&mut self, module: &mut Module, root: Value, element: u32, compares: bool) -> Result<Value> {
        let (Some(global), Some(image)) = (module.as_global(root), image_of(module, root)) else {
            return Err(untraceable());
        };
        let (usage, descriptor) =
            (self.usage_of(module, root, element), descriptors::descriptor(module, global, element)?);
        let options = descriptors::options(module, self.context, descriptor);
        let is_all_depth = self.declared_depth(module, root, element) == Some(true);
        // A size query works on either view, so an image that is otherwise only compared needs just the depth view.
        let depth = compares || is_all_depth || usage.compared && !usage.read;
        let identity = (root, element, if depth { View::DepthTexture } else { View::Texture });
        if let Some(&made) = self.made.get(&identity) {
            return Ok(made);
        }
        let describe = || descriptors::subject(module, descriptor, Role::Resource);
        let channel = usage.channel(image);
        // The comparison need never run on colours, if the image is there for something else too.
        let may_be_unused = !usage.holds_depth || usage.read || self.context.has_partners;
        let class = if let Some(format) = self.atomic_format(module, root, descriptor, image, usage) {
            TextureClass::Storage(format, TextureAccess::Atomic)
        } else if image.storage {
            self.storage_class(module, image.format, channel, usage, descriptor, module[global].decorations.memory)?
        } else if !depth {
            TextureClass::Sampled(channel)
        } else if (options.depth != Some(false) || may_be_unused) && channel == Scalar::F32 && image.dim != Dim::D3 {
            TextureClass::Depth
        } else if options.depth.is_some() && (!usage.compared || channel == Scalar::F32 && image.dim != Dim::D3) {
            let error =
                invalid_option(format!("the option `depth` does not fit the type or the use of {}", describe()));
            let key = descriptors::options_key(module, self.context, descriptor);
            return Err(error.with_fix(|fix| fix.resource(key).depth = Setting::Given(usage.compared)));
        } else if !usage.compared {
            return Err(unsuited(format!("{} cannot hold depth, as the layout says it does", describe())));
        } else {
            return Err(unsupported("a depth comparison with an image of integers"));
        };
        let texels = self.in_buffer(module, descriptor, image, class, usage)?;
        let (dimension, emulates) = view(image, usage.needs_2d || depth);
        let is_depth_view = depth && usage.read && !is_all_depth;
        let described = if image.storage { options.format.is_some() } else { options.depth.is_some() };
        let holds_depth = self.holds_depth(module, root, element);
        let source = TextureSource { descriptor, image, is_depth_view, holds_depth, emulates, described };
        let resource = ResourceKind::Texture(source);
        let texture = TypeKind::Texture(Texture { dimension, multisampled: image.multisampled, class });
        let made = self.declare(module, root, element, if is_depth_view { "_depth" } else { "" }, texture, resource);
        if let Some(resource) = module.as_global(made).and_then(|global| module[global].resource) {
            module[resource].texels = texels;
        }
        self.made.insert(identity, made);
        Ok(made)
    }

    pub(super) fn storage_class(
        &self,
        module: &Module,
        declared: Option<StorageFormat>,
        channel: Scalar,
        usage: Usage,
        descriptor: Descriptor,
        memory: MemoryFlags,
    ) -> Result<TextureClass> {
        let options = descriptors::options(module, self.context, descriptor);
        let listed = descriptors::in_layout(module, self.context, descriptor);
        let listed = listed.filter(|binding| binding.ty == DescriptorType::StorageImage);
        let describe = || descriptors::subject(module, descriptor, Role::Resource);
        let key = || descriptors::options_key(module, self.context, descriptor);
        let format =
            options.format.or(declared).or(listed.and_then(|binding| binding.format)).unwrap_or(match channel {
                Scalar::I32 => StorageFormat::Rgba32Sint,
                Scalar::U32 => StorageFormat::Rgba32Uint,
                Scalar::U64 => StorageFormat::R64Uint,
                _ => StorageFormat::Rgba32Float,
            });
        self.check_format(module, descriptor, format, channel)?;
        let may_read = !memory.contains(MemoryFlags::NON_READABLE);
        let (read, written) = match self.context.options.storage_access {
            StorageAccess::Declared => {
                (usage.read || may_read, usage.written || !memory.contains(MemoryFlags::NON_WRITABLE))
            }
            _ if usage.read || usage.written => (usage.read, usage.written),
            // Only its size is asked for, and a vertex shader can have nothing writable.
            _ if memory.contains(MemoryFlags::NON_WRITABLE) => (true, false),
            _ => (may_read, !may_read),
        };
        let needed = match (read, written) {
            // No other access lets wgpu both read and write that format.
            (true, true) if format == StorageFormat::R64Uint && !usage.atomic => TextureAccess::Atomic,
            (true, true) => TextureAccess::ReadWrite,
            (false, true) => TextureAccess::WriteOnly,
            (_, false) => TextureAccess::ReadOnly,
        };
        let covers = |access: &TextureAccess| match access {
            TextureAccess::WriteOnly => !usage.read,
            TextureAccess::ReadOnly => !usage.written,
            // Atomics that a texture can do do not come here.
            TextureAccess::Atomic => !usage.atomic,
            _ => true,
        };
        if let Some(binding) = listed.filter(|binding| usage.written && binding.access() == TextureAccess::ReadOnly) {
            return Err(descriptors::read_only_in_layout(module, descriptor, binding));
        }
        let access = options.access.or(listed.map(Facts::access).filter(covers)).unwrap_or(needed);
        if !covers(&access) {
            return Err(invalid_option(format!("{access} access does not cover the use of {}", describe()))
                .with_fix(|fix| fix.resource(key()).access = Setting::Given(needed)));
        }
        Ok(TextureClass::Storage(format, access))
    }

    pub(super) fn check_format(
        &self,
        module: &Module,
        descriptor: Descriptor,
        format: StorageFormat,
        channel: Scalar,
    ) -> Result {
        if channel.suits(format) {
            return Ok(());
        }
        let subject = descriptors::subject(module, descriptor, Role::Resource);
        let key = descriptors::options_key(module, self.context, descriptor);
        let message = format!("{format} does not hold the {} texels of {subject}", channel.name());
        Err(invalid_option(message).with_fix(|fix| fix.resource(key).format = Setting::Open))
    }

    /// Whether an element is bound as a depth texture, if the options say.
    fn declared_depth(&self, module: &Module, root: Value, element: u32) -> Option<bool> {
        let descriptor =
            module.as_global(root).and_then(|global| descriptors::descriptor(module, global, element).ok());
        let given = descriptor.and_then(|descriptor| descriptors::options(module, self.context, descriptor).depth);
        let listed = || self.in_layout(module, root, element).map(Facts::sample_type) == Some(SampleType::Depth);
        given.or_else(|| listed().then_some(true))
    }

    /// Whether an element is known to hold depth. A binding array may have colours beside those that a comparison names,
    /// and another entry point may be bound to another image.
    fn holds_depth(&self, module: &Module, root: Value, element: u32) -> bool {
        let usage = self.usage_of(module, root, element);
        let has_other_readers = usage.read && module.as_global(root).is_some_and(|global| self.users[global] > 1);
        let is_named = usage.holds_depth && !has_other_readers && self.array_length(module, root).is_none();
        self.declared_depth(module, root, element).unwrap_or(is_named)
    }

    /// Whether only the host knows which of an element's two bindings has the image.
    pub(super) fn is_in_either_view(&self, module: &Module, root: Value, element: u32) -> bool {
        let usage = self.usage_of(module, root, element);
        usage.compared && usage.read && !self.holds_depth(module, root, element)
    }

    /// WebGPU filters no integers, and depth only by comparison.
    pub(super) fn is_filterable(&self, module: &Module, root: Value, element: u32) -> bool {
        image_of(module, root).is_some_and(|image| image.sampled_type.is_float())
            && !self.holds_depth(module, root, element)
            && self.in_layout(module, root, element).is_none_or(|binding| binding.sample_type() == SampleType::Float)
    }

    /// The sampler that `op` needs. A second one is declared only where an element is used in two ways.
    pub(super) fn sampler(
        &mut self,
        module: &mut Module,
        root: Value,
        element: u32,
        view: View,
        op: Op,
    ) -> Result<Value> {
        let Some(global) = module.as_global(root) else { return self.constant_sampler(module, root, view, op) };
        let usage = self.usage_of(module, root, element);
        let view = if view == View::NonFilteringSampler && !usage.sampler_filters { View::Sampler } else { view };
        if let Some(&made) = self.made.get(&(root, element, view)) {
            return Ok(made);
        }
        let descriptor = descriptors::descriptor(module, global, element)?;
        let is_beside_image = match self.in_layout(module, root, element) {
            Some(binding) => binding.ty == DescriptorType::CombinedImageSampler,
            None => module[global].descriptor.is_some_and(|slot| self.image_slots.contains(&slot)),
        };
        let (role, suffix) = match view {
            View::ComparisonSampler if usage.sampler_plain => (SamplerRole::Comparison, "_comparison"),
            // Where a layout has only a comparison sampler, that one is the first.
            View::Sampler if usage.sampler_compares && !usage.sampler_plain => (SamplerRole::NonFiltering, "_plain"),
            View::NonFilteringSampler => (SamplerRole::NonFiltering, "_non_filtering"),
            _ if image_of(module, root).is_some() => (SamplerRole::Combined, "_sampler"),
            _ if is_beside_image => (SamplerRole::BesideImage, ""),
            _ => (SamplerRole::Alone, ""),
        };
        let resource = ResourceKind::Sampler { descriptor, role };
        let kind = TypeKind::Sampler { comparison: view == View::ComparisonSampler };
        let made = self.declare(module, root, element, suffix, kind, resource);
        self.made.insert((root, element, view), made);
        Ok(made)
    }

    fn constant_sampler(&mut self, module: &mut Module, root: Value, view: View, op: Op) -> Result<Value> {
        let Immediate::Sampler(ConstantSampler { address, filter, .. }) = module[root].immediate else {
            return Err(untraceable());
        };
        // The `samplers` pass adds a border, and does the filtering that WebGPU does not.
        let address = address.unwrap_or(AddressMode::ClampToEdge);
        // A gather takes four texels as they are, whatever the filter.
        let gathers_unfiltered = view == View::NonFilteringSampler && op == Op::ImageGather;
        let filter = if gathers_unfiltered { FilterMode::Nearest } else { filter };
        let comparison = view == View::ComparisonSampler;
        let resource = ResourceKind::ConstantSampler { address, filter, comparison };
        if let Some(&made) = self.constant_samplers.get(&resource.key()) {
            return Ok(made);
        }
        let made = self.declare(module, root, 0, "", TypeKind::Sampler { comparison }, resource);
        self.constant_samplers.insert(resource.key(), made);
        Ok(made)
    }

    fn declare(
        &self,
        module: &mut Module,
        root: Value,
        element: u32,
        suffix: &str,
        kind: TypeKind,
        resource: ResourceKind,
    ) -> Value {
        let resource = module.add_resource(resource, module[root].name);
        let count = self.array_length(module, root);
        module[resource].count = count;
        let mut name =
            if count.is_some() { module[root].name } else { descriptors::element_name(module, root, element) };
        if name.is_some() && !suffix.is_empty() {
            name = module.derive_name(name, "", format_args!("{suffix}"));
        }
        let ty = module.types.intern(kind);
        let source = module.as_global(root).map(|global| module[global]).unwrap_or_default();
        let variable = module.add_global(Space::Handle, ty, name, GlobalData { resource: Some(resource), ..source });
        module[variable].origin = module[root].origin;
        variable
    }
}

fn view(image: Image, needs_2d: bool) -> (ViewDimension, Option<Emulation>) {
    let flat = if image.arrayed { ViewDimension::D2Array } else { ViewDimension::D2 };
    match image.dim {
        Dim::D1 if image.arrayed || needs_2d => (flat, Some(Emulation::OneDimensional)),
        Dim::D1 | Dim::Buffer => (ViewDimension::D1, None),
        Dim::D2 => (flat, None),
        Dim::D3 => (ViewDimension::D3, None),
        Dim::Cube if image.storage => (ViewDimension::D2Array, Some(Emulation::Cube)),
        Dim::Cube => (if image.arrayed { ViewDimension::CubeArray } else { ViewDimension::Cube }, None),
        Dim::Subpass => (flat, Some(Emulation::InputAttachment)),
    }
}
