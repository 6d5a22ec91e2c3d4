//! The translator has a worker too, so that a panic or an endless loop in it costs one module.

use crate::job::Bytes;
use serde::{Deserialize, Serialize};
use spv2wgsl::{Options, Reflection};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Translation {
    pub wgsl: String,
    pub reflection: Reflection,
}

/// A translation, or the text of a refusal.
pub type Answer = Result<Translation, String>;

pub fn translate((spirv, options): (Bytes, Options)) -> Answer {
    let translation = spv2wgsl::translate(&spirv.0, &options).map_err(|error| error.to_string())?;
    Ok(Translation { wgsl: translation.wgsl, reflection: translation.reflection })
}
