//! Prints a module: as IR text at any point, and as WGSL once it is lowered.

mod buffer;
mod names;
mod text;
mod wgsl;

pub use text::to_text;
pub use wgsl::{Wgsl, to_wgsl};
