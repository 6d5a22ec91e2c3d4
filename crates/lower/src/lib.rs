//! Lowers the IR from what SPIR-V says to what WGSL can say.
//!
//! [`PASSES`] lists the passes in order, each with its contract. A pass calls no other: what several need is in
//! `common`, or is one of the IR's analyses.

mod common;
mod contract;
mod control;
mod emulate;
mod interface;
mod layout;
mod legalize;
mod normalize;
mod optimize;
mod passes;
mod pipeline;

pub use common::Context;
pub use contract::{Pass, check_order, traits_after};
pub use passes::PASSES;
pub use pipeline::{lower, run_passes};
