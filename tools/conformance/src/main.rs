//! Runs SPIR-V on Vulkan and its translation on WebGPU, and compares what they write.
//! `docs/correctness.md` gives the method.

mod args;
mod backend;
mod check;
mod companion;
mod compare;
mod driver;
mod exceptions;
mod format;
mod guard;
mod host;
mod job;
mod module;
mod multisample;
mod number;
mod place;
mod report;
mod run;
mod scene;
mod subject;
mod suite;
mod table;
mod test;
mod timing;
mod translation;
mod verdict;
mod workers;

use anyhow::{Result, ensure};
use args::Args;
use check::{Checker, evidence_folder};
use clap::Parser;
use exceptions::Exceptions;
use run::Run;
use std::process::ExitCode;
use std::thread;
use workers::Workers;

fn main() -> ExitCode {
    let args = Args::parse();
    let result = match args.worker {
        Some(role) => workers::serve(role, args.translator.as_deref()),
        None if args.time => timing::run(&args.suites, args.driver()),
        None => run_suites(&args),
    };
    result.inspect_err(|error| eprintln!("error: {error:#}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run_suites(args: &Args) -> Result<()> {
    let suites = args.suites()?;
    let modules: usize = suites.iter().map(|suite| suite.items.len()).sum();
    ensure!(modules > 0, "no module matches");

    let jobs = args.jobs.map_or_else(thread::available_parallelism, Ok)?.get().min(modules);
    let checker = |_| {
        let workers = Workers::start(args.driver(), args.translator.as_deref())?;
        Ok(Checker { workers, settings: args.settings, last_buffers: Default::default() })
    };
    let exceptions = Exceptions::read(args.driver())?;
    let checkers = (0..jobs).map(checker).collect::<Result<_>>()?;
    let mut run = Run { checkers, exceptions, sample: args.sample, verbose: args.verbose };
    let marks: Vec<_> = suites.iter().map(|suite| run.suite(suite)).collect();

    let results: Vec<_> = suites.into_iter().zip(marks).collect();
    report::print_table(&results)?;
    let failures = report::failures(&results);
    ensure!(failures.is_empty(), "{}; see {}", failures.join(", "), evidence_folder().display());
    Ok(())
}
