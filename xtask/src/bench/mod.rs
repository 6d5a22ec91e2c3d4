//! `cargo xtask bench`: speed and size, always as a ratio taken in one run.

mod memory;
mod peer;
mod scaling;

pub use memory::print_peak_memory;

use anyhow::Result;
use spv2wgsl::Options;
use spv2wgsl_support::{find_modules, workspace_root};
use std::hint::black_box;
use std::path::PathBuf;
use std::time::{Duration, Instant};

#[derive(clap::Args)]
pub struct Args {
    /// Folder trees of modules to time us and naga on. Each is a set, named after its folder
    #[arg(required_unless_present_any = ["scaling", "run"], value_name = "DIR")]
    sets: Vec<PathBuf>,
    /// Time generated modules at two sizes, and measure peak memory
    #[arg(long, conflicts_with_all = ["sets", "profile"])]
    scaling: bool,
    /// Time pipeline creation and dispatch on Dawn against the originals on Vulkan, for tests/output and each DIR
    #[arg(long, conflicts_with_all = ["scaling", "profile", "rounds"])]
    run: bool,
    /// Only translate, with no timing and no naga, for a profiler to watch
    #[arg(long)]
    profile: bool,
    /// How often each module is translated. The best time counts
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
}

pub fn run(args: &Args) -> Result<()> {
    if args.scaling {
        scaling::run(args.rounds)?;
        memory::run()
    } else if args.run {
        crate::run(crate::conformance().arg("--time").arg(workspace_root().join("tests/output")).args(&args.sets))
    } else if args.profile {
        profile(args)
    } else {
        peer::run(&args.sets, args.rounds)
    }
}

fn profile(args: &Args) -> Result<()> {
    let mut modules = Vec::new();
    for root in &args.sets {
        for module in find_modules(root)? {
            modules.push(module.bytes()?);
        }
    }
    let translated: usize = (0..args.rounds).map(|_| translate_all(&modules)).sum();
    println!("{translated} translations");
    Ok(())
}

/// Never inlined, so that `valgrind --toggle-collect` can name it.
#[inline(never)]
fn translate_all(modules: &[Vec<u8>]) -> usize {
    modules.iter().filter(|module| black_box(translate(module)).is_ok()).count()
}

fn translate(module: &[u8]) -> Result<spv2wgsl::Translation, spv2wgsl::Error> {
    spv2wgsl::translate(black_box(module), &Options::default())
}

/// Runs `work`, frees its result, and lowers `best` to the time that took.
fn time_into<T>(best: &mut Duration, work: impl FnOnce() -> T) {
    let start = Instant::now();
    drop(black_box(work()));
    *best = start.elapsed().min(*best);
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}
