//! The modules that are known to fall short of `same`, each with its outcome and the reason.

use crate::driver::Driver;
use crate::table::{self, keyword};
use crate::verdict::{Outcome, Verdict};
use anyhow::{Result, ensure};
use glob::Pattern;

struct Exception {
    modules: Vec<Pattern>,
    outcome: Outcome,
    reason: String,
}

pub struct Exceptions(Vec<Exception>);

impl Exceptions {
    pub fn read(driver: Driver) -> Result<Self> {
        Self::parse(&table::read("exceptions.tsv")?, driver)
    }

    fn parse(text: &str, driver: Driver) -> Result<Self> {
        let exception = |[modules, outcome, reason]: [&str; 3]| {
            let outcome = keyword(outcome)?;
            ensure!(outcome != Outcome::Broken, "nothing excuses a broken check, as of {modules}");
            let modules = modules.split(' ').map(Pattern::new).collect::<Result<_, _>>()?;
            Ok(Exception { modules, outcome, reason: reason.to_owned() })
        };
        table::rows_for(text, driver)?.into_iter().map(exception).collect::<Result<_>>().map(Self)
    }

    /// The verdict with its reason, if the module is listed with that very outcome. A case stands for
    /// its optimized form too.
    pub fn excuse(&self, name: &str, verdict: &Verdict) -> Option<Verdict> {
        let is_named = |pattern: &Pattern| pattern.matches(name) || pattern.matches(name.trim_end_matches(".opt"));
        let listed = self.0.iter().find(|row| row.outcome == verdict.outcome && row.modules.iter().any(is_named))?;
        let outcome = if listed.outcome > Outcome::Refused { Outcome::Excepted } else { listed.outcome };
        Some(Verdict::new(outcome, &listed.reason))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_excuses_one_outcome_on_its_drivers() {
        let text = "heading\nswiftshader chromium\tcases/a b/*\twrong\tWhy\n";
        let excuse = |driver, name, outcome| {
            let excused = Exceptions::parse(text, driver).unwrap().excuse(name, &Verdict::new(outcome, ""));
            excused.map(|verdict| verdict.outcome)
        };
        assert_eq!(excuse(Driver::Chromium, "cases/a.opt", Outcome::Wrong), Some(Outcome::Excepted));
        assert_eq!(excuse(Driver::Swiftshader, "b/c", Outcome::Wrong), Some(Outcome::Excepted));
        assert_eq!(excuse(Driver::Swiftshader, "cases/ab", Outcome::Wrong), None);
        assert_eq!(excuse(Driver::Swiftshader, "cases/a", Outcome::Rejected), None);
        assert_eq!(excuse(Driver::Lavapipe, "cases/a", Outcome::Wrong), None);
    }

    #[test]
    fn a_malformed_row_is_an_error() {
        for row in ["all\ta\twrong", "lavapipes\ta\twrong\tWhy", "all\ta\twrnog\tWhy", "all\ta\tbroken\tWhy"] {
            assert!(Exceptions::parse(&format!("heading\n{row}"), Driver::Lavapipe).is_err(), "{row}");
        }
        Exceptions::read(Driver::Lavapipe).unwrap();
    }
}
