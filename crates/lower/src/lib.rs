//! Lowers the IR from what SPIR-V says to what WGSL can say. [`PASSES`] is the design.

mod arguments;
mod barriers;
mod bindings;
mod buffer_arrays;
mod coherence;
mod composites;
mod constant_expressions;
mod dead_code;
mod demotion;
mod descriptors;
mod discards;
mod exits;
mod handles;
mod initializers;
mod integers;
mod locals;
mod long_arrays;
mod memory;
mod overrides;
mod phis;
mod predication;
mod reflect;
mod sample_shading;
mod scopes;
mod signs;
mod simplify;
mod specialize;
mod stage_io;
mod stages;
mod subgroups;
mod textures;
mod uniformity;
mod variable_pointers;

pub use reflect::reflect;

use spv2wgsl_ir::{Module, Result};
use spv2wgsl_types::{Error, ErrorKind, Options, Varying};

/// What the passes know besides the module.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub options: &'a Options,
    /// The inputs of the fragment shader that the vertex outputs must match, if it is known.
    pub fragment_inputs: Option<&'a [Varying]>,
}

impl<'a> Context<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self { options, fragment_inputs: None }
    }
}

/// A pass returns at once if the module has nothing for it.
pub struct Pass {
    pub name: &'static str,
    run: fn(&mut Module, Context<'_>) -> Result,
}

const fn pass(name: &'static str, run: fn(&mut Module, Context<'_>) -> Result) -> Pass {
    Pass { name, run }
}

pub const PASSES: &[Pass] = &[
    // Nothing is computed at module scope but sizes.
    pass("initializers", initializers::run),
    pass("overrides", overrides::run),
    // Every pointer and handle leads to one variable.
    pass("variable-pointers", variable_pointers::run),
    pass("handle-locals", locals::run_for_handles),
    pass("specialize", specialize::run),
    // Every variable is one that WGSL can declare.
    pass("handles", handles::run),
    pass("buffer-arrays", buffer_arrays::run),
    pass("subgroups", subgroups::run),
    pass("demotion", demotion::run),
    pass("stage-io", stage_io::run),
    pass("arguments", arguments::run),
    pass("locals", locals::run),
    pass("sample-shading", sample_shading::run),
    pass("barrier-runs", barriers::join_runs),
    pass("coherence", coherence::run),
    pass("barriers", barriers::run),
    pass("memory", memory::run),
    // Every operation is one that WGSL has.
    pass("composites", composites::run),
    pass("long-arrays", long_arrays::run),
    pass("integers", integers::run),
    pass("signs", signs::run),
    pass("textures", textures::run),
    pass("simplify", simplify::run),
    pass("constant-expressions", constant_expressions::run),
    pass("dead-code", dead_code::run),
    // Control flow has WGSL's statements and scopes.
    pass("phis", phis::run),
    pass("discards", discards::run),
    pass("exits", exits::run),
    pass("uniformity", uniformity::run),
    pass("scopes", scopes::run),
    // Each entry point fits its stage, and each resource has a number.
    pass("stages", stages::run),
    pass("bindings", bindings::run),
];

/// Runs every pass.
pub fn lower(module: &mut Module, context: Context<'_>) -> Result {
    run_passes(module, context, PASSES)
}

/// Runs a prefix of [`PASSES`]. Fails with all the reasons to refuse that were found up to there.
pub fn run_passes(module: &mut Module, context: Context<'_>, passes: &[Pass]) -> Result {
    check_invariants(module, "parsing");
    let outcome = passes.iter().try_for_each(|pass| {
        (pass.run)(module, context)?;
        check_invariants(module, pass.name);
        Ok(())
    });
    match (module.refusals.take(), outcome) {
        (None, outcome) => outcome,
        // A refusal leaves a stand-in, at which a later pass may take offence.
        (Some(refusals), Err(error)) if error.kind() != ErrorKind::Malformed => Err(refusals.and(error)),
        (Some(refusals), _) => Err(refusals),
    }
}

fn check_invariants(module: &Module, after: &str) {
    debug_assert_eq!(spv2wgsl_ir::verify(module), Ok(()), "after {after}");
}

#[cold]
fn invalid_option(message: String) -> Error {
    Error::new(ErrorKind::InvalidOption, message)
}
