//! Looks for inputs on which a pipeline writes numbers and has one right result.

use super::Examination;
use crate::compare::Trace;
use crate::guard::Hazard;
use crate::job::Reply;
use crate::scene::{Integers, Recipe, Scene, View};
use crate::verdict::{Outcome, Verdict};
use anyhow::Result;

/// How many scenes are tried with small integers, and how many more with wide ones.
const SMALL_ATTEMPTS: u64 = 8;
const WIDE_ATTEMPTS: u64 = 2;

impl Examination<'_> {
    /// A fault with either kind of integer fails the view, and a match with either passes it.
    pub(super) fn check_view(&mut self, view: View) -> Result<Verdict> {
        let (test, seed) = (self.subject.test, self.checker.settings.seed);
        let recipe = |integers, attempt| Recipe { view, integers, seed, attempt };
        if test.expectation.is_some() {
            let scene = Scene::new(self.subject, recipe(Integers::Small, 0))?;
            let reference = self.run_on_vulkan(&scene, &test.modules)?;
            return self.judge(&scene, &reference);
        }
        let small = self.search((0..SMALL_ATTEMPTS).map(|attempt| recipe(Integers::Small, attempt)))?;
        let small = small.unwrap_or_else(|| Verdict::new(Outcome::Undefined, Hazard::LongLoop.to_string()));
        if small.outcome >= Outcome::Refused || matches!(small.outcome, Outcome::NoDevice | Outcome::DriverLacks) {
            return Ok(small);
        }
        Ok(match self.search((0..WIDE_ATTEMPTS).map(|attempt| recipe(Integers::Wide, attempt)))? {
            Some(wide) if wide.outcome >= Outcome::Refused || wide.outcome < small.outcome => wide,
            _ => small,
        })
    }

    /// The verdict on the first scene that serves, or else on the best of them. `None` if none could be run.
    fn search(&mut self, recipes: impl Iterator<Item = Recipe>) -> Result<Option<Verdict>> {
        let has_loops = self.subject.parts.iter().any(|part| !part.module.loop_exits().is_empty());
        let (mut undefined, mut weak) = (None::<Verdict>, None::<(Trace, Scene, Reply)>);
        for recipe in recipes {
            let scene = Scene::new(self.subject, recipe)?;
            let is_wide = recipe.integers == Integers::Wide;
            if is_wide && !scene.has_wide_integers {
                break;
            }
            // One undefined scene is judged, so that no fault hides behind it. Only defined ones are of use after that.
            if undefined.is_some() || has_loops && !self.subject.test.is_defined {
                let hazards = self.hazards(&scene)?.unwrap_or_default();
                if hazards.contains(&Hazard::LongLoop) || undefined.is_some() && !hazards.is_empty() {
                    continue;
                }
            }
            let reference = self.run_on_vulkan(&scene, &self.subject.test.modules)?;
            let trace = if let Reply::Done(results) = &reference { scene.trace(results) } else { Trace::Numbers };
            if trace != Trace::Numbers {
                if !is_wide && weak.as_ref().is_none_or(|(best, ..)| *best < trace) {
                    weak = Some((trace, scene, reference));
                }
                continue;
            }
            let verdict = self.judge(&scene, &reference)?;
            if verdict.outcome != Outcome::Undefined || undefined.is_some() {
                return Ok(Some(verdict));
            }
            undefined = Some(verdict);
        }
        match (undefined, weak) {
            (None, Some((_, scene, reference))) => self.judge(&scene, &reference).map(Some),
            (undefined, _) => Ok(undefined),
        }
    }
}
