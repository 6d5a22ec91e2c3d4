//! The stages, joined.

use crate::{Error, ErrorKind, Options, Reflection, foreign, other_target, pair, stages};
use spv2wgsl_bindings::Sharing;
use spv2wgsl_lower::{Context, PASSES, traits_after};
use std::borrow::Cow;

/// A translated module.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Translation {
    /// The WGSL text.
    pub wgsl: String,
    /// What a host needs to create a pipeline from it.
    pub reflection: Reflection,
}

/// Translates a SPIR-V binary of either byte order, aligned or not.
///
/// Any bytes give an error or valid WGSL. The error lists everything in the module that WebGPU lacks.
///
/// ```
/// use spv2wgsl::{ErrorKind, Options};
///
/// let error = spv2wgsl::translate(b"#version 450\nvoid main() {}", &Options::default()).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::NotSpirv);
/// ```
pub fn translate(bytes: &[u8], options: &Options) -> Result<Translation, Error> {
    translate_words(&to_words(bytes)?, options)
}

/// Translates a SPIR-V binary given as words, without copying it.
pub fn translate_words(words: &[u32], options: &Options) -> Result<Translation, Error> {
    if words.first() == Some(&spirv::MAGIC_NUMBER.swap_bytes()) {
        return translate_words(&words.iter().map(|word| word.swap_bytes()).collect::<Vec<_>>(), options);
    }
    let attempt = |options: &Options| {
        let alone = run(words, Context::new(options), Sharing::Host)?;
        Ok(pair::match_own_stages(words, options, &alone).unwrap_or(alone))
    };
    attempt(options).map_err(|error| other_target::offer(error, options, &|options| attempt(options).err()))
}

/// The names of the lowering passes, in the order they run.
pub fn pass_names() -> impl Iterator<Item = &'static str> {
    PASSES.iter().map(|pass| pass.name)
}

/// Where in the pipeline [`ir_text`] looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IrPoint<'a> {
    /// As parsed.
    Parsed,
    /// After the pass of this name, one of [`pass_names`].
    After(&'a str),
    /// After every pass.
    Lowered,
}

/// Prints the IR of a SPIR-V binary.
pub fn ir_text(bytes: &[u8], options: &Options, point: IrPoint<'_>) -> Result<String, Error> {
    let passes = match point {
        IrPoint::Parsed => &[],
        IrPoint::After(name) => match pass_names().position(|pass| pass == name) {
            Some(last) => &PASSES[..=last],
            None => return Err(Error::new(ErrorKind::InvalidOption, format!("no pass is named {name:?}"))),
        },
        IrPoint::Lowered => PASSES,
    };
    let words = to_words(bytes)?;
    let text = stages::parse(&words, options).and_then(|mut module| {
        spv2wgsl_lower::run_passes(&mut module.0, Context::new(options), passes, traits_after(&[]))?;
        Ok(stages::to_text(&module))
    });
    text.map_err(|error| name_instructions(error, &words))
}

pub(crate) fn to_words(bytes: &[u8]) -> Result<Cow<'_, [u32]>, Error> {
    if spv2wgsl_parser::is_spirv(bytes) { spv2wgsl_parser::to_words(bytes) } else { Err(foreign::not_spirv(bytes)) }
}

pub(crate) fn run(words: &[u32], context: Context<'_>, sharing: Sharing) -> Result<Translation, Error> {
    let translation = stages::parse(words, context.options).and_then(|mut module| {
        spv2wgsl_lower::lower(&mut module.0, context)?;
        stages::print_sharing(&module, context.options, sharing)
    });
    translation.map_err(|error| name_instructions(error, words))
}

/// The stages know only where an instruction is.
#[cold]
fn name_instructions(mut error: Error, words: &[u32]) -> Error {
    for diagnostic in error.diagnostics_mut() {
        let opcode = diagnostic.word_offset.and_then(|offset| words.get(offset as usize)).map(|word| word & 0xffff);
        diagnostic.instruction = opcode.map(|opcode| {
            spirv::Op::from_u32(opcode).map_or_else(|| format!("opcode {opcode}"), |op| format!("Op{op:?}"))
        });
    }
    error
}
