//! Turns the names in a module into distinct WGSL identifiers.
//!
//! A name changes only if it must: a character that no identifier can have becomes `_`, a word that
//! WGSL or our output uses gains a trailing `_`, and a name that is in scope already gains `_1`, `_2`
//! and so on.

use rustc_hash::FxHashMap;
use spv2wgsl_ir::{Op, Spelling};
use spv2wgsl_types::StorageFormat;
use std::sync::LazyLock;

/// WGSL's keywords and reserved words.
const KEYWORDS: &str = "alias break case const const_assert continue continuing default diagnostic discard else enable \
    false fn for if let loop override requires return struct switch true var while NULL Self abstract active alignas \
    alignof as asm asm_fragment async attribute auto await become binding_array cast catch class co_await co_return \
    co_yield coherent column_major common compile compile_fragment concept const_cast consteval constexpr constinit \
    crate debugger decltype delete demote demote_to_helper do dynamic_cast enum explicit export extends extern \
    external fallthrough filter final finally friend from fxgroup get goto groupshared highp impl implements import \
    inline instanceof interface layout lowp macro macro_rules match mediump meta mod module move mut mutable \
    namespace new nil noexcept noinline nointerpolation non_coherent noncoherent noperspective null nullptr of \
    operator package packoffset partition pass patch pixelfragment precise precision premerge priv protected pub \
    public readonly ref regardless register reinterpret_cast require resource restrict self set shared sizeof smooth \
    snorm static static_assert static_cast std subroutine super target template this thread_local throw trait try \
    type typedef typeid typename typeof union unless unorm unsafe unsized use using varying virtual volatile wgsl \
    where with writeonly yield";

/// The predeclared names that we print, besides built-in functions, formats, vectors and matrices.
const PREDECLARED: &str = "bool i32 u32 f32 f16 array atomic ptr bitcast function private workgroup uniform storage \
    immediate read write read_write sampler sampler_comparison texture_1d texture_2d texture_2d_array texture_3d \
    texture_cube texture_cube_array texture_multisampled_2d texture_depth_2d texture_depth_2d_array texture_depth_cube \
    texture_depth_cube_array texture_depth_multisampled_2d texture_storage_1d texture_storage_2d \
    texture_storage_2d_array texture_storage_3d countLeadingZeros quantizeToF16";

/// What the name of every helper function starts with.
pub(crate) const HELPER_PREFIX: &str = "spv_";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reserved {
    Keyword,
    /// Only a member can have it.
    Predeclared,
}

static RESERVED: LazyLock<FxHashMap<u64, Reserved>> = LazyLock::new(|| {
    let shapes = (2..=4).flat_map(|n| (2..=4).map(move |m| format!("mat{n}x{m}")).chain([format!("vec{n}")]));
    let numeric = shapes.flat_map(|shape| ["", "f", "h", "i", "u"].map(|suffix| hash(&format!("{shape}{suffix}"))));
    let functions = Op::ALL.iter().filter(|op| op.spelling() == Spelling::Builtin).map(|op| op.name());
    let words = PREDECLARED.split(' ').chain(functions).chain(StorageFormat::ALL.iter().map(|format| format.as_str()));
    let predeclared = words.map(hash).chain(numeric).map(|hash| (hash, Reserved::Predeclared));
    predeclared.chain(KEYWORDS.split(' ').map(|word| (hash(word), Reserved::Keyword))).collect()
});

/// A hash that is the same on every machine. Two names that collide only cost one a suffix.
#[inline]
fn hash(text: &str) -> u64 {
    let mix = |hash: u64, word: u64| (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
    let (words, rest) = text.as_bytes().as_chunks();
    let last = rest.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
    mix(words.iter().fold(text.len() as u64, |hash, &word| mix(hash, u64::from_le_bytes(word))), last)
}

/// For each byte, whether it is an ASCII letter, a digit or `_`.
static IS_WORD: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0u8);
    while byte < 128 {
        table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_';
        byte += 1;
    }
    table
};

/// Letters that every version of Unicode allows in an identifier, and normalization leaves alone.
fn is_letter(c: char) -> bool {
    matches!(c, 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ɏ' | 'Α'..='Ρ' | 'Σ'..='ω' | 'Ѐ'..='ҁ')
        || matches!(c, 'ぁ'..='ゖ' | 'ァ'..='ヺ' | '一'..='龥' | '가'..='힣')
}

/// An identifier, as a range of the text that its [`Names`] holds.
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
    text: String,
    claims: FxHashMap<u64, Claim>,
    /// What to restore when a scope ends.
    undo: Vec<(u64, Claim)>,
    minify: bool,
}

impl Names {
    pub fn new(minify: bool) -> Self {
        let claims = FxHashMap::with_capacity_and_hasher(56, Default::default());
        Self { text: String::with_capacity(512), claims, undo: Vec::with_capacity(32), minify }
    }

    #[inline]
    pub fn text(&self, identifier: Identifier) -> &str {
        &self.text[identifier.start as usize..identifier.end as usize]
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
        let start = self.text.len();
        if !self.minify && !self.push_sanitized(wanted) {
            self.push_sanitized(fallback);
        }
        let key = |hash: u64| if kind == Kind::Member { !hash } else { hash };
        let is_reserved = |hash: u64| {
            RESERVED.get(&hash).is_some_and(|&reserved| reserved == Reserved::Keyword || kind != Kind::Member)
        };
        let mut stem = hash(&self.text[start..]);
        if is_reserved(stem) || self.text[start..].starts_with(HELPER_PREFIX) {
            self.text.push('_');
            stem = hash(&self.text[start..]);
        }
        let (stem, stem_end) = (key(stem), self.text.len());
        let claim = self.claims.entry(stem).or_default();
        let before = *claim;
        if kind != Kind::Global {
            self.undo.push((stem, before));
        }
        if !before.taken && !self.minify {
            claim.taken = true;
            return Identifier { start: start as u32, end: stem_end as u32 };
        }
        for suffix in before.suffix + 1.. {
            self.text.truncate(stem_end);
            self.push_suffix(suffix, start);
            let whole = hash(&self.text[start..]);
            let claim = self.claims.entry(key(whole)).or_default();
            if !claim.taken && !is_reserved(whole) {
                self.undo.extend((kind != Kind::Global).then_some((key(whole), *claim)));
                claim.taken = true;
                self.claims.insert(stem, Claim { suffix, ..before });
                break;
            }
        }
        Identifier { start: start as u32, end: self.text.len() as u32 }
    }

    fn push_suffix(&mut self, mut suffix: u32, start: usize) {
        const LETTERS: &[u8; 52] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
        if !self.minify {
            if !self.text[start..].ends_with('_') {
                self.text.push('_');
            }
            return self.text.push_str(itoa::Buffer::new().format(suffix));
        }
        while suffix > 0 {
            self.text.push(LETTERS[(suffix - 1) as usize % LETTERS.len()].into());
            suffix = (suffix - 1) / LETTERS.len() as u32;
        }
    }

    /// Returns whether the name had anything to keep.
    fn push_sanitized(&mut self, name: &str) -> bool {
        if name.is_empty() {
            return false;
        } else if name.as_bytes()[0].is_ascii_alphabetic() && name.bytes().all(|byte| IS_WORD[usize::from(byte)]) {
            self.text.push_str(name);
            return true;
        }
        // glslang appends a function's signature to its name.
        let name = name[..name.bytes().position(|byte| byte == b'(').unwrap_or(name.len())].trim_end_matches(']');
        let keeps = |c: char| if c.is_ascii() { c.is_ascii_alphanumeric() } else { is_letter(c) };
        let rest = name.trim_start_matches(|c| !keeps(c));
        if rest.is_empty() {
            return false;
        }
        // One leading underscore is allowed, and a digit needs one.
        if name.starts_with('_') || rest.starts_with(|c: char| c.is_ascii_digit()) {
            self.text.push('_');
        }
        for (index, word) in rest.split(|c| c != '_' && !keeps(c)).enumerate() {
            self.text.extend((index > 0).then_some('_'));
            self.text.push_str(word);
        }
        true
    }
}
