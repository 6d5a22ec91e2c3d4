//! What a host needs to create a pipeline without reading the WGSL.

#[cfg(feature = "serde")]
use crate::entry_json::EntryJson;
use crate::{
    AddressMode, BufferType, Builtin, ClipDepth, CompareFunction, ConstantValue, Feature, FilterMode, Interpolation,
    LanguageFeature, ResourceKey, Role, SampleType, SamplerType, Sampling, ScalarType, Slot, Stage, StorageFormat,
    Texels, TextureAccess, ViewDimension,
};
use std::collections::BTreeMap;

/// The version of the JSON form of [`Reflection`] that this release writes.
pub const REFLECTION_VERSION: u32 = 1;

records! {
    /// The interface of a translated module, in WebGPU's terms.
    pub struct Reflection {
        /// [`REFLECTION_VERSION`].
        pub version: u32,
        /// The entry points, in the module's order.
        pub entry_points: Vec<EntryPoint>,
        /// The bindings that some entry point uses, by group and binding.
        pub bindings: Vec<Binding>,
        /// The specialization constants.
        pub overrides: Vec<Override>,
        /// Features that the device must have.
        pub features: Vec<Feature>,
        /// The extensions of WGSL that the implementation must have, as its `wgslLanguageFeatures` lists them.
        #[cfg_attr(feature = "serde", serde(default))]
        pub language_features: Vec<LanguageFeature>,
        /// Limits that the device must have above WebGPU's defaults, by `GPUSupportedLimits` name.
        pub limits: BTreeMap<String, u64>,
        /// Whether `bindings` are the host's layout: every entry, used or not, with the host's visibility. A pipeline
        /// takes all of them as they are.
        #[cfg_attr(feature = "serde", serde(default))]
        pub shared_layout: bool,
    }

    /// An entry point.
    pub struct EntryPoint {
        /// Its name in the WGSL.
        pub name: String,
        /// Its name in the SPIR-V.
        pub source_name: String,
        /// Its stage.
        pub stage: Stage,
        /// Of a compute, task or mesh shader, the size on X, Y and Z that it declares, with every override at its default.
        pub workgroup_size: Option<[u32; 3]>,
        /// Its parameters.
        pub inputs: Vec<Varying>,
        /// Its results. Those of a mesh shader are what each vertex has, and then what each primitive has.
        pub outputs: Vec<Varying>,
        /// The bindings that it uses, as indices into [`Reflection::bindings`].
        pub bindings: Vec<usize>,
        /// Its push constants, under [`PushConstants::Immediate`](crate::PushConstants::Immediate).
        pub immediate: Option<Immediate>,
        /// Of a vertex or mesh shader, whether the Y of its position was negated.
        pub flip_y: Option<bool>,
        /// Of a vertex or mesh shader, the range of depths that its position was converted from.
        pub clip_depth: Option<ClipDepth>,
        /// Of a compute shader, its `@subgroup_size`. The adapter's range of subgroup sizes must include it.
        pub subgroup_size: Option<u32>,
        /// Set if it draws points as quads: the location at which the vertex stage describes each to the fragment stage.
        #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
        pub point_location: Option<u32>,
        /// Of a task or mesh shader, the bytes of its payload. Both stages of a pipeline must have the same.
        #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
        pub payload_size: Option<u32>,
    }

    /// An input or output of a stage. It has either a location or a built-in.
    pub struct Varying {
        /// The SPIR-V name of the variable or member, if it has one.
        pub source_name: Option<String>,
        /// `@location`.
        pub location: Option<u32>,
        /// `@builtin`.
        pub builtin: Option<Builtin>,
        /// `@blend_src`.
        pub blend_src: Option<u32>,
        /// The type of each component.
        pub scalar: ScalarType,
        /// The width of the vector, 1 for a scalar, or the number of clip distances.
        pub components: u32,
        /// How a value that passes from the vertex to the fragment stage is interpolated.
        pub interpolation: Option<Interpolation>,
        /// Where it is sampled, unless it is flat.
        pub sampling: Option<Sampling>,
        /// Whether a mesh shader gives it for each primitive, and not for each vertex.
        #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "std::ops::Not::not"))]
        pub per_primitive: bool,
    }

    /// One `@group` and `@binding`.
    pub struct Binding {
        /// `@group`.
        pub group: u32,
        /// The entry for that group's layout.
        pub layout: LayoutEntry,
        /// The variable's name in the WGSL; empty for an entry of a shared layout that the module does not use.
        pub name: String,
        /// The variable's name in the SPIR-V, if it has one.
        pub source_name: Option<String>,
        /// What to bind here: the set, binding, element and part of a descriptor, or what we added.
        pub origin: ResourceKey,
        /// The parts of `origin`, if it is a descriptor.
        pub descriptor: Option<Descriptor>,
        /// Of a buffer, the bytes that this module needs: padding and one element of a runtime array count.
        pub size: Option<u64>,
        /// Of a buffer, the members as the SPIR-V lays them out.
        pub members: Vec<Member>,
        /// Of a sampler whose state the translation fixes, the descriptor to create it from.
        pub sampler_descriptor: Option<SamplerDescriptor>,
        /// Of a texture, the samplers that it is used with, as indices into [`Reflection::bindings`].
        pub samplers: Vec<usize>,
        /// The parts of `layout` that SPIR-V cannot tell, and that the host may know better.
        pub assumed: Vec<Assumption>,
        /// Of a texture, how it differs from the image that Vulkan would bind.
        pub emulates: Option<Emulation>,
        /// Of a buffer that stands for a texel buffer or an image, or gives the size of one, what that holds.
        #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
        pub texels: Option<Texels>,
    }

    /// A part of a Vulkan descriptor.
    #[derive(Copy, Eq, Hash)]
    pub struct Descriptor {
        /// The `DescriptorSet` decoration.
        pub set: u32,
        /// The `Binding` decoration.
        pub binding: u32,
        /// The index into a descriptor array; 0 if it is not an array.
        pub element: u32,
        /// The part.
        pub role: Role,
    }

    /// `GPUBindGroupLayoutEntry`.
    #[derive(Copy)]
    #[cfg_attr(feature = "serde", serde(into = "EntryJson", try_from = "EntryJson"))]
    pub struct LayoutEntry {
        /// `@binding`.
        pub binding: u32,
        /// The [`Stage::flag`] of each stage that uses it.
        pub visibility: u32,
        /// What is bound.
        pub resource: ResourceLayout,
        /// Of a buffer, whether setting the bind group adds an offset. In JSON it is a member of `buffer`.
        pub has_dynamic_offset: bool,
        /// The length of a binding array, which only wgpu has. It holds the elements of a descriptor from 0 on.
        pub count: Option<u32>,
    }

    /// The member of a `GPUBindGroupLayoutEntry` that says what is bound.
    #[derive(Copy)]
    #[cfg_attr(feature = "serde", serde(rename_all_fields = "camelCase"))]
    pub enum ResourceLayout {
        /// `GPUBufferBindingLayout`.
        Buffer {
            /// The address space and access.
            #[cfg_attr(feature = "serde", serde(rename = "type"))]
            ty: BufferType,
            /// The smallest binding, in bytes: padding and one element of a runtime array count.
            min_binding_size: u64,
        },
        /// `GPUSamplerBindingLayout`.
        Sampler {
            /// What the sampler may do.
            #[cfg_attr(feature = "serde", serde(rename = "type"))]
            ty: SamplerType,
        },
        /// `GPUTextureBindingLayout`.
        Texture {
            /// What the texels are.
            sample_type: SampleType,
            /// The shape of the view.
            view_dimension: ViewDimension,
            /// Whether it has several samples.
            multisampled: bool,
        },
        /// `GPUStorageTextureBindingLayout`.
        StorageTexture {
            /// What the shader may do.
            access: TextureAccess,
            /// The format of the view.
            format: StorageFormat,
            /// The shape of the view.
            view_dimension: ViewDimension,
        },
        /// A top-level acceleration structure, which only wgpu has.
        AccelerationStructure {
            /// Whether shaders can get the vertices of a triangle that is hit.
            vertex_return: bool,
        },
    }

    /// A member of a buffer or of push constants.
    pub struct Member {
        /// Its SPIR-V name, if it has one.
        pub name: Option<String>,
        /// Its offset in bytes, from the start of the struct that holds it.
        pub offset: u32,
        /// The type of each component; none for structs.
        pub scalar: Option<StoredScalar>,
        /// The width of a vector or the height of a matrix; otherwise 1.
        pub rows: u32,
        /// The columns of a matrix; otherwise 1.
        pub columns: u32,
        /// The bytes between a matrix's columns, or its rows if [`Member::row_major`].
        pub matrix_stride: Option<u32>,
        /// Whether a matrix is stored by rows.
        pub row_major: bool,
        /// If it is an array of the type described here, the dimensions, outermost first.
        pub array: Vec<ArrayDimension>,
        /// The members of a struct.
        pub members: Vec<Member>,
    }

    /// One dimension of an array in a buffer.
    #[derive(Copy)]
    pub struct ArrayDimension {
        /// The number of elements; none if the size of the binding decides.
        pub count: Option<u32>,
        /// The bytes between elements.
        pub stride: u32,
    }

    /// Push constants as `var<immediate>`.
    pub struct Immediate {
        /// The pipeline layout's `immediateSize`. The host sets all of these bytes.
        pub size: u32,
        /// The members as the SPIR-V lays them out.
        pub members: Vec<Member>,
    }

    /// `GPUSamplerDescriptor`.
    #[derive(Copy)]
    pub struct SamplerDescriptor {
        /// The address mode across.
        pub address_mode_u: AddressMode,
        /// The address mode down.
        pub address_mode_v: AddressMode,
        /// The address mode in depth.
        pub address_mode_w: AddressMode,
        /// The filter when magnifying.
        pub mag_filter: FilterMode,
        /// The filter when minifying.
        pub min_filter: FilterMode,
        /// The filter between mip levels.
        pub mipmap_filter: FilterMode,
        /// The least level of detail.
        #[cfg_attr(feature = "serde", serde(default))]
        pub lod_min_clamp: f32,
        /// The greatest level of detail.
        #[cfg_attr(feature = "serde", serde(default = "default_lod_max_clamp"))]
        pub lod_max_clamp: f32,
        /// 1 for no anisotropic filtering.
        #[cfg_attr(feature = "serde", serde(default = "default_max_anisotropy"))]
        pub max_anisotropy: u16,
        /// The comparison. If a comparison sampler has none, the host adds it.
        #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
        pub compare: Option<CompareFunction>,
    }

    /// A specialization constant.
    pub struct Override {
        /// Its `SpecId`, which is also its `@id` and its key in a pipeline's `constants`.
        pub id: u32,
        /// Its SPIR-V name, if it has one.
        pub source_name: Option<String>,
        /// Its type in the WGSL.
        pub scalar: ScalarType,
        /// Its default, or the value it was fixed at; none if that is infinite or NaN. It is a float, as a pipeline's
        /// `constants` are, so a `bool` is 0 or 1. Only a 64-bit integer, which is always `fixed`, stays an integer:
        /// in JSON, a string of digits beyond ±(2⁵³ − 1).
        pub value: Option<ConstantValue>,
        /// Set if it is a plain constant in the WGSL, which a pipeline cannot set: says why.
        pub fixed: Option<FixedBy>,
        /// Whether a pipeline must set it: several constants have this id, and their defaults differ. The WGSL then has none,
        /// and `value` is the largest.
        #[cfg_attr(feature = "serde", serde(default))]
        pub required: bool,
    }
}

#[cfg(feature = "serde")]
fn default_lod_max_clamp() -> f32 {
    crate::SamplerState::default().lod_max_clamp
}

#[cfg(feature = "serde")]
fn default_max_anisotropy() -> u16 {
    crate::SamplerState::default().max_anisotropy
}

keyword_enum! {
    /// A scalar type in a buffer. A `bool` takes four bytes.
    #[non_exhaustive]
    pub enum StoredScalar {
        Bool = "bool",
        F32 = "f32",
        F16 = "f16",
        I32 = "i32",
        U32 = "u32",
        I8 = "i8",
        U8 = "u8",
        I16 = "i16",
        U16 = "u16",
        I64 = "i64",
        U64 = "u64",
        /// A buffer device address, which is written as a `u64`.
        Address = "address",
        F64 = "f64",
    }
}

keyword_enum! {
    /// Something in a [`LayoutEntry`] that SPIR-V cannot tell.
    #[non_exhaustive]
    pub enum Assumption {
        /// The texture is filterable, or the sampler filters. The host may change the entry to
        /// `unfilterable-float` and `non-filtering` without translating again.
        Filtering = "filtering",
        /// No comparison names the texture, so it is taken not to be a depth texture.
        NotDepth = "not-depth",
        /// A comparison can choose the texture, so it is taken to hold depth. If it holds colours, bind a depth
        /// texture here: one texel if it has a binding for those too, and else one of its size.
        Depth = "depth",
        /// The storage image's format is `Unknown`, so it is taken to have 32-bit channels.
        Format = "format",
    }
}

keyword_enum! {
    /// A kind of image that WebGPU lacks, and for which the host binds another.
    #[non_exhaustive]
    pub enum Emulation {
        /// A 1D image or array: bind a 2D texture or array of height 1.
        OneDimensional = "1d",
        /// A storage cube or cube array: bind its faces as a 2D array.
        Cube = "cube",
        /// An input attachment: end the render pass, and bind the attachment as a texture.
        InputAttachment = "input-attachment",
    }
}

keyword_enum! {
    /// Why a specialization constant is not an `override`.
    #[non_exhaustive]
    pub enum FixedBy {
        /// [`Options::constants`](crate::Options::constants) gave it a value.
        Option = "option",
        /// It sizes an array, or sets a texel offset or the like, where WGSL needs a constant.
        Use = "use",
        /// An `override` cannot have its type, its default or its id.
        Declaration = "declaration",
    }
}

impl Binding {
    /// Its group and binding.
    pub fn slot(&self) -> Slot {
        Slot { group: self.group, binding: self.layout.binding }
    }

    /// Whether it is a depth texture that takes the image itself, and never a stand-in.
    pub fn holds_depth(&self) -> bool {
        matches!(self.layout.resource, ResourceLayout::Texture { sample_type: SampleType::Depth, .. })
            && !self.assumed.contains(&Assumption::Depth)
    }
}
