//! Translates SPIR-V shaders to WGSL exactly, or refuses clearly.
#![warn(missing_docs)]

mod translate;

pub use spv2wgsl_types::*;
pub use translate::*;
