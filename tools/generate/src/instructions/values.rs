//! Pools of operand values.

use crate::ty::{Bits, Scalar, float_bits};

/// The ends of both ranges, the neighbours of zero and of the half width, and two patterns.
pub fn integers(width: u32) -> Vec<Bits> {
    let (sign, half) = (1u64 << (width - 1), 1u64 << (width / 2));
    let small = [0, 1, 2, 3, 7, -1, -2, -7].map(|value: i64| value as u64);
    let patterns = [0x1234_5678_9abc_def1, 0xdead_beef_cafe_f00d].map(|bits: u64| bits >> (64 - width));
    let all = small.into_iter().chain([sign, sign + 1, sign - 1, half, half - 1, sign + half]).chain(patterns);
    all.map(|bits| Scalar::Unsigned(width).unsigned_value(bits)).collect()
}

pub fn floats(values: &[f32]) -> Vec<Bits> {
    values.iter().copied().map(float_bits).collect()
}

/// Exact at either width, as are their sums. No product of two leaves the range of `f16`.
pub fn ordinary_floats() -> Vec<Bits> {
    floats(&[0.0, -0.0, 0.125, -0.25, 0.5, -0.5, 0.75, 1.0, -1.0, 1.5, -1.5, 2.0, 2.5, -2.75, 3.0, 7.25, -100.25])
}

/// Small enough that sums of a few products lose little to cancellation.
pub fn small_floats() -> Vec<Bits> {
    floats(&[0.0, 0.5, -0.5, 1.0, -1.0, 1.5, 2.0, -2.0])
}

pub fn any(scalar: Scalar) -> Vec<Bits> {
    match scalar {
        Scalar::Bool => vec![0, 1],
        Scalar::Float(_) => ordinary_floats(),
        _ => integers(scalar.width()),
    }
}
