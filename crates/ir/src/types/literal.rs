//! The digits of a float, in WGSL and in the IR text alike.

use crate::Scalar;
use std::fmt::Write;

/// Appends digits that Dawn and naga both read back as exactly this finite float.
pub fn write_float(out: &mut String, scalar: Scalar, bits: u64) {
    let exact = scalar.decode_float(bits);
    let (single, magnitude) = (exact as f32, exact.abs() as f32);
    // Writing to a string cannot fail.
    let _ = if magnitude < 1e7 && exact.fract() == 0.0 {
        out.extend(exact.is_sign_negative().then_some('-'));
        out.write_str(itoa::Buffer::new().format(magnitude as u32))
    } else if scalar.is_double() {
        write!(out, "{exact:?}")
    } else if scalar != Scalar::F32 {
        // Dawn converts a literal to f16 by truncating, so digits just below the exact value would give the wrong one.
        write!(out, "{exact}")
    } else if (1e-5..1e7).contains(&magnitude) {
        write!(out, "{single}")
    } else if (1e-20..1e38).contains(&magnitude) {
        write!(out, "{single:e}")
    } else {
        // Dawn reads a literal as a double first. At these extremes, the shortest digits of a few floats then round to
        // a neighbour, or exceed the largest.
        write!(out, "{exact:e}")
    };
}
