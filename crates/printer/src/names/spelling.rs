//! What WGSL allows an identifier to be.

use crate::templates::TEMPLATES;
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
    i16 u16 i64 u64 f64 task_payload \
    immediate read write read_write sampler sampler_comparison texture_1d texture_2d texture_2d_array texture_3d \
    texture_cube texture_cube_array texture_multisampled_2d texture_depth_2d texture_depth_2d_array texture_depth_cube \
    texture_depth_cube_array texture_depth_multisampled_2d texture_storage_1d texture_storage_2d \
    texture_storage_2d_array texture_storage_3d acceleration_structure ray_query vertex_return RayDesc RayIntersection";

/// naga reads these as its own constants, whatever a module declares.
const NAGA_LITERALS: &str = "RAY_FLAG_NONE RAY_FLAG_FORCE_OPAQUE RAY_FLAG_FORCE_NO_OPAQUE RAY_FLAG_CULL_OPAQUE \
    RAY_FLAG_SKIP_CLOSEST_HIT_SHADER RAY_FLAG_CULL_BACK_FACING RAY_FLAG_CULL_FRONT_FACING RAY_FLAG_CULL_NO_OPAQUE \
    RAY_FLAG_TERMINATE_ON_FIRST_HIT RAY_FLAG_SKIP_TRIANGLES RAY_FLAG_SKIP_AABBS RAY_QUERY_INTERSECTION_NONE \
    RAY_QUERY_INTERSECTION_TRIANGLE RAY_QUERY_INTERSECTION_GENERATED RAY_QUERY_INTERSECTION_AABB";

/// The variables that naga's MSL declares for a step of a ray query. They would hide its operands.
pub(super) const RAY_QUERY_LOCALS: &str =
    "desc params cull_mode force_opacity ray invalid_nan_infs invalid_t invalid_dir t current_max_t";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reserved {
    Keyword,
    /// A predeclared name, which a declaration would hide. Only a struct member can have it.
    Predeclared,
}

/// FNV-1a, which is the same on every machine.
pub(super) fn hash(name: &str) -> u64 {
    name.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// The words that an identifier must avoid, by [`hash`]. A name that collides with one only gains a needless `_`.
pub(super) static RESERVED: LazyLock<FxHashMap<u64, Reserved>> = LazyLock::new(|| {
    let shapes = (2..=4).flat_map(|n| (2..=4).map(move |m| format!("mat{n}x{m}")).chain([format!("vec{n}")]));
    let numeric = shapes.flat_map(|shape| ["", "f", "h", "i", "u"].map(|suffix| hash(&format!("{shape}{suffix}"))));
    let functions = Op::ALL.iter().filter(|op| op.spelling() == Spelling::Builtin).map(|op| op.name());
    let functions = functions.chain(TEMPLATES.iter().flat_map(|template| template.callees()));
    let names = PREDECLARED.split(' ').chain(NAGA_LITERALS.split(' '));
    let words = names.chain(functions).chain(StorageFormat::ALL.iter().map(|format| format.as_str()));
    let predeclared = words.map(hash).chain(numeric).map(|hash| (hash, Reserved::Predeclared));
    predeclared.chain(KEYWORDS.split(' ').map(|word| (hash(word), Reserved::Keyword))).collect()
});

/// Letters that every version of Unicode allows in an identifier, and normalization leaves alone.
fn is_letter(c: char) -> bool {
    matches!(c, 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ɏ' | 'Α'..='Ρ' | 'Σ'..='ω' | 'Ѐ'..='ҁ')
        || matches!(c, 'ぁ'..='ゖ' | 'ァ'..='ヺ' | '一'..='龥' | '가'..='힣')
}

/// Whether each byte is an ASCII letter, a digit or `_`.
static IS_PLAIN: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0u8);
    while byte.is_ascii() {
        table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_';
        byte += 1;
    }
    table
};

/// Appends the identifier that is closest to a name. Returns false, and appends nothing, if the name has no letter or
/// digit to keep.
pub(super) fn sanitize(name: &str, out: &mut String) -> bool {
    let keeps = |c: char| c.is_ascii_alphanumeric() || !c.is_ascii() && is_letter(c);
    let body = name.trim_start_matches(|c| !keeps(c) && c != '(');
    let Some(first) = body.bytes().next().filter(|&byte| byte != b'(') else { return false };
    // One leading underscore is allowed, and a digit needs one.
    if name.starts_with('_') || first.is_ascii_digit() {
        out.push('_');
    }
    let (plain, rest) = body.split_at(body.bytes().position(|byte| !IS_PLAIN[usize::from(byte)]).unwrap_or(body.len()));
    out.push_str(plain);
    if !rest.is_empty() {
        // glslang appends a function's signature to its name.
        let rest = rest.split_once('(').map_or(rest, |(before, _)| before);
        out.extend(rest.trim_end_matches(']').chars().map(|c| if keeps(c) { c } else { '_' }));
    }
    true
}
