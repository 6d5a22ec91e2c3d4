//! Several judges at work at once.

use crate::judge::{Judge, Verdicts};
use anyhow::Result;
use spv2wgsl::Target;
use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex};
use std::thread;

/// How many cases to give a panel at a time: enough to keep it busy, and few enough to hold in memory.
pub const BATCH: usize = 1000;

#[derive(clap::Args)]
#[group(id = "panel")]
pub struct Args {
    /// How many modules to check at once [default: the number of cores]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

pub struct Panel(Vec<Judge>);

impl Panel {
    pub fn new(args: &Args, target: Target, create_pipelines: bool) -> Result<Self> {
        let (jobs, verdicts) = (args.jobs.map_or_else(thread::available_parallelism, Ok)?, Arc::<Verdicts>::default());
        (0..jobs.get()).map(|_| Judge::new(target, create_pipelines, verdicts.clone())).collect::<Result<_>>().map(Self)
    }

    /// Gives each case to the next free judge. The results are in the order of the cases.
    pub fn map<C: Sync, R: Send>(
        &mut self,
        cases: &[C],
        hear: impl Fn(&mut Judge, &C) -> Result<R> + Sync,
    ) -> Result<Vec<R>> {
        let mut results: Vec<_> = cases.iter().map(|_| None).collect();
        let queue = Mutex::new(cases.iter().zip(&mut results));
        let next = || queue.lock().ok()?.next();
        thread::scope(|scope| {
            for judge in &mut self.0 {
                scope.spawn(|| {
                    while let Some((case, result)) = next() {
                        *result = Some(hear(judge, case));
                    }
                });
            }
        });
        results.into_iter().flatten().collect()
    }
}
