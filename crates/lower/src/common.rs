//! What several passes share.

pub(crate) mod address_buffers;
pub(crate) mod ballots;
pub(crate) mod binding_arrays;
pub(crate) mod channels;
pub(crate) mod coordinates;
pub(crate) mod copying;
pub(crate) mod descriptors;
pub(crate) mod detail;
pub(crate) mod halves;
pub(crate) mod implicit_level;
pub(crate) mod lanes;
pub(crate) mod naming;
pub(crate) mod offsets;
pub(crate) mod outlining;
pub(crate) mod ownership;
pub(crate) mod sample_pattern;
pub(crate) mod texture_atomics;
pub(crate) mod workgroups;

use spv2wgsl_ir::{Module, Op, Table, Value};
use spv2wgsl_types::{EntryPoint, Error, ErrorKind, Options};

/// What the passes know besides the module.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub options: &'a Options,
    /// The fragment shader whose inputs the outputs of the stage before it must match, if it is known.
    pub fragment: Option<&'a EntryPoint>,
    /// Whether the other stages of the pipeline are translated with this one, and so can follow a binding that moves.
    pub has_partners: bool,
}

impl<'a> Context<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self { options, fragment: None, has_partners: false }
    }
}

pub(crate) fn invalid_option(message: String) -> Error {
    Error::new(ErrorKind::InvalidOption, message)
}

/// If `value` takes the image out of a sampled image that was combined from an image and a sampler, that first image.
pub(crate) fn without_recombining(module: &Module, value: Value) -> Option<Value> {
    let combined = (module.op(value) == Op::ImageOf).then(|| module.arg(value, 0))?;
    (module.op(combined) == Op::SampledImage).then(|| module.arg(combined, 0))
}

/// For each value, whether it is an operand of some instruction.
pub(crate) fn used_values(module: &Module) -> Table<Value, bool> {
    let mut is_used = Table::of(&module.values);
    module.visit_functions(|_, inst| module.operands(inst).iter().for_each(|&arg| is_used[arg] = true));
    is_used
}
