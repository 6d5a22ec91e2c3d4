//! What can be checked of the programs without running them.

use spv2wgsl_generate::{Kind, Program, features, instructions, random, shrink, textures};
use std::collections::HashSet;

fn fixed() -> Vec<Program> {
    [instructions(), textures(), features()].concat()
}

fn seeded() -> Vec<Program> {
    Kind::ALL.into_iter().flat_map(|kind| (0..100).map(move |seed| random(kind, seed))).collect()
}

fn assert_assembles(program: &Program) {
    if let Err(error) = spv2wgsl_asm::assemble(&program.assembly) {
        panic!("{}: {error}", program.name);
    }
}

#[test]
fn every_program_assembles() {
    fixed().iter().chain(&seeded()).for_each(assert_assembles);
}

#[test]
fn programs_are_the_same_each_time() {
    assert!(fixed() == fixed());
    assert!(seeded() == seeded());
}

#[test]
fn no_two_programs_share_a_name_or_their_text() {
    let (mut names, mut texts) = (HashSet::new(), HashSet::new());
    for program in fixed().into_iter().chain(seeded()) {
        assert!(texts.insert(program.assembly), "{} repeats another", program.name);
        assert!(names.insert(program.name.clone()), "{} is taken", program.name);
    }
}

#[test]
fn float_ranges_lie_inside_their_buffers() {
    for program in fixed() {
        for range in &program.floats {
            let buffer = program.buffers.iter().find(|(binding, _)| *binding == range.binding);
            assert!(buffer.is_some_and(|(_, words)| range.words.end <= words.len()), "{}", program.name);
        }
    }
}

#[test]
fn random_programs_reach_the_rare_constructs() {
    let text: String = seeded().into_iter().map(|program| program.assembly).collect();
    let constructs = "OpUnreachable OpUndef OpSwitch OpFunctionCall %join OpCopyLogical OpCopyMemory OpArrayLength \
        OpAtomicIAdd OpControlBarrier %meet RowMajor Int8 Int16 Int64 Float16 PhysicalStorageBuffer \
        OpUntypedAccessChainKHR ExplicitLayout8BitAccess";
    for construct in constructs.split(' ') {
        assert!(text.contains(construct), "no {construct}");
    }
}

#[test]
fn expression_programs_reach_each_shape_of_glslang() {
    let text: String = (0..100).map(|seed| random(Kind::Expressions, seed).assembly).collect();
    let shapes = [
        "%param",
        "%indexable",
        "%chosen",
        "OpPhi",
        "OpVectorShuffle",
        "OpVectorExtractDynamic",
        "OpCopyLogical",
        "Workgroup",
        "inout",
        "<by reference>",
        "continue;",
    ];
    for shape in shapes {
        assert!(text.contains(shape), "no {shape}");
    }
    let passes_one_variable_twice = |call: &str| {
        let variables: Vec<_> = call.split(' ').filter(|id| id.starts_with("%local")).collect();
        variables.iter().collect::<HashSet<_>>().len() < variables.len()
    };
    assert!(text.lines().filter(|line| line.contains("OpFunctionCall")).any(passes_one_variable_twice));
}

#[test]
fn shrinking_keeps_the_failure_and_drops_most_else() {
    let lines = |program: &Program| program.assembly.lines().count();
    for (kind, culprit) in
        [(Kind::ControlFlow, "OpSwitch"), (Kind::Layout, "OpCopyLogical"), (Kind::Expressions, "OpAtomicIAdd")]
    {
        let fails = |program: &Program| program.assembly.contains(culprit);
        let large = |&seed: &u64| fails(&random(kind, seed)) && lines(&random(kind, seed)) > 400;
        let seed = (0..100).find(large).expect("some large program has the construct");
        let small = shrink(kind, seed, &mut |candidate| {
            assert_assembles(candidate);
            fails(candidate)
        });
        assert!(fails(&small));
        assert!(lines(&small) < 130, "{}", small.assembly);
    }
}

#[test]
fn shrinking_keeps_a_program_that_alone_fails() {
    for kind in Kind::ALL {
        // Every step is tried, so a large program would take long.
        let seed = (0..50).min_by_key(|&seed| random(kind, seed).assembly.len()).unwrap();
        assert_eq!(shrink(kind, seed, &mut |_| false), random(kind, seed));
    }
}
