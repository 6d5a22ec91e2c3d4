//! Translates SPIR-V shaders to WGSL exactly, or refuses clearly.
#![warn(missing_docs)]

#[cfg(feature = "diagnostics")]
pub mod diagnostics;
mod foreign;
#[cfg(feature = "asm")]
mod input;
#[cfg(feature = "serde")]
mod option_file;
pub mod stages;
mod translate;
#[cfg(feature = "validate")]
mod validate;

pub use spv2wgsl_types::*;
pub use translate::*;

#[cfg(feature = "serde")]
pub use option_file::{OPTIONS_VERSION, options_from_json, options_to_json};
#[cfg(feature = "validate")]
pub use validate::{InvalidWgsl, validate};
#[cfg(feature = "asm")]
pub use {input::Input, spv2wgsl_asm as asm};
