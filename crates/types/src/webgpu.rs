//! WebGPU's and WGSL's own vocabulary, spelled as their specifications do.

keyword_enum! {
    /// A shader stage. Only wgpu has the last two.
    #[non_exhaustive]
    pub enum Stage {
        Vertex = "vertex",
        Fragment = "fragment",
        Compute = "compute",
        Task = "task",
        Mesh = "mesh",
    }
}

impl Stage {
    /// The stages that every device has.
    pub const OF_WEBGPU: &'static [Self] = &[Self::Vertex, Self::Fragment, Self::Compute];

    /// The stage's `GPUShaderStage` flag. The task and the mesh stage have the next two bits.
    pub const fn flag(self) -> u32 {
        1 << self as u32
    }

    /// Whether it is the task or the mesh stage, in a build that has those.
    #[doc(hidden)]
    #[inline]
    pub fn is_of_meshes(self) -> bool {
        matches!(self, Self::Task | Self::Mesh) && Feature::MeshShader.is_built()
    }

    /// Whether its invocations run in workgroups.
    #[inline]
    pub fn has_workgroups(self) -> bool {
        self == Self::Compute || self.is_of_meshes()
    }

    /// Whether it gives the rasterizer its vertices.
    #[inline]
    pub fn has_positions(self) -> bool {
        self == Self::Vertex || self == Self::Mesh && self.is_of_meshes()
    }
}

keyword_enum! {
    /// A WGSL scalar type.
    #[non_exhaustive]
    pub enum ScalarType {
        Bool = "bool",
        I32 = "i32",
        U32 = "u32",
        F32 = "f32",
        F16 = "f16",
        F64 = "f64",
        U64 = "u64",
    }
}

keyword_enum! {
    /// A WGSL `@builtin` value.
    #[non_exhaustive]
    pub enum Builtin {
        Position = "position",
        VertexIndex = "vertex_index",
        InstanceIndex = "instance_index",
        ClipDistances = "clip_distances",
        FrontFacing = "front_facing",
        FragDepth = "frag_depth",
        SampleIndex = "sample_index",
        SampleMask = "sample_mask",
        PrimitiveIndex = "primitive_index",
        LocalInvocationId = "local_invocation_id",
        LocalInvocationIndex = "local_invocation_index",
        GlobalInvocationId = "global_invocation_id",
        WorkgroupId = "workgroup_id",
        NumWorkgroups = "num_workgroups",
        SubgroupSize = "subgroup_size",
        SubgroupInvocationId = "subgroup_invocation_id",
        SubgroupId = "subgroup_id",
        NumSubgroups = "num_subgroups",
        MeshTaskSize = "mesh_task_size",
        Vertices = "vertices",
        Primitives = "primitives",
        VertexCount = "vertex_count",
        PrimitiveCount = "primitive_count",
        PointIndex = "point_index",
        LineIndices = "line_indices",
        TriangleIndices = "triangle_indices",
        CullPrimitive = "cull_primitive",
        Barycentric = "barycentric",
        BarycentricNoPerspective = "barycentric_no_perspective",
        ViewIndex = "view_index",
        DrawIndex = "draw_index",
    }
}

impl Builtin {
    /// Whether it needs the feature `subgroups`.
    pub fn is_of_subgroups(self) -> bool {
        matches!(self, Self::SubgroupSize | Self::SubgroupInvocationId | Self::SubgroupId | Self::NumSubgroups)
    }

    /// Whether it is the weights of a triangle's vertices.
    pub fn is_barycentric(self) -> bool {
        matches!(self, Self::Barycentric | Self::BarycentricNoPerspective)
    }
}

keyword_enum! {
    /// The first argument of `@interpolate`.
    pub enum Interpolation {
        Perspective = "perspective",
        Linear = "linear",
        Flat = "flat",
        /// The value at each vertex of the triangle, as an array of three. Only wgpu has it.
        PerVertex = "per_vertex",
    }
}

keyword_enum! {
    /// The second argument of `@interpolate`.
    #[non_exhaustive]
    pub enum Sampling {
        Center = "center",
        Centroid = "centroid",
        Sample = "sample",
    }
}

keyword_enum! {
    /// `GPUBufferBindingType`.
    pub enum BufferType {
        Uniform = "uniform",
        Storage = "storage",
        ReadOnlyStorage = "read-only-storage",
    }
}

keyword_enum! {
    /// `GPUSamplerBindingType`.
    pub enum SamplerType {
        Filtering = "filtering",
        NonFiltering = "non-filtering",
        Comparison = "comparison",
    }
}

keyword_enum! {
    /// `GPUTextureSampleType`.
    pub enum SampleType {
        Float = "float",
        UnfilterableFloat = "unfilterable-float",
        Depth = "depth",
        Sint = "sint",
        Uint = "uint",
    }
}

keyword_enum! {
    /// `GPUTextureViewDimension`.
    pub enum ViewDimension {
        D1 = "1d",
        D2 = "2d",
        D2Array = "2d-array",
        Cube = "cube",
        CubeArray = "cube-array",
        D3 = "3d",
    }
}

keyword_enum! {
    /// `GPUStorageTextureAccess`, or wgpu's `atomic`, which allows reads and writes too.
    pub enum TextureAccess {
        ReadOnly = "read-only",
        WriteOnly = "write-only",
        ReadWrite = "read-write",
        Atomic = "atomic",
    }
}

keyword_enum! {
    /// `GPUAddressMode`.
    pub enum AddressMode {
        ClampToEdge = "clamp-to-edge",
        Repeat = "repeat",
        MirrorRepeat = "mirror-repeat",
    }
}

keyword_enum! {
    /// `GPUFilterMode`.
    pub enum FilterMode {
        Nearest = "nearest",
        Linear = "linear",
    }
}

keyword_enum! {
    /// `GPUCompareFunction`.
    pub enum CompareFunction {
        Never = "never",
        Less = "less",
        Equal = "equal",
        LessEqual = "less-equal",
        Greater = "greater",
        NotEqual = "not-equal",
        GreaterEqual = "greater-equal",
        Always = "always",
    }
}

keyword_enum! {
    /// A feature of a device that a shader can need: a `GPUFeatureName`, or one that only wgpu has, under its name there.
    #[non_exhaustive]
    pub enum Feature {
        ShaderF16 = "shader-f16",
        ClipDistances = "clip-distances",
        DualSourceBlending = "dual-source-blending",
        PrimitiveIndex = "primitive-index",
        Subgroups = "subgroups",
        SubgroupSizeControl = "subgroup-size-control",
        TextureFormatsTier1 = "texture-formats-tier1",
        TextureFormatsTier2 = "texture-formats-tier2",
        Bgra8unormStorage = "bgra8unorm-storage",
        ShaderF64 = "wgpu-shader-f64",
        ShaderI16 = "wgpu-shader-i16",
        ShaderInt64 = "wgpu-shader-int64",
        ShaderInt64AtomicMinMax = "wgpu-shader-int64-atomic-min-max",
        ShaderInt64AtomicAllOps = "wgpu-shader-int64-atomic-all-ops",
        ShaderFloat32Atomic = "wgpu-shader-float32-atomic",
        CooperativeMatrix = "wgpu-cooperative-matrix",
        MemoryDecorationCoherent = "wgpu-memory-decoration-coherent",
        MemoryDecorationVolatile = "wgpu-memory-decoration-volatile",
        TextureAtomic = "wgpu-texture-atomic",
        TextureInt64Atomic = "wgpu-texture-int64-atomic",
        TextureBindingArray = "wgpu-texture-binding-array",
        BufferBindingArray = "wgpu-buffer-binding-array",
        StorageResourceBindingArray = "wgpu-storage-resource-binding-array",
        SampledTextureAndStorageBufferArrayNonUniformIndexing = "wgpu-sampled-texture-and-storage-buffer-array-non-uniform-indexing",
        StorageTextureArrayNonUniformIndexing = "wgpu-storage-texture-array-non-uniform-indexing",
        RayQuery = "wgpu-ray-query",
        RayHitVertexReturn = "wgpu-ray-hit-vertex-return",
        MeshShader = "wgpu-mesh-shader",
        MeshShaderPoints = "wgpu-mesh-shader-points",
        ShaderBarycentrics = "wgpu-shader-barycentrics",
        ShaderPerVertex = "wgpu-shader-per-vertex",
        ShaderEarlyDepthTest = "wgpu-shader-early-depth-test",
        VertexWritableStorage = "wgpu-vertex-writable-storage",
        Multiview = "wgpu-multiview",
        ShaderDrawIndex = "wgpu-shader-draw-index",
        SubgroupVertex = "wgpu-subgroup-vertex",
    }
}

impl Feature {
    /// Whether it is one of wgpu's own, which are listed last.
    #[inline]
    pub const fn is_extension(self) -> bool {
        self as u32 > Self::Bgra8unormStorage as u32
    }

    /// Whether some target of this build has it. The npm package is built without wgpu's, so code that asks this first
    /// is left out of it.
    #[doc(hidden)]
    #[inline]
    pub const fn is_built(self) -> bool {
        !self.is_extension() || cfg!(feature = "extensions")
    }
}

keyword_enum! {
    /// A language extension of WGSL that a shader can need. No device has to ask for one.
    #[non_exhaustive]
    pub enum LanguageFeature {
        ReadonlyAndReadwriteStorageTextures = "readonly_and_readwrite_storage_textures",
        Packed4x8IntegerDotProduct = "packed_4x8_integer_dot_product",
        SubgroupId = "subgroup_id",
        TextureFormatsTier1 = "texture_formats_tier1",
        ImmediateAddressSpace = "immediate_address_space",
    }
}

keyword_enum! {
    /// A `GPUTextureFormat` that a storage texture can have, one of three 32-bit channels for a texel buffer, or wgpu's
    /// `r64uint`.
    #[non_exhaustive]
    pub enum StorageFormat {
        Rgba8Unorm = "rgba8unorm",
        Rgba8Snorm = "rgba8snorm",
        Rgba8Uint = "rgba8uint",
        Rgba8Sint = "rgba8sint",
        Rgba16Unorm = "rgba16unorm",
        Rgba16Snorm = "rgba16snorm",
        Rgba16Uint = "rgba16uint",
        Rgba16Sint = "rgba16sint",
        Rgba16Float = "rgba16float",
        Rg8Unorm = "rg8unorm",
        Rg8Snorm = "rg8snorm",
        Rg8Uint = "rg8uint",
        Rg8Sint = "rg8sint",
        Rg16Unorm = "rg16unorm",
        Rg16Snorm = "rg16snorm",
        Rg16Uint = "rg16uint",
        Rg16Sint = "rg16sint",
        Rg16Float = "rg16float",
        R32Uint = "r32uint",
        R32Sint = "r32sint",
        R32Float = "r32float",
        Rg32Uint = "rg32uint",
        Rg32Sint = "rg32sint",
        Rg32Float = "rg32float",
        Rgba32Uint = "rgba32uint",
        Rgba32Sint = "rgba32sint",
        Rgba32Float = "rgba32float",
        Bgra8Unorm = "bgra8unorm",
        R8Unorm = "r8unorm",
        R8Snorm = "r8snorm",
        R8Uint = "r8uint",
        R8Sint = "r8sint",
        R16Unorm = "r16unorm",
        R16Snorm = "r16snorm",
        R16Uint = "r16uint",
        R16Sint = "r16sint",
        R16Float = "r16float",
        Rgb10a2Unorm = "rgb10a2unorm",
        Rgb10a2Uint = "rgb10a2uint",
        Rg11b10Ufloat = "rg11b10ufloat",
        Rgb32Uint = "rgb32uint",
        Rgb32Sint = "rgb32sint",
        Rgb32Float = "rgb32float",
        R64Uint = "r64uint",
    }
}

impl StorageFormat {
    /// The type in which a shader sees each channel.
    pub fn channel_type(self) -> ScalarType {
        match self.as_str() {
            _ if self == Self::R64Uint => ScalarType::U64,
            name if name.ends_with("uint") => ScalarType::U32,
            name if name.ends_with("sint") => ScalarType::I32,
            _ => ScalarType::F32,
        }
    }

    /// The feature that a device needs to bind the format with this access, if any.
    pub fn feature(self, access: TextureAccess) -> Option<Feature> {
        use StorageFormat::*;
        match self {
            R64Uint => Some(Feature::TextureInt64Atomic),
            _ if access == TextureAccess::Atomic => Some(Feature::TextureAtomic),
            R32Uint | R32Sint | R32Float => None,
            Bgra8Unorm => Some(Feature::Bgra8unormStorage),
            _ if access == TextureAccess::ReadWrite => Some(Feature::TextureFormatsTier2),
            Rgba8Unorm | Rgba8Snorm | Rgba8Uint | Rgba8Sint | Rgba16Uint | Rgba16Sint | Rgba16Float | Rg32Uint
            | Rg32Sint | Rg32Float | Rgba32Uint | Rgba32Sint | Rgba32Float => None,
            _ => Some(Feature::TextureFormatsTier1),
        }
    }

    /// Whether any WebGPU device can bind the format with this access.
    pub fn allows(self, access: TextureAccess) -> bool {
        use StorageFormat::*;
        match (self, access) {
            (R64Uint, _) | (_, TextureAccess::Atomic) => false,
            (Bgra8Unorm, _) => access == TextureAccess::WriteOnly,
            (_, TextureAccess::ReadOnly | TextureAccess::WriteOnly) => self.is_of_textures(),
            (R32Uint | R32Sint | R32Float | R8Unorm | R8Uint | R8Sint | R16Uint | R16Sint | R16Float, _) => true,
            (Rgba8Unorm | Rgba8Uint | Rgba8Sint | Rgba16Uint | Rgba16Sint | Rgba16Float, _) => true,
            _ => matches!(self, Rgba32Uint | Rgba32Sint | Rgba32Float),
        }
    }
}
