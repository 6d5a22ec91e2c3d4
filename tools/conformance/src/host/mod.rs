//! What an application would do to run a [`Scene`](crate::scene::Scene) in each API.

mod adapt;
mod bindings;
pub mod image_buffers;
pub mod vulkan;
pub mod webgpu;
