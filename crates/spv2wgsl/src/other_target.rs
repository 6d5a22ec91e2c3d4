//! Tells the caller which refusals `Target::Wgpu` would not give.
//!
//! It finds out by trying, so the advice is never wrong, and no refusal has to know what wgpu has.

use crate::{Error, ErrorKind, Options, Setting, Target};

/// Adds a fix to each diagnostic of `error` that `translate` does not give for wgpu.
#[cold]
pub(crate) fn offer(mut error: Error, options: &Options, translate: &dyn Fn(&Options) -> Option<Error>) -> Error {
    let is_lack = |kind| matches!(kind, ErrorKind::Unsupported | ErrorKind::Limit | ErrorKind::InvalidOption);
    if options.target == Target::Wgpu || !error.diagnostics().iter().any(|diagnostic| is_lack(diagnostic.kind)) {
        return error;
    }
    let mut for_wgpu = options.clone();
    for_wgpu.target = Target::Wgpu;
    let other = translate(&for_wgpu);
    let remaining = other.as_ref().map_or(&[][..], Error::diagnostics);
    // A question is a way on. Anything else is a refusal, which the other target would only word differently.
    if remaining.iter().any(|left| left.fix.is_empty()) {
        return error;
    }
    for diagnostic in error.diagnostics_mut() {
        if !remaining.iter().any(|left| left.message == diagnostic.message) {
            let mut fix = crate::Fix::default();
            fix.target = Setting::Given(Target::Wgpu);
            diagnostic.fix.push(fix);
        }
    }
    error
}
