//! Shares out the modules of a suite among the checkers.

use crate::check::{Checker, evidence_folder};
use crate::exceptions::Exceptions;
use crate::report::{self, Mark};
use crate::suite::{Item, Suite};
use crate::verdict::Verdict;
use std::sync::Mutex;
use std::{fs, thread};

pub struct Run {
    pub checkers: Vec<Checker>,
    pub exceptions: Exceptions,
    /// Stop once this many modules of a suite are compared.
    pub sample: Option<usize>,
    pub verbose: bool,
}

impl Run {
    /// Each checker has a thread of its own.
    pub fn suite(&mut self, suite: &Suite) -> Vec<Mark> {
        // A checker claims a place in the sample, and tries modules until one fills it. So the same modules
        // are run however the threads take turns.
        let places = Mutex::new(0..self.sample.unwrap_or(usize::MAX));
        let pending = Mutex::new(suite.items.iter());
        let check = |item: &Item, checker: &mut Checker| {
            // What an earlier run kept, if anything, no longer holds.
            let _ = fs::remove_dir_all(evidence_folder().join(&item.name));
            let verdict = (item.run)(&item.name, checker).unwrap_or_else(|error| Verdict::broken(&error));
            let excused = self.exceptions.excuse(&item.name, &verdict);
            let verdict = excused.as_ref().unwrap_or(&verdict);
            let mark = Mark { outcome: verdict.outcome, is_excused: excused.is_some() };
            report::announce(&item.name, verdict, mark, suite, self.verbose);
            mark
        };
        let work = |checker: &mut Checker| {
            let mut marks = Vec::<Mark>::new();
            while marks.last().is_some_and(|mark| !mark.outcome.was_compared()) || next(&places).is_some() {
                let Some(item) = next(&pending) else { break };
                marks.push(check(item, checker));
            }
            marks
        };
        thread::scope(|scope| {
            let threads: Vec<_> = self.checkers.iter_mut().map(|checker| scope.spawn(|| work(checker))).collect();
            threads.into_iter().flat_map(|thread| thread.join().expect("a checker does not panic")).collect()
        })
    }
}

fn next<I: Iterator>(shared: &Mutex<I>) -> Option<I::Item> {
    shared.lock().ok()?.next()
}
