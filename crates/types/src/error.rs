//! Why a module was refused.

use crate::Fix;
use std::fmt;

keyword_enum! {
    /// The class of a [`Diagnostic`], for code to match on.
    #[non_exhaustive]
    pub enum ErrorKind {
        /// The input is some other kind of file, or is empty.
        NotSpirv = "not-spirv",
        /// The input is SPIR-V assembly that does not assemble.
        Assembly = "assembly",
        /// The module is damaged, or breaks a rule of SPIR-V.
        Malformed = "malformed",
        /// The module needs something that WebGPU or the translator lacks, or a fact that only the caller knows.
        Unsupported = "unsupported",
        /// The module is past a limit of the translator or of WGSL.
        Limit = "limit",
        /// An option does not fit the module.
        InvalidOption = "invalid-option",
        /// Two resources would get the same group and binding.
        BindingCollision = "binding-collision",
        /// The translator has a fault of its own. Nothing is wrong with the module or the options.
        Internal = "internal",
    }
}

/// One reason for a refusal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Diagnostic {
    /// The class of the problem.
    pub kind: ErrorKind,
    /// What is wrong. Names from the module appear with control characters escaped.
    pub message: String,
    /// What to do about it.
    pub help: Option<String>,
    /// The options that would settle it. Several are alternatives, and there are none if only the shader can change.
    #[cfg_attr(feature = "serde", serde(default))]
    pub fix: Vec<Fix>,
    /// Where the instruction at fault starts, in 32-bit words from the start of the binary.
    pub word_offset: Option<u32>,
    /// That instruction's opcode, such as `OpImageRead`.
    pub instruction: Option<String>,
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        if let (Some(instruction), Some(offset)) = (&self.instruction, self.word_offset) {
            write!(f, " ({instruction} at word {offset})")?;
        }
        match &self.help {
            Some(help) => write!(f, "; {help}"),
            None => Ok(()),
        }
    }
}

/// A refusal: one or more [`Diagnostic`]s.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    // Never empty. One pointer wide, so that a `Result` is returned in registers.
    #[allow(clippy::box_collection)]
    diagnostics: Box<Vec<Diagnostic>>,
}

impl Error {
    /// The kind of the first diagnostic.
    pub fn kind(&self) -> ErrorKind {
        self.diagnostics[0].kind
    }

    /// Every reason found; at least one.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }
}

/// How the translator's own crates build an error.
#[doc(hidden)]
impl Error {
    /// An error with one diagnostic.
    #[cold]
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let message = message.into();
        let diagnostic =
            Diagnostic { kind, message, help: None, fix: Vec::new(), word_offset: None, instruction: None };
        Self { diagnostics: Box::new(vec![diagnostic]) }
    }

    /// Says what to do about the last diagnostic. It names an option as an option file does, never by its flag.
    #[must_use]
    pub fn with_help(mut self, help: impl Into<String>) -> Self {
        if let Some(last) = self.diagnostics.last_mut() {
            last.help = Some(help.into());
        }
        self
    }

    /// Offers one more way to settle the last diagnostic: `with_fix(|fix| fix.sample_count = Setting::Given(4))`.
    #[cold]
    #[must_use]
    pub fn with_fix(mut self, fill: impl FnOnce(&mut Fix)) -> Self {
        fill(self.add_fix());
        self
    }

    /// Apart from `with_fix`, of which there is a copy for each caller.
    fn add_fix(&mut self) -> &mut Fix {
        let last = self.diagnostics.len() - 1;
        let fixes = &mut self.diagnostics[last].fix;
        let index = fixes.len();
        fixes.push(Fix::default());
        &mut fixes[index]
    }

    /// Gives a position to each diagnostic that has none. Offset 0, in the header, is no position.
    #[cold]
    #[must_use]
    pub fn at(mut self, word_offset: u32) -> Self {
        for diagnostic in self.diagnostics.iter_mut() {
            diagnostic.word_offset = diagnostic.word_offset.or((word_offset != 0).then_some(word_offset));
        }
        self
    }

    /// Adds the diagnostics of `other` whose message is new.
    #[must_use]
    pub fn and(mut self, other: Error) -> Self {
        /// Enough for every real refusal, and a bound on what a hostile module can cost.
        const MOST: usize = 100;
        for diagnostic in *other.diagnostics {
            if self.diagnostics.len() < MOST && self.diagnostics.iter().all(|d| d.message != diagnostic.message) {
                self.diagnostics.push(diagnostic);
            }
        }
        self
    }

    /// The diagnostics, to add context to.
    pub fn diagnostics_mut(&mut self) -> &mut [Diagnostic] {
        &mut self.diagnostics
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, diagnostic) in self.diagnostics.iter().enumerate() {
            if index > 0 {
                f.write_str("\n")?;
            }
            diagnostic.fmt(f)?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}
