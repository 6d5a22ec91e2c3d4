//! Prints reports and the summary on standard error, for people or as lines of JSON.

use crate::{args::MessageFormat, deliver::Outcome};
use serde::Serialize;
use spv2wgsl::diagnostics::Report;
use spv2wgsl_cli::remedy;
use std::io::Write;

/// How many inputs had each outcome.
#[derive(Default, Serialize)]
pub struct Summary {
    written: usize,
    unchanged: usize,
    different: usize,
    failed: usize,
}

impl Summary {
    pub fn add(&mut self, outcome: &Outcome, inputs: usize) {
        *match outcome {
            Outcome::Written => &mut self.written,
            Outcome::Unchanged => &mut self.unchanged,
            Outcome::Different { .. } => &mut self.different,
            Outcome::Failed(_) => &mut self.failed,
        } += inputs;
    }

    pub fn is_success(&self) -> bool {
        self.different + self.failed == 0
    }
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
enum JsonLine<'a> {
    Error {
        #[serde(flatten)]
        report: &'a Report,
        rendered: String,
    },
    Summary(&'a Summary),
}

impl MessageFormat {
    pub fn print_report(self, report: &Report) {
        let report = &remedy(&report.fix).iter().fold(report.clone(), |report, remedy| report.with_remedy(remedy));
        match self {
            Self::Human => print_error(&report.render_ansi()),
            Self::Json => print_json(&JsonLine::Error { report, rendered: report.render() }),
        }
    }

    pub fn print_summary(self, summary: &Summary, is_check: bool) {
        let Summary { written, unchanged, different, failed } = summary;
        match self {
            Self::Human if is_check => {
                print_error(&format!("{unchanged} unchanged, {different} different, {failed} failed\n"))
            }
            Self::Human => print_error(&format!("{written} written, {unchanged} unchanged, {failed} failed\n")),
            Self::Json => print_json(&JsonLine::Summary(summary)),
        }
    }
}

fn print_json(line: &JsonLine<'_>) {
    if let Ok(json) = serde_json::to_string(line) {
        print_error(&(json + "\n"));
    }
}

/// Drops colours unless they are wanted. If standard error is closed there is no one to tell.
fn print_error(text: &str) {
    _ = anstream::stderr().write_all(text.as_bytes());
}
