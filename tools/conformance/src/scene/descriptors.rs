//! Groups the variables in use into Vulkan descriptors, and fills each.

use super::Builder;
use super::buffers::Block;
use super::textures::HandleUse;
use crate::job::{Descriptor, DescriptorKind, Resource};
use crate::module::{Image, Type, Variable};
use crate::place::Place;
use crate::subject::Part;
use anyhow::{Context, Result, bail};
use spirv::{Decoration, Dim, StorageClass};
use spv2wgsl::ResourceKey;
use std::collections::BTreeMap;

/// The variables that share a set and binding, in all stages.
#[derive(Default)]
struct Declared<'a> {
    count: u32,
    blocks: Vec<Block<'a>>,
    storage: bool,
    image: Option<(Image, HandleUse)>,
    input_attachment: u32,
    sampler: Option<HandleUse>,
    is_structure: bool,
}

impl<'a> Builder<'a> {
    pub(super) fn add_descriptors(&mut self) -> Result<()> {
        let (mut bindings, mut push_constants) = (BTreeMap::<Place, Declared>::new(), Vec::new());
        for part in &self.subject.parts {
            for variable in part.module.used_variables(&part.uses) {
                if variable.class == StorageClass::PushConstant {
                    push_constants.push(Block { part, variable: variable.id, ty: variable.ty, depth: 0 });
                } else if let Some(place) = part.place_of(variable) {
                    self.declare(bindings.entry(place).or_default(), place, part, variable)?;
                    self.scene.writes |= part.uses.written.contains(&variable.id);
                }
            }
        }
        self.scene.push_constants = match &self.subject.test.push_constants {
            Some(given) => given.clone(),
            None => self.block_contents(&push_constants)?,
        };
        bindings.into_iter().try_for_each(|(place, declared)| self.add_descriptor(place, &declared))?;
        self.add_address_buffers();
        self.apply_aliases()
    }

    /// Binds to each alias its range of the other buffer, as the user says the Vulkan host does.
    fn apply_aliases(&mut self) -> Result<()> {
        let descriptors = &mut self.scene.descriptors;
        for (&key, alias) in &self.subject.options.alias {
            let find = |key| {
                let place =
                    Place::of(key).filter(|place| place.element == 0).context("the runner takes aliases by number")?;
                anyhow::Ok(descriptors.iter().position(|d| (d.set, d.binding) == (place.set, place.binding)))
            };
            let Some(view) = find(key)? else { continue };
            descriptors[view].elements = if let ResourceKey::AddressBuffer(number) = alias.of {
                let buffer = self.scene.resources.address_buffers.get(number as usize);
                vec![vec![Resource::Buffer(*buffer.context("the runner needs the shader to have addresses")?)]]
            } else {
                let target = find(alias.of)?.context("the runner needs the shader to use what an alias leads to")?;
                descriptors[target].elements.clone()
            };
            descriptors[view].range = (alias.offset.into(), alias.size.map(u64::from));
        }
        Ok(())
    }

    fn declare(&self, declared: &mut Declared<'a>, place: Place, part: &'a Part, variable: Variable) -> Result<()> {
        let module = &part.module;
        let (mut ty, mut count, mut depth) = (variable.ty, 1, 0);
        while let Type::Array { element, length } = module.ty(ty) {
            count *= match length {
                Some(length) => module.constant(length)? as u32,
                None => self.subject.options_of(place).count.context("a descriptor array has no count")?,
            };
            (ty, depth) = (element, depth + 1);
        }
        declared.count = declared.count.max(count);
        let kind = module.ty(ty);
        match kind {
            Type::Struct(_) => {
                declared.blocks.push(Block { part, variable: variable.id, ty, depth });
                declared.storage |= variable.class == StorageClass::StorageBuffer
                    || module.decoration(ty, None, Decoration::BufferBlock).is_some();
            }
            Type::Image(image) | Type::SampledImage(image) => {
                let known = declared.image.map(|(_, known)| known).unwrap_or_default();
                declared.image = Some((image, known.and(&part.uses, variable.id)));
                let index = module.decoration(variable.id, None, Decoration::InputAttachmentIndex);
                declared.input_attachment = index.unwrap_or(0);
            }
            Type::Sampler => {}
            Type::AccelerationStructure => declared.is_structure = true,
            other => bail!("descriptor {place} is {other:?}"),
        }
        // GLSL's `samplerBuffer` is a sampled image, though it has no sampler.
        if matches!(kind, Type::Sampler) || matches!(kind, Type::SampledImage(image) if image.dim != Dim::DimBuffer) {
            declared.sampler = Some(declared.sampler.unwrap_or_default().and(&part.uses, variable.id));
        }
        Ok(())
    }

    fn add_descriptor(&mut self, first: Place, declared: &Declared) -> Result<()> {
        let kind = match (declared.image, declared.sampler) {
            _ if declared.is_structure => DescriptorKind::AccelerationStructure,
            (None, None) if declared.storage => DescriptorKind::StorageBuffer,
            (None, None) => DescriptorKind::UniformBuffer,
            (None, Some(_)) => DescriptorKind::Sampler,
            (Some((Image { dim: Dim::DimBuffer, storage, .. }, _)), _) => {
                if storage {
                    DescriptorKind::StorageTexelBuffer
                } else {
                    DescriptorKind::UniformTexelBuffer
                }
            }
            (Some(_), Some(_)) => DescriptorKind::CombinedImageSampler,
            (Some((Image { storage: true, .. }, _)), None) => DescriptorKind::StorageImage,
            (Some((Image { dim: Dim::DimSubpassData, .. }, _)), None) => {
                DescriptorKind::InputAttachment(declared.input_attachment)
            }
            (Some(_), None) => DescriptorKind::SampledImage,
        };
        let mut elements = Vec::new();
        for place in (0..declared.count).map(|element| Place { element, ..first }) {
            let mut parts = Vec::new();
            if !declared.blocks.is_empty() {
                parts.push(self.add_buffer(place, &declared.blocks, declared.storage)?);
            }
            if let Some((image, used)) = declared.image {
                parts.push(match image.dim {
                    Dim::DimBuffer => self.add_texel_buffer(place, image)?,
                    _ => self.add_texture(place, image, used)?,
                });
            }
            parts.extend(
                declared.sampler.map(|used| self.add_sampler(place, used, declared.image.map(|(image, _)| image))),
            );
            parts.extend(declared.is_structure.then(|| self.add_structure()));
            elements.push(parts);
        }
        self.scene.descriptors.push(Descriptor {
            set: first.set,
            binding: first.binding,
            kind,
            elements,
            range: (0, None),
        });
        Ok(())
    }
}
