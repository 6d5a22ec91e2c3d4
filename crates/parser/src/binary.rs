//! The physical layout of a module: byte order, header, instructions and strings.

use spv2wgsl_ir::{Result, limit, limits, malformed};
use spv2wgsl_types::{Error, ErrorKind};
use std::borrow::Cow;
use std::ops::Range;
use std::sync::LazyLock;
use zerocopy::FromBytes;

pub(crate) const HEADER_WORDS: usize = 5;

/// Whether the bytes start with SPIR-V's magic number, in either byte order.
pub fn is_spirv(bytes: &[u8]) -> bool {
    let magic = spirv::MAGIC_NUMBER;
    bytes.starts_with(&magic.to_le_bytes()) || bytes.starts_with(&magic.to_be_bytes())
}

/// The words of a binary of either byte order. They are borrowed if the byte order and the alignment allow.
pub fn to_words(bytes: &[u8]) -> Result<Cow<'_, [u32]>> {
    if bytes.len() > limits::MODULE_BYTES {
        return Err(limit("the module's size in bytes", limits::MODULE_BYTES));
    }
    let (words, rest) = bytes.as_chunks();
    if !rest.is_empty() {
        return Err(malformed(format!("the binary's length, {} bytes, is not a multiple of 4", bytes.len()))
            .with_help(
                "it was cut short, or damaged by line-ending conversion: compile it again, and put `*.spv binary` in \
             .gitattributes",
            ));
    }
    Ok(match <[u32]>::ref_from_bytes(bytes) {
        Ok(words @ [spirv::MAGIC_NUMBER, ..]) => Cow::Borrowed(words),
        _ if bytes.starts_with(&spirv::MAGIC_NUMBER.to_be_bytes()) => {
            words.iter().copied().map(u32::from_be_bytes).collect()
        }
        _ => words.iter().copied().map(u32::from_le_bytes).collect(),
    })
}

pub(crate) fn cut_short(place: &str) -> Error {
    malformed(format!("the binary ends {place}")).with_help("the file was cut short: compile or copy it again")
}

/// Returns the id bound.
pub(crate) fn check_header(words: &[u32]) -> Result<u32> {
    if words.first() != Some(&spirv::MAGIC_NUMBER) {
        return Err(Error::new(ErrorKind::NotSpirv, "the input does not start with SPIR-V's magic number"));
    }
    let &[_, version, _, bound, _, _, ..] = words else { return Err(cut_short("before its first instruction")) };
    if words.len() > limits::MODULE_BYTES / 4 {
        return Err(limit("the module's size in bytes", limits::MODULE_BYTES));
    }
    match version.to_be_bytes() {
        [0, 1, 0..=6, 0] if bound as usize <= limits::ID_BOUND => Ok(bound),
        [0, 1, 0..=6, 0] => Err(limit("the id bound", limits::ID_BOUND).with_help("run `spirv-opt --compact-ids`")),
        [_, major, minor, _] => {
            Err(Error::new(ErrorKind::Unsupported, format!("SPIR-V {major}.{minor} is not one of 1.0 to 1.6")))
        }
    }
}

/// An instruction, read in place.
#[derive(Clone, Copy)]
pub(crate) struct Instruction<'a> {
    pub opcode: u16,
    pub offset: u32,
    pub operands: &'a [u32],
}

impl<'a> Instruction<'a> {
    #[inline]
    pub fn at(words: &'a [u32], offset: usize) -> Result<Self> {
        let first = words.get(offset).copied().unwrap_or_default();
        match words.get(offset + 1..offset + (first >> 16) as usize) {
            Some(operands) => Ok(Self { opcode: first as u16, offset: offset as u32, operands }),
            None => Err(bad_word_count(first >> 16).at(offset as u32)),
        }
    }

    /// The instructions at these offsets, up to the first that is not whole.
    pub fn each_in(words: &'a [u32], offsets: Range<usize>) -> impl Iterator<Item = Self> {
        let (end, mut rest) = (offsets.end, words.get(offsets).unwrap_or_default());
        std::iter::from_fn(move || {
            let (offset, first) = ((end - rest.len()) as u32, *rest.first()?);
            let operands = rest.get(1..(first >> 16) as usize)?;
            rest = &rest[1 + operands.len()..];
            Some(Self { opcode: first as u16, offset, operands })
        })
    }

    /// The offset of the next instruction.
    pub fn end(self) -> usize {
        self.offset as usize + 1 + self.operands.len()
    }

    pub fn is(self, op: spirv::Op) -> bool {
        self.opcode == op as u16
    }

    #[inline]
    pub fn op(self) -> Result<spirv::Op> {
        /// The opcodes of core SPIR-V, which `from_u32` would search for.
        static CORE: LazyLock<[Option<spirv::Op>; 512]> =
            LazyLock::new(|| std::array::from_fn(|opcode| spirv::Op::from_u32(opcode as u32)));
        let core = CORE.get(usize::from(self.opcode)).copied().flatten();
        core.map_or_else(|| known(spirv::Op::from_u32, self.opcode.into(), "opcode"), Ok)
    }

    pub fn word(self, index: usize) -> Result<u32> {
        self.operands.get(index).copied().ok_or_else(too_few_operands)
    }

    /// The first `N` operands, and the rest.
    pub fn split<const N: usize>(self) -> Result<([u32; N], &'a [u32])> {
        split(self.operands)
    }
}

#[cold]
fn bad_word_count(count: u32) -> Error {
    if count == 0 { malformed("an instruction has a word count of 0") } else { cut_short("inside an instruction") }
}

#[cold]
fn too_few_operands() -> Error {
    malformed("an operand is missing")
}

/// The first `N` words, and the rest.
pub(crate) fn split<const N: usize>(words: &[u32]) -> Result<([u32; N], &[u32])> {
    words.split_first_chunk().map(|(first, rest)| (*first, rest)).ok_or_else(too_few_operands)
}

/// Decodes an enumerant; `what` names its kind.
pub(crate) fn known<T>(decode: fn(u32) -> Option<T>, word: u32, what: &str) -> Result<T> {
    decode(word).ok_or_else(|| Error::new(ErrorKind::Unsupported, format!("{what} {word} is unknown")))
}

/// Copies a literal string into `bytes`, and returns the words after it.
pub(crate) fn string<'a>(words: &'a [u32], bytes: &mut Vec<u8>) -> Result<&'a [u32]> {
    bytes.clear();
    for (index, word) in words.iter().enumerate() {
        bytes.extend_from_slice(&word.to_le_bytes());
        // The padding after the terminating zero is zero too, so the string ends in the first word whose last byte is.
        if word >> 24 == 0 {
            bytes.truncate(bytes.len() - (word.leading_zeros() / 8) as usize);
            return Ok(&words[index + 1..]);
        }
    }
    Err(malformed("a string has no end"))
}
