//! Passes that make each operation one that WGSL has, with operands that WGSL takes.

pub(crate) mod composites;
pub(crate) mod constant_expressions;
pub(crate) mod signs;
pub(crate) mod textures;
