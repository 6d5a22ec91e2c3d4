//! Decides which arrays of textures and samplers stay arrays, and picks their elements.

use super::{Handles, Usage, image_of};
use crate::common::binding_arrays;
use crate::common::descriptors::{self, Element};
use spv2wgsl_ir::{Builder, Dim, Global, Image, Module, Result, Table, Value};
use spv2wgsl_types::{DescriptorType, binding_array};

impl Handles<'_> {
    /// All elements of a binding array have one type, so each gets the usage of them all.
    pub(super) fn find_binding_arrays(&mut self, module: &Module) -> Result {
        let mut parts: Vec<_> = self.usage.iter().map(|(&part, &usage)| (part, usage)).collect();
        parts.sort_unstable_by_key(|&(part, _)| part);
        let mut lengths = Table::default();
        for parts in parts.chunk_by(|(first, _), (second, _)| first.0 == second.0) {
            let (((root, _), _), mut all) = (parts[0], Usage::default());
            let Some(global) = module.as_global(root) else { continue };
            parts.iter().for_each(|&(_, usage)| all.merge(usage));
            let used_alike = !all.is_twofold() || self.usage.get(&(root, None)).is_some_and(|any| any.is_twofold());
            let ty = self.descriptor_type(module, global, all);
            lengths[global] = binding_arrays::length(module, self.context, global, ty, used_alike)
                .map_err(|error| error.at(module[root].origin))?;
            if lengths[global].is_some() {
                self.usage.insert((root, None), all);
            }
        }
        self.array_lengths = lengths;
        Ok(())
    }

    /// What kind of array it would take. Whatever lives in a buffer counts as a texel buffer, and so does an image
    /// with atomics, since naga's SPIR-V drops their index.
    fn descriptor_type(&self, module: &Module, global: Global, usage: Usage) -> DescriptorType {
        let lives_in_buffer = |image: Image| {
            let (descriptor, memory) = (descriptors::descriptor(module, global, 0)?, module[global].decorations.memory);
            let class = self.storage_class(module, image.format, usage.channel(image), usage, descriptor, memory)?;
            self.in_buffer(module, descriptor, image, class, usage).map(|texels| texels.is_some())
        };
        match image_of(module, module[global].value) {
            None => DescriptorType::Sampler,
            Some(image) if image.dim == Dim::Buffer || usage.atomic => DescriptorType::StorageTexelBuffer,
            Some(image) if !image.storage => DescriptorType::SampledImage,
            // An error comes again when the texture is declared.
            Some(image) if lives_in_buffer(image).unwrap_or(false) => DescriptorType::StorageTexelBuffer,
            Some(_) => DescriptorType::StorageImage,
        }
    }

    /// The length of the binding array that a variable becomes, if it does.
    #[inline]
    pub(super) fn array_length(&self, module: &Module, root: Value) -> Option<u32> {
        self.array_lengths[module.as_global(root).filter(|_| binding_array::exist())?]
    }

    /// Splits the choice of an element into that of a variable, and an index into it if it is a binding array.
    #[inline]
    pub(super) fn within_array(&self, b: &mut Builder, root: Value, element: Element) -> (Element, Value) {
        match b.as_global(root).filter(|_| self.array_length(b, root).is_some()) {
            Some(global) => (Element::Known(0), binding_arrays::index(b, global, element)),
            None => (element, Value::NONE),
        }
    }
}
