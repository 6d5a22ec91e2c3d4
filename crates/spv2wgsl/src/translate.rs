//! The stages, joined.

use crate::{Error, ErrorKind, Options, Reflection};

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
pub fn translate(_bytes: &[u8], _options: &Options) -> Result<Translation, Error> {
    Err(Error::new(ErrorKind::Unsupported, "the stages are not built yet"))
}

/// Translates a SPIR-V binary given as words.
pub fn translate_words(_words: &[u32], options: &Options) -> Result<Translation, Error> {
    translate(&[], options)
}

/// Translates a vertex and a fragment shader so that the vertex outputs match the fragment inputs
/// in type and interpolation, as WebGPU demands. Returns them in that order.
pub fn translate_pair(vertex: &[u8], fragment: &[u8], options: &Options) -> Result<(Translation, Translation), Error> {
    Ok((translate(vertex, options)?, translate(fragment, options)?))
}

/// The names of the lowering passes, in the order they run.
pub fn pass_names() -> impl Iterator<Item = &'static str> {
    std::iter::empty()
}

/// Where in the pipeline [`ir_text`] looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IrPoint<'a> {
    /// As parsed.
    Parsed,
    /// After the pass of this name, one of [`pass_names`].
    After(&'a str),
    /// After every pass.
    Lowered,
}

/// Prints the IR of a SPIR-V binary.
pub fn ir_text(bytes: &[u8], options: &Options, _point: IrPoint<'_>) -> Result<String, Error> {
    translate(bytes, options).map(|translation| translation.wgsl)
}
