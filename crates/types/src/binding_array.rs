//! What the translator's own crates know of wgpu's binding arrays.

use crate::{Feature, LayoutEntry, ResourceLayout};

/// The longest array of descriptors that can have a binding for each element.
pub const MOST_UNROLLED: u32 = 1000;
/// The longest binding array. It is the most that any device has, and a little more.
pub const MOST_ELEMENTS: u32 = 1 << 20;

/// The features for an array of sampled textures or of samplers.
pub const OF_TEXTURES: &[Feature] = &[Feature::TextureBindingArray];
/// The features for an array of storage textures.
pub const OF_IMAGES: &[Feature] = &[Feature::TextureBindingArray, Feature::StorageResourceBindingArray];
/// The features for an array of storage buffers.
pub const OF_BUFFERS: &[Feature] = &[Feature::BufferBindingArray, Feature::StorageResourceBindingArray];

/// Whether this build has them.
#[inline]
pub fn exist() -> bool {
    Feature::TextureBindingArray.is_built()
}

#[doc(hidden)]
impl LayoutEntry {
    /// Its `count`, in a build that has binding arrays.
    #[inline]
    pub fn array_length(&self) -> Option<u32> {
        self.count.filter(|_| exist())
    }

    /// The features that it needs for being an array.
    #[inline]
    pub fn array_features(&self) -> &'static [Feature] {
        match self.resource {
            _ if self.array_length().is_none() => &[],
            ResourceLayout::Buffer { .. } => OF_BUFFERS,
            ResourceLayout::StorageTexture { .. } => OF_IMAGES,
            _ => OF_TEXTURES,
        }
    }
}
