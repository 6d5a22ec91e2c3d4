//! The modules under `tests/`, plain and optimized.

use super::{Item, Suite, pairs};
use crate::check::Checker;
use crate::compare::{FloatSpan, Tolerance, buffer_differences};
use crate::job::Bytes;
use crate::number::Number;
use crate::place::Place;
use crate::test::{Buffers, Test};
use crate::verdict::{Outcome, Verdict};
use anyhow::Result;
use spv2wgsl_cli::options_from_flags;
use spv2wgsl_support::{
    GlslInput, ModuleFile, Tool, find_modules, header_flags, header_lines, output_of, workspace_root,
};
use std::collections::BTreeMap;
use std::fs;
use std::ops::Range;

/// The buffers that `case.glsl` and the `.expect.json` files assume.
const BINDINGS: u32 = 8;
const WORDS: u32 = 1024;
const FLOAT_WORDS: Range<usize> = 128..WORDS as usize;

/// The bits of each word that changes, by binding and index.
type Changes = BTreeMap<u32, BTreeMap<usize, u32>>;

pub fn suite() -> Result<Suite> {
    let root = workspace_root().join("tests");
    for input in GlslInput::find(&root)? {
        if !input.is_up_to_date()? {
            input.compile()?;
        }
    }
    let modules = find_modules(&root)?;
    let alone = modules.iter().map(|module| (module.name.trim_end_matches(".spvasm").to_owned(), vec![module.clone()]));
    let together = pairs::find(&modules).into_iter().map(|pair| (pair.name, pair.files));
    let mut items = Vec::new();
    for (name, files) in alone.chain(together) {
        for (suffix, optimized) in [("", false), (".opt", true)] {
            let files = files.clone();
            let run = move |name: &str, checker: &mut Checker| check(name, &files, optimized, checker);
            items.push(Item::new(format!("cases/{name}{suffix}"), run));
        }
    }
    Ok(Suite::built_in("cases", items))
}

/// A pair has the flags of its vertex or mesh shader, and the other header lines of all its stages.
fn check(name: &str, files: &[ModuleFile], optimized: bool, checker: &mut Checker) -> Result<Verdict> {
    let texts = files.iter().map(ModuleFile::text).collect::<Result<Vec<_>>>()?;
    let header: BTreeMap<_, _> = texts.iter().flat_map(|text| header_lines(text, ";")).collect();
    let header = |key| header.get(key).copied();
    let options =
        options_from_flags(header_flags(&texts[texts.len().saturating_sub(2)])).map_err(anyhow::Error::from_boxed)?;
    let mut modules = files.iter().map(|file| file.bytes().map(Bytes)).collect::<Result<Vec<_>>>()?;
    if header("error").is_some() {
        return Ok(match checker.workers.translate(&modules, &options)? {
            Ok(_) => Verdict::new(Outcome::Wrong, "it was translated, and should have been refused"),
            Err(refusal) => Verdict::new(Outcome::OutOfScope, refusal),
        });
    }
    if optimized {
        modules = modules.iter().map(optimize).collect::<Result<_>>()?;
    }
    let test = Test {
        name,
        modules,
        options,
        is_defined: header("run").is_some(),
        wgpu_may_reject: header("only") == Some("dawn"),
        expectation_suffices: header("vulkan").is_some(),
        ..Test::default()
    };
    let may_be_refused = header("run") == Some("same or refused");
    let verdict = run(test, &files[0], may_be_refused, checker)?;
    if verdict.outcome == Outcome::Refused && may_be_refused {
        return Ok(Verdict::new(Outcome::OutOfScope, verdict.detail));
    }
    Ok(verdict)
}

fn optimize(spirv: &Bytes) -> Result<Bytes> {
    let input = tempfile::NamedTempFile::new()?;
    fs::write(&input, &spirv.0)?;
    let flags = ["-O", "--scalar-block-layout", "--skip-validation", "-o", "-"];
    Ok(Bytes(output_of(Tool::SpirvOpt.command()?.args(flags).arg(input.path()))?))
}

/// Runs `test` on the buffers and against the expectation that go with `module`, if any do.
fn run(mut test: Test, module: &ModuleFile, may_be_refused: bool, checker: &mut Checker) -> Result<Verdict> {
    let glsl = module.path.with_extension("");
    let expect_file = glsl.with_extension("expect.json");
    if expect_file.exists() || glsl.is_file() && fs::read_to_string(&glsl)?.contains("case.glsl") {
        test.buffers =
            (0..BINDINGS).map(|binding| (Place::in_set_0(binding), Bytes::from_words(&initial(binding)))).collect();
        test.floats = Some(BTreeMap::from([(Place::in_set_0(0), floats(0))]));
    }
    if !expect_file.exists() {
        test.expectation_suffices = false;
        return if may_be_refused { checker.check_giving_state(test) } else { checker.check(&test) };
    }
    let changes: Changes = serde_json::from_slice(&fs::read(expect_file)?)?;
    let expectation = |buffers: &Buffers| unexpected(&changes, buffers);
    checker.check(&Test { constants: Some(BTreeMap::new()), expectation: Some(&expectation), ..test })
}

fn initial(binding: u32) -> Vec<u32> {
    (0..WORDS).map(|index| if binding == 0 { index } else { (index as f32 + 0.5).to_bits() }).collect()
}

fn floats(binding: u32) -> Vec<FloatSpan> {
    let span = |word| FloatSpan { offset: 4 * word, number: Number::F32, tolerance: Tolerance::SINGLE };
    FLOAT_WORDS.filter(|_| binding == 0).map(span).collect()
}

fn unexpected(changes: &Changes, buffers: &Buffers) -> Vec<String> {
    let mut lines = Vec::new();
    for binding in 0..BINDINGS {
        let mut expected = initial(binding);
        let before = Bytes::from_words(&expected);
        changes.get(&binding).into_iter().flatten().for_each(|(&index, &bits)| expected[index] = bits);
        let found = buffers.get(&Place::in_set_0(binding)).unwrap_or(&before);
        let differences = buffer_differences(&floats(binding), &Bytes::from_words(&expected).0, &found.0);
        lines.extend(differences.into_iter().map(|line| format!("expected of binding {binding}: {line}")));
    }
    lines
}
