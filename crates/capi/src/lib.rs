//! The C interface. The comments on public items become those of `include/spv2wgsl.h`.
#![expect(unsafe_code, reason = "this is the C boundary")]
#![expect(clippy::missing_safety_doc, reason = "the comments are for C, and say what each pointer must be")]

mod outcome;

pub use outcome::{Outcome, Status};

use outcome::{Failure, Product};
use spv2wgsl::Options;
use std::borrow::Cow;
use std::ffi::{CStr, CString, c_char, c_void};
use std::{ptr, slice};

/// The results of `spv2wgsl_translate_pair`. Free both.
#[repr(C)]
pub struct Pair {
    /// The vertex shader, or the error.
    pub vertex: *mut Outcome,
    /// The fragment shader, or the same error.
    pub fragment: *mut Outcome,
}

/// A part of a pipeline, for `spv2wgsl_describe_pipeline`.
#[repr(C)]
pub struct Stage {
    /// A reflection, as `spv2wgsl_reflection` or the command gave it.
    pub reflection: *const c_char,
    /// The WGSL name of one of its entry points, or null for all of them.
    pub entry_point: *const c_char,
}

/// A SPIR-V binary, for `spv2wgsl_derive_layout`.
#[repr(C)]
pub struct Module {
    /// What errors call it.
    pub name: *const c_char,
    /// Its bytes, which need no alignment.
    pub spirv: *const c_void,
    /// How many bytes it has.
    pub size: usize,
}

/// Translates the `size` bytes at `spirv`, which need no alignment. `options` is the text of an
/// option file, such as `SPV2WGSL_DEFAULT_OPTIONS`. Neither is kept after the call.
///
/// The result is never null. Free it with `spv2wgsl_free`, whether it holds a shader or an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spv2wgsl_translate(spirv: *const c_void, size: usize, options: *const c_char) -> *mut Outcome {
    let [outcome] = outcome::catch(|| {
        // SAFETY: the caller's promise, above.
        let (spirv, options) = unsafe { (items("spirv", spirv.cast(), size)?, read_options(options)?) };
        Ok([spv2wgsl::translate(spirv, &options)?])
    });
    Box::into_raw(outcome)
}

/// Like `spv2wgsl_translate`, but makes the outputs of a vertex shader match the inputs of a
/// fragment shader in type and interpolation, as WebGPU demands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spv2wgsl_translate_pair(
    vertex: *const c_void,
    vertex_size: usize,
    fragment: *const c_void,
    fragment_size: usize,
    options: *const c_char,
) -> Pair {
    let outcomes = outcome::catch(|| {
        // SAFETY: the caller's promise, above.
        let (vertex, fragment, options) = unsafe {
            (
                items("vertex", vertex.cast(), vertex_size)?,
                items("fragment", fragment.cast(), fragment_size)?,
                read_options(options)?,
            )
        };
        Ok(<[_; 2]>::from(spv2wgsl::translate_pair(vertex, fragment, &options)?))
    });
    let [vertex, fragment] = outcomes.map(Box::into_raw);
    Pair { vertex, fragment }
}

/// Joins the `count` reflections at `stages` into the layout of one pipeline, which
/// `spv2wgsl_pipeline` reads from the result. Free that with `spv2wgsl_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spv2wgsl_describe_pipeline(stages: *const Stage, count: usize) -> *mut Outcome {
    let [outcome] = outcome::catch(|| {
        let mut texts = Vec::new();
        // SAFETY: the caller's promises, above and on `Stage`.
        unsafe {
            for stage in items("stages", stages, count)? {
                let reflection = text(stage.reflection).ok_or_else(|| Failure::null("reflection"))?;
                texts.push((reflection, text(stage.entry_point)));
            }
        }
        let stages: Vec<_> = texts.iter().map(|(reflection, name)| (&**reflection, name.as_deref())).collect();
        Ok([spv2wgsl::describe_pipeline_from_json(&stages)?])
    });
    Box::into_raw(outcome)
}

/// Derives the layout that suits all of the `count` modules at `modules`, which `spv2wgsl_layout`
/// reads from the result. Free that with `spv2wgsl_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spv2wgsl_derive_layout(
    modules: *const Module,
    count: usize,
    options: *const c_char,
) -> *mut Outcome {
    let [outcome] = outcome::catch(|| {
        let mut named = Vec::new();
        // SAFETY: the caller's promises, above and on `Module`.
        let options = unsafe {
            for module in items("modules", modules, count)? {
                let name = text(module.name).ok_or_else(|| Failure::null("name"))?;
                named.push((name, items("spirv", module.spirv.cast(), module.size)?));
            }
            read_options(options)?
        };
        let modules: Vec<_> = named.iter().map(|(name, spirv)| (&**name, *spirv)).collect();
        Ok([Product::layout(&spv2wgsl::derive_layout(&modules, &options)?)?])
    });
    Box::into_raw(outcome)
}

/// Whether `result` holds a shader, a pipeline or a layout, or else the class of its first error.
#[unsafe(no_mangle)]
pub extern "C" fn spv2wgsl_status(result: Option<&Outcome>) -> Status {
    result.map_or(Status::NullArgument, Outcome::status)
}

/// The WGSL; null after an error. Like every string from a result, it lasts until that is freed.
#[unsafe(no_mangle)]
pub extern "C" fn spv2wgsl_wgsl(result: Option<&Outcome>) -> *const c_char {
    address(result.and_then(Outcome::shader).map(|shader| &shader.wgsl))
}

/// The reflection, as JSON; null after an error.
#[unsafe(no_mangle)]
pub extern "C" fn spv2wgsl_reflection(result: Option<&Outcome>) -> *const c_char {
    address(result.and_then(Outcome::shader).map(|shader| &shader.reflection))
}

/// The pipeline from `spv2wgsl_describe_pipeline`, as JSON; null for any other result.
#[unsafe(no_mangle)]
pub extern "C" fn spv2wgsl_pipeline(result: Option<&Outcome>) -> *const c_char {
    address(result.and_then(Outcome::pipeline))
}

/// The layout from `spv2wgsl_derive_layout`, as an option file that has only `layout`; null for any
/// other result.
#[unsafe(no_mangle)]
pub extern "C" fn spv2wgsl_layout(result: Option<&Outcome>) -> *const c_char {
    address(result.and_then(Outcome::layout))
}

/// What went wrong, with a line for each reason; null after success.
#[unsafe(no_mangle)]
pub extern "C" fn spv2wgsl_error(result: Option<&Outcome>) -> *const c_char {
    match result {
        Some(result) => address(result.failure().map(|failure| &failure.message)),
        None => c"`result` is null".as_ptr(),
    }
}

/// The reasons for a refusal, as a JSON array of objects with `kind`, `message`, `help`, `fix`,
/// `wordOffset` and `instruction`; null after success, a null argument or a panic.
///
/// `fix` is an array of alternatives. Each is a fragment of an option file that would settle the
/// reason, with `null` for a value that the caller must choose.
#[unsafe(no_mangle)]
pub extern "C" fn spv2wgsl_diagnostics(result: Option<&Outcome>) -> *const c_char {
    address(result.and_then(Outcome::failure).and_then(|failure| failure.diagnostics.as_ref()))
}

/// Frees a result and its strings. Like `free`, it does nothing with null.
#[unsafe(no_mangle)]
pub extern "C" fn spv2wgsl_free(result: Option<Box<Outcome>>) {
    drop(result);
}

fn address(text: Option<&CString>) -> *const c_char {
    text.map_or(ptr::null(), |text| text.as_ptr())
}

/// `start` must be null, or point to `count` items that stay as they are for `'a`.
unsafe fn items<'a, T>(name: &str, start: *const T, count: usize) -> Result<&'a [T], Failure> {
    if start.is_null() {
        return Err(Failure::null(name));
    }
    // SAFETY: the caller's promise.
    Ok(unsafe { slice::from_raw_parts(start, count) })
}

/// `start` must be null, or point to a C string that stays as it is for `'a`.
unsafe fn text<'a>(start: *const c_char) -> Option<Cow<'a, str>> {
    // SAFETY: the caller's promise.
    (!start.is_null()).then(|| unsafe { CStr::from_ptr(start) }.to_string_lossy())
}

/// `json` must be null, or point to a C string.
unsafe fn read_options(json: *const c_char) -> Result<Options, Failure> {
    // SAFETY: the caller's promise.
    let json = unsafe { text(json) }.ok_or_else(|| Failure::null("options"))?;
    Ok(spv2wgsl::options_from_json(&json)?)
}
