//! What a caller and the translator exchange: [`Options`] in, [`Reflection`] or [`Error`] out.
//!
//! Use these through the `spv2wgsl` crate, which re-exports them all.
#![warn(missing_docs)]

#[macro_use]
mod keyword;
#[macro_use]
mod record;

mod address;
#[doc(hidden)]
pub mod binding_array;
mod constant_value;
mod default_slot;
#[cfg(feature = "serde")]
mod entry_json;
mod error;
mod fix;
mod host_layout;
mod options;
mod pipeline;
mod reflection;
mod resource_key;
mod resource_layout;
mod sampler_state;
mod target;
mod texels;
mod webgpu;

pub use address::{ADDRESS_BUFFER_BITS, MAX_ADDRESS_BUFFERS, device_address};
pub use constant_value::ConstantValue;
pub use error::{Diagnostic, Error, ErrorKind};
pub use fix::{Fix, ResourceFix, SamplerFix, Setting};
pub use host_layout::{AddressBuffer, DescriptorType, HostLayout, PushConstantRange, SetBinding, SetLayout};
pub use keyword::ParseError;
pub use options::*;
pub use pipeline::*;
pub use reflection::*;
pub use resource_key::{ResourceKey, ResourceName, Role};
pub use sampler_state::{BorderColor, SamplerAddressMode, SamplerState};
pub use target::{Platform, Target};
pub use texels::Texels;
pub use webgpu::*;
