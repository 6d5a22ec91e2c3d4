//! Peak memory on modules of 10 MB, each in a process of its own. Needs Linux.

use super::translate;
use crate::table;
use anyhow::{Context, Result};
use spv2wgsl_support::{assemble, output_of, shapes, workspace_root};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

const MODULE_BYTES: usize = 10_000_000;
const SHAPES: &[(&str, shapes::Shape)] =
    &[("statements", shapes::statements), ("branches", shapes::branches), ("functions", shapes::functions)];

pub fn run() -> Result<()> {
    let path = workspace_root().join("target/peak-memory.spv");
    let mut rows = Vec::new();
    for &(name, shape) in SHAPES {
        let size = MODULE_BYTES * 1000 / assemble(&shape(1000))?.len();
        let module = assemble(&shape(size.try_into()?))?;
        fs::write(&path, &module)?;
        let answer = output_of(Command::new(env::current_exe()?).arg("peak-memory").arg(&path)).context(name)?;
        let (input, peak) = (module.len() as f64 / 1e6, String::from_utf8(answer)?.trim().parse::<f64>()? / 1e6);
        rows.push(format!("{name}\t{input:.1}\t{peak:.1}\t{:.1}x", peak / input));
    }
    println!();
    table::print("shape\tinput MB\tpeak MB\tmemory", &rows)
}

/// The child's side: prints the bytes by which reading and translating `module` raise the peak.
pub fn print_peak_memory(module: &Path) -> Result<()> {
    let floor = peak_resident_bytes()?;
    translate(&fs::read(module)?)?;
    println!("{}", peak_resident_bytes()? - floor);
    Ok(())
}

fn peak_resident_bytes() -> Result<u64> {
    let status = fs::read_to_string("/proc/self/status").context("measuring memory needs Linux")?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    Ok(peak.context("the kernel does not report VmHWM")?.trim().parse::<u64>()? * 1024)
}
