//! Stores identifiers in chunks of 16 bytes. Most fit in one, and so are hashed and copied with no loop or call.

use crate::buffer::Buffer;

/// Bytes as a little-endian number, padded with zeros.
pub(super) type Chunk = u128;

pub(super) const CHUNK_BYTES: usize = size_of::<Chunk>();

/// An identifier in some [`Words`].
#[derive(Clone, Copy, Default)]
pub(crate) struct Identifier {
    first_chunk: u32,
    len: u32,
}

impl Identifier {
    pub fn is_some(self) -> bool {
        self.len != 0
    }

    fn chunks(self) -> std::ops::Range<usize> {
        self.first_chunk as usize..self.first_chunk as usize + (self.len as usize).div_ceil(CHUNK_BYTES)
    }
}

/// At most a chunk of bytes.
#[inline]
fn chunk_of(bytes: &[u8]) -> Chunk {
    fn ends<const N: usize>(bytes: &[u8], read: impl Fn([u8; N]) -> u64) -> Option<Chunk> {
        let (first, last) = (read(*bytes.first_chunk()?), read(*bytes.last_chunk()?));
        Some(Chunk::from(first) | Chunk::from(last) << (8 * (bytes.len() - N)))
    }
    ends(bytes, u64::from_le_bytes)
        .or_else(|| ends(bytes, |word| u32::from_le_bytes(word).into()))
        .unwrap_or_else(|| bytes.iter().rev().fold(0, |word, &byte| word << 8 | u32::from(byte)).into())
}

/// The first `len` bytes of a chunk, where that is at least one.
#[inline]
fn first_bytes(chunk: Chunk, len: usize) -> Chunk {
    chunk & Chunk::MAX >> (8 * (CHUNK_BYTES - len))
}

#[derive(Default)]
pub(super) struct Words(Vec<Chunk>);

impl Words {
    pub fn with_capacity(count: usize) -> Self {
        Self(Vec::with_capacity(count))
    }

    /// Adds a word, with each chunk as `map` changes it.
    #[inline]
    pub fn add_mapped(&mut self, text: &str, mut map: impl FnMut(Chunk) -> Chunk) -> Identifier {
        let word = Identifier { first_chunk: self.0.len() as u32, len: text.len() as u32 };
        for piece in text.as_bytes().chunks(CHUNK_BYTES) {
            self.0.push(first_bytes(map(chunk_of(piece)), piece.len()));
        }
        word
    }

    pub fn add(&mut self, text: &str) -> Identifier {
        self.add_mapped(text, |chunk| chunk)
    }

    /// Puts at most a chunk of bytes after a word, in place of all that was added since. Returns the longer word.
    pub fn extend(&mut self, word: Identifier, bytes: &[u8]) -> Identifier {
        let (used, more) = (word.len as usize % CHUNK_BYTES, chunk_of(bytes));
        self.0.truncate(word.chunks().end);
        match self.0.last_mut().filter(|_| used > 0) {
            None => self.0.push(more),
            Some(last) => {
                *last = first_bytes(*last, used) | more << (8 * used);
                if used + bytes.len() > CHUNK_BYTES {
                    self.0.push(more >> (8 * (CHUNK_BYTES - used)));
                }
            }
        }
        Identifier { len: word.len + bytes.len() as u32, ..word }
    }

    /// A hash of the newest word that is the same on every machine.
    #[inline]
    pub fn hash(&self, newest: Identifier) -> u64 {
        let mix = |hash: u64, half: u64| (hash ^ half).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
        let chunks = self.0[newest.first_chunk as usize..].iter();
        chunks.fold(1, |hash, &chunk| mix(mix(hash, chunk as u64), (chunk >> 64) as u64))
    }

    pub fn ends_with(&self, word: Identifier, byte: u8) -> bool {
        let last_chunk = self.0[word.chunks()].last();
        last_chunk.is_some_and(|chunk| (chunk >> (8 * ((word.len as usize - 1) % CHUNK_BYTES))) as u8 == byte)
    }

    /// Whether a word starts with a prefix of less than a chunk.
    #[inline]
    pub fn starts_with(&self, word: Identifier, prefix: &str) -> bool {
        word.is_some() && first_bytes(self.0[word.first_chunk as usize], prefix.len()) == chunk_of(prefix.as_bytes())
    }

    #[inline]
    pub fn print(&self, word: Identifier, out: &mut Buffer) {
        match self.0.get(word.first_chunk as usize) {
            Some(chunk) if word.len as usize <= CHUNK_BYTES => out.push_first(&chunk.to_le_bytes(), word.len as usize),
            _ => self.print_long(word, out),
        }
    }

    #[inline(never)]
    fn print_long(&self, word: Identifier, out: &mut Buffer) {
        for (index, chunk) in self.0[word.chunks()].iter().enumerate() {
            out.push_first(&chunk.to_le_bytes(), CHUNK_BYTES.min(word.len as usize - index * CHUNK_BYTES));
        }
    }
}
