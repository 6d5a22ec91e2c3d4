//! How large a module may be. The limits bound time, memory and stack on any input, and keep the
//! WGSL within what Dawn and naga compile.

/// Bytes of SPIR-V.
pub const MODULE_BYTES: usize = 256 << 20;
/// The id bound in the header; SPIR-V's own universal limit.
pub const ID_BOUND: usize = 4_194_303;
pub const ENTRY_POINTS: usize = 1024;
/// Bytes of one name. A longer one is cut, since it is repeated at each use.
pub const NAME_BYTES: usize = 255;

/// Arrays, structs and images, with those that lowering adds: half of what fits in a [`Type`](crate::Type).
pub const TYPES: usize = 1 << (crate::types::INDEX_BITS - 1);
/// Types nested in one another.
pub const TYPE_DEPTH: usize = 48;
/// Nodes of a type written out as a tree, with each array's element counted once.
pub const TYPE_NODES: usize = 65_536;
/// Bytes of one type.
pub const TYPE_BYTES: usize = 1 << 30;
pub const STRUCT_MEMBERS: usize = 16_383;
/// Elements of an array outside a storage buffer.
pub const ARRAY_ELEMENTS: usize = 65_535;
/// Bytes of a value, or of a variable outside a buffer.
pub const VALUE_BYTES: usize = 65_536;
/// Bytes of a constant that is only looked up.
pub const TABLE_BYTES: usize = 1 << 20;
/// Operands of one array constructor in WGSL. A longer one is split.
pub const CONSTRUCTOR_ELEMENTS: usize = 2047;
/// Elements of a descriptor array, each of which can become a binding.
pub const DESCRIPTOR_ELEMENTS: usize = spv2wgsl_types::binding_array::MOST_UNROLLED as usize;
/// Stage inputs or outputs of one entry point, and the highest location.
pub const LOCATIONS: usize = 128;
/// Vertices, or primitives, that one workgroup of a mesh shader makes.
pub const MESH_ELEMENTS: usize = 4096;

/// Constructs nested in one another.
pub const CONTROL_DEPTH: usize = 128;
/// Statements nested in the WGSL, as Dawn counts: a statement and its braces are one each.
pub const STATEMENT_DEPTH: usize = 127;
pub const SWITCH_CASES: usize = 16_383;
/// Invocations of a workgroup along one axis.
pub const WORKGROUP_SIZE: usize = 16_384;
/// Invocations of a workgroup in all.
pub const WORKGROUP_INVOCATIONS: usize = u32::MAX as usize;
pub const PARAMETERS: usize = 255;
/// Steps from one specialization constant to another that is computed from it.
pub const CHAIN_LENGTH: usize = 256;

/// IR values, once constants, copies, descriptor arrays and specialized functions are expanded.
pub const fn expanded_values(module_words: usize) -> usize {
    500_000 + 4 * module_words
}
