//! Texel buffers, and the storage images that live in a buffer.

use crate::{DescriptorType, StorageFormat};

records! {
    /// What a storage buffer holds that stands for a texel buffer or a storage image.
    ///
    /// That of a texel buffer has the bytes of Vulkan's buffer view. That of an image starts with four `u32`s: its
    /// width, its height, its depth or number of layers, and the texels from one row to the next. The rows of each
    /// layer follow from byte 16.
    #[derive(Copy, Eq)]
    pub struct Texels {
        /// What Vulkan binds: `uniform-texel-buffer`, `storage-texel-buffer` or `storage-image`.
        pub descriptor_type: DescriptorType,
        /// The format that the WGSL decodes and encodes.
        pub format: StorageFormat,
        /// The size of one texel.
        pub bytes: u32,
    }
}

impl Texels {
    /// Where the first row of an image starts in its buffer.
    pub const IMAGE_OFFSET: u32 = 16;

    /// Those of a descriptor of this type and format.
    pub fn new(descriptor_type: DescriptorType, format: StorageFormat) -> Self {
        Self { descriptor_type, format, bytes: format.channel_bits().iter().sum::<u32>() / 8 }
    }

    /// Whether they are those of an image, and not of a texel buffer.
    pub fn is_image(self) -> bool {
        self.descriptor_type == DescriptorType::StorageImage
    }
}

/// In words, such as `a storage-image of r32uint`.
impl std::fmt::Display for Texels {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "a {} of {}", self.descriptor_type, self.format)
    }
}

impl StorageFormat {
    /// The width of each channel, from the lowest bits of a texel up.
    pub fn channel_bits(self) -> &'static [u32] {
        let name = self.as_str();
        let (channels, rest) = name.split_at(name.find(|c: char| c.is_ascii_digit()).unwrap_or(0));
        let widths: &[u32] = match &rest[..2] {
            "10" => return &[10, 10, 10, 2],
            "11" => return &[11, 11, 10],
            "16" => &[16; 4],
            "32" => &[32; 4],
            "64" => &[64],
            _ => &[8; 4],
        };
        &widths[..channels.len()]
    }

    /// Whether a texture can have it. The others are only for texel buffers.
    pub fn is_of_textures(self) -> bool {
        !matches!(self, Self::Rgb32Uint | Self::Rgb32Sint | Self::Rgb32Float)
    }
}
