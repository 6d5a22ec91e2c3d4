//! The options that would settle a diagnostic.

use crate::{
    Allowance, CompareFunction, ConstantValue, DepthFormat, Feature, FilterMode, HostLayout, Options, Points,
    PushConstants, ResourceKey, ResourceOptions, SamplerAddressMode, SamplerState, Slot, StorageFormat, Target,
    TextureAccess,
};
use std::collections::BTreeMap;

/// Declares a struct that has some of the fields of `$whole`, under the same names.
macro_rules! fragment {
    ($(#[$meta:meta])* pub struct $name:ident for $whole:ident { $($field:ident: $ty:ty,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, Default, PartialEq)]
        #[cfg_attr(
            feature = "serde",
            derive(serde::Serialize, serde::Deserialize),
            serde(default, rename_all = "camelCase")
        )]
        #[non_exhaustive]
        pub struct $name {$(
            #[doc = concat!("What to change in [`", stringify!($whole), "::", stringify!($field), "`].")]
            #[cfg_attr(feature = "serde", serde(skip_serializing_if = "is_unchanged"))]
            pub $field: $ty,
        )*}

        impl Change for $name {
            fn is_open(&self) -> bool {
                $(self.$field.is_open())||*
            }
        }

        impl Apply<$whole> for $name {
            fn apply_to(&self, whole: &mut $whole) {
                $(self.$field.apply_to(&mut whole.$field);)*
            }
        }

        impl<K: Ord + Clone> Apply<BTreeMap<K, $whole>> for BTreeMap<K, $name> {
            fn apply_to(&self, target: &mut BTreeMap<K, $whole>) {
                for (key, fix) in self {
                    fix.apply_to(target.entry(key.clone()).or_default());
                }
            }
        }
    };
}

// To offer another option as a fix, add its field to one of these.
fragment! {
    /// Options that would settle a [`Diagnostic`](crate::Diagnostic), on top of those that were given.
    ///
    /// In JSON it is a fragment of an option file, with `null` for a value that the caller must choose:
    /// `{ "allow": ["point-size"] }`, or `{ "resources": { "0:1": { "count": null } } }`.
    pub struct Fix for Options {
        entry_point: Setting<String>,
        target: Setting<Target>,
        features: Vec<Feature>,
        push_constants: Setting<PushConstants>,
        points: Setting<Points>,
        subgroup_size: Setting<u32>,
        task_payload_size: Setting<u32>,
        sample_count: Setting<u32>,
        address_buffers: Setting<u32>,
        allow: Vec<Allowance>,
        constants: BTreeMap<String, Setting<ConstantValue>>,
        overrides: BTreeMap<String, Setting<ConstantValue>>,
        resources: BTreeMap<ResourceKey, ResourceFix>,
        samplers: BTreeMap<ResourceKey, SamplerFix>,
        remap: BTreeMap<ResourceKey, Setting<Slot>>,
        layout: Setting<HostLayout>,
    }
}

fragment! {
    /// The part of a [`Fix`] that concerns one descriptor.
    pub struct ResourceFix for ResourceOptions {
        format: Setting<StorageFormat>,
        access: Setting<TextureAccess>,
        depth: Setting<bool>,
        count: Setting<u32>,
        channels: Setting<u32>,
        depth_format: Setting<DepthFormat>,
        in_buffer: Setting<bool>,
    }
}

fragment! {
    /// The part of a [`Fix`] that concerns one sampler.
    pub struct SamplerFix for SamplerState {
        address_mode_u: Setting<SamplerAddressMode>,
        address_mode_v: Setting<SamplerAddressMode>,
        address_mode_w: Setting<SamplerAddressMode>,
        mag_filter: Setting<FilterMode>,
        min_filter: Setting<FilterMode>,
        mipmap_filter: Setting<FilterMode>,
        compare: Setting<CompareFunction>,
    }
}

// The translator never suggests NaN, and JSON cannot spell it.
impl Eq for Fix {}

impl Fix {
    /// Whether every value is given, so that [`Fix::apply`] leaves nothing for the caller to choose.
    pub fn is_complete(&self) -> bool {
        !self.is_open()
    }

    /// Sets the values that are given. Lists and maps are added to.
    pub fn apply(&self, options: &mut Options) {
        self.apply_to(options);
    }

    #[doc(hidden)]
    pub fn resource(&mut self, key: ResourceKey) -> &mut ResourceFix {
        self.resources.entry(key).or_default()
    }
}

/// What a [`Fix`] does to one option.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Setting<T> {
    /// It stays as it is.
    #[default]
    Unchanged,
    /// It needs a value that only the caller knows.
    Open,
    /// It takes this value.
    Given(T),
}

/// A part of a fix.
trait Change {
    fn is_open(&self) -> bool;
}

/// A part of a fix, and the part of the options that it changes.
trait Apply<Target> {
    fn apply_to(&self, target: &mut Target);
}

impl<T> Change for Setting<T> {
    fn is_open(&self) -> bool {
        matches!(self, Self::Open)
    }
}

/// The target is `T` or `Option<T>`.
impl<T: Clone + Into<Target>, Target> Apply<Target> for Setting<T> {
    fn apply_to(&self, target: &mut Target) {
        if let Self::Given(value) = self {
            *target = value.clone().into();
        }
    }
}

impl<T> Change for Vec<T> {
    fn is_open(&self) -> bool {
        false
    }
}

impl<T: Clone + PartialEq> Apply<Vec<T>> for Vec<T> {
    fn apply_to(&self, target: &mut Vec<T>) {
        for item in self {
            if !target.contains(item) {
                target.push(item.clone());
            }
        }
    }
}

impl<K, V: Change> Change for BTreeMap<K, V> {
    fn is_open(&self) -> bool {
        self.values().any(V::is_open)
    }
}

impl<K: Ord + Clone, T: Clone> Apply<BTreeMap<K, T>> for BTreeMap<K, Setting<T>> {
    fn apply_to(&self, target: &mut BTreeMap<K, T>) {
        for (key, setting) in self {
            if let Setting::Given(value) = setting {
                target.insert(key.clone(), value.clone());
            }
        }
    }
}

#[cfg(feature = "serde")]
fn is_unchanged<T: Default + PartialEq>(part: &T) -> bool {
    *part == T::default()
}

#[cfg(feature = "serde")]
impl<T: serde::Serialize> serde::Serialize for Setting<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Given(value) => value.serialize(serializer),
            Self::Unchanged | Self::Open => serializer.serialize_none(),
        }
    }
}

#[cfg(feature = "serde")]
impl<'de, T: serde::Deserialize<'de>> serde::Deserialize<'de> for Setting<T> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Option::deserialize(deserializer)?.map_or(Self::Open, Self::Given))
    }
}
