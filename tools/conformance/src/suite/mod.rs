//! The sets of modules to check.

pub mod amber;
pub mod applications;
pub mod cases;
pub mod generated;
mod pairs;
pub mod probes;

use crate::check::Checker;
use crate::job::Bytes;
use crate::verdict::Verdict;
use anyhow::Result;
use spv2wgsl_support::{Tool, output_of};
use std::fs;

pub struct Suite {
    pub name: String,
    pub items: Vec<Item>,
    /// Whether each module in scope has to be `same`, unless `exceptions.tsv` says otherwise.
    pub is_strict: bool,
    pub floor: Floor,
}

/// The least that has to be compared.
#[derive(Clone, Copy)]
pub enum Floor {
    Count(usize),
    /// Of the modules in scope that the driver can run.
    Percent(usize),
}

impl Suite {
    /// A suite whose modules are known. `floors.tsv` has the exact floor of those that do not vary.
    fn built_in(name: &str, items: Vec<Item>) -> Self {
        Self { name: name.to_owned(), items, is_strict: true, floor: Floor::Percent(90) }
    }
}

/// Checks a module, given its name.
type Run = dyn Fn(&str, &mut Checker) -> Result<Verdict> + Sync;

pub struct Item {
    /// A relative path that starts with the suite's name.
    pub name: String,
    pub run: Box<Run>,
}

impl Item {
    fn new(name: String, run: impl Fn(&str, &mut Checker) -> Result<Verdict> + Sync + 'static) -> Self {
        Self { name, run: Box::new(run) }
    }
}

/// Compiles a compute shader to SPIR-V of `version`, such as `1.3`.
fn compile_glsl(source: &str, version: &str) -> Result<Bytes> {
    let input = tempfile::NamedTempFile::with_suffix(".comp")?;
    fs::write(&input, source)?;
    let flags = ["--target-env=vulkan1.3", &format!("--target-spv=spv{version}"), "-o", "-"];
    Ok(Bytes(output_of(Tool::Glslc.command()?.args(flags).arg(input.path()))?))
}
