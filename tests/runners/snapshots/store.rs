//! The files in `snapshots/`: compared with, or rewritten when blessing.

use crate::Kind;
use anyhow::Result;
use spv2wgsl_support::{ModuleFile, find_files, settle, workspace_root};
use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;

/// Checks that the snapshot of this kind holds `output`, or is absent if there is none.
pub fn check(input: &ModuleFile, kind: Kind, output: Option<&str>) -> Result<()> {
    settle(&path(input, kind), output)
}

pub fn check_for_orphans(inputs: &[ModuleFile]) -> Result<()> {
    let owned: HashSet<_> = inputs.iter().flat_map(|input| Kind::OUTPUTS.map(|kind| path(input, kind))).collect();
    fs::create_dir_all(folder())?;
    let snapshots = find_files(&folder(), &Kind::OUTPUTS.map(extension))?;
    snapshots.iter().filter(|path| !owned.contains(*path)).try_for_each(|orphan| settle(orphan, None))
}

fn folder() -> PathBuf {
    workspace_root().join("snapshots")
}

fn path(input: &ModuleFile, kind: Kind) -> PathBuf {
    folder().join(&input.name).with_extension(extension(kind))
}

fn extension(kind: Kind) -> &'static str {
    match kind {
        Kind::Input | Kind::Ir => "ir",
        Kind::Wgsl => "wgsl",
        Kind::Reflect => "json",
        Kind::Error => "error",
    }
}
