//! Translates SPIR-V shaders to WGSL exactly, or refuses clearly.
//!
//! ```
//! # std::env::set_current_dir("../../examples/shaders")?;
//! let spirv = std::fs::read("tint.comp.spv")?;
//! let shader = spv2wgsl::translate(&spirv, &spv2wgsl::Options::default())?;
//! assert!(shader.wgsl.contains("@compute @workgroup_size(8, 8)"));
//!
//! // The reflection says what to bind where. A combined image sampler has become two bindings.
//! let origins: Vec<_> = shader.reflection.bindings.iter().map(|binding| binding.origin.to_string()).collect();
//! assert_eq!(origins, ["0:0", "0:1", "0:0.sampler", "push-constants"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Options
//!
//! Start from [`Options::default`] and set fields. [`translate_pair`] matches two stages to each other.
//!
//! ```
//! use spv2wgsl::{Options, ResourceKey, Slot};
//!
//! # std::env::set_current_dir("../../examples/shaders")?;
//! let mut options = Options::default();
//! options.flip_y = true;
//! options.remap.insert("0:1.sampler".parse::<ResourceKey>()?, Slot { group: 1, binding: 0 });
//!
//! let (vertex, fragment) = (std::fs::read("quad.vert.spv")?, std::fs::read("quad.frag.spv")?);
//! let (vertex, fragment) = spv2wgsl::translate_pair(&vertex, &fragment, &options)?;
//! assert!(vertex.wgsl.contains("@vertex"));
//! assert!(fragment.wgsl.contains("@group(1) @binding(0)"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Errors
//!
//! An [`Error`] has one or more [`Diagnostic`]s, each with an [`ErrorKind`] to match on.
//!
//! ```
//! use spv2wgsl::{ErrorKind, Options, ResourceKey, Slot};
//!
//! # std::env::set_current_dir("../../examples/shaders")?;
//! let mut options = Options::default();
//! options.remap.insert(ResourceKey::PushConstants, Slot { group: 0, binding: 1 });
//!
//! let error = spv2wgsl::translate(&std::fs::read("tint.comp.spv")?, &options).unwrap_err();
//! assert_eq!(error.kind(), ErrorKind::BindingCollision);
//! assert!(error.diagnostics()[0].message.contains("both need group 0, binding 1"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Where options would settle a diagnostic, it has them as data: a [`Fix`] for each alternative.
//!
//! ```
//! # std::env::set_current_dir("../../examples/shaders")?;
//! let spirv = std::fs::read("tint.comp.spv")?;
//! let mut options = spv2wgsl::Options::default();
//! options.entry_point = Some("mian".into());
//!
//! let error = spv2wgsl::translate(&spirv, &options).unwrap_err();
//! let fix = &error.diagnostics()[0].fix[0];
//! assert!(fix.is_complete());
//! fix.apply(&mut options);
//! assert!(spv2wgsl::translate(&spirv, &options).is_ok());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! Only `extensions` is on by default.
//!
//! | Feature | Adds |
//! |---|---|
//! | `asm` | `Input`, which takes assembly as well as binaries, and the `asm` module |
//! | `diagnostics` | The `diagnostics` module, which shows an error against the source or the assembly |
//! | `extensions` | What only wgpu's WGSL has, under [`Target::Wgpu`] |
//! | `serde` | Options and reflection as JSON |
//! | `validate` | `validate` and `validate_with`, which check WGSL with naga |
//! | `wgpu` | The `wgpu` module: layouts, samplers, features and limits in wgpu's types |
//! | `wgpu-binder` | `wgpu::Binder`, which creates layouts and bind groups on a device. It depends on wgpu itself |
#![warn(missing_docs)]

#[cfg(feature = "diagnostics")]
pub mod diagnostics;
mod foreign;
#[cfg(feature = "asm")]
mod input;
mod layout;
mod member_writer;
#[cfg(feature = "serde")]
mod option_file;
mod other_target;
mod pair;
#[cfg(feature = "serde")]
mod pipeline_json;
pub mod stages;
mod translate;
#[cfg(feature = "validate")]
mod validate;
#[cfg(feature = "wgpu")]
pub mod wgpu;

pub use layout::derive_layout;
pub use member_writer::write_member;
pub use pair::translate_pair;
pub use spv2wgsl_reflect::{describe_pipeline, describe_pipeline_of};
pub use spv2wgsl_types::*;
pub use translate::*;

#[cfg(feature = "serde")]
pub use option_file::{OPTIONS_VERSION, layout_to_json, options_from_javascript, options_from_json, options_to_json};
#[cfg(feature = "serde")]
#[doc(hidden)]
pub use pipeline_json::describe_pipeline_from_json;
#[cfg(feature = "validate")]
pub use validate::{InvalidWgsl, validate, validate_with};
#[cfg(feature = "asm")]
pub use {input::Input, spv2wgsl_asm as asm};
