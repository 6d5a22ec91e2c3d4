//! Translates each input in `tests/`, checks its header, and compares with `snapshots/`. Also runs the file tests of
//! the passes.
//! `docs/testing.md` has the format; `cargo xtask bless` rewrites the snapshots.

mod fixes;
mod header;
mod passes;
mod round_trip;
mod store;

use anyhow::{Context, Result, bail, ensure};
use header::Header;
use libtest_mimic::{Arguments, Trial};
use spv2wgsl::{IrPoint, Target, validate_with};
use spv2wgsl_support::{GlslInput, ModuleFile, find_modules, workspace_root};
use std::process::ExitCode;

/// A kind of text that a header can speak of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    /// The IR that the test of a pass starts from.
    Input,
    Ir,
    Wgsl,
    Reflect,
    Error,
}

impl Kind {
    const OUTPUTS: [Self; 4] = [Self::Ir, Self::Wgsl, Self::Reflect, Self::Error];
}

fn main() -> Result<ExitCode> {
    let inputs = find_modules(&workspace_root().join("tests"))?;
    let mut trials: Vec<_> =
        inputs.iter().cloned().map(|input| trial(input.name.clone(), move || check(&input))).collect();
    trials.extend(
        inputs
            .iter()
            .cloned()
            .map(|input| trial(format!("round-trip/{}", input.name), move || round_trip::check(&input))),
    );
    trials.extend(passes::trials()?);
    trials.push(trial("every_snapshot_has_an_input", move || store::check_for_orphans(&inputs)));
    trials.push(trial("glsl_inputs_are_compiled", check_glsl));
    trials.push(trial("header_lines_can_fail", header::check_that_lines_can_fail));
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}

fn trial(name: impl Into<String>, check: impl FnOnce() -> Result<()> + Send + 'static) -> Trial {
    Trial::test(name, || check().map_err(|error| format!("{error:#}").into()))
}

fn check(input: &ModuleFile) -> Result<()> {
    let header = Header::parse(&input.text()?)?;
    let module = input.bytes()?;
    let mut outputs = Vec::new();
    match spv2wgsl::translate(&module, &header.options) {
        Err(error) if header.expects(Kind::Error) || header.may_be_refused => {
            fixes::check(&module, &header.options, &error)?;
            outputs.push((Kind::Error, fixes::describe(&error)));
        }
        Err(error) => bail!("refused: {error}"),
        Ok(translation) => {
            check_with_naga(&module, &header)?;
            outputs.push((Kind::Wgsl, translation.wgsl));
            outputs.push((Kind::Reflect, serde_json::to_string_pretty(&translation.reflection)? + "\n"));
            if header.expects(Kind::Ir) || input.name.starts_with("textures/") {
                outputs.push((Kind::Ir, spv2wgsl::ir_text(&module, &header.options, IrPoint::Lowered)?));
            }
        }
    }
    let output = |kind| outputs.iter().find(|(found, _)| *found == kind).map(|(_, text)| text.as_str());
    // The header first, so that an output that breaks it is never blessed.
    Kind::OUTPUTS.into_iter().try_for_each(|kind| header.check(kind, output(kind)))?;
    Kind::OUTPUTS.into_iter().try_for_each(|kind| store::check(input, kind, output(kind)))
}

fn check_with_naga(module: &[u8], header: &Header) -> Result<()> {
    let mut options = header.options.clone();
    options.target = Target::Wgpu;
    match spv2wgsl::translate(module, &options) {
        Err(_) if header.only_dawn => Ok(()),
        Err(error) => Err(error).context("for wgpu"),
        Ok(translation) => validate_with(&translation.wgsl, &translation.reflection.features).context("naga"),
    }
}

fn check_glsl() -> Result<()> {
    for input in GlslInput::find(&workspace_root().join("tests"))? {
        ensure!(input.is_up_to_date()?, "{} has changed; run `cargo xtask bless`", input.source.display());
    }
    Ok(())
}
