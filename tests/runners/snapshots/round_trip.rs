//! The IR text of an input, after each pass, must parse back to the same module.

use crate::header::Header;
use anyhow::{Context as _, Error, Result, ensure};
use pretty_assertions::StrComparison;
use spv2wgsl_ir::text::{Detail, parse, to_text};
use spv2wgsl_ir::{Builder, verify};
use spv2wgsl_lower::{Context, PASSES, run_passes, traits_after};
use spv2wgsl_support::{ModuleFile, words_of};

pub fn check(input: &ModuleFile) -> Result<()> {
    let header = Header::parse(&input.text()?)?;
    let context = Context::new(&header.options);
    // A refused input is checked up to the stage that refuses it. Its snapshot says whether the refusal is right.
    let Ok(mut module) = spv2wgsl_parser::parse(&words_of(&input.bytes()?), &header.options) else { return Ok(()) };
    for (index, pass) in PASSES.iter().enumerate() {
        if module.refusals.is_some() {
            break;
        }
        let possible = traits_after(&PASSES[..index]);
        let mut copy = copy_through_text(&module).with_context(|| format!("before `{}`", pass.name))?;
        verify(&copy, possible).map_err(Error::msg).with_context(|| format!("the copy before `{}`", pass.name))?;
        if run_passes(&mut module, context, &[*pass], possible).is_err() {
            return Ok(());
        }
        // Text that left something out would make the pass treat the copy differently.
        run_passes(&mut copy, context, &[*pass], possible).with_context(|| format!("`{}` on the copy", pass.name))?;
        same(&text(&module), &text(&copy))
            .with_context(|| format!("after `{}` on the module and its copy", pass.name))?;
    }
    copy_through_text(&module).map(drop)
}

fn text(module: &Builder) -> String {
    to_text(module, Detail::Everything)
}

fn copy_through_text(module: &Builder) -> Result<Builder> {
    let printed = text(module);
    let copy = parse(&printed).map_err(|problem| Error::msg(format!("{problem}\n{printed}")))?;
    same(&printed, &text(&copy))?;
    Ok(copy)
}

fn same(original: &str, copy: &str) -> Result<()> {
    ensure!(original == copy, "the texts differ\n{}", StrComparison::new(original, copy));
    Ok(())
}
