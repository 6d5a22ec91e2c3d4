//! Groups an entry point's variables into Vulkan descriptors, and fills each.

use super::Builder;
use crate::job::{Descriptor, DescriptorKind};
use crate::module::{Id, Image, Type, Variable};
use crate::test::Place;
use anyhow::{Context, Result, bail};
use spirv::{Decoration, Dim, StorageClass};
use spv2wgsl::{ResourceKey, ResourceOptions, Role};
use std::collections::BTreeMap;

/// The variables that share a set and binding.
#[derive(Default)]
struct Declared {
    count: u32,
    blocks: Vec<Id>,
    storage: bool,
    image: Option<(Id, Image)>,
    sampler: Option<Id>,
}

impl Builder<'_> {
    pub(super) fn add_descriptors(&mut self) -> Result<()> {
        let subject = self.subject;
        let mut bindings = BTreeMap::<Place, Declared>::new();
        for variable in subject.module.used_variables(&subject.uses) {
            let decoration = |decoration| subject.module.decoration(variable.id, None, decoration);
            if variable.class == StorageClass::PushConstant {
                let seeded = self.block_contents(&[variable.ty])?;
                self.scene.push_constants = subject.test.push_constants.clone().unwrap_or(seeded);
            } else if let Some(binding) = decoration(Decoration::Binding) {
                let place = Place { set: decoration(Decoration::DescriptorSet).unwrap_or(0), binding, element: 0 };
                self.declare(bindings.entry(place).or_default(), place, variable)?;
                self.scene.writes |= subject.uses.written.contains(&variable.id);
            }
        }
        bindings.into_iter().try_for_each(|(place, declared)| self.add_descriptor(place, &declared))
    }

    fn declare(&self, declared: &mut Declared, place: Place, variable: Variable) -> Result<()> {
        let module = self.subject.module;
        let (mut ty, mut count) = (variable.ty, 1);
        while let Type::Array { element, length } = module.ty(ty) {
            count *= match length {
                Some(length) => module.constant(length)? as u32,
                None => self.options_of(place).count.context("a descriptor array has no count")?,
            };
            ty = element;
        }
        declared.count = declared.count.max(count);
        match module.ty(ty) {
            Type::Struct(_) => {
                declared.blocks.push(ty);
                declared.storage |= variable.class == StorageClass::StorageBuffer
                    || module.decoration(ty, None, Decoration::BufferBlock).is_some();
            }
            Type::Image(image) => declared.image = Some((variable.id, image)),
            Type::Sampler => declared.sampler = Some(variable.id),
            Type::SampledImage(image) => {
                declared.image = Some((variable.id, image));
                declared.sampler = Some(variable.id);
            }
            other => bail!("descriptor {place} is {other:?}"),
        }
        Ok(())
    }

    fn add_descriptor(&mut self, first: Place, declared: &Declared) -> Result<()> {
        let kind = match (declared.image, declared.sampler) {
            (None, None) if declared.storage => DescriptorKind::StorageBuffer,
            (None, None) => DescriptorKind::UniformBuffer,
            (None, Some(_)) => DescriptorKind::Sampler,
            (Some(_), Some(_)) => DescriptorKind::CombinedImageSampler,
            (Some((_, image)), None) if image.storage => DescriptorKind::StorageImage,
            (Some((id, Image { dim: Dim::DimSubpassData, .. })), None) => {
                let index = self.subject.module.decoration(id, None, Decoration::InputAttachmentIndex);
                DescriptorKind::InputAttachment(index.unwrap_or(0))
            }
            (Some(_), None) => DescriptorKind::SampledImage,
        };
        let mut elements = Vec::new();
        for place in (0..declared.count).map(|element| Place { element, ..first }) {
            let mut parts = Vec::new();
            if !declared.blocks.is_empty() {
                parts.push(self.add_buffer(place, &declared.blocks, declared.storage)?);
            }
            if let Some((variable, image)) = declared.image {
                parts.push(self.add_texture(place, variable, image)?);
            }
            parts.extend(declared.sampler.map(|variable| self.add_sampler(place, variable)));
            elements.push(parts);
        }
        self.scene.descriptors.push(Descriptor { set: first.set, binding: first.binding, kind, elements });
        Ok(())
    }

    pub(super) fn options_of(&self, Place { set, binding, element }: Place) -> ResourceOptions {
        let resources = &self.subject.options.resources;
        let of = |element| resources.get(&ResourceKey::Descriptor { set, binding, element, role: Role::Resource });
        of(element).or(of(0)).copied().unwrap_or_default()
    }
}
