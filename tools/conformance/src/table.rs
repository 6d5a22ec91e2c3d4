//! Reads the tables beside the manifest, whose rows each hold for some drivers.

use crate::driver::Driver;
use anyhow::{Context, Result, anyhow};
use clap::ValueEnum;
use spv2wgsl_support::workspace_root;
use std::fs;

pub fn read(name: &str) -> Result<String> {
    let path = workspace_root().join("tools/conformance").join(name);
    fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))
}

/// The other cells of each row whose first cell is `all` or lists `driver`. The first line is a heading.
pub fn rows_for<const N: usize>(table: &str, driver: Driver) -> Result<Vec<[&str; N]>> {
    let mut rows = Vec::new();
    for line in table.lines().skip(1) {
        let cells: Vec<_> = line.split('\t').filter(|cell| !cell.is_empty()).collect();
        let rest = cells.get(1..).and_then(|rest| rest.try_into().ok());
        let rest = rest.with_context(|| format!("{line:?} does not have {} cells", N + 1))?;
        let parse = |name| if name == "all" { Ok(driver) } else { keyword(name) };
        if cells[0].split(' ').map(parse).collect::<Result<Vec<_>>>()?.contains(&driver) {
            rows.push(rest);
        }
    }
    Ok(rows)
}

pub fn keyword<T: ValueEnum>(text: &str) -> Result<T> {
    T::from_str(text, false).map_err(|error| anyhow!(error))
}
