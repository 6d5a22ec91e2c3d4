//! Declares the texture or sampler that an element of a variable becomes, given how it is used.

use super::{Pass, Usage, View, image_of, untraceable};
use crate::{descriptors, invalid_option};
use spv2wgsl_ir::*;
use spv2wgsl_types::*;

impl Pass<'_> {
    pub(super) fn texture(&mut self, module: &mut Module, root: Value, element: u32, compares: bool) -> Result<Value> {
        let (Some(global), Some(image)) = (module.as_global(root), image_of(module, root)) else {
            return Err(untraceable());
        };
        let (usage, slot) = (self.usage_of(root, element), descriptors::descriptor(module, global)?);
        let options = descriptors::options(self.context, slot, element);
        // A query serves itself from whichever view there is anyway.
        let depth = compares || options.depth == Some(true) || usage.compared && !usage.read;
        let identity = (root, element, if depth { View::DepthTexture } else { View::Texture });
        if let Some(&made) = self.made.get(&identity) {
            return Ok(made);
        }
        let describe =
            || format!("{} ({})", module.variable_label(root), descriptors::key(slot, element, Role::Resource));
        let channel = usage.signed.map_or(image.sampled_type, |signed| image.sampled_type.with_sign(signed));
        let class = if image.storage {
            self.storage_class(image.format, channel, usage, options, module[global].decorations.memory, describe)?
        } else if !depth {
            TextureClass::Sampled(channel)
        } else if options.depth != Some(false) && channel == Scalar::F32 && image.dim != Dim::D3 {
            TextureClass::Depth
        } else if options.depth.is_some() {
            return Err(invalid_option(format!("--depth does not fit the type or the use of {}", describe())));
        } else {
            return Err(malformed("only a float image can be compared against"));
        };
        let (dimension, emulates) = view(image, usage.needs_2d || depth);
        let second_view = depth && usage.read && options.depth != Some(true);
        let key = descriptors::key(slot, element, if second_view { Role::Depth } else { Role::Resource });
        let described = if image.storage { options.format.is_some() } else { options.depth.is_some() };
        let resource =
            Resource { image: Some(image), emulates, described, ..Resource::new(key, module[root].name, Type::VOID) };
        let texture = TypeKind::Texture(Texture { dimension, multisampled: image.multisampled, class });
        let made = declare(module, root, element, if second_view { "_depth" } else { "" }, texture, resource);
        self.made.insert(identity, made);
        Ok(made)
    }

    fn storage_class(
        &self,
        declared: Option<StorageFormat>,
        channel: Scalar,
        usage: Usage,
        options: ResourceOptions,
        memory: MemoryFlags,
        describe: impl Fn() -> String,
    ) -> Result<TextureClass> {
        let format = options.format.or(declared).unwrap_or(match channel {
            Scalar::I32 => StorageFormat::Rgba32Sint,
            Scalar::U32 => StorageFormat::Rgba32Uint,
            _ => StorageFormat::Rgba32Float,
        });
        if Scalar::from(format.channel_type()).class() != channel.class() {
            return Err(invalid_option(format!(
                "{format} does not hold the {} texels of {}",
                channel.name(),
                describe()
            )));
        }
        let may_read = !memory.contains(MemoryFlags::NON_READABLE);
        let (read, written) = match self.context.options.storage_access {
            StorageAccess::Declared => {
                (usage.read || may_read, usage.written || !memory.contains(MemoryFlags::NON_WRITABLE))
            }
            _ if usage.read || usage.written => (usage.read, usage.written),
            _ => (may_read, !may_read),
        };
        let access = options.access.unwrap_or(match (read, written) {
            (true, true) => TextureAccess::ReadWrite,
            (false, true) => TextureAccess::WriteOnly,
            (_, false) => TextureAccess::ReadOnly,
        });
        if usage.read && access == TextureAccess::WriteOnly || usage.written && access == TextureAccess::ReadOnly {
            return Err(invalid_option(format!("{access} access does not cover the use of {}", describe())));
        }
        Ok(TextureClass::Storage(format, access))
    }

    /// Whether the caller says that an element is bound as a depth texture.
    pub(super) fn is_declared_depth(&self, module: &Module, root: Value, element: u32) -> bool {
        let slot = module.as_global(root).and_then(|global| module[global].descriptor);
        slot.is_some_and(|slot| descriptors::options(self.context, slot, element).depth == Some(true))
    }

    /// WebGPU filters no integers, and depth only by comparison. A texture that is ever compared holds depth.
    pub(super) fn is_filterable(&self, module: &Module, root: Value, element: u32) -> bool {
        image_of(module, root).is_some_and(|image| image.sampled_type.is_float())
            && !self.usage_of(root, element).compared
            && !self.is_declared_depth(module, root, element)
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
        let usage = self.usage_of(root, element);
        let view = if view == View::NonFilteringSampler && !usage.sampler_filters { View::Sampler } else { view };
        if let Some(&made) = self.made.get(&(root, element, view)) {
            return Ok(made);
        }
        let slot = descriptors::descriptor(module, global)?;
        let (role, suffix) = match view {
            View::ComparisonSampler if usage.sampler_plain => (Role::Comparison, "_comparison"),
            View::NonFilteringSampler => (Role::NonFiltering, "_non_filtering"),
            _ if image_of(module, root).is_some() => (Role::Sampler, "_sampler"),
            _ if self.image_slots.contains(&slot) => (Role::Sampler, ""),
            _ => (Role::Resource, ""),
        };
        let resource = Resource::new(descriptors::key(slot, element, role), module[root].name, Type::VOID);
        let kind = TypeKind::Sampler { comparison: view == View::ComparisonSampler };
        let made = declare(module, root, element, suffix, kind, resource);
        self.made.insert((root, element, view), made);
        Ok(made)
    }

    fn constant_sampler(&mut self, module: &mut Module, root: Value, view: View, op: Op) -> Result<Value> {
        let [address, _, filter, _] = module[root].imm.to_le_bytes();
        let address = match spirv::SamplerAddressingMode::from_u32(address.into()) {
            Some(spirv::SamplerAddressingMode::Clamp) => {
                return Err(unsupported("a sampler that clamps to a border colour"));
            }
            Some(spirv::SamplerAddressingMode::Repeat) => AddressMode::Repeat,
            Some(spirv::SamplerAddressingMode::RepeatMirrored) => AddressMode::MirrorRepeat,
            // With `None`, a coordinate out of range is undefined.
            _ => AddressMode::ClampToEdge,
        };
        let filter = match view {
            _ if filter == 0 => FilterMode::Nearest,
            // A gather takes four texels as they are, whatever the filter.
            View::NonFilteringSampler if op == Op::ImageGather => FilterMode::Nearest,
            View::NonFilteringSampler => return Err(unsupported("filtering depth or integers without comparison")),
            _ => FilterMode::Linear,
        };
        let comparison = view == View::ComparisonSampler;
        // Equal descriptors share a binding.
        let identity = (Value::NONE, address as u32 * 2 + filter as u32, if comparison { view } else { View::Sampler });
        Ok(*self.made.entry(identity).or_insert_with(|| {
            let resource = Resource::new(
                ResourceKey::ConstantSampler { address, filter, comparison },
                module[root].name,
                Type::VOID,
            );
            declare(module, root, 0, "", TypeKind::Sampler { comparison }, resource)
        }))
    }
}

fn declare(module: &mut Module, root: Value, element: u32, suffix: &str, kind: TypeKind, resource: Resource) -> Value {
    let mut name = descriptors::element_name(module, root, element);
    if name.is_some() && !suffix.is_empty() {
        name = module.derive_name(name, "", format_args!("{suffix}"));
    }
    let ty = module.types.intern(kind);
    let source = module.as_global(root).map(|global| module[global]).unwrap_or_default();
    let variable = module.add_global(Space::Handle, ty, name, GlobalData { resource: Some(resource), ..source });
    module[variable].origin = module[root].origin;
    variable
}

fn view(image: Image, needs_2d: bool) -> (ViewDimension, Option<Emulation>) {
    let flat = if image.arrayed { ViewDimension::D2Array } else { ViewDimension::D2 };
    match image.dim {
        Dim::D1 if image.arrayed || needs_2d => (flat, Some(Emulation::OneDimensional)),
        Dim::D1 => (ViewDimension::D1, None),
        Dim::D2 => (flat, None),
        Dim::D3 => (ViewDimension::D3, None),
        Dim::Cube if image.storage => (ViewDimension::D2Array, Some(Emulation::Cube)),
        Dim::Cube => (if image.arrayed { ViewDimension::CubeArray } else { ViewDimension::Cube }, None),
        Dim::Subpass => (flat, Some(Emulation::InputAttachment)),
    }
}
