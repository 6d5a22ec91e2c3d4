//! What the stages of one pipeline need together.

use crate::{
    Descriptor, Emulation, Feature, LanguageFeature, LayoutEntry, Member, ResourceKey, SamplerDescriptor, Texels,
};
use std::collections::BTreeMap;

/// The version of the JSON form of [`Pipeline`] that this release writes.
pub const PIPELINE_VERSION: u32 = 1;

records! {
    /// The layout of a pipeline, and what it asks of the device.
    pub struct Pipeline {
        /// [`PIPELINE_VERSION`].
        pub version: u32,
        /// Every group up to the highest in use. Some may be empty.
        pub groups: Vec<Group>,
        /// The push constants of all the stages, whether they are a uniform buffer or immediate data.
        pub push_constants: Option<Block>,
        /// The pipeline layout's `immediateSize`.
        pub immediate_size: u32,
        /// Whether its vertex shader draws points as quads, which changes the pipeline's topology and its draws.
        #[cfg_attr(feature = "serde", serde(default))]
        pub point_quads: bool,
        /// Features that the device must have.
        pub features: Vec<Feature>,
        /// The extensions of WGSL that the implementation must have, as its `wgslLanguageFeatures` lists them.
        pub language_features: Vec<LanguageFeature>,
        /// Limits that the device must have above WebGPU's defaults, by `GPUSupportedLimits` name.
        pub limits: BTreeMap<String, u64>,
    }

    /// One bind group of a pipeline.
    #[derive(Default)]
    pub struct Group {
        /// The `entries` of its `GPUBindGroupLayoutDescriptor`, by binding.
        pub entries: Vec<LayoutEntry>,
        /// What to bind to the entry at the same index.
        pub resources: Vec<BoundResource>,
    }

    /// What a host binds to one entry of a group.
    pub struct BoundResource {
        /// The set, binding, element and part of a descriptor, or what we added.
        pub origin: ResourceKey,
        /// The parts of `origin`, if it is a descriptor.
        pub descriptor: Option<Descriptor>,
        /// Each name that a stage has for the variable in its SPIR-V.
        pub source_names: Vec<String>,
        /// Of a buffer, what it holds.
        pub block: Option<Block>,
        /// Of a sampler whose state the translation fixes, the descriptor to create it from.
        pub sampler_descriptor: Option<SamplerDescriptor>,
        /// Of a texture, how it differs from the image that Vulkan would bind.
        pub emulates: Option<Emulation>,
        /// Of a buffer that stands for a texel buffer or an image, or gives the size of one, what that holds.
        #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
        pub texels: Option<Texels>,
    }

    /// What a buffer or the push constants hold.
    pub struct Block {
        /// The bytes that the host must bind: padding and one element of a runtime array count.
        pub size: u64,
        /// The members that any stage declares, as the SPIR-V lays them out.
        pub members: Vec<Member>,
    }
}
