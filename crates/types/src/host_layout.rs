//! A Vulkan pipeline layout, with what WebGPU must know besides.

use crate::{ResourceKey, SampleType, SamplerType, Slot, Stage, StorageFormat, TextureAccess, ViewDimension};

/// The descriptor set layouts and the push constant range, as the Vulkan host has them.
///
/// Every module that is translated with it gets the same numbers and the same layout entries, used or not, so pipelines
/// can share bind groups.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default, deny_unknown_fields, rename_all = "camelCase")
)]
#[non_exhaustive]
pub struct HostLayout {
    /// The descriptor set layouts.
    pub sets: Vec<SetLayout>,
    /// The push constants, if any shader has them.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub push_constants: Option<PushConstantRange>,
    /// The buffers that device addresses lead into, by number.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub address_buffers: Vec<AddressBuffer>,
    /// The other bindings that the translator adds and that are no descriptor, such as `draw-parameters`.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub added: Vec<ResourceKey>,
}

/// A `VkDescriptorSetLayout`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct SetLayout {
    /// Its place in the pipeline layout.
    pub set: u32,
    /// The group that it moves to. Several sets can share one.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub group: Option<u32>,
    /// Its bindings.
    pub bindings: Vec<SetBinding>,
}

/// A `VkDescriptorSetLayoutBinding`, and the facts that a WebGPU layout has and a Vulkan one does not.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields, rename_all = "camelCase")
)]
#[non_exhaustive]
pub struct SetBinding {
    /// Its number.
    pub binding: u32,
    /// `descriptorType`.
    #[cfg_attr(feature = "serde", serde(rename = "type"))]
    pub ty: DescriptorType,
    /// `stageFlags`. Whatever this says, a vertex shader sees a writable binding only with `writable_in_vertex`.
    pub stages: Vec<Stage>,
    /// `descriptorCount`; 1 if it is left out.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub count: Option<u32>,
    /// The element that `count` starts from, for an array whose elements differ and so are listed in several runs.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub first_element: Option<u32>,
    /// The only variable that it is for, where several have the number, as HLSL's `b0` and `t0` do.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub name: Option<String>,
    /// Of a storage buffer or image. If it is left out: `read-only` if `stages` has the vertex stage, and otherwise
    /// `write-only` for an image that is a texture and `read-write` for the rest.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub access: Option<TextureAccess>,
    /// Of a storage image or a texel buffer, which must have one.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub format: Option<StorageFormat>,
    /// Of an image; `2d` if it is left out.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub view_dimension: Option<ViewDimension>,
    /// Of a sampled image. If it is left out: `float`, or `unfilterable-float` where WebGPU cannot filter.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub sample_type: Option<SampleType>,
    /// Whether a sampled image has several samples.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "std::ops::Not::not"))]
    pub multisampled: bool,
    /// Whether a sampled image has a second binding, as a depth texture, for shaders that also compare it.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "std::ops::Not::not"))]
    pub depth_view: bool,
    /// The ways in which a sampler is used, each of which is a binding. If it is empty: those that suit the image.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Vec::is_empty"))]
    pub sampler_types: Vec<SamplerType>,
    /// Whether a storage image lives in a buffer, as it must if a shader has atomics on it.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "std::ops::Not::not"))]
    pub in_buffer: bool,
    /// Whether a texel buffer has a second binding, for shaders that ask for the size of one with 1- or 2-byte texels.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "std::ops::Not::not"))]
    pub size_binding: bool,
    /// Whether shaders can get the vertices of a triangle that they hit in an acceleration structure.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "std::ops::Not::not"))]
    pub vertex_return: bool,
    /// Whether a storage buffer or image can be writable though a vertex shader sees it, as only wgpu allows.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "std::ops::Not::not"))]
    pub writable_in_vertex: bool,
}

/// The `VkPushConstantRange`s of a pipeline layout, together.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields, rename_all = "camelCase")
)]
#[non_exhaustive]
pub struct PushConstantRange {
    /// Where the last range ends, in bytes.
    pub size: u32,
    /// The stages that any range is for.
    pub stages: Vec<Stage>,
    /// Where their uniform buffer goes; binding 999 of group 0 if it is left out.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub slot: Option<Slot>,
    /// Whether each draw picks its values from that buffer by a dynamic offset; true if it is left out.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub dynamic_offset: Option<bool>,
}

/// A buffer that device addresses lead into.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct AddressBuffer {
    /// The stages that may follow an address into it. A vertex shader can see no writable one.
    pub stages: Vec<Stage>,
    /// Whether shaders may write to it.
    #[cfg_attr(feature = "serde", serde(default))]
    pub writable: bool,
}

keyword_enum! {
    /// `VkDescriptorType`.
    #[non_exhaustive]
    pub enum DescriptorType {
        Sampler = "sampler",
        CombinedImageSampler = "combined-image-sampler",
        SampledImage = "sampled-image",
        StorageImage = "storage-image",
        UniformBuffer = "uniform-buffer",
        StorageBuffer = "storage-buffer",
        UniformBufferDynamic = "uniform-buffer-dynamic",
        StorageBufferDynamic = "storage-buffer-dynamic",
        InputAttachment = "input-attachment",
        UniformTexelBuffer = "uniform-texel-buffer",
        StorageTexelBuffer = "storage-texel-buffer",
        AccelerationStructure = "acceleration-structure",
    }
}

impl SetLayout {
    /// A set that stays in the group of its number.
    pub fn new(set: u32, bindings: Vec<SetBinding>) -> Self {
        Self { set, group: None, bindings }
    }
}

impl SetBinding {
    /// One descriptor, with everything else left out.
    pub fn new(binding: u32, ty: DescriptorType, stages: &[Stage]) -> Self {
        Self {
            binding,
            ty,
            stages: stages.to_vec(),
            count: None,
            first_element: None,
            name: None,
            access: None,
            format: None,
            view_dimension: None,
            sample_type: None,
            multisampled: false,
            depth_view: false,
            sampler_types: Vec::new(),
            in_buffer: false,
            size_binding: false,
            vertex_return: false,
            writable_in_vertex: false,
        }
    }
}

impl PushConstantRange {
    /// A range in the default place, with a dynamic offset.
    pub fn new(size: u32, stages: &[Stage]) -> Self {
        Self { size, stages: stages.to_vec(), slot: None, dynamic_offset: None }
    }
}
