//! `cargo xtask corpus`: how much of each set translates, and whether what we emit is valid.

use crate::causes::Causes;
use crate::dawn::Verdict;
use crate::judge::Judgement;
use crate::panel::{self, BATCH, Panel};
use crate::{device, table};
use anyhow::{Result, ensure};
use spv2wgsl_support::{OutOfScope, find_modules, set_name, shared_corpus};
use std::fs;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// Folder trees of .spv and .spvasm files. Each is a set, named after its folder
    #[arg(required = true, value_name = "DIR")]
    sets: Vec<PathBuf>,
    /// Check minified output
    #[arg(long)]
    minify: bool,
    /// Write each module's WGSL, reflection and errors under this folder
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
    /// With --keep, write only the modules that fail
    #[arg(long, requires = "keep")]
    only_failures: bool,
    /// The modules that WebGPU cannot run [default: ../shared/corpus/out-of-scope.tsv, if it exists]
    #[arg(long, value_name = "FILE")]
    out_of_scope: Option<PathBuf>,
    #[command(flatten)]
    device: device::Args,
    #[command(flatten)]
    panel: panel::Args,
}

/// The first four count modules in scope. A rejection or a crash counts whatever the scope.
#[derive(Default)]
struct Counts {
    in_scope: u32,
    accepted: u32,
    pipelines: u32,
    refused: u32,
    rejected: u32,
    crashed: u32,
    outside_refused: u32,
    outside_translated: u32,
}

#[derive(Default)]
struct Findings {
    refused: Causes,
    device_lacks: Causes,
    outside_translated: Causes,
    warned: Causes,
    bad_pipelines: Causes,
    rejected: Causes,
    crashed: Causes,
}

pub fn run(args: &Args) -> Result<()> {
    let out_of_scope = match &args.out_of_scope {
        Some(list) => OutOfScope::read(list)?,
        None => OutOfScope::of_corpus(&shared_corpus())?,
    };
    let mut options = args.device.options();
    options.minify = args.minify;

    let mut panel = Panel::new(&args.panel, options.target, true)?;
    let mut findings = Findings::default();
    let mut rows = Vec::new();
    for root in &args.sets {
        let set = set_name(root);
        let mut counts = Counts::default();
        let modules = find_modules(root)?;
        for (batch, done) in modules.chunks(BATCH).zip((0..).step_by(BATCH)) {
            if done > 0 {
                eprintln!("{set}: {done} of {}", modules.len());
            }
            let judgements = panel.map(batch, |judge, module| judge.judge(&module.bytes()?, &options))?;
            for (module, (judgement, _)) in batch.iter().zip(judgements) {
                let name = format!("{set}/{}", module.name);
                let outside = out_of_scope.reason(&set, &module.name);
                counts.add(&judgement, outside.is_none());
                findings.add(&judgement, &name, outside);
                if let Some(folder) = args.keep.as_ref().filter(|_| !args.only_failures || judgement.is_failure()) {
                    keep(&judgement, &folder.join(&name))?;
                }
            }
        }
        rows.push(counts.row(&set));
    }

    findings.print();
    println!();
    table::print(Counts::HEADING, &rows)?;
    ensure!(findings.crashed.is_empty(), "the translator crashed");
    ensure!(findings.rejected.is_empty(), "a compiler rejected our WGSL");
    ensure!(findings.bad_pipelines.is_empty(), "Dawn could not create a pipeline from our reflection");
    ensure!(findings.warned.is_empty(), "Dawn warned of our WGSL");
    Ok(())
}

impl Counts {
    const HEADING: &str =
        "set\tin scope\taccepted\t\tpipelines\trefused\trejected\tcrashed\tout of scope: refused\ttranslated";

    fn add(&mut self, judgement: &Judgement, in_scope: bool) {
        self.in_scope += u32::from(in_scope);
        match judgement {
            Judgement::Crashed(_) => self.crashed += 1,
            Judgement::Refused(_) if in_scope => self.refused += 1,
            Judgement::Refused(_) => self.outside_refused += 1,
            Judgement::Translated(checked) if !checked.rejections().is_empty() => self.rejected += 1,
            Judgement::Translated(checked) if in_scope => {
                self.accepted += 1;
                self.pipelines += u32::from(checked.dawn == Verdict::Accepted);
            }
            Judgement::Translated(_) => self.outside_translated += 1,
        }
    }

    fn row(&self, set: &str) -> String {
        let Self { in_scope, accepted, pipelines, refused, rejected, crashed, outside_refused, outside_translated } =
            *self;
        let percent = 100.0 * f64::from(accepted) / f64::from(in_scope.max(1));
        format!(
            "{set}\t{in_scope}\t{accepted}\t{percent:.1}%\t{pipelines}\t{refused}\t{rejected}\t{crashed}\t\
             {outside_refused}\t{outside_translated}"
        )
    }
}

impl Findings {
    /// `outside` says why the module is out of scope, if it is.
    fn add(&mut self, judgement: &Judgement, name: &str, outside: Option<&str>) {
        match judgement {
            Judgement::Crashed(message) => {
                self.crashed.add(message, name);
            }
            Judgement::Refused(diagnostics) => {
                for diagnostic in diagnostics.iter().filter(|_| outside.is_none()) {
                    self.refused.add(&format!("{}: {diagnostic}", diagnostic.kind), name);
                }
            }
            Judgement::Translated(checked) => {
                for message in checked.rejections() {
                    self.rejected.add(&message, name);
                }
                if let Some(reason) = outside {
                    self.outside_translated.add(reason, name);
                }
                match &checked.dawn {
                    Verdict::Warned(message) => _ = self.warned.add(message, name),
                    Verdict::DeviceLacks(what) => _ = self.device_lacks.add(what, name),
                    Verdict::BadPipeline(message) => _ = self.bad_pipelines.add(message, name),
                    Verdict::NotAsked | Verdict::Accepted | Verdict::Rejected(_) => {}
                }
            }
        }
    }

    fn print(&self) {
        self.outside_translated.print("Translated, though listed as out of scope");
        self.device_lacks.print("No pipeline tried: the reflection asks for more than the device has");
        self.refused.print("Refused, though in scope");
        self.warned.print("FAILED: Dawn warns");
        self.bad_pipelines.print("FAILED: no pipeline from the reflection");
        self.rejected.print("FAILED: WGSL rejected");
        self.crashed.print("FAILED: the translator crashed");
    }
}

/// Writes what there is to know of one module to files whose names start with `stem`.
pub fn keep(judgement: &Judgement, stem: &Path) -> Result<()> {
    let (mut wgsl, mut reflection) = (String::new(), String::new());
    let errors = match judgement {
        Judgement::Crashed(message) => vec![message.clone()],
        Judgement::Refused(diagnostics) => diagnostics.iter().map(ToString::to_string).collect(),
        Judgement::Translated(checked) => {
            (wgsl, reflection) = (checked.wgsl.clone(), serde_json::to_string_pretty(&checked.reflection)?);
            let mut errors = checked.rejections();
            match &checked.dawn {
                Verdict::BadPipeline(message) => errors.push(format!("pipeline: {message}")),
                Verdict::Warned(message) => errors.push(format!("warning: {message}")),
                _ => {}
            }
            errors
        }
    };
    fs::create_dir_all(stem.parent().unwrap_or(stem))?;
    for (extension, text) in [("wgsl", wgsl), ("json", reflection), ("error", errors.join("\n"))] {
        let path = PathBuf::from(format!("{}.{extension}", stem.display()));
        if !text.is_empty() {
            fs::write(path, text)?;
        } else if path.exists() {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}
