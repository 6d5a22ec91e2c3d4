//! The compilers that WGSL can be for, and what each of them has.

use crate::{Feature, Options, Slot, StorageFormat, TextureAccess};

keyword_enum! {
    /// The compiler that the WGSL is for.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Target {
        /// WGSL as specified.
        #[default]
        Standard = "standard",
        /// What wgpu 31 takes: its extensions of WGSL, eight groups and any binding number.
        Wgpu = "wgpu",
    }
}

/// What a target has. The translator consults this, and never asks which target it is.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Platform {
    /// The number of groups, and of bindings in a group.
    pub slots: Slot,
    /// Whether it knows `enable subgroups;`. One that does not has subgroups without it.
    pub enables_subgroups: bool,
    /// Whether `subgroup_id` is right in a workgroup of several rows.
    pub has_subgroup_id_in_rows: bool,
    has_subgroup_size_control: bool,
    has_extensions: bool,
}

impl Target {
    #[doc(hidden)]
    pub const fn platform(self) -> Platform {
        match self {
            Self::Standard => Platform {
                slots: Slot { group: 4, binding: 1000 },
                enables_subgroups: true,
                has_subgroup_id_in_rows: true,
                has_subgroup_size_control: true,
                has_extensions: false,
            },
            Self::Wgpu => Platform {
                slots: Slot { group: 8, binding: 1 << 31 },
                enables_subgroups: false,
                has_subgroup_id_in_rows: false,
                has_subgroup_size_control: false,
                has_extensions: cfg!(feature = "extensions"),
            },
        }
    }

    /// Whether some device of this target has the feature.
    #[inline]
    pub fn has(self, feature: Feature) -> bool {
        match feature {
            Feature::SubgroupSizeControl => self.platform().has_subgroup_size_control,
            _ => !feature.is_extension() || self.platform().has_extensions,
        }
    }

    /// Whether some device of this target can bind a storage texture of the format with this access.
    #[doc(hidden)]
    #[inline]
    pub fn allows(self, format: StorageFormat, access: TextureAccess) -> bool {
        let is_for_atomics = match format {
            StorageFormat::R32Uint | StorageFormat::R32Sint => true,
            StorageFormat::R64Uint => access != TextureAccess::ReadWrite,
            _ => false,
        };
        format.allows(access) || self.has(Feature::TextureAtomic) && is_for_atomics
    }
}

impl Options {
    /// Whether the caller has said that the device has the feature, which then takes the place of its emulation.
    #[doc(hidden)]
    #[inline]
    pub fn device_has(&self, feature: Feature) -> bool {
        self.target.has(feature) && self.features.contains(&feature)
    }
}
