//! Decides which images live in a storage buffer, and in what format.

use super::{Handles, Usage};
use crate::common::{descriptors, invalid_option};
use spv2wgsl_ir::{Descriptor, Dim, Image, Module, Result, Scalar, TextureClass, question};
use spv2wgsl_types::{DescriptorType, Error, Role, Setting, StorageFormat, Texels, TextureAccess};

/// Vulkan has atomics for no other format.
pub(super) fn format_of_atomics(image: Image) -> StorageFormat {
    match image.sampled_type {
        Scalar::U32 => StorageFormat::R32Uint,
        Scalar::I32 => StorageFormat::R32Sint,
        Scalar::U64 => StorageFormat::R64Uint,
        _ => StorageFormat::R32Float,
    }
}

impl Handles<'_> {
    /// What the buffer holds, if the image cannot be the texture of this `class`, or the host keeps it in a buffer.
    pub(super) fn in_buffer(
        &self,
        module: &Module,
        descriptor: Descriptor,
        image: Image,
        class: TextureClass,
        usage: Usage,
    ) -> Result<Option<Texels>> {
        let descriptor_type = match (image.dim, image.storage) {
            (Dim::Buffer, false) => DescriptorType::UniformTexelBuffer,
            (Dim::Buffer, true) => DescriptorType::StorageTexelBuffer,
            (_, true) => DescriptorType::StorageImage,
            (_, false) => return Ok(None),
        };
        let options = descriptors::options(module, self.context, descriptor);
        let listed = descriptors::in_layout(module, self.context, descriptor);
        let subject = descriptors::subject(module, descriptor, Role::Resource);
        let key = || descriptors::options_key(module, self.context, descriptor);
        let for_format = |error: Error| error.with_fix(|fix| fix.resource(key()).format = Setting::Open);

        let is_image = image.dim != Dim::Buffer;
        let needs_buffer = matches!(class, TextureClass::Storage(format, access)
            if usage.atomic && access != TextureAccess::Atomic || !self.context.options.target.allows(format, access));
        let is_in_buffer = options.in_buffer.unwrap_or(needs_buffer || listed.is_some_and(|binding| binding.in_buffer));
        if is_image && !is_in_buffer {
            let error =
                || invalid_option(format!("no texture allows the use of {subject}, so it must live in a buffer"));
            return match needs_buffer {
                true => Err(error().with_fix(|fix| fix.resource(key()).in_buffer = Setting::Given(true))),
                false => Ok(None),
            };
        }

        let of_atomics = usage.atomic.then(|| format_of_atomics(image));
        let format = options.format.or(image.format).or(listed.and_then(|binding| binding.format)).or(of_atomics);
        let format = format.ok_or_else(|| {
            let what = if is_image { "lives in a buffer" } else { "is a texel buffer" };
            let message = format!("{subject} {what}, and the module does not say what its format is");
            for_format(question(message).with_help("give the `format` that its view has in Vulkan"))
        })?;
        self.check_format(module, descriptor, format, image.sampled_type)?;
        if usage.atomic && !matches!(format.channel_bits(), [32 | 64]) {
            Err(for_format(invalid_option(format!(
                "{subject} has atomics, which need one 32-bit channel and not {format}"
            ))))
        } else if is_image && !format.is_of_textures() {
            Err(for_format(invalid_option(format!("{subject} is an image, and only a texel buffer can be {format}"))))
        } else {
            Ok(Some(Texels::new(descriptor_type, format)))
        }
    }
}
