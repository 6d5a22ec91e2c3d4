//! The few lines that a report shows: printable, and of bounded width.

use super::{Location, printable};
use crate::asm::{Disassembler, Instruction};
use codespan_reporting::files::{Error, Files};
use std::ops::Range;

/// How many lines are shown on each side of the one at fault.
pub(super) const CONTEXT_LINES: usize = 2;
const WIDEST: usize = 160;

/// The lines that a [`Report`](super::Report) shows, for a tool that draws them itself.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Lines {
    /// The file that they are from.
    pub file: String,
    /// The number of the first.
    pub first_line: usize,
    /// Their text up to the part at fault.
    pub before: String,
    /// The part at fault, which is within one line.
    pub marked: String,
    /// The rest, ending in a line break.
    pub after: String,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Excerpt {
    name: String,
    text: String,
    /// The bytes of each line in `text`.
    lines: Vec<Range<usize>>,
    first_line_number: usize,
    /// The bytes of `text` to underline.
    span: Range<usize>,
}

impl Excerpt {
    /// `lines` come with their numbers, and `span` is in the one at index `focus`.
    fn new(name: &str, lines: &[(usize, impl AsRef<str>)], focus: usize, span: Range<usize>) -> Self {
        let mut excerpt = Self { name: printable(name), ..Self::default() };
        // The renderer counts from the underlined line, so a jump in the numbers ends the context.
        let is_in_step = |&index: &usize| lines[index].0.checked_add(focus) == lines[focus].0.checked_add(index);
        for index in window(focus, lines.len()).filter(is_in_step) {
            let (line, start) = (lines[index].1.as_ref(), excerpt.text.len());
            if index == focus {
                excerpt.first_line_number = lines[focus].0 - excerpt.lines.len();
                excerpt.text += &tail(&line[..span.start]);
                excerpt.span.start = excerpt.text.len();
                excerpt.text += &head(&line[span.clone()]);
                excerpt.span.end = excerpt.text.len();
                excerpt.text += &head(&line[span.end..]);
            } else {
                excerpt.text += &head(line);
            }
            excerpt.text.push('\n');
            excerpt.lines.push(start..excerpt.text.len());
        }
        excerpt
    }

    /// The part of `span` that is on its first line, and where that is.
    pub fn of_span(name: &str, text: &str, span: Range<usize>) -> (Self, Location) {
        let lines: Vec<_> = (1..).zip(text.strip_suffix('\n').unwrap_or(text).split('\n')).collect();
        let before = &text[..span.start];
        let (focus, before) = (before.matches('\n').count(), before.rsplit('\n').next().unwrap_or_default());
        let end = lines[focus].1.len().min(before.len() + span.len());
        let location = Location { file: printable(name), line: focus + 1, column: Some(before.chars().count() + 1) };
        (Self::new(name, &lines, focus, before.len()..end), location)
    }

    /// A line of the source text that a module embeds, if the text has that line.
    pub fn of_source(text: &str, location: &Location) -> Option<Self> {
        let lines = numbered_lines(text, &location.file);
        // The last, because glslang puts lines of its own and `#line 1` before the source.
        let focus = lines.iter().rposition(|&(number, _)| number == location.line)?;
        let code = lines[focus].1.trim_end();
        let column = location.column.and_then(|column| code.char_indices().nth(column - 1));
        let start = column.map_or(code.len() - code.trim_start().len(), |(start, _)| start);
        Some(Self::new(&location.file, &lines, focus, start..code.len()))
    }

    /// An instruction and its neighbours, numbered from 1.
    pub fn of_disassembly(name: &str, disassembler: &Disassembler, all: &[Instruction<'_>], index: usize) -> Self {
        let shown = window(index, all.len());
        let focus = index - shown.start;
        let lines: Vec<_> = shown.map(|each| (each + 1, disassembler.instruction(all[each]))).collect();
        Self::new(&format!("{name} (disassembled)"), &lines, focus, 0..lines[focus].1.len())
    }

    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    pub fn to_lines(&self) -> Lines {
        let [before, marked, after] =
            [&self.text[..self.span.start], self.focus(), &self.text[self.span.end..]].map(String::from);
        Lines { file: self.name.clone(), first_line: self.first_line_number, before, marked, after }
    }

    /// The underlined text.
    pub fn focus(&self) -> &str {
        &self.text[self.span()]
    }
}

fn window(focus: usize, count: usize) -> Range<usize> {
    focus.saturating_sub(CONTEXT_LINES)..count.min(focus + CONTEXT_LINES + 1)
}

fn head(text: &str) -> String {
    text.char_indices().nth(WIDEST).map_or_else(|| printable(text), |(end, _)| printable(&text[..end]) + "...")
}

fn tail(text: &str) -> String {
    let cut = text.char_indices().nth_back(WIDEST);
    cut.map_or_else(|| printable(text), |(start, _)| format!("...{}", printable(&text[start..])))
}

/// The lines that belong to `file`, numbered as its `#line` directives say.
fn numbered_lines<'a>(text: &'a str, file: &str) -> Vec<(usize, &'a str)> {
    let (mut lines, mut number, mut is_in_file) = (Vec::new(), 1, true);
    for line in text.lines() {
        if let Some((next, named)) = line_directive(line) {
            number = next as usize;
            is_in_file = named.map_or(is_in_file, |named| named.replace(r"\\", r"\") == file);
        } else {
            lines.extend(is_in_file.then_some((number, line)));
            number = number.saturating_add(1);
        }
    }
    lines
}

fn line_directive(line: &str) -> Option<(u32, Option<&str>)> {
    let operands = line.trim_start().strip_prefix("#line")?;
    Some((operands.split_whitespace().next()?.parse().ok()?, operands.split('"').nth(1)))
}

impl<'a> Files<'a> for Excerpt {
    type FileId = ();
    type Name = &'a str;
    type Source = &'a str;

    fn name(&'a self, (): ()) -> Result<&'a str, Error> {
        Ok(&self.name)
    }

    fn source(&'a self, (): ()) -> Result<&'a str, Error> {
        Ok(&self.text)
    }

    fn line_index(&'a self, (): (), byte: usize) -> Result<usize, Error> {
        Ok(self.lines.partition_point(|line| line.end <= byte))
    }

    fn line_number(&'a self, (): (), index: usize) -> Result<usize, Error> {
        Ok(self.first_line_number.saturating_add(index))
    }

    fn line_range(&'a self, (): (), index: usize) -> Result<Range<usize>, Error> {
        self.lines.get(index).cloned().ok_or(Error::LineTooLarge { given: index, max: self.lines.len() })
    }
}
