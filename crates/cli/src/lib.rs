//! The parts of the `spv2wgsl` command that a tool needs to take the same translation flags.

mod fix_flags;
mod option_flags;
pub mod reports;
mod sampler_flag;

pub use fix_flags::{flags_of, remedy};
pub use option_flags::{OptionFlags, options_from_flags};
