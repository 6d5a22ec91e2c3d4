//! The work as a Vulkan program has it, read from `chain.json`. Nothing here knows of WebGPU.

use anyhow::Result;
use serde::Deserialize;
use std::{fs, path::Path};

#[derive(Deserialize)]
pub struct Chain {
    /// The bytes of the one buffer.
    pub size: u32,
    pub steps: Vec<Step>,
}

/// A dispatch, with the ranges at bindings 0, 1 and 2 of set 0, and its push constants.
#[derive(Deserialize)]
pub struct Step {
    kernel: String,
    a: Range,
    b: Option<Range>,
    pub result: Range,
    pub count: u32,
    #[serde(default)]
    pub factor: f32,
}

/// In bytes, as in a `VkDescriptorBufferInfo`.
#[derive(Clone, Copy, Deserialize)]
pub struct Range {
    pub offset: u32,
    pub size: u32,
}

/// The binding of [`Step::result`].
pub const RESULT: u32 = 2;

impl Chain {
    pub fn load() -> Result<Self> {
        Ok(serde_json::from_str(include_str!("../chain.json"))?)
    }

    /// What the buffer holds at first.
    pub fn input(&self) -> Vec<u8> {
        (0..self.size / 4).flat_map(|index| (index as f32).sin().to_le_bytes()).collect()
    }
}

impl Step {
    pub fn spirv(&self) -> Result<Vec<u8>> {
        Ok(fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("shaders/{}.comp.spv", self.kernel)))?)
    }

    /// The ranges that it reads, each with its binding.
    pub fn sources(&self) -> impl Iterator<Item = (u32, Range)> {
        (0..).zip([self.a].into_iter().chain(self.b))
    }
}

impl Range {
    /// How far into `outer` it starts, if it lies within that.
    pub fn within(self, outer: Range) -> Option<u32> {
        self.offset.checked_sub(outer.offset).filter(|offset| offset + self.size <= outer.size)
    }
}
