//! What a refusal advises, and whether the advice holds.

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};
use spv2wgsl::{Diagnostic, Error, Fix, Options, Setting, derive_layout};
use spv2wgsl_cli::{flags_of, options_from_flags, remedy};

/// A line for each diagnostic, and under it the flags that the command would suggest.
pub fn describe(error: &Error) -> String {
    let lines = |diagnostic: &Diagnostic| match remedy(&diagnostic.fix) {
        Some(remedy) => format!("{diagnostic}\n  fix: {remedy}\n"),
        None => format!("{diagnostic}\n"),
    };
    error.diagnostics().iter().map(lines).collect()
}

/// Each fix must settle its diagnostic, if need be with some value of ours where it leaves one open. Its flags must mean
/// the same, and following the advice that remains must never lead back.
pub fn check(module: &[u8], options: &Options, error: &Error) -> Result<()> {
    for diagnostic in error.diagnostics() {
        for fix in &diagnostic.fix {
            check_spellings(fix).with_context(|| format!("a fix of `{diagnostic}`"))?;
            let (mut options, mut settled) = (settle(module, options, diagnostic, fix)?, vec![diagnostic.clone()]);
            while let Some(next) = refusals(module, &options).into_iter().find(|left| !left.fix.is_empty()) {
                ensure!(settled.iter().all(|old| old.message != next.message), "the advice leads back to `{next}`");
                options = settle(module, &options, &next, &next.fix[0])?;
                settled.push(next);
            }
        }
    }
    Ok(())
}

fn check_spellings(fix: &Fix) -> Result<()> {
    let flags = flags_of(fix);
    ensure!(!flags.is_empty(), "it is empty");
    ensure!(serde_json::from_value::<Fix>(serde_json::to_value(fix)?)? == *fix, "{fix:?} changes in JSON");
    if fix.is_complete() {
        let mut alone = Options::default();
        fix.apply(&mut alone);
        let by_flags = options_from_flags(flags.iter().map(String::as_str)).map_err(anyhow::Error::from_boxed)?;
        ensure!(by_flags == alone, "{flags:?} do not give {fix:?}");
    }
    Ok(())
}

fn refusals(module: &[u8], options: &Options) -> Vec<Diagnostic> {
    spv2wgsl::translate(module, options).err().map_or(Vec::new(), |error| error.diagnostics().to_vec())
}

/// Options with `fix` under which the module is no longer refused for `diagnostic`, nor for a value that we chose.
fn settle(module: &[u8], options: &Options, diagnostic: &Diagnostic, fix: &Fix) -> Result<Options> {
    for attempt in 0..ATTEMPTS {
        let (mut fragment, mut fixed) = (serde_json::to_value(fix)?, options.clone());
        if fix.layout == Setting::Open {
            fragment["layout"] = serde_json::to_value(derive_layout(&[("the module", module)], options)?)?;
        }
        fill(&mut fragment, "", attempt)?;
        serde_json::from_value::<Fix>(fragment)?.apply(&mut fixed);
        let asks_again = |left: &Diagnostic| left.message == diagnostic.message || left.fix.contains(fix);
        if !refusals(module, &fixed).iter().any(asks_again) {
            return Ok(fixed);
        }
    }
    bail!("{:?} do not settle `{diagnostic}`", flags_of(fix))
}

/// The length of the longest list in [`answers`].
const ATTEMPTS: usize = 5;

/// Gives each open value under the option `option` one of its answers.
fn fill(value: &mut Value, option: &str, attempt: usize) -> Result<()> {
    if value.is_null() {
        let answers = answers(option).with_context(|| format!("add values for `{option}` to this test"))?;
        *value = answers.get(attempt).unwrap_or(&answers[0]).clone();
    } else if let Some(members) = value.as_object_mut() {
        // The keys of these maps name a constant or a resource, and no option.
        let is_map = matches!(option, "constants" | "overrides" | "remap");
        members.iter_mut().try_for_each(|(key, inner)| fill(inner, if is_map { option } else { key }, attempt))?;
    }
    Ok(())
}

/// What a caller might answer when asked for an option.
fn answers(option: &str) -> Option<Value> {
    Some(match option {
        "constants" | "overrides" | "subgroupSize" => json!([32, 1]),
        "count" | "channels" | "sampleCount" => json!([4]),
        "format" => json!(["rgba32float", "rgba32uint", "rgba32sint", "r32uint", "r32sint"]),
        "access" => json!(["read-only", "read-write"]),
        "depthFormat" => json!(["float"]),
        "compare" => json!(["less"]),
        "magFilter" | "minFilter" | "mipmapFilter" => json!(["nearest"]),
        "addressModeU" | "addressModeV" | "addressModeW" => json!(["repeat"]),
        "remap" => json!([{ "group": 3, "binding": 77 }, { "group": 3, "binding": 78 }]),
        _ => return None,
    })
}
