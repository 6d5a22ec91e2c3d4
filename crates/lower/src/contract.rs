//! What a pass promises, and the check that an order of passes keeps every promise.

use crate::Context;
use spv2wgsl_ir::{Builder, Result, Traits};

type Run = fn(&mut Builder, Context<'_>) -> Result;

/// A pass and its contract. The verifier holds the pass to it, and the pipeline skips the pass by it.
#[derive(Clone, Copy)]
pub struct Pass {
    pub name: &'static str,
    pub(crate) run: Run,
    /// The traits that earlier passes must have removed.
    pub needs_gone: Traits,
    /// The pass is skipped if the module has none of these traits. If the set is empty, it always runs.
    pub works_on: Traits,
    /// The traits that the module cannot have afterwards.
    pub removes: Traits,
    /// The traits that it may add.
    pub introduces: Traits,
}

impl Pass {
    pub(crate) const fn new(name: &'static str, run: Run) -> Self {
        let none = Traits::empty();
        Self { name, run, needs_gone: none, works_on: none, removes: none, introduces: none }
    }

    pub(crate) const fn needs_gone(self, traits: &[Traits]) -> Self {
        Self { needs_gone: union(traits), ..self }
    }

    /// Makes the pass run when the module has one of these traits, without promising to remove them.
    pub(crate) const fn tidies(self, traits: &[Traits]) -> Self {
        Self { works_on: self.works_on.union(union(traits)), ..self }
    }

    pub(crate) const fn removes(self, traits: &[Traits]) -> Self {
        Self { removes: union(traits), ..self.tidies(traits) }
    }

    /// Makes the pass run only when the module has this trait. It suits one that is cheaper to look for than what the
    /// pass removes, and without which there is nothing to remove.
    pub(crate) const fn only_with(self, works_on: Traits) -> Self {
        Self { works_on, ..self }
    }

    pub(crate) const fn introduces(self, traits: &[Traits]) -> Self {
        Self { introduces: union(traits), ..self }
    }

    /// What a module may have after this pass has run, given what it may have had before.
    pub fn leaves(&self, before: Traits) -> Traits {
        (before - self.removes) | self.introduces
    }
}

pub(crate) const fn union(traits: &[Traits]) -> Traits {
    match traits {
        [] => Traits::empty(),
        [first, rest @ ..] => first.union(union(rest)),
    }
}

/// What any module may have once it has been parsed and has gone through these passes.
pub fn traits_after(passes: &[Pass]) -> Traits {
    passes.iter().fold(Traits::OF_LOWERING.complement(), |before, pass| pass.leaves(before))
}

/// Checks that each pass gets the module that it needs, and that the last leaves one that can be printed. An error
/// names the two passes that are in the wrong order.
pub fn check_order(passes: &[Pass]) -> std::result::Result<(), String> {
    for (index, pass) in passes.iter().enumerate() {
        let (earlier, later, name) = (&passes[..index], &passes[index + 1..], pass.name);
        let possible = traits_after(earlier);
        if let Some(unmet) = (pass.needs_gone & possible).iter().next() {
            return Err(match later.iter().find(|other| other.removes.contains(unmet)) {
                Some(remover) if earlier.iter().any(|other| other.removes.contains(unmet)) => {
                    let maker = last(earlier, |other| other.introduces.contains(unmet));
                    format!("`{name}` cannot take {unmet}, so it must run before `{maker}` or after `{}`", remover.name)
                }
                Some(remover) => format!("`{name}` cannot take {unmet}, so it must run after `{}`", remover.name),
                None => left_over(earlier, unmet),
            });
        }
        if let Some(gone) = (pass.works_on - pass.removes - possible).iter().next() {
            let remover = last(earlier, |other| other.removes.contains(gone));
            return Err(format!("`{name}` works on {gone}, so it must run before `{remover}`"));
        }
    }
    (traits_after(passes) - Traits::PRINTABLE).iter().next().map_or(Ok(()), |left| Err(left_over(passes, left)))
}

fn left_over(passes: &[Pass], left: Traits) -> String {
    let maker = last(passes, |pass| pass.introduces.contains(left));
    match passes.iter().rfind(|pass| pass.removes.contains(left)) {
        Some(remover) => format!("`{maker}` may introduce {left}, so it must run before `{}`", remover.name),
        None => format!("`{maker}` may introduce {left}, and no pass removes them"),
    }
}

/// The name of the last pass for which `test` holds, or `parse` if there is none.
fn last(passes: &[Pass], test: impl Fn(&Pass) -> bool) -> &'static str {
    passes.iter().rfind(|pass| test(pass)).map_or("parse", |pass| pass.name)
}
