//! Counts verdicts, and decides whether the run passed.

use crate::suite::Suite;
use crate::verdict::{Outcome, Verdict};
use anyhow::{Result, ensure};
use std::collections::BTreeSet;
use std::io::{self, Write};
use tabwriter::TabWriter;

const SUMMARY_LENGTH: usize = 240;

/// One line for a module that was not compared.
pub fn announce(name: &str, verdict: &Verdict, verbose: bool) {
    if verbose || verdict.outcome > Outcome::OutOfScope {
        let lines = if verdict.outcome == Outcome::Wrong { 1 } else { usize::MAX };
        let words: Vec<_> = verdict.detail.lines().take(lines).flat_map(str::split_whitespace).collect();
        println!("{} {name}: {:.SUMMARY_LENGTH$}", verdict.outcome.label(), words.join(" "));
    }
}

pub fn conclude(results: &[(Suite, Vec<Outcome>)]) -> Result<()> {
    let columns: BTreeSet<Outcome> = results.iter().flat_map(|(_, outcomes)| outcomes).copied().collect();
    let mut table = TabWriter::new(io::stdout());
    let labels: String = columns.iter().map(|outcome| format!("\t{}", outcome.label())).collect();
    writeln!(table, "\nsuite\tin scope\tcompared{labels}")?;

    let mut failures = Vec::new();
    for (suite, outcomes) in results {
        let count = |wanted: &dyn Fn(Outcome) -> bool| outcomes.iter().filter(|&&outcome| wanted(outcome)).count();
        let in_scope = count(&|outcome| outcome != Outcome::OutOfScope);
        let compared = count(&|outcome| outcome.was_compared() || outcome == Outcome::Wrong);
        let share = if in_scope == 0 { 1.0 } else { compared as f64 / in_scope as f64 };
        let cells: String =
            columns.iter().map(|&column| format!("\t{}", count(&|outcome| outcome == column))).collect();
        writeln!(table, "{}\t{in_scope}\t{compared} ({:.1}%){cells}", suite.name, 100.0 * share)?;

        let faults = count(&|outcome| outcome > Outcome::Refused || (suite.own && outcome == Outcome::Refused));
        if faults > 0 {
            failures.push(format!("{}: {faults} failed", suite.name));
        } else if share < suite.least_compared {
            failures.push(format!("{}: under {}% compared", suite.name, 100.0 * suite.least_compared));
        }
    }
    table.flush()?;
    ensure!(failures.is_empty(), "{}; see {}", failures.join(", "), crate::check::evidence_folder().display());
    Ok(())
}
