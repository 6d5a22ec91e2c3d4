//! Turns the names in a module into distinct WGSL identifiers.
//!
//! A name loses what a compiler has added to it. Beyond that it changes only if it must: a character that no identifier
//! can have becomes `_`, a word that WGSL or our output uses gains a trailing `_`, and a name that is in scope already
//! gains `_1`, `_2` and so on.

mod compilers;
mod spelling;

pub(crate) use compilers::{type_name, wrapped_type};

use rustc_hash::FxHashMap;
use spelling::{RAY_QUERY_LOCALS, RESERVED, Reserved, hash, sanitize};
use spv2wgsl_types::Feature;

/// What the name of every helper function starts with.
pub(crate) const HELPER_PREFIX: &str = "spv_";

/// What an identifier names, which decides what it must differ from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Global,
    /// A parameter, `let` or function variable. Its name is free again after [`Names::release`].
    Local,
    /// A struct member. Its name must differ only from those of the other members, and is released with them.
    Member,
}

/// An identifier that [`Names`] has handed out.
#[derive(Clone, Copy, Default)]
pub(crate) struct Identifier {
    start: u32,
    end: u32,
}

impl Identifier {
    pub fn is_some(self) -> bool {
        self.end != 0
    }
}

#[derive(Clone, Copy, Default)]
struct Claim {
    taken: bool,
    /// The last suffix that was given to another of this name.
    suffix: u32,
    /// The highest that any has had, in scope or not.
    highest: u32,
}

pub(crate) struct Names {
    /// The text of all identifiers, joined.
    text: String,
    /// The index of each name's claim, by its hash. If two names have one hash, the second only gets a needless suffix.
    indices: FxHashMap<u64, usize>,
    claims: Vec<Claim>,
    /// The claims to restore when a scope ends.
    undo: Vec<(usize, Claim)>,
    minify: bool,
    has_ray_queries: bool,
}

impl Kind {
    fn key(self, hash: u64) -> u64 {
        if self == Self::Member { !hash } else { hash }
    }

    fn is_barred_from(self, hash: u64) -> bool {
        RESERVED.get(&hash).is_some_and(|&reserved| reserved == Reserved::Keyword || self != Self::Member)
    }
}

impl Names {
    /// Names with room for about `count` identifiers.
    pub fn new(minify: bool, count: usize) -> Self {
        let count = count + 24;
        let indices = FxHashMap::with_capacity_and_hasher(count, Default::default());
        let (claims, undo) = (Vec::with_capacity(count), Vec::with_capacity(count));
        Self { text: String::with_capacity(16 * count), indices, claims, undo, minify, has_ray_queries: false }
    }

    pub fn text(&self, identifier: Identifier) -> &str {
        &self.text[identifier.start as usize..identifier.end as usize]
    }

    /// Whether a declaration in scope has exactly this name.
    pub fn is_taken(&self, name: &str) -> bool {
        self.indices.get(&hash(name)).is_some_and(|&index| self.claims[index].taken)
    }

    /// Keeps every declaration but a member from having this name.
    pub fn reserve(&mut self, name: &str) {
        let index = self.index_of(Kind::Global, hash(name));
        self.claim(Kind::Global, index);
    }

    /// Keeps the operands of ray queries from names that would be hidden on Metal.
    pub fn reserve_for_ray_queries(&mut self) {
        self.has_ray_queries = true;
        RAY_QUERY_LOCALS.split(' ').for_each(|name| self.reserve(name));
    }

    /// The point that [`Self::release`] goes back to.
    pub fn mark(&self) -> usize {
        self.undo.len()
    }

    pub fn release(&mut self, mark: usize) {
        for (index, before) in self.undo.drain(mark..).rev() {
            self.claims[index] = Claim { highest: self.claims[index].highest, ..before };
        }
    }

    /// A new identifier that is as close to `wanted` as can be, or else to `fallback`.
    pub fn declare(&mut self, kind: Kind, wanted: &str, fallback: &str) -> Identifier {
        let start = self.text.len();
        if !self.minify && !sanitize(compilers::without_prefix(wanted), &mut self.text) {
            sanitize(fallback, &mut self.text);
        }
        if Feature::RayQuery.is_built() && self.has_ray_queries && kind != Kind::Member {
            // naga drops trailing underscores, so they do not set a name apart from a reserved one.
            let bare = self.text[start..].trim_end_matches('_');
            if RAY_QUERY_LOCALS.split(' ').any(|name| name == bare) {
                self.text.truncate(start + bare.len());
            }
        }
        let mut stem = hash(&self.text[start..]);
        if kind.is_barred_from(stem) || self.text[start..].starts_with(HELPER_PREFIX) {
            self.text.push('_');
            stem = hash(&self.text[start..]);
        }
        let index = self.index_of(kind, stem);
        let before = self.claim(kind, index);
        if before.taken || self.minify {
            let suffix = self.add_suffix(kind, start, before);
            self.claims[index] = Claim { taken: true, suffix, highest: before.highest.max(suffix) };
        }
        Identifier { start: start as u32, end: self.text.len() as u32 }
    }

    #[inline]
    fn index_of(&mut self, kind: Kind, hash: u64) -> usize {
        *self.indices.entry(kind.key(hash)).or_insert_with(|| {
            self.claims.push(Claim::default());
            self.claims.len() - 1
        })
    }

    /// Marks a name as taken until its scope ends, and returns how it stood before.
    fn claim(&mut self, kind: Kind, index: usize) -> Claim {
        let before = self.claims[index];
        self.claims[index].taken = true;
        if kind != Kind::Global {
            self.undo.push((index, before));
        }
        before
    }

    /// Appends a suffix to the identifier that begins at `start`, trying each after the last that its stem was given
    /// until the result is free. Returns the one that it used.
    fn add_suffix(&mut self, kind: Kind, start: usize, stem: Claim) -> u32 {
        /// A source can have thousands of names with suffixes, and each scope would try them all again.
        const MOST_TRIES: u32 = 16;
        let mut suffix = stem.suffix + 1;
        if !self.minify && !self.text.ends_with('_') {
            self.text.push('_');
        }
        let stem_end = self.text.len();
        loop {
            self.text.truncate(stem_end);
            if self.minify {
                self.text.extend(letters(suffix));
            } else {
                self.text.push_str(itoa::Buffer::new().format(suffix));
            }
            let whole = hash(&self.text[start..]);
            let index = self.index_of(kind, whole);
            if !self.claims[index].taken && !kind.is_barred_from(whole) {
                self.claim(kind, index);
                return suffix;
            }
            suffix = 1 + if suffix - stem.suffix < MOST_TRIES { suffix } else { suffix.max(stem.highest) };
        }
    }
}

/// A short name for minified output, for a number from 1 up.
fn letters(mut number: u32) -> impl Iterator<Item = char> {
    const LETTERS: &[u8; 52] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    std::iter::from_fn(move || {
        let rest = number.checked_sub(1)?;
        number = rest / LETTERS.len() as u32;
        Some(char::from(LETTERS[rest as usize % LETTERS.len()]))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn declared(names: &mut Names, wanted: &str) -> String {
        let identifier = names.declare(Kind::Global, wanted, "fallback");
        names.text(identifier).to_owned()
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
    fn scopes_do_not_each_search_past_many_suffixes() {
        let mut names = Names::new(false, 0);
        declared(&mut names, "t");
        (1..=100).for_each(|suffix| _ = declared(&mut names, &format!("t_{suffix}")));
        for expected in ["t_101", "t_102"] {
            let (mark, identifier) = (names.mark(), names.declare(Kind::Local, "t", ""));
            assert_eq!(names.text(identifier), expected);
            names.release(mark);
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
