//! The file beside a kernel that says how to run it at a realistic size.

use crate::job::Bytes;
use crate::place::Place;
use crate::test::Test;
use anyhow::{Context, Result, anyhow};
use half::f16;
use serde::Deserialize;
use spv2wgsl::{ConstantValue, ResourceKey};
use spv2wgsl_cli::options_from_flags;
use spv2wgsl_support::{ModuleFile, header_flags};
use std::collections::BTreeMap;
use std::fs;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Inputs {
    /// Flags of the `spv2wgsl` command.
    flags: String,
    /// Specialization constants by `SpecId` or name. In WGSL they stay overrides where they can.
    constants: BTreeMap<String, ConstantValue>,
    /// A word for each number: an `f32` if it is written with a point, and otherwise an integer.
    push_constants: Vec<serde_json::Number>,
    buffer_bytes: BTreeMap<ResourceKey, usize>,
    pub workgroups: Option<[u32; 3]>,
}

impl Inputs {
    /// Those of `kernel.spv` are in `kernel.run.json`, if there is one.
    pub fn beside(module: &ModuleFile) -> Result<Self> {
        let path = module.path.with_extension("run.json");
        if !path.exists() {
            return Ok(Self::default());
        }
        serde_json::from_slice(&fs::read(&path)?).with_context(|| path.display().to_string())
    }

    pub fn test<'a>(&self, module: &'a ModuleFile) -> Result<Test<'a>> {
        let header = if module.is_assembly() { module.text()? } else { String::new() };
        let flags = header_flags(&header).chain(self.flags.split_whitespace());
        let buffer = |(&key, &bytes): (&ResourceKey, &usize)| {
            Ok((Place::of(key).ok_or_else(|| anyhow!("{key} is not SET:BINDING"))?, moderate_numbers(bytes)))
        };
        let mut options = options_from_flags(flags).map_err(anyhow::Error::from_boxed)?;
        options.overrides.extend(self.constants.clone());
        let words: Vec<_> = self.push_constants.iter().map(word).collect();
        Ok(Test {
            name: &module.name,
            modules: vec![Bytes(module.bytes()?)],
            options,
            buffers: self.buffer_bytes.iter().map(buffer).collect::<Result<_>>()?,
            push_constants: (!words.is_empty()).then(|| Bytes::from_words(&words)),
            // No other constant gets a seeded value.
            constants: Some(BTreeMap::new()),
            workgroups: self.workgroups,
            ..Test::default()
        })
    }
}

fn word(number: &serde_json::Number) -> u32 {
    number.as_i64().map_or_else(|| (number.as_f64().unwrap_or(0.0) as f32).to_bits(), |integer| integer as u32)
}

/// Halves from 0.5 to 1.75. Any two of them are also a positive float below 1.
fn moderate_numbers(bytes: usize) -> Bytes {
    let mut random = fastrand::Rng::with_seed(0);
    let (least, most) = (f16::from_f32(0.5).to_bits(), f16::from_f32(1.75).to_bits());
    Bytes(std::iter::repeat_with(|| random.u16(least..most)).flat_map(u16::to_le_bytes).take(bytes).collect())
}
