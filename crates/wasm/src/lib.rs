//! The WebAssembly side of the npm package; `js/src/instance.js` is the other.
//!
//! The caller adds each argument with [`push_argument`], the option file first, and calls an
//! operation. That returns the address of a JSON reply, which is [`reply_length`] bytes long.
#![expect(unsafe_code, reason = "an export needs `no_mangle`")]

#[cfg(feature = "page")]
mod page;

use serde::Serialize;
use spv2wgsl::{Diagnostic, Error, Options, Reflection, Translation};
use std::cell::RefCell;

thread_local! {
    static ARGUMENTS: RefCell<Vec<Vec<u8>>> = RefCell::default();
    static REPLY: RefCell<Vec<u8>> = RefCell::default();
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum Reply<'a, T> {
    Value(&'a T),
    Error { message: String, diagnostics: &'a [Diagnostic] },
}

#[derive(Serialize)]
struct Shader {
    wgsl: String,
    reflection: Reflection,
}

impl From<Translation> for Shader {
    fn from(Translation { wgsl, reflection, .. }: Translation) -> Self {
        Self { wgsl, reflection }
    }
}

/// Makes room for the next argument, and returns where to write it.
#[unsafe(no_mangle)]
pub extern "C" fn push_argument(length: usize) -> *mut u8 {
    let mut argument = vec![0; length];
    let address = argument.as_mut_ptr();
    ARGUMENTS.with_borrow_mut(|arguments| arguments.push(argument));
    address
}

/// The length of the last reply.
#[unsafe(no_mangle)]
pub extern "C" fn reply_length() -> usize {
    REPLY.with_borrow(Vec::len)
}

/// Takes a module.
#[unsafe(no_mangle)]
pub extern "C" fn translate() -> *const u8 {
    answer(|options, [file]| with_binary(file, |spirv| spv2wgsl::translate(spirv, options)).map(Shader::from))
}

/// Takes a vertex and a fragment module.
#[unsafe(no_mangle)]
pub extern "C" fn translate_pair() -> *const u8 {
    answer(|options, [vertex, fragment]| {
        let pair =
            |vertex: &[u8]| with_binary(fragment, |fragment| spv2wgsl::translate_pair(vertex, fragment, options));
        with_binary(vertex, pair).map(|pair| <[_; 2]>::from(pair).map(Shader::from))
    })
}

/// Takes two arguments for each stage: a reflection, and the name of an entry point, which is empty for all of them.
#[unsafe(no_mangle)]
pub extern "C" fn describe_pipeline() -> *const u8 {
    let arguments = ARGUMENTS.take();
    let texts: Vec<_> = arguments.iter().skip(1).map(|bytes| String::from_utf8_lossy(bytes)).collect();
    let stages =
        texts.as_chunks().0.iter().map(|[json, name]| (&**json, Some(&**name).filter(|name| !name.is_empty())));
    reply(spv2wgsl::describe_pipeline_from_json(&stages.collect::<Vec<_>>()))
}

/// Takes two arguments for each module: what errors call it, and its binary.
#[unsafe(no_mangle)]
pub extern "C" fn derive_layout() -> *const u8 {
    let arguments = ARGUMENTS.take();
    let (options, inputs) = arguments.split_first().expect("the package pushes the options");
    let inputs = inputs.as_chunks().0;
    let names: Vec<_> = inputs.iter().map(|[name, _]| String::from_utf8_lossy(name)).collect();
    let modules: Vec<_> = names.iter().zip(inputs).map(|(name, [_, binary])| (&**name, &binary[..])).collect();
    let options = spv2wgsl::options_from_javascript(&String::from_utf8_lossy(options));
    reply(options.and_then(|options| spv2wgsl::derive_layout(&modules, &options)))
}

/// The page takes assembly too. The package leaves the assembler out, for its size.
fn with_binary<T>(file: &[u8], operation: impl FnOnce(&[u8]) -> Result<T, Error>) -> Result<T, Error> {
    #[cfg(feature = "page")]
    let input = spv2wgsl::Input::new(file);
    #[cfg(feature = "page")]
    let file = input.binary()?;
    operation(file)
}

fn answer<T: Serialize, const N: usize>(operation: fn(&Options, &[Vec<u8>; N]) -> Result<T, Error>) -> *const u8 {
    let arguments = ARGUMENTS.take();
    let (options, inputs) = arguments.split_last_chunk().expect("the package pushes every argument");
    let options = spv2wgsl::options_from_javascript(&String::from_utf8_lossy(&options.concat()));
    reply(options.and_then(|options| operation(&options, inputs)))
}

fn reply(result: Result<impl Serialize, Error>) -> *const u8 {
    let reply = match &result {
        Ok(value) => Reply::Value(value),
        Err(error) => Reply::Error { message: error.to_string(), diagnostics: error.diagnostics() },
    };
    REPLY.set(serde_json::to_vec(&reply).expect("a reply is plain data"));
    REPLY.with_borrow(Vec::as_ptr)
}
