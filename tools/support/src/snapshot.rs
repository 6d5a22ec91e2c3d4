//! Files that tests compare with, or rewrite when blessing.

use crate::BLESS_VARIABLE;
use anyhow::{Result, bail};
use pretty_assertions::StrComparison;
use std::{env, fs, path::Path};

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
