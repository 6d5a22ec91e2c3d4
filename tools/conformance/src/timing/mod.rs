//! Times kernels on Dawn against their originals on Vulkan. `docs/performance.md` gives the method.

mod inputs;

use crate::backend::translator::translate;
use crate::compare::Trace;
use crate::driver::Driver;
use crate::host;
use crate::job::{Bytes, Job, Reply, Timed};
use crate::module::Module;
use crate::scene::{Integers, Recipe, Scene, views};
use crate::subject::Subject;
use crate::translation::Request;
use crate::workers::{TIMEOUT, script, this_program};
use anyhow::{Context, Error, Result, bail, ensure};
use inputs::Inputs;
use serde::Serialize;
use spv2wgsl::Stage;
use spv2wgsl_support::child::Server;
use spv2wgsl_support::{ModuleFile, find_modules, webgpu_package};
use std::io::{self, Write};
use std::path::Path;
use std::process::Command;
use tabwriter::TabWriter;

/// How often each pipeline is created. The two APIs take turns, and the best time counts.
const ROUNDS: u32 = 2;

/// Processor time in seconds.
#[derive(Clone, Copy)]
struct Cost {
    creation: f64,
    dispatch: f64,
}

/// The costs of a kernel on Vulkan and on Dawn.
struct Row {
    costs: [Cost; 2],
    /// Without a number of workgroups there is only one, whose time is mostly that of the API.
    is_sized: bool,
}

pub fn run(paths: &[String], driver: Driver) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let start = |mut command: Command| {
        driver.set_up(&mut command, folder.path())?;
        // The conformance suites turn the driver's optimizer off.
        command.env_remove("GALLIVM_PERF");
        anyhow::Ok(Server::new(command, TIMEOUT))
    };
    let mut timers = [start(this_program("vulkan-timer")?)?, start(script("timer.mjs", &webgpu_package()?))?];
    let (mut rows, mut failures) = (Vec::new(), 0);
    for path in paths {
        for module in find_modules(Path::new(path))? {
            match measure(&mut timers, &module) {
                Ok(row) => rows.extend(row.map(|row| (module.name, row))),
                Err(error) => {
                    eprintln!("{}: {error:#}", module.name);
                    failures += 1;
                }
            }
        }
    }
    ensure!(!rows.is_empty(), "no compute shader was timed");
    print_table(&rows)?;
    ensure!(failures == 0, "{failures} kernels could not be timed");
    Ok(())
}

/// `None` if the module has no compute shader.
fn measure([vulkan, dawn]: &mut [Server; 2], file: &ModuleFile) -> Result<Option<Row>> {
    let inputs = Inputs::beside(file)?;
    let test = inputs.test(file)?;
    let words = test.modules[0].words();
    let subjects = Subject::all(&test, &test.options, &[Module::read(&words)?])?;
    let Some(subject) = subjects.iter().find(|subject| subject.part(Stage::Compute).is_some()) else { return Ok(None) };
    let view = *views(subject)?.first().context("there is nothing to run")?;
    let scene = Scene::new(subject, Recipe { view, integers: Integers::Small, seed: 0, attempt: 0 })?;

    let translated = |options| translate(Request { modules: test.modules.clone(), options }).map_err(Error::msg);
    let options = host::webgpu::options_for(&scene, &test.options, &translated(test.options.clone())?);
    let mut translations = translated(options)?;
    let original = host::vulkan::job(subject, &scene, &test.modules)?;
    let mut costs = [Cost { creation: f64::MAX, dispatch: f64::MAX }; 2];
    for _ in 0..ROUNDS {
        // Dawn would find the same text in its cache.
        translations[0].wgsl.push('\n');
        let expected = time(vulkan, &original, &mut costs[0]).context("Vulkan")?;
        let found = time(dawn, &host::webgpu::job(subject, &scene, &translations)?, &mut costs[1]).context("Dawn")?;
        for (output, (expected, found)) in scene.outputs.iter().zip(expected.iter().zip(&found)) {
            if let Some(first) = output.differences(&expected.0, &found.0).into_iter().next() {
                bail!("the results differ: {first}");
            }
        }
        ensure!(inputs.workgroups.is_none() || scene.trace(&expected) == Trace::Numbers, "it writes no numbers");
    }
    Ok(Some(Row { costs, is_sized: inputs.workgroups.is_some() }))
}

/// Runs a job, lowers `best` to what it cost, and returns its results.
fn time(timer: &mut Server, job: &Job<impl Serialize>, best: &mut Cost) -> Result<Vec<Bytes>> {
    let Timed { reply, seconds } = timer.ask(job)?.map_err(Error::msg)?;
    let results = match reply {
        Reply::Done(results) => results,
        Reply::Lacks(what) => bail!("the device lacks {what}"),
        Reply::Failed(why) => bail!(why),
    };
    // A driver may put off compiling until the first dispatch, so creation is all that the first run takes longer.
    let (first, later) = seconds.split_first().context("nothing was timed")?;
    let dispatch = later.iter().copied().fold(f64::MAX, f64::min);
    *best = Cost { creation: best.creation.min(first - dispatch), dispatch: best.dispatch.min(dispatch) };
    Ok(results)
}

fn print_table(rows: &[(String, Row)]) -> Result<()> {
    let mut table = TabWriter::new(io::stdout());
    writeln!(table, "kernel\tcreation, ms\tours\tratio\tdispatch, ms\tours\tratio")?;
    let (mut creations, mut dispatches) = (Vec::new(), Vec::new());
    let cells = |original: f64, ours: f64, ratios: &mut Vec<f64>| {
        ratios.push(ours / original);
        format!("{:.1}\t{:.1}\t{:.2}", 1e3 * original, 1e3 * ours, ours / original)
    };
    for (name, Row { costs: [original, ours], is_sized }) in rows {
        let creation = cells(original.creation, ours.creation, &mut creations);
        let dispatch = if *is_sized { cells(original.dispatch, ours.dispatch, &mut dispatches) } else { "\t\t".into() };
        writeln!(table, "{name}\t{creation}\t{dispatch}")?;
    }
    writeln!(table, "geometric mean\t\t\t{}\t\t\t{}", geometric_mean(&creations), geometric_mean(&dispatches))?;
    Ok(table.flush()?)
}

fn geometric_mean(ratios: &[f64]) -> String {
    let logarithms: f64 = ratios.iter().map(|ratio| ratio.ln()).sum();
    if ratios.is_empty() { String::new() } else { format!("{:.2}", (logarithms / ratios.len() as f64).exp()) }
}
