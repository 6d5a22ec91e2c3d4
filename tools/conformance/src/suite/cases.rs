//! The modules under `tests/`, plain and optimized.

use super::{Item, Suite};
use crate::check::Checker;
use crate::compare::{FloatSpan, Tolerance, buffer_differences};
use crate::job::Bytes;
use crate::number::Number;
use crate::option_flags::OptionFlags;
use crate::test::{Buffers, Place, Test};
use crate::verdict::{Outcome, Verdict};
use anyhow::{Result, anyhow};
use clap::Parser;
use spv2wgsl_support::{GlslInput, ModuleFile, Tool, find_modules, output_of, workspace_root};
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
    let mut items = Vec::new();
    for module in find_modules(&root)? {
        for (suffix, optimized) in [("", false), (".opt", true)] {
            let module = module.clone();
            let name = format!("cases/{}{suffix}", module.name.trim_end_matches(".spvasm"));
            items.push(Item::new(name, move |name, checker| check(name, &module, optimized, checker)));
        }
    }
    Ok(Suite { name: "cases".to_owned(), items, own: true, least_compared: 0.0 })
}

fn check(name: &str, module: &ModuleFile, optimized: bool, checker: &mut Checker) -> Result<Verdict> {
    let glsl = module.path.with_extension("");
    let source = fs::read_to_string(if glsl.is_file() { &glsl } else { &module.path })?;
    let header = |key: &str| {
        source.lines().find_map(|line| line.strip_prefix("; ").or(line.strip_prefix("// "))?.strip_prefix(key))
    };
    let options = options_of(header("flags:").unwrap_or_default())?;
    let mut spirv = Bytes(module.bytes()?);
    if header("error:").is_some() {
        return Ok(match checker.workers.translate(&spirv, &options)? {
            Ok(_) => Verdict::new(Outcome::Wrong, "it was translated, and should have been refused"),
            Err(refusal) => Verdict::new(Outcome::OutOfScope, refusal),
        });
    }
    if optimized {
        let input = tempfile::NamedTempFile::new()?;
        fs::write(&input, &spirv.0)?;
        let flags = ["-O", "--scalar-block-layout", "--skip-validation", "-o", "-"];
        spirv = Bytes(output_of(Tool::SpirvOpt.command()?.args(flags).arg(input.path()))?);
    }

    let mut test = Test { name, spirv, options, ..Test::default() };
    let expect_file = glsl.with_extension("expect.json");
    if expect_file.exists() || source.contains("case.glsl") {
        test.buffers =
            (0..BINDINGS).map(|binding| (Place::in_set_0(binding), Bytes::from_words(&initial(binding)))).collect();
        test.floats = Some(BTreeMap::from([(Place::in_set_0(0), floats(0))]));
    }
    if !expect_file.exists() {
        return checker.check(&test);
    }
    let changes: Changes = serde_json::from_slice(&fs::read(expect_file)?)?;
    let expectation = |buffers: &Buffers| unexpected(&changes, buffers);
    checker.check(&Test { constants: Some(BTreeMap::new()), expectation: Some(&expectation), ..test })
}

#[derive(Parser)]
#[command(no_binary_name = true)]
struct Flags {
    #[command(flatten)]
    options: OptionFlags,
}

fn options_of(flags: &str) -> Result<spv2wgsl::Options> {
    Flags::try_parse_from(flags.split_whitespace())?.options.resolve().map_err(|report| anyhow!(report.render()))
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
