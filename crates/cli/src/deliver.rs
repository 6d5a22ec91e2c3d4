//! Writes finished outputs or, under `--check`, compares them with the files that are there.

use crate::{
    files::{self, Staged},
    interrupt,
    plan::Output,
};
use spv2wgsl::diagnostics::{Report, printable};
use spv2wgsl_cli::reports::{io_report, report};
use std::{
    io,
    path::{Path, PathBuf},
    time::Duration,
};

/// What became of one input, or of a pair.
pub enum Outcome {
    Written,
    Unchanged,
    Different { reports: Vec<Report>, diff: String },
    Failed(Vec<Report>),
}

/// Writes every output beside its place before any takes it, so that a failure leaves the old set.
pub fn write(outputs: &[(&Output, String)]) -> Outcome {
    let attempt = || {
        let failure = |path: &Path, error| vec![io_report(path, "cannot write it", &error)];
        let mut staged = Vec::new();
        for (output, text) in outputs {
            match &output.path {
                Some(path) => staged.push((path, Staged::new(path, text).map_err(|error| failure(path, error))?)),
                None => files::print(text).map_err(|error| failure(Path::new("<stdout>"), error))?,
            }
        }
        staged.retain(|(_, output)| !matches!(output, Staged::Unchanged));
        let outcome = if staged.is_empty() { Outcome::Unchanged } else { Outcome::Written };
        let commit = |(path, output): (&PathBuf, Staged<'_>)| output.commit().map_err(|error| failure(path, error));
        // Writing to a stream can still fail, so those go before any file is replaced.
        let (streams, files): (Vec<_>, Vec<_>) =
            staged.into_iter().partition(|(_, output)| matches!(output, Staged::Stream { .. }));
        streams.into_iter().try_for_each(commit)?;
        interrupt::defer(|| files.into_iter().try_for_each(commit))?;
        Ok(outcome)
    };
    attempt().unwrap_or_else(Outcome::Failed)
}

pub fn check(outputs: &[(&Output, String)]) -> Outcome {
    let (mut reports, mut diff) = (Vec::new(), String::new());
    for (path, new) in outputs.iter().filter_map(|(output, text)| Some((output.path.as_deref()?, text))) {
        let (message, help) = match files::read(Some(path)).map(|old| String::from_utf8_lossy(&old).into_owned()) {
            Ok(old) if old == *new => continue,
            Ok(old) if old.replace("\r\n", "\n") == *new => {
                ("the file differs only in its line endings", "keep Git from converting it: `eol=lf` in .gitattributes")
            }
            Ok(old) => {
                diff += &unified_diff(path, &old, new);
                ("the file differs from the translation", "run without --check to update it")
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                ("the file is missing", "run without --check to write it")
            }
            Err(error) => return Outcome::Failed(vec![io_report(path, "cannot read it", &error)]),
        };
        reports.push(report("different", path, message).with_help(help));
    }
    if reports.is_empty() { Outcome::Unchanged } else { Outcome::Different { reports, diff } }
}

fn unified_diff(path: &Path, old: &str, new: &str) -> String {
    /// After this the difference is still right, but may not be the shortest.
    const PATIENCE: Duration = Duration::from_secs(5);
    let name = path.to_string_lossy();
    let lines = similar::TextDiff::configure().timeout(PATIENCE).diff_lines(old, new);
    let diff = lines.unified_diff().header(&name, &name).to_string();
    diff.lines().map(|line| printable(line) + "\n").collect()
}
