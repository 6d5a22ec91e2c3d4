//! What a module shows to the outside: entry points, module-scope variables and overrides.

use crate::{Function, Global, Image, Name, Type, Value};
use spv2wgsl_types::{Builtin, Emulation, FixedBy, Interpolation, ResourceKey, Sampling, Slot, Stage};

#[derive(Clone, Debug)]
pub struct EntryPoint {
    pub name: Name,
    pub function: Function,
    pub stage: Stage,
    /// Constants or specialization constants, in a compute shader.
    pub workgroup_size: [Value; 3],
    /// The same with every override at its default.
    pub default_workgroup_size: [u32; 3],
    /// The Input and Output variables that it declares.
    pub interface: Vec<Value>,
    /// Once lowering ends, the variables that it uses.
    pub globals: Vec<Global>,
    /// Whether a fragment shader runs once for each sample, which some inputs ask for just by being declared.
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
    pub resource: Option<Resource>,
    /// Whether a storage buffer is `read_write`.
    pub writable: bool,
}

/// What lowering knows of a binding that its WGSL type does not show.
#[derive(Clone, Copy, Debug)]
pub struct Resource {
    pub key: ResourceKey,
    /// Given by the last pass.
    pub slot: Option<Slot>,
    pub source_name: Name,
    /// Of a buffer, the block as SPIR-V declares it.
    pub source_type: Type,
    /// Of a texture, the image as SPIR-V declares it.
    pub image: Option<Image>,
    pub emulates: Option<Emulation>,
    /// Whether the caller gave the format or depth that the module leaves open.
    pub described: bool,
}

impl Resource {
    pub fn new(key: ResourceKey, source_name: Name, source_type: Type) -> Self {
        Self { key, slot: None, source_name, source_type, image: None, emulates: None, described: false }
    }
}

/// A specialization constant with a `SpecId`.
#[derive(Clone, Copy, Debug)]
pub struct Override {
    pub id: u32,
    pub name: Name,
    /// The `override`; unused if it is fixed.
    pub value: Value,
    /// A constant.
    pub default: Value,
    pub fixed: Option<FixedBy>,
}
