//! Declares the texture or sampler that an element of a variable becomes, given how it is used.

use super::{Pass, Usage, image_of, untraceable};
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
        if let Some(&made) = self.made.get(&(root, element, false, depth)) {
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
        self.made.insert((root, element, false, depth), made);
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

    pub(super) fn sampler(
        &mut self,
        module: &mut Module,
        root: Value,
        element: u32,
        comparison: bool,
    ) -> Result<Value> {
        let kind = TypeKind::Sampler { comparison };
        let Some(global) = module.as_global(root) else { return self.constant_sampler(module, root, comparison) };
        if let Some(&made) = self.made.get(&(root, element, true, comparison)) {
            return Ok(made);
        }
        let slot = descriptors::descriptor(module, global)?;
        let combined = image_of(module, root).is_some();
        let (role, suffix) = if comparison && self.usage_of(root, element).sampler_plain {
            (Role::Comparison, "_comparison")
        } else if combined {
            (Role::Sampler, "_sampler")
        } else {
            (if self.image_slots.contains(&slot) { Role::Sampler } else { Role::Resource }, "")
        };
        let resource = Resource::new(descriptors::key(slot, element, role), module[root].name, Type::VOID);
        let made = declare(module, root, element, suffix, kind, resource);
        self.made.insert((root, element, true, comparison), made);
        Ok(made)
    }

    fn constant_sampler(&mut self, module: &mut Module, root: Value, comparison: bool) -> Result<Value> {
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
        let filter = if filter == 0 { FilterMode::Nearest } else { FilterMode::Linear };
        // Equal descriptors share a binding.
        let identity = (Value::NONE, address as u32 * 2 + filter as u32, true, comparison);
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
    let variable =
        module.add_global(Space::Handle, ty, name, GlobalData { resource: Some(resource), ..GlobalData::default() });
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
