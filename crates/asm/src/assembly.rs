//! What the assembler takes and returns.

use std::{fmt, ops::Range};

/// A version of SPIR-V.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    /// The number before the dot.
    pub major: u8,
    /// The number after the dot.
    pub minor: u8,
}

impl Version {
    /// Version `major.minor`.
    pub const fn new(major: u8, minor: u8) -> Self {
        Self { major, minor }
    }

    /// Reads text such as `1.3`.
    pub fn parse(text: &str) -> Option<Self> {
        let (major, minor) = text.split_once('.')?;
        Some(Self::new(major.parse().ok()?, minor.parse().ok()?))
    }

    pub(crate) fn to_word(self) -> u32 {
        u32::from_be_bytes([0, self.major, self.minor, 0])
    }

    pub(crate) fn from_word(word: u32) -> Self {
        let [_, major, minor, _] = word.to_be_bytes();
        Self::new(major, minor)
    }
}

/// 1.3, the version of Vulkan 1.1.
impl Default for Version {
    fn default() -> Self {
        Self::new(1, 3)
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.major, self.minor)
    }
}

/// An assembled module, and where its parts are in the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assembly {
    /// The binary, header included.
    pub words: Vec<u32>,
    /// The word offset and the text of each instruction, in order.
    pub(crate) instructions: Vec<(usize, Range<usize>)>,
    /// The first mention of each id, from id 1 up.
    pub(crate) ids: Vec<Range<usize>>,
}

impl Assembly {
    /// The binary as little-endian bytes.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.words.iter().flat_map(|word| word.to_le_bytes()).collect()
    }

    /// The bytes of the text that gave the instruction at, or around, this word.
    pub fn span(&self, word_offset: u32) -> Option<Range<usize>> {
        let word_offset = word_offset as usize;
        let started = self.instructions.partition_point(|(start, _)| *start <= word_offset);
        let (_, span) = self.instructions[..started].last()?;
        (word_offset < self.words.len()).then(|| span.clone())
    }

    /// The bytes of the text that first mention this id. Ids are numbered in order of mention,
    /// so `%7` in the text need not be id 7.
    pub fn id_span(&self, id: u32) -> Option<Range<usize>> {
        self.ids.get((id as usize).checked_sub(1)?).cloned()
    }
}

/// Why text does not assemble.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AssemblyError {
    /// What is wrong. Text from the input appears with control characters escaped.
    pub message: String,
    /// The bytes of the text at fault.
    pub span: Range<usize>,
    /// The line that they start on, from 1.
    pub line: usize,
}

impl AssemblyError {
    pub(crate) fn new(text: &str, span: Range<usize>, message: String) -> Self {
        Self { message, line: text[..span.start].matches('\n').count() + 1, span }
    }
}

impl fmt::Display for AssemblyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

impl std::error::Error for AssemblyError {}
