//! Reports on a file as a whole.

use spv2wgsl::{Error, diagnostics::Report};
use std::{io, path::Path};

/// A report of `kind` on the file at `path`.
pub fn report(kind: &'static str, path: &Path, message: &str) -> Report {
    Report::new(kind, &path.to_string_lossy(), message)
}

/// A report that `attempt` failed on the file at `path`.
pub fn io_report(path: &Path, attempt: &str, error: &io::Error) -> Report {
    report("io", path, &format!("{attempt}: {error}"))
}

/// A report of an error that points at no instruction of `path`.
pub fn about(path: &Path, error: &Error) -> Report {
    let (first, rest) = (&error.diagnostics()[0], &error.diagnostics()[1..]);
    let mut whole =
        rest.iter().fold(report(first.kind.as_str(), path, &first.message), |r, d| r.with_note(&d.to_string()));
    whole.fix.clone_from(&first.fix);
    first.help.iter().fold(whole, |whole, help| whole.with_help(help))
}
