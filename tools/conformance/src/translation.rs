//! What the translator is asked, and what it answers.

use crate::job::Bytes;
use serde::{Deserialize, Serialize};
use spv2wgsl::{Options, Reflection};

#[derive(Serialize, Deserialize)]
pub struct Request {
    /// One module, or a pair.
    pub modules: Vec<Bytes>,
    pub options: Options,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Translation {
    pub wgsl: String,
    pub reflection: Reflection,
}

impl Translation {
    /// Whether it needs a feature that only wgpu has.
    pub fn needs_wgpu(&self) -> bool {
        self.reflection.features.iter().any(|feature| feature.is_extension())
    }
}

/// A translation of each module, or the text of a refusal.
pub type Answer = Result<Vec<Translation>, String>;
