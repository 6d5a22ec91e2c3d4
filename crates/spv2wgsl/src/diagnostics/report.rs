//! One problem, ready to print.

use super::{
    excerpt::{CONTEXT_LINES, Excerpt, Lines},
    printable,
};
use crate::Fix;
use codespan_reporting::{
    diagnostic::{Diagnostic, Label},
    term::{self, Config, termcolor::Buffer},
};
use std::fmt;

/// A place in a text file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Location {
    /// The file, as the module or the caller names it.
    pub file: String,
    /// The line, from 1.
    pub line: usize,
    /// The column, from 1, if it is known.
    pub column: Option<usize>,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)?;
        self.column.map_or(Ok(()), |column| write!(f, ":{column}"))
    }
}

/// What is wrong, where, and what to do. All its text is [`printable`].
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Report {
    /// The spelling of an [`ErrorKind`](crate::ErrorKind), or a kind of the caller's own.
    pub kind: &'static str,
    /// The name of the input.
    pub input: String,
    /// What is wrong.
    pub message: String,
    /// What to do about it.
    pub help: Option<String>,
    /// The options that would settle it, as in [`Diagnostic::fix`](crate::Diagnostic::fix). They are data, and not
    /// escaped; [`Report::with_remedy`] shows them.
    pub fix: Vec<Fix>,
    /// The line of source, if the module tells it; else the line of assembly, if the input is that.
    pub location: Option<Location>,
    /// Where the instruction at fault starts in the binary, in words.
    pub word_offset: Option<u32>,
    /// That instruction's opcode.
    pub instruction: Option<String>,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(super) excerpt: Option<Excerpt>,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(super) notes: Vec<String>,
    #[cfg_attr(feature = "serde", serde(skip))]
    remedy: Option<String>,
}

impl Report {
    /// A report on a whole input, so that a tool's own problems look like the translator's.
    pub fn new(kind: &'static str, input: &str, message: &str) -> Self {
        Self {
            kind,
            input: printable(input),
            message: printable(message),
            help: None,
            fix: Vec::new(),
            location: None,
            word_offset: None,
            instruction: None,
            excerpt: None,
            notes: Vec::new(),
            remedy: None,
        }
    }

    /// Says what to do.
    #[must_use]
    pub fn with_help(mut self, help: &str) -> Self {
        self.help = Some(printable(help));
        self
    }

    /// Adds a last line that spells `fix` as the tool's users would give it.
    #[must_use]
    pub fn with_remedy(mut self, remedy: &str) -> Self {
        self.remedy = Some(printable(remedy));
        self
    }

    /// Adds lines of detail.
    #[must_use]
    pub fn with_note(mut self, note: &str) -> Self {
        self.notes.push(note.lines().map(printable).collect::<Vec<_>>().join("\n"));
        self
    }

    /// The lines of source, assembly or disassembly that the report shows, if it points at any.
    pub fn lines(&self) -> Option<Lines> {
        self.excerpt.as_ref().map(Excerpt::to_lines)
    }

    /// The report as plain text, ending in a blank line.
    pub fn render(&self) -> String {
        self.render_into(Buffer::no_color())
    }

    /// The report with ANSI colours.
    pub fn render_ansi(&self) -> String {
        self.render_into(Buffer::ansi())
    }

    fn render_into(&self, mut buffer: Buffer) -> String {
        let notes = self.notes.iter().cloned().chain(self.help.iter().map(|help| format!("help: {help}")));
        let notes = notes.chain(self.remedy.iter().map(|remedy| format!("fix: {remedy}")));
        let diagnostic = Diagnostic::error().with_code(self.kind).with_notes(notes.collect());
        let diagnostic = match &self.excerpt {
            Some(excerpt) => diagnostic.with_message(&self.message).with_label(Label::primary((), excerpt.span())),
            None => diagnostic.with_message(format!("{}: {}", self.input, self.message)),
        };
        let config =
            Config { before_label_lines: CONTEXT_LINES, after_label_lines: CONTEXT_LINES, ..Config::default() };
        let empty = Excerpt::default();
        match term::emit_to_write_style(&mut buffer, &config, self.excerpt.as_ref().unwrap_or(&empty), &diagnostic) {
            Ok(()) => String::from_utf8_lossy(buffer.as_slice()).into_owned(),
            Err(_) => format!("error[{}]: {}: {}\n\n", self.kind, self.input, self.message),
        }
    }
}
