//! The tests in `tests/passes/NAME/`. Each file has a header, a module as IR text, and what the pass `NAME` makes of it.

use crate::header::Header;
use crate::{Kind, fixes, trial};
use anyhow::{Context as _, Error, Result, bail, ensure};
use libtest_mimic::Trial;
use spv2wgsl_ir::text::{Detail, parse, to_text};
use spv2wgsl_ir::verify;
use spv2wgsl_lower::{Context, PASSES, run_passes, traits_after};
use spv2wgsl_support::{find_files, settle, workspace_root};
use std::fs;
use std::path::{Path, PathBuf};

/// What stands between the module before the pass and after it. Blessing rewrites what follows.
const SEPARATOR: &str = "\n; ======== After ========\n";

pub fn trials() -> Result<Vec<Trial>> {
    let tests = workspace_root().join("tests");
    let files = find_files(&tests.join("passes"), &["ir"])?;
    let mut trials = Vec::new();
    for path in files.clone() {
        trials.push(trial(path.strip_prefix(&tests)?.display().to_string(), move || check(&path)));
    }
    trials.push(trial("every_pass_has_file_tests", move || check_coverage(&files)));
    Ok(trials)
}

fn is_test_of(path: &Path, pass: &str) -> bool {
    path.parent().is_some_and(|folder| folder.ends_with(pass))
}

fn check_coverage(files: &[PathBuf]) -> Result<()> {
    let names = PASSES.iter().map(|pass| pass.name);
    let untested: Vec<_> = names.filter(|name| !files.iter().any(|path| is_test_of(path, name))).collect();
    ensure!(untested.is_empty(), "tests/passes has no test of {untested:?}");
    Ok(())
}

fn check(path: &Path) -> Result<()> {
    let index = PASSES.iter().position(|pass| is_test_of(path, pass.name)).context("its folder names no pass")?;
    let file = fs::read_to_string(path)?;
    let written = file.split_once(SEPARATOR).map_or(&*file, |(written, _)| written);
    let header = Header::parse(written)?;
    ensure!(header.expects(Kind::Ir) || header.expects(Kind::Error), "it needs an `ir`, `gone` or `error` line");

    // The comments become empty lines, so that an error has the line number of the file.
    let before: Vec<_> = written.lines().map(|line| if line.starts_with(';') { "" } else { line }).collect();
    let before = before.join("\n");
    let (mut module, possible) = (parse(&before).map_err(Error::msg)?, traits_after(&PASSES[..index]));
    verify(&module, possible).map_err(Error::msg).context("the pass can never get this module")?;

    let (kind, after) = match run_passes(&mut module, Context::new(&header.options), &PASSES[index..=index], possible) {
        Ok(()) => (Kind::Ir, to_text(&module, Detail::Everything)),
        Err(error) if header.expects(Kind::Error) => (Kind::Error, fixes::describe(&error)),
        Err(error) => bail!("refused: {error}"),
    };
    header.check(Kind::Input, Some(&before))?;
    Kind::OUTPUTS.into_iter().try_for_each(|checked| header.check(checked, (checked == kind).then_some(&after)))?;
    settle(path, Some(&format!("{}\n{SEPARATOR}{after}", written.trim_end())))
}
