//! The order of the passes keeps their contracts, and a broken order or a broken module is caught.

use spv2wgsl::{ErrorKind, Options};
use spv2wgsl_ir::text::parse;
use spv2wgsl_ir::{Traits, verify};
use spv2wgsl_lower::{Context, PASSES, Pass, check_order, run_passes, traits_after};

fn position(name: &str) -> usize {
    PASSES.iter().position(|pass| pass.name == name).unwrap()
}

fn swapped(first: usize, second: usize) -> Vec<Pass> {
    let mut passes = PASSES.to_vec();
    passes.swap(first, second);
    passes
}

#[test]
fn the_order_keeps_every_contract() {
    check_order(PASSES).unwrap_or_else(|problem| panic!("{problem}"));
}

#[test]
fn a_swap_of_dependent_passes_names_both() {
    let problem = |first, second| check_order(&swapped(position(first), position(second))).unwrap_err();
    assert_eq!(
        problem("coherence", "barriers"),
        "`barriers` cannot take coherent, volatile and non-private memory, so it must run after `coherence`"
    );
    assert_eq!(
        problem("optimize", "constant-expressions"),
        "`optimize` may introduce constants that a WGSL compiler may fail to evaluate, so it must run before \
         `constant-expressions`"
    );
}

#[test]
fn every_forbidden_swap_of_neighbours_names_both() {
    let mut forbidden = 0;
    for (index, pair) in PASSES.windows(2).enumerate() {
        if let Err(problem) = check_order(&swapped(index, index + 1)) {
            assert!(pair.iter().all(|pass| problem.contains(&format!("`{}`", pass.name))), "{problem}");
            forbidden += 1;
        }
    }
    assert!(forbidden > PASSES.len() / 3, "only {forbidden} swaps are forbidden");
}

#[test]
fn no_pass_that_removes_something_can_be_left_out() {
    for (index, pass) in PASSES.iter().enumerate().filter(|(_, pass)| !pass.removes.is_empty()) {
        let without = [&PASSES[..index], &PASSES[index + 1..]].concat();
        assert!(check_order(&without).is_err(), "`{}` can be left out", pass.name);
    }
}

/// A function whose body is `body`, with the parameters `%c`, `%i` and `%u`.
fn function(body: &str) -> String {
    format!("%f = func(%c:bool, %i:i32, %u:u32):i32 {{\n$B1: {{\n{}\n}}\n}}\n", body.replace("; ", "\n"))
}

fn violation(body: &str, allowed: Traits) -> String {
    verify(&parse(&function(body)).unwrap(), allowed).unwrap_err()
}

#[test]
fn a_value_of_one_arm_cannot_be_used_in_the_other() {
    let arms = |used| {
        format!(
            "if %c [t: $B2, f: $B3] {{; $B2: {{; %1:i32 = add %i, %i; ret %1; }}; $B3: {{; ret {used}; }}; }}; unreachable"
        )
    };
    verify(&parse(&function(&arms("%i"))).unwrap(), traits_after(&[])).unwrap();
    assert!(violation(&arms("%1"), traits_after(&[])).contains("can run before the definition of an operand"));
}

#[test]
fn a_value_may_leave_its_region_only_before_scopes() {
    let body = "if %c [t: $B2, f: $B3] {; $B2: {; %1:i32 = add %i, %i; exit_if  # $B2; }; $B3: {; ret %i; }; }; ret %1";
    verify(&parse(&function(body)).unwrap(), traits_after(&PASSES[..position("scopes")])).unwrap();
    assert!(violation(body, traits_after(PASSES)).contains("values that are used outside their region"));
}

#[test]
fn signs_may_be_mixed_only_before_signs() {
    let body = "%1:i32 = add %i, %u; ret %1";
    verify(&parse(&function(body)).unwrap(), traits_after(&PASSES[..position("signs")])).unwrap();
    let problem = violation(body, traits_after(&PASSES[..=position("signs")]));
    assert_eq!(
        problem,
        "the module has integer operands of another sign than their operation needs: see `add(i32, u32): i32`"
    );
}

#[test]
fn operands_must_fit_the_signature() {
    for wrong in ["%1:i32 = add %i, %c", "%1:f32 = sqrt %i", "%1:i32 = load %i", "%1:u32 = textureNumLevels %u"] {
        assert!(violation(&format!("{wrong}; ret %i"), Traits::all()).ends_with("has the wrong types"), "{wrong}");
    }
    assert!(violation("ret %u", Traits::all()).ends_with("has the wrong types"));
}

#[test]
fn a_missed_lowering_is_an_internal_error() {
    let text = "%main = @fragment func():void {\n$B1: {\nspirv.kill\n}\n}\n";
    let (mut module, options) = (parse(text).unwrap(), Options::default());
    let passes = &PASSES[position("exits")..];
    let error = run_passes(&mut module, Context::new(&options), passes, traits_after(&[])).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Internal);
    assert!(error.to_string().contains("the module has kills"), "{error}");
}
