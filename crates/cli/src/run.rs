//! Runs the jobs of a plan, in parallel.

use crate::{
    args::{Args, MessageFormat},
    conflicts,
    deliver::{self, Outcome},
    plan::Job,
    produce::{OUR_FAULT, Produced, Producer},
};
use indicatif::{ProgressBar, ProgressFinish};
use rayon::prelude::*;
use spv2wgsl::{Options, diagnostics::Report};
use spv2wgsl_cli::reports::report;
use std::{
    num::NonZeroUsize,
    panic::{self, AssertUnwindSafe},
    thread,
};

/// A main thread's usual stack, which an unoptimized build may need.
const STACK_BYTES: usize = 8 << 20;

/// The outcomes in the order of the jobs, whichever finishes first. A pair has one outcome, and so
/// has a layout.
pub fn run(mut jobs: Vec<Job>, args: &Args, options: &Options) -> Result<Vec<Outcome>, rayon::ThreadPoolBuildError> {
    if !args.pair && !args.emits_layout() {
        conflicts::drop_repeats(&mut jobs);
    }
    let conflicts = conflicts::find(&jobs, args.options.file.as_deref());
    let producer = Producer { args, options };
    if let ([vertex, fragment], true) = (&jobs[..], args.pair) {
        let produce = || producer.pair([vertex, fragment]).map(|texts| texts.concat());
        return Ok(vec![finish(&jobs, &conflicts, args, produce)]);
    }

    if args.emits_layout() && !jobs.is_empty() {
        return Ok(vec![finish(&jobs, &conflicts, args, || producer.layout(&jobs))]);
    }

    let shows_progress = jobs.len() > 1 && !args.quiet && args.message_format == MessageFormat::Human;
    // The bar draws only on a terminal.
    let progress = if shows_progress { ProgressBar::new(jobs.len() as u64) } else { ProgressBar::hidden() };
    let progress = progress.with_finish(ProgressFinish::AndClear);
    let run_one = |(job, conflict): (&[Job], &[Option<Report>])| {
        let outcome = finish(job, conflict, args, || producer.single(&job[0]));
        progress.inc(1);
        outcome
    };
    let threads = args.jobs.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.min(jobs.len()).max(1)).stack_size(STACK_BYTES);
    Ok(pool.build()?.install(|| jobs.par_chunks(1).zip(conflicts.par_chunks(1)).map(run_one).collect()))
}

/// Produces and delivers the outputs of jobs that succeed or fail together.
fn finish(jobs: &[Job], conflicts: &[Option<Report>], args: &Args, produce: impl FnOnce() -> Produced) -> Outcome {
    if conflicts.iter().any(Option::is_some) {
        return Outcome::Failed(conflicts.iter().flatten().cloned().collect());
    }
    // The library should never panic. If it does, the other shaders still get their turn.
    let produced = panic::catch_unwind(AssertUnwindSafe(produce)).unwrap_or_else(|_| {
        Err(vec![report("internal", jobs[0].name(), "the translator crashed").with_help(OUR_FAULT)])
    });
    match produced {
        Ok(texts) => {
            let outputs: Vec<_> = jobs.iter().flat_map(|job| &job.outputs).zip(texts).collect();
            if args.check { deliver::check(&outputs) } else { deliver::write(&outputs) }
        }
        Err(reports) => Outcome::Failed(reports),
    }
}
