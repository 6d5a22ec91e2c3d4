//! Splits a binary, sound or not, into instructions.

use crate::HEADER_WORDS;
use spirv::Op;

/// The words of one instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instruction<'a> {
    offset: usize,
    /// Never empty.
    words: &'a [u32],
}

impl<'a> Instruction<'a> {
    pub(crate) fn new(offset: usize, words: &'a [u32]) -> Self {
        Self { offset, words }
    }

    /// Where it starts, in words from the start of the binary.
    pub fn offset(self) -> usize {
        self.offset
    }

    /// Its words, from the one that holds the opcode.
    pub fn words(self) -> &'a [u32] {
        self.words
    }

    /// Its words after the first.
    pub fn operands(self) -> &'a [u32] {
        &self.words[1..]
    }

    /// Its opcode, if that is a known one.
    pub fn op(self) -> Option<Op> {
        Op::from_u32(self.opcode())
    }

    /// The string that starts at this one of its [`operands`](Self::operands).
    pub fn string(self, operand: usize) -> Option<String> {
        read_string(self.operands().get(operand..)?).map(|(string, _)| string)
    }

    pub(crate) fn opcode(self) -> u32 {
        self.words[0] & 0xffff
    }

    /// Whether it has as many words as it claims.
    pub(crate) fn is_whole(self) -> bool {
        (self.words[0] >> 16) as usize == self.words.len()
    }
}

/// The instructions of a binary. If a word count is zero or runs past the end, all the remaining
/// words are the last instruction.
pub fn instructions(words: &[u32]) -> impl Iterator<Item = Instruction<'_>> {
    let mut offset = HEADER_WORDS;
    std::iter::from_fn(move || {
        let rest = words.get(offset..)?;
        let count = (rest.first()? >> 16) as usize;
        let instruction = Instruction::new(offset, rest.get(..count).filter(|_| count > 0).unwrap_or(rest));
        offset += instruction.words.len();
        Some(instruction)
    })
}

/// The terminated string that starts `words`, and the number of words that it takes.
pub(crate) fn read_string(words: &[u32]) -> Option<(String, usize)> {
    let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).take_while(|&byte| byte != 0).collect();
    let count = bytes.len() / 4 + 1;
    (count <= words.len()).then(|| (String::from_utf8_lossy(&bytes).into_owned(), count))
}

pub(crate) fn write_string(words: &mut Vec<u32>, string: &str) {
    let (whole, rest) = string.as_bytes().as_chunks();
    words.extend(whole.iter().copied().map(u32::from_le_bytes));
    words.push(rest.iter().rev().fold(0, |high, &byte| high << 8 | u32::from(byte)));
}
