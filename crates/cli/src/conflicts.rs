//! Keeps outputs from landing on an input, or on each other.

use crate::{destination::resolve, plan::Job};
use spv2wgsl::diagnostics::Report;
use spv2wgsl_cli::reports::report;
use std::{
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
};

/// Equal for every spelling of one file.
fn identity(path: &Path) -> PathBuf {
    let path = resolve(path);
    let ignores_case = cfg!(any(windows, target_os = "macos"));
    if ignores_case { path.to_string_lossy().to_lowercase().into() } else { path }
}

fn destinations(job: &Job) -> impl Iterator<Item = &Path> {
    job.outputs.iter().filter_map(|output| output.path.as_deref())
}

/// Drops a job that repeats an earlier one, as when a file is named alone and through its folder.
pub fn drop_repeats(jobs: &mut Vec<Job>) {
    let mut seen = HashSet::new();
    jobs.retain(|job| seen.insert((job.input.as_deref().map(identity), destinations(job).next().map(Path::to_owned))));
}

/// For each job, why it must not run. Every party to a clash fails, so the order does not matter.
pub fn find(jobs: &[Job], option_file: Option<&Path>) -> Vec<Option<Report>> {
    let sources = jobs.iter().map(|job| job.input.as_deref().unwrap_or(Path::new("/dev/stdin"))).chain(option_file);
    // A terminal can be both input and output.
    let inputs: HashSet<_> = sources.filter(|path| path.is_file()).map(identity).collect();
    let mut writers: HashMap<PathBuf, Vec<&Job>> = HashMap::new();
    for job in jobs {
        destinations(job).for_each(|path| writers.entry(identity(path)).or_default().push(job));
    }
    let conflict = |job: &Job, path: &Path| {
        let (file, shown) = (identity(path), path.display());
        let writers = writers.get(&file)?;
        let (message, help) = match writers.iter().find(|&&other| !std::ptr::eq(other, job)) {
            _ if inputs.contains(&file) => (format!("the output {shown} is an input"), "choose another output"),
            Some(other) => (
                format!("the output {shown} is also that of {}", other.name().display()),
                "rename one, or translate them into separate folders",
            ),
            None if writers.len() > 1 => {
                (format!("two kinds of --emit would both go to {shown}"), "give -o the extension of the first kind")
            }
            None => return None,
        };
        Some(report("output-conflict", job.name(), &message).with_help(help))
    };
    jobs.iter().map(|job| destinations(job).find_map(|path| conflict(job, path))).collect()
}
