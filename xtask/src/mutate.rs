//! `cargo xtask mutate`: for any bytes, the translator gives an error or valid WGSL, and soon.

use crate::causes::{Causes, EXAMPLES};
use crate::corpus::keep;
use crate::judge::Judgement;
use crate::panel::{self, BATCH, Panel};
use crate::{device, table};
use anyhow::{Result, ensure};
use spv2wgsl_support::{Mutator, workspace_root};
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

/// Thousands of times what a test input takes, so that a busy machine does not reach it.
const SLOW: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Args {
    /// Folder trees of modules to damage [default: tests]
    #[arg(value_name = "DIR")]
    inputs: Vec<PathBuf>,
    /// How many mutants to try
    #[arg(long, default_value_t = 100_000)]
    count: usize,
    /// The same seed and inputs give the same mutants
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    device: device::Args,
    #[command(flatten)]
    panel: panel::Args,
}

pub fn run(args: &Args) -> Result<()> {
    let inputs = if args.inputs.is_empty() { vec![workspace_root().join("tests")] } else { args.inputs.clone() };
    let folder = workspace_root().join(format!("target/mutants/{}", args.seed));
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }

    let options = args.device.options();
    let mut panel = Panel::new(&args.panel, options.target, false)?;
    let mut causes = Causes::default();
    let (mut refused, mut translated, mut failed, mut slowest) = (0, 0, 0, Duration::ZERO);
    let mut mutants = Mutator::new(&inputs, args.seed)?.take(args.count).enumerate();
    for _ in (0..args.count).step_by(BATCH) {
        let batch: Vec<_> = mutants.by_ref().take(BATCH).collect();
        let judgements = panel.map(&batch, |judge, (_, mutant)| judge.judge(&mutant.bytes, &options))?;
        for ((index, mutant), (judgement, time)) in batch.iter().zip(judgements) {
            slowest = slowest.max(time);
            let mut faults = match &judgement {
                Judgement::Crashed(message) => vec![message.clone()],
                Judgement::Refused(_) => Vec::new(),
                Judgement::Translated(checked) => checked.rejections(),
            };
            if time > SLOW {
                faults.push(format!("slow: {} ms", time.as_millis()));
            }
            match judgement {
                _ if !faults.is_empty() => failed += 1,
                Judgement::Refused(_) => refused += 1,
                _ => translated += 1,
            }
            for fault in faults {
                let name = format!("{index}.spv");
                if causes.add(&fault, &format!("{name}: {}", mutant.description)) <= EXAMPLES {
                    keep(&judgement, &folder.join(&name))?;
                    fs::write(folder.join(&name), &mutant.bytes)?;
                }
            }
        }
    }

    causes.print("FAILED");
    println!();
    let row = format!("{}\t{refused}\t{translated}\t{failed}\t{slowest:.1?}", args.count);
    table::print("mutants\trefused\tvalid WGSL\tfailed\tslowest", &[row])?;
    ensure!(causes.is_empty(), "mutants failed; replay them with `cargo xtask corpus {}`", folder.display());
    Ok(())
}
