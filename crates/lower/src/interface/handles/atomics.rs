//! Decides which images with atomics can stay textures, for a target that has atomics on those.

use super::in_buffer::format_of_atomics;
use super::{Handles, Usage, image_of, trace};
use crate::common::{descriptors, texture_atomics, used_values};
use spv2wgsl_ir::{Descriptor, Dim, Image, Immediate, MemoryFlags, Module, Op, OpSet, Result, Scalar, Value};
use spv2wgsl_types::{Feature, StorageFormat, TextureAccess};

/// The variables on which some atomic is more than a texture can do.
pub(super) fn beyond_textures(module: &Module) -> Result<Vec<Value>> {
    let mut atomics = Vec::new();
    module.walk_functions(&OpSet::of(&[Op::ImageAtomic]), |value, _| atomics.push(value));
    let (is_used, mut roots) = (used_values(module), Vec::new());
    for value in atomics {
        let root = trace(module, module.arg(value, 0), 0)?.root;
        let has_function = match (module[value].immediate, image_of(module, root)) {
            (Immediate::Atomic(op), Some(image)) => texture_atomics::function(op, image.sampled_type).is_some(),
            _ => false,
        };
        if (is_used[value] || !has_function) && !roots.contains(&root) {
            roots.push(root);
        }
    }
    Ok(roots)
}

impl Handles<'_> {
    /// The format of the texture with `atomic` access that an image can be, if it has atomics and can.
    #[inline]
    pub(super) fn atomic_format(
        &self,
        module: &Module,
        root: Value,
        descriptor: Descriptor,
        image: Image,
        usage: Usage,
    ) -> Option<StorageFormat> {
        if !self.context.options.target.has(Feature::TextureAtomic) || !usage.atomic {
            return None;
        }
        let format = format_of_atomics(image);
        let (options, listed) = (
            descriptors::options(module, self.context, descriptor),
            descriptors::in_layout(module, self.context, descriptor),
        );
        let is_wanted = match options.access.or(listed.and_then(|binding| binding.access)) {
            Some(access) => access == TextureAccess::Atomic,
            None => image.sampled_type == Scalar::U64 || self.context.options.device_has(Feature::TextureAtomic),
        };
        // naga's MSL drops the layer of an atomic.
        let has_shape = !image.arrayed && matches!(image.dim, Dim::D1 | Dim::D2 | Dim::D3);
        // Only a buffer can make the loads and stores of a coherent image reach memory.
        let is_shared = module[module.as_global(root)?].decorations.memory.intersects(MemoryFlags::SHARING);
        let is_possible = has_shape
            && !(is_shared && usage.plain)
            && !self.beyond_textures.contains(&root)
            && options.format.or(image.format).is_none_or(|declared| declared == format);
        (is_wanted && is_possible).then_some(format)
    }
}
