//! Counts verdicts, and decides whether the run passed.

use crate::suite::{Floor, Suite};
use crate::verdict::{Outcome, Verdict};
use anyhow::Result;
use std::collections::BTreeSet;
use std::io::{self, Write};
use tabwriter::TabWriter;

const SUMMARY_LENGTH: usize = 240;

/// How one module did.
#[derive(Clone, Copy)]
pub struct Mark {
    pub outcome: Outcome,
    /// Whether `exceptions.tsv` lists it with this outcome.
    pub is_excused: bool,
}

impl Mark {
    fn fails(self, suite: &Suite) -> bool {
        let is_flawless = matches!(self.outcome, Outcome::Same | Outcome::SameZeroed | Outcome::OutOfScope);
        !self.is_excused && if suite.is_strict { !is_flawless } else { self.outcome > Outcome::Refused }
    }
}

/// One line for a module that fails, or that was not compared for a reason that no table gives.
pub fn announce(name: &str, verdict: &Verdict, mark: Mark, suite: &Suite, verbose: bool) {
    if verbose || mark.fails(suite) || !mark.is_excused && mark.outcome > Outcome::DriverLacks {
        let lines = if verdict.outcome == Outcome::Wrong { 1 } else { usize::MAX };
        let words: Vec<_> = verdict.detail.lines().take(lines).flat_map(str::split_whitespace).collect();
        println!("{} {name}: {:.SUMMARY_LENGTH$}", verdict.outcome, words.join(" "));
    }
}

pub fn print_table(results: &[(Suite, Vec<Mark>)]) -> Result<()> {
    let columns: BTreeSet<Outcome> = results.iter().flat_map(|(_, marks)| marks).map(|mark| mark.outcome).collect();
    let mut table = TabWriter::new(io::stdout());
    let labels: String = columns.iter().map(|outcome| format!("\t{outcome}")).collect();
    writeln!(table, "\nsuite\tin scope\tcompared{labels}")?;
    for (suite, marks) in results {
        let (in_scope, compared) = (count(marks, |o| o != Outcome::OutOfScope), count(marks, Outcome::was_compared));
        let cells: String = columns.iter().map(|&column| format!("\t{}", count(marks, |o| o == column))).collect();
        writeln!(table, "{}\t{in_scope}\t{compared}{cells}", suite.name)?;
    }
    Ok(table.flush()?)
}

/// Each way in which the run fell short.
pub fn failures(results: &[(Suite, Vec<Mark>)]) -> Vec<String> {
    let failure = |(suite, marks): &(Suite, Vec<Mark>)| {
        let (faults, compared) =
            (marks.iter().filter(|mark| mark.fails(suite)).count(), count(marks, Outcome::was_compared));
        let runnable = count(marks, |outcome| !matches!(outcome, Outcome::OutOfScope | Outcome::DriverLacks));
        let floor = match suite.floor {
            Floor::Count(count) => count,
            Floor::Percent(percent) => (runnable * percent).div_ceil(100).max(1),
        };
        match faults {
            0 => (compared < floor).then(|| format!("{}: {compared} compared, of at least {floor}", suite.name)),
            _ => Some(format!("{}: {faults} failed", suite.name)),
        }
    };
    let mut failures: Vec<_> = results.iter().filter_map(failure).collect();
    if failures.is_empty() && results.iter().all(|(_, marks)| count(marks, Outcome::was_compared) == 0) {
        failures.push("nothing was compared".to_owned());
    }
    failures
}

fn count(marks: &[Mark], is_wanted: impl Fn(Outcome) -> bool) -> usize {
    marks.iter().filter(|mark| is_wanted(mark.outcome)).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn passes(is_strict: bool, floor: Floor, outcomes: &[Outcome]) -> bool {
        let suite = Suite { name: String::new(), items: Vec::new(), is_strict, floor };
        failures(&[(suite, outcomes.iter().map(|&outcome| Mark { outcome, is_excused: false }).collect())]).is_empty()
    }

    #[test]
    fn a_strict_suite_takes_nothing_short_of_same() {
        use Outcome::*;
        assert!(passes(true, Floor::Count(1), &[Same, OutOfScope]));
        for outcome in [SameOnOne, DriverLacks, NoDevice, NothingWritten, OnlyNan, Undefined, Refused] {
            assert!(!passes(true, Floor::Count(1), &[Same, outcome]), "{outcome}");
            assert!(passes(false, Floor::Count(1), &[Same, outcome]), "{outcome}");
        }
        assert!(!passes(false, Floor::Count(1), &[Same, Wrong]));
    }

    #[test]
    fn too_few_comparisons_fail() {
        assert!(!passes(true, Floor::Count(2), &[Outcome::Same, Outcome::OutOfScope]));
        assert!(!passes(true, Floor::Count(0), &[Outcome::OutOfScope]));
        assert!(!passes(false, Floor::Percent(90), &[Outcome::Same, Outcome::Undefined]));
    }
}
