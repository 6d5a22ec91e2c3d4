//! For any bytes, the translator gives an error or valid WGSL. `cargo xtask mutate` tries many more.

use spv2wgsl::{ErrorKind, Feature, Options, Target, validate_with};
use spv2wgsl_support::{Mutator, on_small_stack, workspace_root};
use std::panic;

const MUTANTS: usize = 3000;

#[test]
fn a_mutant_is_refused_or_gives_valid_wgsl() {
    let mut emulating = Options::default();
    emulating.target = Target::Wgpu;
    let mut native = emulating.clone();
    native.features.extend(Feature::ALL.iter().filter(|&&feature| Target::Wgpu.has(feature)));
    let mut translated = 0;
    let mutants = Mutator::new(&[workspace_root().join("tests")], 1).unwrap().take(MUTANTS);
    for (mutant, options) in mutants.zip([&emulating, &native].into_iter().cycle()) {
        let outcome = panic::catch_unwind(|| on_small_stack(|| spv2wgsl::translate(&mutant.bytes, options)));
        match outcome.unwrap_or_else(|_| panic!("{} caused that panic", mutant.description)) {
            Ok(translation) => {
                validate_with(&translation.wgsl, &translation.reflection.features)
                    .unwrap_or_else(|error| panic!("{}: {error}", mutant.description));
                translated += 1;
            }
            Err(error) => assert_ne!(error.kind(), ErrorKind::Internal, "{}: {error}", mutant.description),
        }
    }
    assert!(translated > MUTANTS / 20, "only {translated} mutants reached the last stage");
}
