//! What a caller can choose.

use crate::{ConstantValue, Feature, HostLayout, ResourceKey, SamplerState, StorageFormat, Target, TextureAccess};
use std::collections::BTreeMap;

/// How to translate. The default is exact: it drops and approximates nothing.
///
/// An entry of a map that names nothing in the module is ignored,
/// so that one set of options serves many shaders.
///
/// ```
/// # use spv2wgsl_types::{Options, ResourceKey, Slot};
/// let mut options = Options::default();
/// options.flip_y = true;
/// options.remap.insert(ResourceKey::PushConstants, Slot { group: 3, binding: 0 });
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default, deny_unknown_fields, rename_all = "camelCase")
)]
#[non_exhaustive]
pub struct Options {
    /// Translate only the entry points with this SPIR-V name. A pair also takes `VERTEX,FRAGMENT`.
    pub entry_point: Option<String>,
    /// The compiler that the WGSL is for.
    pub target: Target,
    /// Features that the device has. Each takes the place of its emulation, in a module that has a use for it.
    pub features: Vec<Feature>,
    /// How the access of storage textures and buffers is chosen.
    pub storage_access: StorageAccess,
    /// Where push constants go.
    pub push_constants: PushConstants,
    /// Where `BaseVertex`, `BaseInstance`, `DrawIndex` and `ViewIndex` come from.
    pub draw_parameters: DrawParameters,
    /// Negate the Y of the vertex position: it points down in Vulkan and up in WebGPU.
    pub flip_y: bool,
    /// The range of depths that the vertex position is written for.
    pub clip_depth: ClipDepth,
    /// How points are drawn. Both stages of a pipeline need the same.
    pub points: Points,
    /// The `requiredSubgroupSize` of a compute pipeline: a power of two from 4 to 128.
    pub subgroup_size: Option<u32>,
    /// The least size in bytes of the payload of a task or mesh shader. A mesh shader that follows a task shader and reads
    /// no payload needs the `payloadSize` of that one here.
    pub task_payload_size: Option<u32>,
    /// The `multisample.count` of the render pipeline, 1 or 4. Only a fragment shader that depends on where in the
    /// pixel its samples lie needs it.
    pub sample_count: Option<u32>,
    /// The host binds a multiple of 16 bytes to each storage buffer. One that is read as both scalars and vectors can
    /// then be an array of vectors, which has no room for a shorter end.
    pub padded_buffers: bool,
    /// How many buffers the host binds for buffer device addresses to lead into, from 1 to 32. If it is left out: as
    /// many as the layout has, or 1.
    pub address_buffers: Option<u32>,
    /// Print short names and no spare white space.
    pub minify: bool,
    /// The lossy translations that the caller accepts.
    pub allow: Vec<Allowance>,
    /// Values for specialization constants, by `SpecId` in decimal or by name. Each becomes a
    /// plain constant. A float constant takes the nearest value that it has; a value out of a
    /// constant's range, or a fraction for an integer, is an error.
    pub constants: BTreeMap<String, ConstantValue>,
    /// Defaults for specialization constants, given as in `constants`, which takes precedence. Each stays an
    /// `override`, and the reflection's workgroup size and limits are those for these values.
    pub overrides: BTreeMap<String, ConstantValue>,
    /// What the caller knows of a descriptor and the module does not say. The key of element 0
    /// also covers the other elements of an array. Each fact comes from the most specific key that gives it.
    pub resources: BTreeMap<ResourceKey, ResourceOptions>,
    /// The Vulkan state of samplers and combined image samplers, each whole, under the keys of `resources`. The shader
    /// computes what WebGPU lacks, and the reflection describes the sampler to bind.
    pub samplers: BTreeMap<ResourceKey, SamplerState>,
    /// Bindings to move, whether from the module or added. The sampler and the second views of a descriptor follow it,
    /// unless they have entries of their own.
    pub remap: BTreeMap<ResourceKey, Slot>,
    /// Buffers that are another buffer, or a part of it, and so have no binding of their own.
    pub alias: BTreeMap<ResourceKey, Alias>,
    /// The host's pipeline layout, which all modules that are translated with it share.
    pub layout: Option<HostLayout>,
}

/// Facts about one descriptor. `None` leaves the choice to the translator.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default, deny_unknown_fields, rename_all = "camelCase")
)]
#[non_exhaustive]
pub struct ResourceOptions {
    /// The format of a storage image or a texel buffer.
    pub format: Option<StorageFormat>,
    /// The access of a storage image, storage buffer or texel buffer. It must cover what the module does.
    pub access: Option<TextureAccess>,
    /// Whether a sampled image is bound as a depth texture.
    pub depth: Option<bool>,
    /// The length of a runtime-sized descriptor array.
    pub count: Option<u32>,
    /// How many channels the format of a sampled image has, from 1 to 4. A border colour replaces only those.
    pub channels: Option<u32>,
    /// The kind of format of a depth image, for a comparison that the shader has to make.
    pub depth_format: Option<DepthFormat>,
    /// Whether a storage image lives in a buffer even if this module could use a texture, as when another module has
    /// atomics on it.
    pub in_buffer: Option<bool>,
}

impl ResourceOptions {
    /// Takes from `other` each fact that it does not have itself.
    pub fn fill_in(&mut self, other: &Self) {
        *self = Self {
            format: self.format.or(other.format),
            access: self.access.or(other.access),
            depth: self.depth.or(other.depth),
            count: self.count.or(other.count),
            channels: self.channels.or(other.channels),
            depth_format: self.depth_format.or(other.depth_format),
            in_buffer: self.in_buffer.or(other.in_buffer),
        };
    }
}

/// Where in another buffer a buffer lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Alias {
    /// The storage buffer that the host binds for both.
    pub of: ResourceKey,
    /// The bytes between the start of that binding and the start of this buffer; a multiple of 4.
    #[cfg_attr(feature = "serde", serde(default))]
    pub offset: u32,
    /// The size of this buffer, which decides the length of its runtime array. Without it, it ends where that binding does.
    #[cfg_attr(feature = "serde", serde(default))]
    pub size: Option<u32>,
}

impl Alias {
    /// The whole of a buffer.
    pub fn new(of: ResourceKey) -> Self {
        Self { of, offset: 0, size: None }
    }
}

/// A WebGPU group and binding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
pub struct Slot {
    /// `@group`.
    pub group: u32,
    /// `@binding`.
    pub binding: u32,
}

keyword_enum! {
    /// How the access of storage textures and buffers is chosen.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum StorageAccess {
        /// The narrowest access that the module uses.
        #[default]
        Used = "used",
        /// What `NonReadable` and `NonWritable` declare.
        Declared = "declared",
        /// Every storage buffer is writable, so that one buffer can serve several bindings whose ranges do not overlap.
        /// Images, and buffers in a vertex shader, have the access that is used.
        ReadWrite = "read-write",
    }
}

keyword_enum! {
    /// Where push constants go.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum PushConstants {
        /// A uniform buffer, which [`Options::remap`] can move.
        #[default]
        Uniform = "uniform",
        /// `var<immediate>`.
        Immediate = "immediate",
    }
}

keyword_enum! {
    /// Where `BaseVertex`, `BaseInstance`, `DrawIndex` and `ViewIndex` come from.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum DrawParameters {
        /// A uniform buffer of those four 32-bit integers, in that order, that the host fills.
        #[default]
        Uniform = "uniform",
        /// They are all zero.
        Zero = "zero",
    }
}

keyword_enum! {
    /// The range of `z / w` that is not clipped.
    #[derive(Default)]
    pub enum ClipDepth {
        /// As in WebGPU, and in Vulkan by default.
        #[default]
        ZeroToOne = "zero-to-one",
        /// As in OpenGL, and in Vulkan with `negativeOneToOne`. The position's Z becomes `(z + w) / 2`.
        NegativeOneToOne = "negative-one-to-one",
    }
}

keyword_enum! {
    /// How points are drawn.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Points {
        /// As WebGPU's own, which are one pixel wide. It also suits a pipeline that draws no points.
        #[default]
        Pixels = "pixels",
        /// Each as an instance of a quad, with `PointSize` and `PointCoord`. The pipeline can draw nothing else.
        Quads = "quads",
    }
}

keyword_enum! {
    /// How an image holds depths.
    pub enum DepthFormat {
        /// As `D16_UNORM` and `D24_UNORM_S8_UINT` do. The reference of a comparison is clamped to the range from 0 to 1.
        Unorm = "unorm",
        /// As `D32_SFLOAT` does.
        Float = "float",
    }
}

keyword_enum! {
    /// A translation that loses meaning, and so is refused unless the caller names it.
    #[non_exhaustive]
    pub enum Allowance {
        /// Drop a point size other than 1: WebGPU draws points one pixel wide.
        PointSize = "point-size",
        /// Drop cull distances.
        CullDistance = "cull-distance",
        /// Drop `NoContraction`: WGSL may fuse and reassociate arithmetic.
        Contraction = "contraction",
        /// Drop execution modes on denormals, rounding, signed zero, infinity and NaN.
        FloatControls = "float-controls",
        /// Drop `EarlyFragmentTests` where that shows: hidden fragments may then write.
        LateFragmentTests = "late-fragment-tests",
        /// Drop memory ordering that WGSL cannot express: acquire, release, and across workgroups.
        RelaxedMemory = "relaxed-memory",
        /// Compare against mip level 0 where a depth comparison names another level or a bias.
        ComparisonLevel = "comparison-level",
        /// Apply `MinLod` by the ideal level of detail, which a device may only approximate.
        MinLod = "min-lod",
        /// Answer `OpImageQueryLod` with the ideal level of detail, whatever the sampler's bias, clamps and filters.
        LodQuery = "lod-query",
        /// Take an invocation for a helper if it covers no sample, or was demoted.
        HelperInvocation = "helper-invocation",
        /// Keep the ray flags that cull by facing or by kind of geometry, which wgpu drops on Metal.
        RayCulling = "ray-culling",
        /// Keep `NumWorkgroups` in a task or mesh shader, which wgpu gets wrong on Direct3D.
        MeshGridSize = "mesh-grid-size",
    }
}
