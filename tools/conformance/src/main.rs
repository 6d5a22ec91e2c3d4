//! Runs SPIR-V on Vulkan and its translation on wgpu and Dawn, and compares what they write.
//! `docs/correctness.md` gives the method.

mod backend;
mod check;
mod companion;
mod compare;
mod exceptions;
mod format;
mod host;
mod job;
mod module;
mod number;
mod report;
mod scene;
mod suite;
mod test;
mod verdict;
mod workers;

use anyhow::{Result, bail, ensure};
use check::{Checker, Settings};
use clap::Parser;
use exceptions::Exceptions;
use spv2wgsl_generate::Kind;
use spv2wgsl_support::{OutOfScope, workspace_root};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{fs, thread};
use suite::{Suite, generated};
use verdict::{Outcome, Verdict};
use workers::Workers;

const OWN_SUITES: [&str; 6] = ["cases", "instructions", "textures", "features", "control-flow", "layout"];

/// Runs shaders before and after translation, and compares the results
#[derive(Parser)]
#[command(bin_name = "cargo xtask conformance")]
struct Args {
    /// Suites, `amber`, or folders or files of SPIR-V
    #[arg(default_values = OWN_SUITES)]
    suites: Vec<String>,
    /// Only the modules whose name contains this; may be repeated
    #[arg(long, short)]
    filter: Vec<String>,
    #[command(flatten)]
    settings: Settings,
    /// How many programs `control-flow` and `layout` each generate
    #[arg(long, default_value_t = 150)]
    count: u64,
    /// The number of the first of them; with `--count 1`, this replays one
    #[arg(long, default_value_t = 0)]
    first: u64,
    /// Reduce each of them that fails
    #[arg(long)]
    shrink: bool,
    /// The folder that holds `vulkan-cts` and `out-of-scope.tsv` [default: ../shared/corpus]
    #[arg(long)]
    corpus: Option<PathBuf>,
    /// How many modules to check at once [default: one for each core]
    #[arg(long, short)]
    jobs: Option<NonZero<usize>>,
    /// List the modules that pass too
    #[arg(long, short)]
    verbose: bool,
    #[arg(long, hide = true)]
    worker: Option<workers::Role>,
}

fn main() -> Result<()> {
    let args = Args::parse();
    if let Some(role) = args.worker {
        return workers::serve(role);
    }
    let suites = args.suites.iter().map(|name| args.suite(name)).collect::<Result<Vec<_>>>()?;
    ensure!(suites.iter().any(|suite| !suite.items.is_empty()), "no module matches");

    let jobs = args.jobs.map_or_else(thread::available_parallelism, Ok)?.get();
    let jobs = jobs.min(suites.iter().map(|suite| suite.items.len()).sum());
    let checker =
        |_| Ok(Checker { workers: Workers::start()?, settings: args.settings, last_buffers: Default::default() });
    let mut checkers = (0..jobs).map(checker).collect::<Result<Vec<_>>>()?;
    let exceptions = Exceptions::read()?;
    let mut results = Vec::new();
    for suite in suites {
        let outcomes = run(&suite, &mut checkers, &exceptions, args.verbose);
        results.push((suite, outcomes));
    }
    report::conclude(&results)
}

impl Args {
    fn suite(&self, name: &str) -> Result<Suite> {
        let corpus = self.corpus.clone().unwrap_or_else(|| workspace_root().join("../shared/corpus"));
        let seeds = self.first..self.first.saturating_add(self.count);
        let mut suite = match name {
            "cases" => suite::cases::suite()?,
            "instructions" => generated::family(name, spv2wgsl_generate::instructions()),
            "textures" => generated::family(name, spv2wgsl_generate::textures()),
            "features" => generated::family(name, spv2wgsl_generate::features()),
            "control-flow" => generated::seeded(name, Kind::ControlFlow, seeds, self.shrink),
            "layout" => generated::seeded(name, Kind::Layout, seeds, self.shrink),
            "amber" => suite::amber::suite(&corpus.join("vulkan-cts"))?,
            path if Path::new(path).exists() => {
                let list = corpus.join("out-of-scope.tsv");
                let scope = if list.exists() { OutOfScope::read(&list)? } else { OutOfScope::default() };
                suite::applications::suite(Path::new(path), &scope)?
            }
            _ => bail!("{name:?} is not a path, nor one of {}, amber", OWN_SUITES.join(", ")),
        };
        if !self.filter.is_empty() {
            suite.items.retain(|item| self.filter.iter().any(|part| item.name.contains(part)));
            suite.least_compared = 0.0;
        }
        Ok(suite)
    }
}

/// Shares out the items, each checker on a thread of its own.
fn run(suite: &Suite, checkers: &mut [Checker], exceptions: &Exceptions, verbose: bool) -> Vec<Outcome> {
    let pending = Mutex::new(suite.items.iter());
    let next = || pending.lock().ok()?.next();
    let work = |checker: &mut Checker| {
        let check = |item: &suite::Item| {
            // What an earlier run kept, if anything, no longer holds.
            let _ = fs::remove_dir_all(check::evidence_folder().join(&item.name));
            let verdict = (item.run)(&item.name, checker).unwrap_or_else(|error| Verdict::broken(&error));
            let verdict = exceptions.apply(&item.name, verdict);
            report::announce(&item.name, &verdict, verbose);
            verdict.outcome
        };
        std::iter::from_fn(next).map(check).collect::<Vec<_>>()
    };
    thread::scope(|scope| {
        let threads: Vec<_> = checkers.iter_mut().map(|checker| scope.spawn(|| work(checker))).collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("a checker does not panic")).collect()
    })
}
