//! What a module shows to the outside: entry points, module-scope variables and overrides.

use crate::{Function, Name, ResourceId, Value};
use spv2wgsl_types::{Builtin, FixedBy, Interpolation, Sampling, Slot, Stage};

#[derive(Clone, Debug)]
pub struct EntryPoint {
    pub name: Name,
    pub function: Function,
    pub stage: Stage,
    /// Constants or specialization constants, in a stage that has workgroups.
    pub workgroup_size: [Value; 3],
    /// The workgroup size with every override at its default.
    pub default_workgroup_size: [u32; 3],
    /// The subgroup size that a compute shader must run with, if the `subgroup-size` pass pins it.
    pub subgroup_size: Option<u32>,
    /// If it draws points as quads, the location at which the vertex stage describes the point to the fragment stage.
    pub point_location: Option<u32>,
    /// Until the `stage-io` pass, the Input and Output variables that it declares.
    pub interface: Vec<Value>,
    /// What a mesh shader makes, until the `mesh-outputs` pass.
    pub mesh_shape: Option<MeshShape>,
    /// After that pass, the workgroup variable that holds the mesh.
    pub mesh_output: Value,
    /// The payload that a task shader declares. After the `payloads` pass, the one that a task or mesh shader has.
    pub payload: Value,

    /// Whether Vulkan runs a fragment shader once for each sample. The `sample-shading` pass clears it, once the
    /// parameters ask WebGPU for the same and hold the values that they would in Vulkan.
    pub per_sample: bool,
    /// Which invocations of a compute shader take derivatives together, until the `compute-derivatives` pass.
    pub derivative_group: Option<DerivativeGroup>,
    /// The word offset of the `EarlyFragmentTests` execution mode, if it has that. The `stages` pass clears it,
    /// unless the WGSL must ask for those.
    pub early_fragment_tests: Option<u32>,
    /// After the `stage-io` pass, the attributes of each parameter.
    pub parameters: Vec<Attributes>,
    /// After that pass, the attributes of the result. If the result is a struct, its members have them instead.
    pub result: Option<Attributes>,
    pub origin: u32,
}

/// The primitives that one workgroup of a mesh shader can make.
#[derive(Clone, Copy, Debug)]
pub struct MeshShape {
    /// 1 for points, 2 for lines and 3 for triangles.
    pub corners: u32,
    /// The most vertices, and the most primitives.
    pub vertices: u32,
    pub primitives: u32,
}

named_enum! {
    /// The four invocations of a workgroup that stand in for a quad of fragments.
    pub enum DerivativeGroup {
        /// Two by two in X and Y.
        Quads = "@derivative_quads",
        /// Four with consecutive indices.
        Linear = "@derivative_linear",
    }
}

impl DerivativeGroup {
    /// Whether a workgroup of this size is made of whole groups.
    pub fn divides(self, [x, y, z]: [u32; 3]) -> bool {
        match self {
            Self::Quads => x % 2 == 0 && y % 2 == 0,
            Self::Linear => x.wrapping_mul(y).wrapping_mul(z) % 4 == 0,
        }
    }
}

/// What SPIR-V says of a variable or member, layout aside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Decorations {
    pub builtin: Option<spirv::BuiltIn>,
    pub location: Option<u32>,
    pub component: Option<u8>,
    /// `Index`: which of two blend sources.
    pub index: Option<u8>,
    pub interpolation: Option<Interpolation>,
    pub sampling: Option<Sampling>,
    pub invariant: bool,
    pub per_primitive: bool,
    pub memory: MemoryFlags,
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct MemoryFlags: u16 {
        const NON_READABLE = 1;
        const NON_WRITABLE = 2;
        const COHERENT = 4;
        /// It includes the bit of `COHERENT`, since volatile memory is coherent too.
        const VOLATILE = 8 | 4;
        /// A barrier or an atomic can order its accesses for other invocations.
        const NON_PRIVATE = 16;
        /// Every access must be an atomic. The `coherence` pass sets this where needed, and clears the three flags
        /// above.
        const ATOMIC_ONLY = 32;
        /// A block in workgroup memory, until the `workgroup-blocks` pass.
        const BLOCK = 64;
        /// Such a block that starts at the same byte as all others with this flag.
        const ALIASED = 128;
        /// Workgroup memory in which decorations place what a pointer leads to, as they do in a buffer.
        const EXPLICIT_LAYOUT = 256;
        /// It has wgpu's attribute `@coherent`, which the `coherence` pass can give it in place of `ATOMIC_ONLY`.
        const WGSL_COHERENT = 512;
        /// It has wgpu's attribute `@volatile`, likewise.
        const WGSL_VOLATILE = 1024;
        /// An array of descriptors whose index may differ between invocations. Only binding arrays need to know.
        const NON_UNIFORM = 2048;
    }
}

/// The WGSL attributes of a stage input or output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attributes {
    pub builtin: Option<Builtin>,
    pub location: Option<u32>,
    pub blend_src: Option<u32>,
    pub interpolation: Option<Interpolation>,
    pub sampling: Option<Sampling>,
    pub invariant: bool,
    pub per_primitive: bool,
    pub source_name: Name,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct GlobalData {
    /// The pointer to it, which has its name and type.
    pub value: Value,
    pub initializer: Value,
    pub decorations: Decorations,
    /// `DescriptorSet` and `Binding`.
    pub descriptor: Option<Slot>,
    /// Set on the variables that become WebGPU bindings or immediates.
    pub resource: Option<ResourceId>,
    /// Whether a storage buffer is `read_write`.
    pub writable: bool,
}

/// A specialization constant with a `SpecId`.
#[derive(Clone, Copy, Debug)]
pub struct Override {
    pub id: u32,
    pub name: Name,
    /// The value that its uses see: the `override` itself, or its default once it is fixed.
    pub value: Value,
    /// The constant that it is unless the host sets it.
    pub default: Value,
    /// Why it was replaced by a constant, if it was. The host can set only one that was not, which is called open.
    pub fixed: Option<FixedBy>,
    /// Whether it stands for constants whose defaults differ. It then has no default in WGSL, and the host must set it.
    pub required: bool,
}

impl Decorations {
    /// Those of a member, with the interpolation that it inherits from what it is part of.
    #[must_use]
    pub fn within(self, outer: Self) -> Self {
        Self {
            interpolation: self.interpolation.or(outer.interpolation),
            sampling: self.sampling.or(outer.sampling),
            per_primitive: self.per_primitive || outer.per_primitive,
            ..self
        }
    }
}

impl MemoryFlags {
    /// The flags that say how other invocations see the memory.
    pub const SHARING: Self = Self::VOLATILE.union(Self::NON_PRIVATE);
}

impl EntryPoint {
    /// An entry point with no interface and no execution modes.
    pub fn new(name: Name, stage: Stage, origin: u32) -> Self {
        Self {
            name,
            function: Function::default(),
            stage,
            workgroup_size: [Value::NONE; 3],
            default_workgroup_size: [0; 3],
            subgroup_size: None,
            point_location: None,
            interface: Vec::new(),
            mesh_shape: None,
            mesh_output: Value::NONE,
            payload: Value::NONE,
            per_sample: false,
            derivative_group: None,
            early_fragment_tests: None,
            parameters: Vec::new(),
            result: None,
            origin,
        }
    }

    /// How many invocations a workgroup has, at the defaults of its overrides.
    pub fn default_invocations(&self) -> u64 {
        self.default_workgroup_size.map(u64::from).into_iter().fold(1, u64::saturating_mul)
    }

    /// The variables that its attributes name. It has them whether or not an instruction uses them.
    pub fn attached(&self) -> impl Iterator<Item = Value> {
        [self.mesh_output, self.payload].into_iter().filter(|variable| self.stage.is_of_meshes() && variable.is_some())
    }
}
