//! What an application would do to run a [`Scene`](crate::scene::Scene) in each API.

mod adapt;
mod bindings;
pub mod vulkan;
pub mod webgpu;
