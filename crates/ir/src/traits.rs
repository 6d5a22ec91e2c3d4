//! A trait, here, is something that a module can have and that some pass deals with, such as phis or 64-bit integers.
//! The contract of a pass says which traits it cannot take, which it removes and which it may introduce.

mod recognize;
pub(crate) mod survey;

pub use recognize::{
    is_chosen_handle, is_missing_from_wgsl, is_passed_as_value, is_plain_initializer, needs_specializing, wanted_sign,
};
pub use survey::Survey;

macro_rules! traits {
    ($($name:ident = $description:literal,)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms, reason = "it only numbers the flags")]
        enum Bit { $($name,)* }

        bitflags::bitflags! {
            /// A set of things that a module has, or may have.
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
            pub struct Traits: u64 {
                $(#[doc = $description] const $name = 1 << Bit::$name as u32;)*
            }
        }

        const DESCRIPTIONS: &[(Traits, &str)] = &[$((Traits::$name, $description),)*];
    };
}

traits! {
    COMPUTED_INITIALIZERS = "initializers that WGSL cannot evaluate at module scope",
    SPECIALIZATION = "module-scope computations on specialization constants",
    RAY_QUERIES = "ray queries as SPIR-V has them",
    DEVICE_ADDRESSES = "pointers that are made from buffer device addresses",
    WORKGROUP_BLOCKS = "blocks in workgroup memory",
    VARIABLE_POINTERS = "pointers that are chosen at run time",
    HANDLE_VARIABLES = "textures and samplers that are kept in variables or composites, or chosen at run time",
    INDIRECT_ARGUMENTS = "pointer and handle arguments that WGSL cannot pass",
    SPIRV_HANDLES = "images and samplers with SPIR-V's types",
    DERIVATIVE_GROUPS = "compute entry points that may take derivatives",
    INTERPOLATION = "inputs that are interpolated again at another place",
    BUFFER_ARRAYS = "arrays of buffers",
    GROUP_OPERATIONS = "SPIR-V's subgroup operations",
    DEMOTIONS = "demotions to a helper invocation",
    MESH_OUTPUTS = "mesh shaders with SPIR-V's outputs",
    STAGE_VARIABLES = "input and output variables",
    SAMPLE_SHADING = "entry points with Vulkan's sample shading",
    BARRIER_RUNS = "barriers that follow one another",
    COHERENCE = "coherent, volatile and non-private memory",
    SPIRV_BARRIERS = "SPIR-V's barriers",
    TEXELS_IN_BUFFERS = "textures that stand for texel buffers, or for images that live in a buffer",
    SPIRV_LAYOUTS = "buffers and atomics with SPIR-V's types",
    MISSING_OPERATIONS = "operations that WGSL lacks for their types",
    LONG_ARRAYS = "array constructors that are too long for WGSL",
    EMULATED_INTEGERS = "8-, 16- and 64-bit integers that are to be emulated, and bit casts that naga lacks",
    MIXED_SIGNS = "integer operands of another sign than their operation needs",
    IMAGE_OPERATIONS = "SPIR-V's image instructions",
    RISKY_CONSTANTS = "constants that a WGSL compiler may fail to evaluate",
    PHIS = "phis",
    KILLS = "kills, and the launches that end a task shader",
    FAR_JUMPS = "jumps that WGSL has no statement for",
    DIVERGENT_BARRIERS = "barriers that WGSL cannot prove uniform",
    FLAGGED_PATHS = "uses that only a flag keeps from running before their definition",
    ESCAPING_VALUES = "values that are used outside their region",
    UNNUMBERED_RESOURCES = "resources with no group and binding",
    POINTER_PARAMETERS = "pointer parameters",
    VARIABLES = "function variables",
    HALVES = "16-bit floats",
    TABLES = "constant arrays of more than a few numbers",
    PAYLOADS = "task payloads, and the stages that can have one",
}

impl Traits {
    /// The traits that WGSL has too, and so the only ones that may reach the printer. Passes only try to reduce them.
    pub const PRINTABLE: Self =
        Self::POINTER_PARAMETERS.union(Self::VARIABLES).union(Self::HALVES).union(Self::TABLES).union(Self::PAYLOADS);
    /// The traits that only passes introduce, so that a module never has them when it is parsed.
    pub const OF_LOWERING: Self = Self::DIVERGENT_BARRIERS.union(Self::FLAGGED_PATHS);
}

/// Lists the descriptions of the traits in the set, for a message.
impl std::fmt::Display for Traits {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let descriptions = DESCRIPTIONS.iter().filter(|(one, _)| self.contains(*one)).map(|&(_, text)| text);
        f.write_str(&descriptions.collect::<Vec<_>>().join("; "))
    }
}
