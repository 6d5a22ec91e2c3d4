//! The files in `snapshots/`: compared with, or rewritten when blessing.

use crate::Kind;
use anyhow::{Result, bail};
use pretty_assertions::StrComparison;
use spv2wgsl_support::{BLESS_VARIABLE, ModuleFile, find_files, workspace_root};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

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

/// Checks that a file holds `output`, or is absent if there is none. When blessing, makes it so.
pub fn settle(path: &Path, output: Option<&str>) -> Result<()> {
    let snapshot = path.exists().then(|| fs::read_to_string(path)).transpose()?;
    if snapshot.as_deref() == output {
        return Ok(());
    }
    if env::var_os(BLESS_VARIABLE).is_none() {
        let difference = StrComparison::new(snapshot.as_deref().unwrap_or_default(), output.unwrap_or_default());
        bail!("{} is out of date; if this is right, run `cargo xtask bless`\n{difference}", path.display());
    }
    fs::create_dir_all(path.with_file_name(""))?;
    Ok(match output {
        Some(text) => fs::write(path, text),
        None => fs::remove_file(path),
    }?)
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
