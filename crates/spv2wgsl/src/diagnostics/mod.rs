//! Shows an [`Error`] against the input that caused it.
//!
//! ```
//! use spv2wgsl::{Input, diagnostics::explain};
//!
//! let input = Input::new(b"OpCapability Shader\nOpMemoryModel Logical GLSL");
//! let reports = explain(&input.binary().unwrap_err(), &input, "blur.spvasm");
//! assert!(reports[0].render().contains("blur.spvasm:2:23"));
//! ```

mod excerpt;
mod line_info;
mod printable;
mod report;

pub use excerpt::Lines;
pub use printable::printable;
pub use report::{Location, Report};

use crate::{
    Diagnostic, Error, Input,
    asm::{Disassembler, Instruction, instructions},
    input::Content,
};
use excerpt::Excerpt;
use line_info::LineInfo;

/// A report for each diagnostic of an error that came from `input`, which messages call `name`.
///
/// A report shows the first of these that there is: the source text that the module embeds, the
/// line of assembly, or the disassembled instruction with its neighbours.
pub fn explain(error: &Error, input: &Input<'_>, name: &str) -> Vec<Report> {
    if let Content::BadAssembly { text, error: cause } = &input.0 {
        let mut report = Report::new(error.kind().as_str(), name, &cause.message);
        let (excerpt, location) = Excerpt::of_span(name, text, cause.span.clone());
        (report.excerpt, report.location) = (Some(excerpt), Some(location));
        return vec![report];
    }
    let words = input.words();
    let instructions: Vec<_> = instructions(&words).collect();
    let module = Module {
        name,
        content: &input.0,
        instructions: &instructions,
        disassembler: Disassembler::new(&words),
        line_info: LineInfo::new(&instructions),
    };
    error.diagnostics().iter().map(|diagnostic| module.report(diagnostic)).collect()
}

struct Module<'a> {
    name: &'a str,
    content: &'a Content<'a>,
    instructions: &'a [Instruction<'a>],
    disassembler: Disassembler,
    line_info: LineInfo<'a>,
}

impl Module<'_> {
    fn report(&self, diagnostic: &Diagnostic) -> Report {
        let mut report = Report::new(diagnostic.kind.as_str(), self.name, &self.name_ids(&diagnostic.message));
        report.help = diagnostic.help.as_deref().map(|help| printable(&self.name_ids(help)));
        report.fix.clone_from(&diagnostic.fix);
        report.instruction.clone_from(&diagnostic.instruction);
        report.word_offset = diagnostic.word_offset;
        if let Some(offset) = diagnostic.word_offset {
            self.locate(&mut report, offset);
        }
        report
    }

    fn locate(&self, report: &mut Report, offset: u32) {
        let index = self.instructions.partition_point(|i| i.offset() + i.words().len() <= offset as usize);
        if self.instructions.get(index).is_none_or(|instruction| instruction.offset() > offset as usize) {
            return;
        }
        let (excerpt, location) = self.own_excerpt(index, offset);
        let Some(source) = self.line_info.line_of(index) else {
            (report.excerpt, report.location) = (Some(excerpt), location);
            return;
        };
        report.excerpt = match source.text.and_then(|text| Excerpt::of_source(text, &source.location)) {
            Some(source_excerpt) => {
                let place = location.map_or(format!("{}, word {offset}", report.input), |at| at.to_string());
                report.notes.push(format!("{place}: {}", excerpt.focus()));
                Some(source_excerpt)
            }
            None => {
                report.notes.push(format!("compiled from {}", source.location));
                Some(excerpt)
            }
        };
        report.location = Some(source.location);
    }

    /// The instruction in the input itself: its line of assembly, or its disassembly.
    fn own_excerpt(&self, index: usize, offset: u32) -> (Excerpt, Option<Location>) {
        if let Content::Assembly { text, assembly, .. } = self.content
            && let Some(span) = assembly.span(offset)
        {
            let (excerpt, location) = Excerpt::of_span(self.name, text, span);
            return (excerpt, Some(location));
        }
        (Excerpt::of_disassembly(self.name, &self.disassembler, self.instructions, index), None)
    }

    /// Respells each id such as `%12` as the excerpt does. The assembler renumbers even numeric ids.
    fn name_ids(&self, message: &str) -> String {
        let mut parts = message.split('%');
        let mut named = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let rest = part.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
            let word = &part[..part.len() - rest.len()];
            named += &word.parse().ok().and_then(|id| self.id(id)).unwrap_or_else(|| format!("%{word}"));
            named += rest;
        }
        named
    }

    fn id(&self, id: u32) -> Option<String> {
        match self.content {
            Content::Assembly { text, assembly, .. } => Some(text[assembly.id_span(id)?].to_owned()),
            _ => Some(self.disassembler.id(id)),
        }
    }
}
