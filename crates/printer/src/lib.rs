//! Prints a lowered module as WGSL.

mod binding_arrays;
mod cooperative;
mod declarations;
mod expressions;
mod helpers;
mod inlining;
mod literals;
mod loops;
mod memory;
mod minify;
mod names;
mod operators;
mod printer;
mod short_circuits;
mod statements;
mod templates;
mod types;
mod wrap;

pub use printer::{Wgsl, to_wgsl};
