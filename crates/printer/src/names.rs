//! Turns the names in a module into distinct WGSL identifiers.
//!
//! A name changes only if it must: a character that no identifier can have becomes `_`, a word that
//! WGSL or our output uses gains a trailing `_`, and a name that is in scope already gains `_1`, `_2`
//! and so on.

mod spelling;
mod words;

pub(crate) use words::Identifier;

use crate::buffer::Buffer;
use rustc_hash::FxHashMap;
use spelling::{RESERVED, Reserved, sanitize};
use words::Words;

/// What the name of every helper function starts with.
pub(crate) const HELPER_PREFIX: &str = "spv_";

/// What an identifier names, which decides what it must differ from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Global,
    /// It is free again after [`Names::release`].
    Local,
    /// Likewise; it differs only from the other members that are not released.
    Member,
}

#[derive(Clone, Copy, Default)]
struct Claim {
    taken: bool,
    /// The last suffix that was given to another of this name.
    suffix: u32,
}

pub(crate) struct Names {
    words: Words,
    /// By the hash of the name. Two names that collide only cost one a suffix.
    claims: FxHashMap<u64, Claim>,
    /// What to restore when a scope ends.
    undo: Vec<(u64, Claim)>,
    minify: bool,
}

impl Kind {
    fn key(self, hash: u64) -> u64 {
        if self == Self::Member { !hash } else { hash }
    }

    #[inline]
    fn is_barred_from(self, hash: u64) -> bool {
        RESERVED.get(&hash).is_some_and(|&reserved| reserved == Reserved::Keyword || self != Self::Member)
    }
}

impl Names {
    /// Names with room for about `count` identifiers.
    pub fn new(minify: bool, count: usize) -> Self {
        let count = count + 24;
        let claims = FxHashMap::with_capacity_and_hasher(count, Default::default());
        Self { words: Words::with_capacity(count), claims, undo: Vec::with_capacity(count), minify }
    }

    #[inline]
    pub fn print(&self, identifier: Identifier, out: &mut Buffer) {
        self.words.print(identifier, out);
    }

    pub fn text(&self, identifier: Identifier) -> String {
        let mut text = Buffer::with_capacity(words::CHUNK_BYTES);
        self.print(identifier, &mut text);
        text.into_string()
    }

    /// The point that [`Self::release`] goes back to.
    #[inline]
    pub fn mark(&self) -> usize {
        self.undo.len()
    }

    pub fn release(&mut self, mark: usize) {
        for (key, before) in self.undo.drain(mark..).rev() {
            if let Some(claim) = self.claims.get_mut(&key) {
                *claim = before;
            }
        }
    }

    /// A new identifier that is as close to `wanted` as can be, or else to `fallback`.
    pub fn declare(&mut self, kind: Kind, wanted: &str, fallback: &str) -> Identifier {
        let words = &mut self.words;
        let spelled = if self.minify { None } else { sanitize(words, wanted).or_else(|| sanitize(words, fallback)) };
        let mut stem = spelled.unwrap_or_else(|| words.add(""));
        let mut hash = words.hash(stem);
        if kind.is_barred_from(hash) || words.starts_with(stem, HELPER_PREFIX) {
            stem = words.extend(stem, b"_");
            hash = words.hash(stem);
        }
        let key = kind.key(hash);
        let claim = self.claims.entry(key).or_default();
        let before = *claim;
        if kind != Kind::Global {
            self.undo.push((key, before));
        }
        if !before.taken && !self.minify {
            claim.taken = true;
            return stem;
        }
        // The next suffix is nearly always free.
        claim.suffix += 1;
        let (identifier, suffix) = self.with_suffix(kind, stem, before.suffix + 1);
        if suffix > before.suffix + 1 {
            self.claims.insert(key, Claim { suffix, ..before });
        }
        identifier
    }

    /// Claims the stem with the first suffix from `suffix` on that is free. Returns that name and suffix.
    #[inline(never)]
    fn with_suffix(&mut self, kind: Kind, mut stem: Identifier, mut suffix: u32) -> (Identifier, u32) {
        if !self.minify && !self.words.ends_with(stem, b'_') {
            stem = self.words.extend(stem, b"_");
        }
        loop {
            let whole = if self.minify {
                self.words.extend(stem, &letters(suffix))
            } else {
                self.words.extend(stem, itoa::Buffer::new().format(suffix).as_bytes())
            };
            let hash = self.words.hash(whole);
            let claim = self.claims.entry(kind.key(hash)).or_default();
            // No reserved word ends in a suffix.
            if !(claim.taken || self.minify && kind.is_barred_from(hash)) {
                if kind != Kind::Global {
                    self.undo.push((kind.key(hash), *claim));
                }
                claim.taken = true;
                return (whole, suffix);
            }
            suffix += 1;
        }
    }
}

/// The short name of this number, from 1.
fn letters(mut number: u32) -> Vec<u8> {
    const LETTERS: &[u8; 52] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    let mut letters = Vec::new();
    while number > 0 {
        letters.push(LETTERS[(number - 1) as usize % LETTERS.len()]);
        number = (number - 1) / LETTERS.len() as u32;
    }
    letters
}

#[cfg(test)]
mod tests {
    use super::*;

    fn declared(names: &mut Names, wanted: &str) -> String {
        let identifier = names.declare(Kind::Global, wanted, "fallback");
        names.text(identifier)
    }

    #[test]
    fn a_suffix_follows_a_name_of_any_length() {
        let mut names = Names::new(false, 0);
        for length in 1..50 {
            let name: String = "Qwertyuiop".chars().cycle().take(length).collect();
            assert_eq!(declared(&mut names, &name), name);
            assert_eq!(declared(&mut names, &format!("{name}_2")), format!("{name}_2"));
            for suffix in [1].into_iter().chain(3..120) {
                assert_eq!(declared(&mut names, &name), format!("{name}_{suffix}"));
            }
        }
    }

    #[test]
    fn only_letters_and_digits_are_kept_wherever_they_are() {
        for (length, c) in (1..34).flat_map(|length| ('\0'..='\u{bf}').map(move |c| (length, c))) {
            let stem = "Q".repeat(length);
            let expected = match c {
                '(' => stem.clone(),
                _ if c.is_ascii_alphanumeric() => format!("{stem}{c}z"),
                _ => format!("{stem}_z"),
            };
            assert_eq!(declared(&mut Names::new(false, 0), &format!("{stem}{c}z")), expected);
        }
    }
}
