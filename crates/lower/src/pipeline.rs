//! Runs passes: skips those with nothing to do, gathers the refusals, and in debug builds verifies every step.

use crate::common::invalid_option;
use crate::{Context, PASSES, Pass, traits_after};
use spv2wgsl_ir::traits::Survey;
use spv2wgsl_ir::{Builder, Module, Result, Traits, internal, verify};
use spv2wgsl_types::{ErrorKind, Setting};

/// Runs every pass on a module that has just been parsed.
pub fn lower(b: &mut Builder, context: Context<'_>) -> Result {
    if let Some(count) = context.options.sample_count.filter(|count| !matches!(count, 1 | 4)) {
        return Err(invalid_option(format!("the sample count is {count}, and WebGPU has only 1 and 4"))
            .with_fix(|fix| fix.sample_count = Setting::Open));
    }
    let target = context.options.target;
    if let Some(feature) = context.options.features.iter().find(|&&feature| !target.has(feature)) {
        return Err(invalid_option(format!("the target `{target}` lacks the feature `{feature}`")));
    }
    run_passes(b, context, PASSES, traits_after(&[]))
}

/// Runs passes on a module that has no traits but the `possible` ones. Fails with all the reasons to refuse that were
/// found up to there.
pub fn run_passes(b: &mut Builder, context: Context<'_>, passes: &[Pass], possible: Traits) -> Result {
    let outcome = run_each(b, context, passes, Knowledge { possible, unsure: possible });
    match (b.refusals.take(), outcome) {
        (None, outcome) => outcome,
        // A refused instruction is replaced by a zero, which can cause a false `Malformed` or `Internal` error later.
        (Some(refusals), Err(error)) if !matches!(error.kind(), ErrorKind::Malformed | ErrorKind::Internal) => {
            Err(refusals.and(error))
        }
        (Some(refusals), _) => Err(refusals),
    }
}

fn run_each(b: &mut Builder, context: Context<'_>, passes: &[Pass], mut known: Knowledge) -> Result {
    for pass in passes {
        if !pass.works_on.is_empty() && !known.has_any(b, pass.works_on) {
            known.possible -= pass.removes;
            continue;
        }
        check(b, known.possible - pass.needs_gone, "before", pass)?;
        (pass.run)(b, context)?;
        known.record(pass);
        check(b, known.possible, "after", pass)?;
    }
    Ok(())
}

fn check(b: &Builder, allowed: Traits, when: &str, pass: &Pass) -> Result {
    // What was refused is left as it is, and nothing will be printed.
    if !cfg!(debug_assertions) || b.refusals.is_some() {
        return Ok(());
    }
    verify(b, allowed).map_err(|violation| internal(format_args!("{when} `{}`, {violation}", pass.name)))
}

/// What is known of a module's traits.
struct Knowledge {
    /// The traits that the module may have. It certainly has no others.
    possible: Traits,
    /// The possible traits that no survey has confirmed: a contract only says that a pass may have introduced them.
    unsure: Traits,
}

impl Knowledge {
    /// Whether the module may have any of the `wanted` traits. It surveys the module only if that could change the
    /// answer.
    fn has_any(&mut self, module: &Module, wanted: Traits) -> bool {
        if (self.possible & self.unsure).intersects(wanted) && !(self.possible - self.unsure).intersects(wanted) {
            let Survey { sought, found } = Traits::survey(module, wanted & self.unsure);
            self.possible -= self.unsure & (sought - found);
            self.unsure -= sought;
        }
        self.possible.intersects(wanted)
    }

    fn record(&mut self, pass: &Pass) {
        let seen = self.possible - self.unsure - pass.removes;
        self.possible = pass.leaves(self.possible);
        self.unsure = self.possible - seen;
    }
}
