//! What a refusal advises, and whether the advice holds.

use anyhow::{Result, ensure};
use spv2wgsl::{Diagnostic, Error, Options};
use spv2wgsl_cli::{flags_of, options_from_flags, remedy};

/// A line for each diagnostic, and under it the flags that the command would suggest.
pub fn describe(error: &Error) -> String {
    let lines = |diagnostic: &Diagnostic| match remedy(&diagnostic.fix) {
        Some(remedy) => format!("{diagnostic}\n  fix: {remedy}\n"),
        None => format!("{diagnostic}\n"),
    };
    error.diagnostics().iter().map(lines).collect()
}

/// Each fix that gives all its values must settle its diagnostic, and its flags must mean the same.
pub fn check(module: &[u8], options: &Options, error: &Error) -> Result<()> {
    for diagnostic in error.diagnostics() {
        for fix in &diagnostic.fix {
            let flags = flags_of(fix);
            ensure!(!flags.is_empty(), "a fix of `{diagnostic}` is empty");
            ensure!(
                serde_json::from_value::<spv2wgsl::Fix>(serde_json::to_value(fix)?)? == *fix,
                "{fix:?} changes in JSON"
            );
            if !fix.is_complete() {
                continue;
            }
            let (mut alone, mut fixed) = (Options::default(), options.clone());
            fix.apply(&mut alone);
            fix.apply(&mut fixed);
            let by_flags = options_from_flags(flags.iter().map(String::as_str)).map_err(anyhow::Error::from_boxed)?;
            ensure!(by_flags == alone, "{flags:?} do not give {fix:?}");

            let remaining = spv2wgsl::translate(module, &fixed).err();
            let mut remaining = remaining.iter().flat_map(Error::diagnostics);
            ensure!(remaining.all(|left| left.message != diagnostic.message), "{flags:?} do not settle `{diagnostic}`");
        }
    }
    Ok(())
}
