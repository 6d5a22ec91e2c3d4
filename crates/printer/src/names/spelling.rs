//! What WGSL allows an identifier to be.

use super::words::{CHUNK_BYTES, Chunk, Identifier, Words};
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reserved {
    Keyword,
    /// Only a member can have it.
    Predeclared,
}

/// By [`Words::hash`]. A name that collides with one only gains a needless `_`.
pub(super) static RESERVED: LazyLock<FxHashMap<u64, Reserved>> = LazyLock::new(|| {
    let hash = |text: &str| {
        let mut words = Words::default();
        let word = words.add(text);
        words.hash(word)
    };
    let shapes = (2..=4).flat_map(|n| (2..=4).map(move |m| format!("mat{n}x{m}")).chain([format!("vec{n}")]));
    let numeric = shapes.flat_map(|shape| ["", "f", "h", "i", "u"].map(|suffix| hash(&format!("{shape}{suffix}"))));
    let functions = Op::ALL.iter().filter(|op| op.spelling() == Spelling::Builtin).map(|op| op.name());
    let words = PREDECLARED.split(' ').chain(functions).chain(StorageFormat::ALL.iter().map(|format| format.as_str()));
    let predeclared = words.map(hash).chain(numeric).map(|hash| (hash, Reserved::Predeclared));
    predeclared.chain(KEYWORDS.split(' ').map(|word| (hash(word), Reserved::Keyword))).collect()
});

/// Letters that every version of Unicode allows in an identifier, and normalization leaves alone.
fn is_letter(c: char) -> bool {
    matches!(c, 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ɏ' | 'Α'..='Ρ' | 'Σ'..='ω' | 'Ѐ'..='ҁ')
        || matches!(c, 'ぁ'..='ゖ' | 'ァ'..='ヺ' | '一'..='龥' | '가'..='힣')
}

const fn each(byte: u8) -> Chunk {
    Chunk::from_le_bytes([byte; CHUNK_BYTES])
}

/// The top bit of each byte of an ASCII chunk that is in this range.
#[inline]
fn between(chunk: Chunk, first: u8, last: u8) -> Chunk {
    chunk.wrapping_add(each(0x80 - first)) & !chunk.wrapping_add(each(0x7f - last)) & each(0x80)
}

/// Adds the identifier that is closest to a name, if the name has anything to keep.
pub(super) fn sanitize(words: &mut Words, name: &str) -> Option<Identifier> {
    // Most names need no more than this, which works on a whole chunk at once.
    let mut is_plain = name.bytes().next()?.is_ascii_alphabetic();
    let word = words.add_mapped(name, |chunk| {
        is_plain &= chunk & each(0x80) | between(chunk, b'(', b'(') | between(chunk, b']', b']') == 0;
        let kept = between(chunk | each(0x20), b'a', b'z') | between(chunk, b'0', b'9');
        let kept = kept | (kept - (kept >> 7));
        chunk & kept | each(b'_') & !kept
    });
    if is_plain { Some(word) } else { sanitized(name).map(|text| words.add(&text)) }
}

#[cold]
fn sanitized(name: &str) -> Option<String> {
    // glslang appends a function's signature to its name.
    let name = name.split('(').next()?.trim_end_matches(']');
    let keeps = |c: char| if c.is_ascii() { c.is_ascii_alphanumeric() } else { is_letter(c) };
    let rest = name.trim_start_matches(|c| !keeps(c));
    // One leading underscore is allowed, and a digit needs one.
    let leading = (name.starts_with('_') || rest.starts_with(|c: char| c.is_ascii_digit())).then_some('_');
    (!rest.is_empty())
        .then(|| leading.into_iter().chain(rest.chars().map(|c| if keeps(c) { c } else { '_' })).collect())
}
