//! The generator's programs: its fixed families, and random ones by seed.

use super::{Item, Suite};
use crate::check::{Checker, evidence_folder};
use crate::compare::{FloatSpan, Tolerance, buffer_differences};
use crate::job::Bytes;
use crate::number::Number;
use crate::place::Place;
use crate::test::{Buffers, Expectation, Test};
use crate::verdict::{Outcome, Verdict};
use anyhow::Result;
use spv2wgsl_generate::{Kind, Program, random, shrink};
use std::collections::BTreeMap;
use std::fs;
use std::ops::Range;

pub fn family(name: &str, programs: Vec<Program>) -> Suite {
    let item = |program: Program| {
        Item::new(format!("{name}/{}", program.name), move |name, checker| check(name, &program, checker))
    };
    Suite::built_in(name, programs.into_iter().map(item).collect())
}

/// With `shrinks`, a program that fails is also kept in the smallest form that fails in the same way.
pub fn seeded(name: &str, kind: Kind, seeds: Range<u64>, shrinks: bool) -> Suite {
    let item = |seed| {
        Item::new(format!("{name}/{seed}"), move |name, checker| {
            let verdict = check(name, &random(kind, seed), checker)?;
            if !shrinks || verdict.outcome < Outcome::Refused {
                return Ok(verdict);
            }
            let name = format!("{name}/shrunk");
            let mut fails =
                |program: &Program| check(&name, program, checker).is_ok_and(|v| v.outcome == verdict.outcome);
            check(&name, &shrink(kind, seed, &mut fails), checker)?;
            Ok(verdict)
        })
    };
    Suite::built_in(name, seeds.map(item).collect())
}

fn check(name: &str, program: &Program, checker: &mut Checker) -> Result<Verdict> {
    let mut floats = BTreeMap::<Place, Vec<FloatSpan>>::new();
    for range in &program.floats {
        let tolerance = Tolerance { relative: range.tolerance.into(), absolute: range.tolerance.into() };
        let spans = range.words.clone().map(|word| FloatSpan { offset: 4 * word, number: Number::F32, tolerance });
        floats.entry(Place::in_set_0(range.binding)).or_default().extend(spans);
    }
    let buffers = program.buffers.iter().map(|(binding, words)| (Place::in_set_0(*binding), Bytes::from_words(words)));
    let expectation = program.expected.as_deref().map(|words| {
        move |buffers: &Buffers| buffer_differences(&[], &Bytes::from_words(words).0, &buffers[&Place::in_set_0(0)].0)
    });
    let is_pair =
        ["Vertex", "Fragment"].iter().all(|stage| program.assembly.contains(&format!("OpEntryPoint {stage}")));
    let assemble = |assembly: &String| spv2wgsl_support::assemble(assembly).map(Bytes);
    let verdict = checker.check(&Test {
        name,
        modules: vec![assemble(program.equivalent.as_ref().unwrap_or(&program.assembly))?; 1 + usize::from(is_pair)],
        translated_instead: program.equivalent.as_ref().map(|_| assemble(&program.assembly)).transpose()?,
        options: spv2wgsl_cli::options_from_flags(spv2wgsl_support::header_flags(&program.assembly))
            .map_err(anyhow::Error::from_boxed)?,
        buffers: buffers.collect(),
        floats: Some(floats),
        expectation: expectation.as_ref().map(|expectation| expectation as Expectation),
        expectation_suffices: expectation.is_some(),
        is_defined: true,
        ..Test::default()
    })?;
    if verdict.outcome >= Outcome::NothingWritten {
        // Its comments say which check writes each word.
        fs::write(evidence_folder().join(name).join("module.spvasm"), &program.assembly)?;
    }
    Ok(verdict)
}
