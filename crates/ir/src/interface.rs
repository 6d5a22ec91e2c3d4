//! What a module shows to the outside: entry points, module-scope variables and overrides.

use crate::{Function, Name, ResourceId, Value};
use spv2wgsl_types::{Builtin, FixedBy, Interpolation, Sampling, Slot, Stage};

#[derive(Clone, Debug)]
pub struct EntryPoint {
    pub name: Name,
    pub function: Function,
    pub stage: Stage,
    /// Constants or specialization constants, in a compute shader.
    pub workgroup_size: [Value; 3],
    /// The same with every override at its default.
    pub default_workgroup_size: [u32; 3],
    /// Until stage inputs are lowered, the Input and Output variables that it declares.
    pub interface: Vec<Value>,

    /// Whether Vulkan runs a fragment shader once for each sample. It is cleared once the parameters ask WebGPU for
    /// that, and hold what they would in Vulkan.
    pub per_sample: bool,
    /// Where `EarlyFragmentTests` is declared, if it is.
    pub early_fragment_tests: Option<u32>,
    /// Once stage inputs are lowered, the attributes of each parameter.
    pub parameters: Vec<Attributes>,
    /// Likewise of the result, unless that is a struct, whose members have them.
    pub result: Option<Attributes>,
    pub origin: u32,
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
    pub memory: MemoryFlags,
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct MemoryFlags: u8 {
        const NON_READABLE = 1;
        const NON_WRITABLE = 2;
        const COHERENT = 4;
        /// It implies coherence.
        const VOLATILE = 8 | 4;
        /// A barrier or an atomic can order its accesses for other invocations.
        const NON_PRIVATE = 16;
        /// Every access must be an atomic. This is all that lowering keeps of the three flags above.
        const ATOMIC_ONLY = 32;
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
    /// The `override`, or the default if it is fixed.
    pub value: Value,
    /// A constant.
    pub default: Value,
    pub fixed: Option<FixedBy>,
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
            interface: Vec::new(),
            per_sample: false,
            early_fragment_tests: None,
            parameters: Vec::new(),
            result: None,
            origin,
        }
    }
}
