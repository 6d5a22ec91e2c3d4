//! What the command's `option_flags` needs to say that an option file is bad.

use spv2wgsl::{Error, diagnostics::Report};
use std::{io, path::Path};

pub fn io_report(path: &Path, attempt: &str, error: &io::Error) -> Report {
    Report::new("io", &path.to_string_lossy(), &format!("{attempt}: {error}"))
}

pub fn about(path: &Path, error: &Error) -> Report {
    Report::new(error.kind().as_str(), &path.to_string_lossy(), &error.to_string())
}
