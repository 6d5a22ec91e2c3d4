//! The modules under `tests/`, plain and optimized.

use super::{Item, Suite};
use crate::check::Checker;
use crate::compare::{FloatSpan, Tolerance, buffer_differences};
use crate::job::Bytes;
use crate::number::Number;
use crate::test::{Buffers, Place, Test};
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
    let assembly = module.text()?;
    let options = options_from_flags(header_flags(&assembly)).map_err(anyhow::Error::from_boxed)?;
    let mut spirv = Bytes(module.bytes()?);
    let has_header = |wanted| header_lines(&assembly, ";").any(|(key, _)| key == wanted);
    if has_header("error") {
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
    let glsl = module.path.with_extension("");
    let expect_file = glsl.with_extension("expect.json");
    if expect_file.exists() || glsl.is_file() && fs::read_to_string(&glsl)?.contains("case.glsl") {
        test.buffers =
            (0..BINDINGS).map(|binding| (Place::in_set_0(binding), Bytes::from_words(&initial(binding)))).collect();
        test.floats = Some(BTreeMap::from([(Place::in_set_0(0), floats(0))]));
    }
    if !expect_file.exists() {
        return checker.check(&test);
    }
    let changes: Changes = serde_json::from_slice(&fs::read(expect_file)?)?;
    let expectation = |buffers: &Buffers| unexpected(&changes, buffers);
    test.expectation_suffices = has_header("vulkan");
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
