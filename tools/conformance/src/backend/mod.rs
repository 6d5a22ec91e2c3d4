//! What runs in the worker processes. Those of Dawn and Chromium are in `webgpu/`, beside the manifest.

pub mod translator;
#[allow(unsafe_code)]
pub mod vulkan;
pub mod wgpu;

use crate::job::Reply;

/// Turns a failure into a reply, so that the worker lives on.
fn reply(result: anyhow::Result<Reply>) -> Reply {
    result.unwrap_or_else(|error| Reply::Failed(format!("{error:#}")))
}
