//! The modules whose result on Vulkan proves nothing, each with the reason.

use crate::verdict::{Outcome, Verdict};
use anyhow::{Context, Result};
use spv2wgsl_support::workspace_root;
use std::collections::HashMap;
use std::fs;

pub struct Exceptions(HashMap<String, String>);

impl Exceptions {
    pub fn read() -> Result<Self> {
        let table = fs::read_to_string(workspace_root().join("tools/conformance/exceptions.tsv"))?;
        let row = |line: &str| {
            let (name, reason) = line.split_once('\t').with_context(|| format!("{line:?} gives no reason"))?;
            Ok((name.to_owned(), reason.to_owned()))
        };
        Ok(Self(table.lines().skip(1).map(row).collect::<Result<_>>()?))
    }

    /// A listed module still has to translate, and WebGPU still has to accept it.
    pub fn apply(&self, name: &str, verdict: Verdict) -> Verdict {
        match (self.0.get(name.trim_end_matches(".opt")), verdict.outcome) {
            (Some(reason), Outcome::Wrong | Outcome::NoReference) => Verdict::new(Outcome::Excepted, reason),
            _ => verdict,
        }
    }
}
