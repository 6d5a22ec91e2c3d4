//! The command line, and the suites that it stands for.

use crate::check::Settings;
use crate::driver::Driver;
use crate::suite::{self, Floor, Suite, generated};
use crate::{table, workers};
use anyhow::{Result, bail};
use clap::Parser;
use spv2wgsl_cli::options_from_flags;
use spv2wgsl_generate::Kind;
use spv2wgsl_support::{OutOfScope, shared_corpus};
use std::env;
use std::num::NonZero;
use std::path::{Path, PathBuf};

const OWN_SUITES: [&str; 8] =
    ["probes", "cases", "instructions", "textures", "features", "control-flow", "layout", "expressions"];

/// Runs shaders before and after translation, and compares the results
#[derive(Parser)]
#[command(bin_name = "cargo xtask conformance")]
pub struct Args {
    /// Suites, `amber`, or folders or files of SPIR-V
    #[arg(default_values = OWN_SUITES)]
    pub suites: Vec<String>,
    /// Only the modules whose name contains this; may be repeated
    #[arg(long, short)]
    filter: Vec<String>,
    /// Draw modules from each suite at random, until this many are compared
    #[arg(long, value_name = "N")]
    pub sample: Option<usize>,
    /// What to run on [default: lavapipe, or system if VK_DRIVER_FILES is set]
    #[arg(long)]
    driver: Option<Driver>,
    /// Translate with this `spv2wgsl` command, such as an earlier release
    #[arg(long, value_name = "PATH")]
    pub translator: Option<PathBuf>,
    /// Flags of the `spv2wgsl` command for the modules of a path, such as "--constant 0=64"
    #[arg(long, default_value = "", hide_default_value = true, allow_hyphen_values = true)]
    flags: String,
    #[command(flatten)]
    pub settings: Settings,
    /// How many programs each suite of random ones has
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
    pub jobs: Option<NonZero<usize>>,
    /// List the modules that pass too
    #[arg(long, short)]
    pub verbose: bool,
    /// What `cargo xtask bench --run` does: time the kernels at the given paths
    #[arg(long, hide = true)]
    pub time: bool,
    #[arg(long, hide = true)]
    pub worker: Option<workers::Role>,
}

impl Args {
    pub fn driver(&self) -> Driver {
        self.driver.unwrap_or(if env::var_os("VK_DRIVER_FILES").is_some() { Driver::System } else { Driver::Lavapipe })
    }

    /// The suites that were asked for, each cut down to the modules that were.
    pub fn suites(&self) -> Result<Vec<Suite>> {
        let floors = table::read("floors.tsv")?;
        let floors = table::rows_for(&floors, self.driver())?;
        let select = |name: &String| {
            let mut suite = self.whole_suite(name)?;
            if let Some([_, count]) = floors.iter().find(|[listed, _]| listed == name) {
                suite.floor = Floor::Count(count.parse()?);
            }
            if !self.filter.is_empty() {
                suite.items.retain(|item| self.filter.iter().any(|part| item.name.contains(part)));
                suite.floor = Floor::Count(0);
            }
            if let Some(sample) = self.sample.filter(|&sample| sample < suite.items.len()) {
                fastrand::Rng::with_seed(self.settings.seed).shuffle(&mut suite.items);
                suite.floor = Floor::Count(sample);
            }
            Ok(suite)
        };
        self.suites.iter().map(select).collect()
    }

    fn whole_suite(&self, name: &str) -> Result<Suite> {
        let corpus = self.corpus.clone().unwrap_or_else(shared_corpus);
        let seeded =
            |kind| generated::seeded(name, kind, self.first..self.first.saturating_add(self.count), self.shrink);
        Ok(match name {
            "probes" => suite::probes::suite(),
            "cases" => suite::cases::suite()?,
            "instructions" => generated::family(name, spv2wgsl_generate::instructions()),
            "textures" => generated::family(name, spv2wgsl_generate::textures()),
            "features" => generated::family(name, spv2wgsl_generate::features()),
            "control-flow" => seeded(Kind::ControlFlow),
            "layout" => seeded(Kind::Layout),
            "expressions" => seeded(Kind::Expressions),
            "amber" => suite::amber::suite(&corpus.join("vulkan-cts"))?,
            path if Path::new(path).exists() => {
                let scope = OutOfScope::of_corpus(&corpus)?;
                let options = options_from_flags(self.flags.split_whitespace()).map_err(anyhow::Error::from_boxed)?;
                suite::applications::suite(Path::new(path), &scope, options)?
            }
            _ => bail!("{name:?} is not a path, nor one of {}, amber", OWN_SUITES.join(", ")),
        })
    }
}
