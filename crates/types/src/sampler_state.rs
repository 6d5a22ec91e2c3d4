//! A Vulkan sampler, and the WebGPU one that is bound in its place.

use crate::{AddressMode, CompareFunction, FilterMode, SamplerDescriptor};

/// The state of a Vulkan sampler. It has the names and defaults of `GPUSamplerDescriptor`, and what Vulkan adds to that.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default, deny_unknown_fields, rename_all = "camelCase")
)]
#[non_exhaustive]
pub struct SamplerState {
    /// The address mode across.
    pub address_mode_u: SamplerAddressMode,
    /// The address mode down.
    pub address_mode_v: SamplerAddressMode,
    /// The address mode in depth.
    pub address_mode_w: SamplerAddressMode,
    /// The filter when magnifying.
    pub mag_filter: FilterMode,
    /// The filter when minifying.
    pub min_filter: FilterMode,
    /// The filter between mip levels: Vulkan's `mipmapMode`.
    pub mipmap_filter: FilterMode,
    /// Vulkan's `minLod`.
    pub lod_min_clamp: f32,
    /// Vulkan's `maxLod`.
    pub lod_max_clamp: f32,
    /// What is added to the level of detail.
    pub mip_lod_bias: f32,
    /// 1 for no anisotropic filtering.
    pub max_anisotropy: u16,
    /// Vulkan's `compareOp`, if it compares.
    pub compare: Option<CompareFunction>,
    /// What `clamp-to-border` gives outside the image.
    pub border_color: BorderColor,
    /// Whether coordinates count texels, and do not run from 0 to 1.
    pub unnormalized_coordinates: bool,
}

keyword_enum! {
    /// `VkSamplerAddressMode`.
    pub enum SamplerAddressMode {
        ClampToEdge = "clamp-to-edge",
        Repeat = "repeat",
        MirrorRepeat = "mirror-repeat",
        ClampToBorder = "clamp-to-border",
        MirrorClampToEdge = "mirror-clamp-to-edge",
    }
}

keyword_enum! {
    /// `VkBorderColor`. It is of floats or of integers, as the image is.
    pub enum BorderColor {
        TransparentBlack = "transparent-black",
        OpaqueBlack = "opaque-black",
        OpaqueWhite = "opaque-white",
    }
}

impl SamplerAddressMode {
    /// The mode of the WebGPU sampler. Where that is another, the shader makes up the difference.
    pub fn bound(self) -> AddressMode {
        match self {
            Self::ClampToEdge | Self::ClampToBorder => AddressMode::ClampToEdge,
            Self::Repeat => AddressMode::Repeat,
            Self::MirrorRepeat | Self::MirrorClampToEdge => AddressMode::MirrorRepeat,
        }
    }
}

impl From<AddressMode> for SamplerAddressMode {
    fn from(mode: AddressMode) -> Self {
        match mode {
            AddressMode::ClampToEdge => Self::ClampToEdge,
            AddressMode::Repeat => Self::Repeat,
            AddressMode::MirrorRepeat => Self::MirrorRepeat,
        }
    }
}

impl Default for SamplerState {
    fn default() -> Self {
        Self::new(SamplerAddressMode::ClampToEdge, FilterMode::Nearest)
    }
}

impl SamplerState {
    /// A sampler with one address mode on every axis, and one filter throughout.
    pub fn new(address: SamplerAddressMode, filter: FilterMode) -> Self {
        Self {
            address_mode_u: address,
            address_mode_v: address,
            address_mode_w: address,
            mag_filter: filter,
            min_filter: filter,
            mipmap_filter: filter,
            lod_min_clamp: 0.0,
            lod_max_clamp: 32.0,
            mip_lod_bias: 0.0,
            max_anisotropy: 1,
            compare: None,
            border_color: BorderColor::TransparentBlack,
            unnormalized_coordinates: false,
        }
    }

    /// The address modes of U, V and W.
    pub fn address_modes(&self) -> [SamplerAddressMode; 3] {
        [self.address_mode_u, self.address_mode_v, self.address_mode_w]
    }

    /// The part that WebGPU has. It does not depend on the module, so one sampler serves every shader.
    pub fn descriptor(&self) -> SamplerDescriptor {
        SamplerDescriptor {
            address_mode_u: self.address_mode_u.bound(),
            address_mode_v: self.address_mode_v.bound(),
            address_mode_w: self.address_mode_w.bound(),
            mag_filter: self.mag_filter,
            min_filter: self.min_filter,
            mipmap_filter: self.mipmap_filter,
            lod_min_clamp: self.lod_min_clamp,
            lod_max_clamp: self.lod_max_clamp,
            max_anisotropy: self.max_anisotropy,
            compare: self.compare,
        }
    }
}

impl SamplerDescriptor {
    /// The filters for magnifying, for minifying and between levels.
    pub fn filters(&self) -> [FilterMode; 3] {
        [self.mag_filter, self.min_filter, self.mipmap_filter]
    }

    /// The same sampler with every filter `nearest`, as a `non-filtering` entry of a layout needs.
    pub fn without_filtering(self) -> Self {
        let nearest = FilterMode::Nearest;
        Self { mag_filter: nearest, min_filter: nearest, mipmap_filter: nearest, max_anisotropy: 1, ..self }
    }
}
