//! The `spv2wgsl` command: plan the jobs, run them, and tell what happened.

mod args;
mod conflicts;
mod deliver;
mod destination;
mod files;
mod interrupt;
mod message;
mod plan;
mod produce;
mod run;

use args::Args;
use clap::{CommandFactory, Parser};
use deliver::Outcome;
use message::Summary;
use plan::Plan;
use spv2wgsl::{Options, diagnostics::Report};
use spv2wgsl_cli::reports::{about, io_report, report};
use std::{path::Path, process::ExitCode};

const WRONG_USAGE: u8 = 2;

fn main() -> ExitCode {
    let args = Args::parse();
    let (result, status) = match args.options.resolve() {
        Ok(options) => (execute(&args, &options), ExitCode::FAILURE),
        Err(report) => (Err(report), ExitCode::from(WRONG_USAGE)),
    };
    result.unwrap_or_else(|report| {
        args.message_format.print_report(&report);
        status
    })
}

fn execute(args: &Args, options: &Options) -> Result<ExitCode, Box<Report>> {
    if let Some(shell) = args.completions {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Args::command(), "spv2wgsl", &mut script);
        print(&String::from_utf8_lossy(&script))?;
    } else if args.print_options {
        let json = spv2wgsl::options_to_json(options).map_err(|error| about(Path::new("--print-options"), &error))?;
        print(&(json + "\n"))?;
    } else if !translate_all(args, options)?.is_success() {
        return Ok(ExitCode::FAILURE);
    }
    Ok(ExitCode::SUCCESS)
}

fn translate_all(args: &Args, options: &Options) -> Result<Summary, Box<Report>> {
    let plan = args.check_usage().and_then(|()| Plan::new(args)).unwrap_or_else(|error| error.exit());
    // A layout that lacked some of its modules would be wrong.
    let jobs = if args.emits_layout() && !plan.failures.is_empty() { Vec::new() } else { plan.jobs };
    let outcomes = run::run(jobs, args, options)
        .map_err(|error| report("io", Path::new("--jobs"), &format!("cannot start threads: {error}")))?;

    let mut summary = Summary::default();
    for outcome in plan.failures.into_iter().map(|report| Outcome::Failed(vec![report])).chain(outcomes) {
        summary.add(&outcome, if args.pair { 2 } else { 1 });
        if let Outcome::Different { diff, .. } = &outcome {
            print(diff)?;
        }
        if let Outcome::Different { reports, .. } | Outcome::Failed(reports) = &outcome {
            reports.iter().for_each(|report| args.message_format.print_report(report));
        }
    }
    if plan.is_batch && !args.quiet {
        args.message_format.print_summary(&summary, args.check);
    }
    Ok(summary)
}

fn print(text: &str) -> Result<(), Box<Report>> {
    Ok(files::print(text).map_err(|error| io_report(Path::new("<stdout>"), "cannot write it", &error))?)
}
