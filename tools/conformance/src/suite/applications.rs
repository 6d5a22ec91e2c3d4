//! A folder tree of compiled shaders, run on seeded inputs: each alone, and the pairs together.

use super::{Floor, Item, Suite, pairs};
use crate::check::Checker;
use crate::job::Bytes;
use crate::test::Test;
use crate::verdict::{Outcome, Verdict};
use anyhow::{Context, Result};
use spv2wgsl::{Options, options_from_json};
use spv2wgsl_support::{ModuleFile, OutOfScope, find_modules, set_name};
use std::fs;
use std::path::Path;
use std::sync::Arc;

pub fn suite(folder: &Path, scope: &OutOfScope, options: Options) -> Result<Suite> {
    let (set, options) = (set_name(folder), Arc::new(options));
    let item = |name: &str, files: Vec<ModuleFile>| {
        let reason = files.iter().find_map(|file| scope.reason(&set, &file.name)).map(str::to_owned);
        let options = Arc::clone(&options);
        Item::new(format!("{set}/{name}"), move |name, checker| {
            let verdict = check(name, &files, &options, checker)?;
            // A listed module may be refused. If it is translated, it is held to the same standard as any other.
            let excuse = reason.as_ref().filter(|_| verdict.outcome == Outcome::Refused);
            Ok(excuse.map_or(verdict, |reason| Verdict::new(Outcome::OutOfScope, reason)))
        })
    };
    let modules = find_modules(folder)?;
    let alone = modules.iter().map(|module| item(&module.name, vec![module.clone()]));
    let together = pairs::find(&modules).into_iter().map(|pair| item(&pair.name, pair.files));
    let items = alone.chain(together).collect();
    Ok(Suite { name: set, items, is_strict: false, floor: Floor::Percent(90) })
}

fn check(name: &str, files: &[ModuleFile], options: &Options, checker: &mut Checker) -> Result<Verdict> {
    let modules = files.iter().map(|file| file.bytes().map(Bytes)).collect::<Result<Vec<_>>>()?;
    if modules.len() == 2
        && let Some(reason) = pairs::mismatch(&modules)?
    {
        return Ok(Verdict::new(Outcome::OutOfScope, reason));
    }
    let option_file = files.iter().map(|file| file.path.with_extension("options.json")).find(|path| path.exists());
    let options = match option_file {
        Some(path) => options_from_json(&fs::read_to_string(&path)?).with_context(|| path.display().to_string())?,
        None => options.clone(),
    };
    // Seeded constants would not suit those that the user gives.
    let constants = (!options.constants.is_empty()).then(Default::default);
    checker.check_giving_state(Test {
        name,
        modules,
        options,
        constants,
        workgroups: Some([2, 1, 1]),
        ..Test::default()
    })
}
