//! The files that are kept of a module that did not pass.

use crate::job::Bytes;
use crate::translation::Translation;
use crate::verdict::Verdict;
use anyhow::Result;
use spv2wgsl_support::workspace_root;
use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

pub fn evidence_folder() -> PathBuf {
    workspace_root().join("target/conformance")
}

/// The contents of each file, by name.
#[derive(Default)]
pub struct Evidence(BTreeMap<String, Vec<u8>>);

impl Evidence {
    pub fn add_modules(&mut self, stem: &str, modules: &[Bytes]) {
        for (stem, module) in stems(stem, modules.len()).zip(modules) {
            self.0.insert(format!("{stem}.spv"), module.0.clone());
        }
    }

    pub fn add_translations(&mut self, stem: &str, translations: &[Translation]) -> Result<()> {
        for (stem, Translation { wgsl, reflection }) in stems(stem, translations.len()).zip(translations) {
            self.0.insert(format!("{stem}.wgsl"), wgsl.clone().into());
            self.0.insert(format!("{stem}.json"), serde_json::to_vec_pretty(reflection)?);
        }
        Ok(())
    }

    pub fn keep(self, name: &str, verdict: &Verdict) -> Result<()> {
        let folder = evidence_folder().join(name);
        fs::create_dir_all(&folder)?;
        fs::write(folder.join("verdict.txt"), format!("{}: {}\n", verdict.outcome, verdict.detail))?;
        for (name, contents) in self.0 {
            fs::write(folder.join(&name), &contents)?;
            if name.ends_with(".spv") {
                fs::write(folder.join(name + "asm"), spv2wgsl_asm::disassemble(&Bytes(contents).words()))?;
            }
        }
        Ok(())
    }
}

fn stems(stem: &str, modules: usize) -> impl Iterator<Item = String> {
    let suffixes: &[&str] = match modules {
        3 => &[".task", ".mesh", ".frag"],
        2 => &[".vert", ".frag"],
        _ => &[""],
    };
    suffixes.iter().map(move |suffix| format!("{stem}{suffix}"))
}
