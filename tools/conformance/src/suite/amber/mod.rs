//! Amber compute tests, against their own expectations. Of the two script dialects, only the part
//! that the Vulkan CTS's compute tests use is read; anything else is an error.

mod amber_script;
mod data;
mod vk_script;

use super::{Item, Suite, compile_glsl};
use crate::check::Checker;
use crate::job::Bytes;
use crate::place::Place;
use crate::test::{Buffers, Test};
use crate::verdict::{Outcome, Verdict};
use anyhow::Result;
use data::Values;
use spv2wgsl::ConstantValue;
use spv2wgsl_support::{assemble, find_files};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Default)]
struct Script {
    /// By name, before the first run.
    buffers: BTreeMap<String, Bytes>,
    runs: Vec<Run>,
}

#[derive(Clone, Default)]
struct Run {
    shader: Shader,
    /// The name of the buffer at each descriptor.
    bound: BTreeMap<Place, String>,
    push_constants: Option<String>,
    constants: BTreeMap<String, ConstantValue>,
    workgroups: [u32; 3],
    /// What holds of a named buffer afterwards.
    checks: Vec<(String, Check)>,
}

#[derive(Clone, Default)]
struct Shader {
    text: String,
    is_glsl: bool,
    /// Of SPIR-V, such as `1.3`.
    version: String,
}

#[derive(Clone)]
enum Check {
    Holds { offset: usize, values: Values, tolerance: f64 },
    Equals(String),
}

pub fn suite(folder: &Path) -> Result<Suite> {
    let item = |path: PathBuf| {
        let name = format!("amber/{}", path.file_stem().unwrap_or_default().display());
        Item::new(name, move |name, checker| check(name, &fs::read_to_string(&path)?, checker))
    };
    let items = find_files(folder, &["amber"])?.into_iter().map(item).collect();
    Ok(Suite::built_in("amber", items))
}

fn check(name: &str, text: &str, checker: &mut Checker) -> Result<Verdict> {
    if let Some(reason) = out_of_scope(text) {
        return Ok(Verdict::new(Outcome::OutOfScope, reason));
    }
    let parse = if text.starts_with("#!amber") { amber_script::parse } else { vk_script::parse };
    let Script { mut buffers, runs } = parse(text)?;
    let mut verdict = Verdict::SAME;
    for run in &runs {
        let after = |results: &Buffers| {
            let mut after = buffers.clone();
            after.extend(
                results.iter().filter_map(|(place, bytes)| Some((run.bound.get(place)?.clone(), bytes.clone()))),
            );
            after
        };
        let expectation = |results: &Buffers| run.unmet(&after(results));
        verdict =
            verdict.and(
                checker.check(&Test {
                    name,
                    modules: vec![run.shader.compile()?],
                    buffers: run.bound.iter().map(|(place, name)| (*place, buffers[name].clone())).collect(),
                    push_constants: run.push_constants.as_ref().map(|name| buffers[name].clone()),
                    constants: Some(run.constants.clone()),
                    workgroups: Some(run.workgroups),
                    expectation: Some(&expectation),
                    expectation_suffices: run
                        .checks
                        .iter()
                        .any(|(_, check)| matches!(check, Check::Holds { tolerance, .. } if *tolerance > 0.0)),
                    ..Test::default()
                })?,
            );
        if verdict.outcome > Outcome::SameOnOne {
            break;
        }
        buffers = after(&checker.last_buffers);
    }
    Ok(verdict)
}

fn out_of_scope(text: &str) -> Option<&'static str> {
    let marks = [
        ("{device_features}", "it is a template, not a test"),
        ("shaderFloat64", "WebGPU has no 64-bit floats"),
        ("longVector", "WebGPU has no long vectors"),
        ("shaderDenormPreserve", "WGSL may flush denormals"),
    ];
    marks.into_iter().find(|(mark, _)| text.contains(mark)).map(|(_, reason)| reason)
}

impl Run {
    fn unmet(&self, buffers: &BTreeMap<String, Bytes>) -> Vec<String> {
        let mut lines = Vec::new();
        for (name, check) in &self.checks {
            let found = &buffers[name].0;
            let problems = match check {
                Check::Holds { offset, values, tolerance } => values.differences(found, *offset, *tolerance),
                Check::Equals(other) => {
                    let other = &buffers[other].0;
                    crate::compare::buffer_differences(&[], other, found.get(..other.len()).unwrap_or(found))
                }
            };
            lines.extend(problems.into_iter().map(|line| format!("expected of {name}: {line}")));
        }
        lines
    }
}

impl Shader {
    fn compile(&self) -> Result<Bytes> {
        if !self.is_glsl {
            return Ok(Bytes(assemble(&format!("; Version: {}\n{}", self.version, self.text))?));
        }
        compile_glsl(&self.text, &self.version)
    }
}

/// The words of a line, without its comment.
fn words(line: &str) -> Vec<&str> {
    line.split('#').next().unwrap_or_default().split_whitespace().collect()
}
