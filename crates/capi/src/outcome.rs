//! A translation or a failure, as the C strings that the caller will read.

use spv2wgsl::{Error, ErrorKind, HostLayout, Pipeline, Translation};
use std::ffi::CString;
use std::panic::{self, UnwindSafe};

/// How a translation ended. Later releases may add errors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub enum Status {
    /// There is a shader, a pipeline or a layout.
    Ok = 0,
    /// A pointer was null.
    NullArgument = 1,
    /// The translator has a bug. It is still safe to use.
    Internal = 2,
    /// The input is some other kind of file, or is empty.
    NotSpirv = 3,
    /// The module is damaged, or breaks a rule of SPIR-V.
    Malformed = 4,
    /// The module needs something that WebGPU lacks.
    Unsupported = 5,
    /// The module is past a limit of the translator or of WGSL.
    Limit = 6,
    /// The option file is invalid, or an option does not fit the module.
    InvalidOption = 7,
    /// Two resources would get the same group and binding.
    BindingCollision = 8,
}

impl From<ErrorKind> for Status {
    fn from(kind: ErrorKind) -> Self {
        match kind {
            ErrorKind::NotSpirv | ErrorKind::Assembly => Self::NotSpirv,
            ErrorKind::Malformed => Self::Malformed,
            ErrorKind::Unsupported => Self::Unsupported,
            ErrorKind::Limit => Self::Limit,
            ErrorKind::InvalidOption => Self::InvalidOption,
            ErrorKind::BindingCollision => Self::BindingCollision,
            _ => Self::Internal,
        }
    }
}

/// A translated shader, a pipeline or a layout, or the reason that there is none.
pub struct Outcome(Result<Product, Failure>);

impl Outcome {
    pub(crate) fn shader(&self) -> Option<&Shader> {
        if let Ok(Product::Shader(shader)) = &self.0 { Some(shader) } else { None }
    }

    pub(crate) fn pipeline(&self) -> Option<&CString> {
        if let Ok(Product::Pipeline(json)) = &self.0 { Some(json) } else { None }
    }

    pub(crate) fn layout(&self) -> Option<&CString> {
        if let Ok(Product::Layout(json)) = &self.0 { Some(json) } else { None }
    }

    pub(crate) fn failure(&self) -> Option<&Failure> {
        self.0.as_ref().err()
    }

    pub(crate) fn status(&self) -> Status {
        self.failure().map_or(Status::Ok, |failure| failure.status)
    }
}

pub(crate) enum Product {
    Shader(Shader),
    Pipeline(CString),
    Layout(CString),
}

impl Product {
    pub fn layout(layout: &HostLayout) -> Result<Self, Error> {
        Ok(Self::Layout(c_string(&spv2wgsl::layout_to_json(layout)?)))
    }
}

pub(crate) struct Shader {
    pub wgsl: CString,
    pub reflection: CString,
}

impl From<Translation> for Product {
    fn from(translation: Translation) -> Self {
        Self::Shader(Shader { wgsl: c_string(&translation.wgsl), reflection: json(&translation.reflection) })
    }
}

impl From<Pipeline> for Product {
    fn from(pipeline: Pipeline) -> Self {
        Self::Pipeline(json(&pipeline))
    }
}

#[derive(Clone)]
pub(crate) struct Failure {
    pub status: Status,
    pub message: CString,
    pub diagnostics: Option<CString>,
}

impl Failure {
    pub fn null(argument: &str) -> Self {
        Self { status: Status::NullArgument, message: c_string(&format!("`{argument}` is null")), diagnostics: None }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let diagnostics = Some(json(&error.diagnostics()));
        Self { status: error.kind().into(), message: c_string(&error.to_string()), diagnostics }
    }
}

/// Runs `work`. If it fails or panics, every outcome is that failure.
pub(crate) fn catch<T: Into<Product>, const N: usize>(
    work: impl FnOnce() -> Result<[T; N], Failure> + UnwindSafe,
) -> [Box<Outcome>; N] {
    let products = panic::catch_unwind(|| Ok(work()?.map(T::into))).unwrap_or_else(|_| {
        let message = c"the translator panicked; please report this module".into();
        Err(Failure { status: Status::Internal, message, diagnostics: None })
    });
    match products {
        Ok(products) => products.map(|product| Box::new(Outcome(Ok(product)))),
        Err(failure) => std::array::from_fn(|_| Box::new(Outcome(Err(failure.clone())))),
    }
}

/// A message can quote a key of the option file, and JSON can spell a NUL.
fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "\\0")).expect("no NUL is left")
}

fn json(value: &impl serde::Serialize) -> CString {
    c_string(&serde_json::to_string(value).expect("reflection and diagnostics are plain data"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_internal_error() {
        let outcomes = catch::<Translation, 2>(|| panic!("a bug"));
        assert_eq!(outcomes.map(|outcome| outcome.status()), [Status::Internal; 2]);
    }

    #[test]
    fn every_kind_of_error_has_a_status() {
        for &kind in ErrorKind::ALL {
            assert_eq!(Status::from(kind) == Status::Internal, kind == ErrorKind::Internal, "{kind}");
        }
    }
}
