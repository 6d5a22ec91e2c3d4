//! What an application would do to run a [`Scene`](crate::scene::Scene) in each API.

pub mod vulkan;
pub mod webgpu;
