//! Conversions, bit casts and packing.

use super::check::Check;
use super::values;
use crate::ty::Scalar::{Float, Signed, Unsigned};
use crate::ty::{Bits, F32, I32, Scalar, U32, float_value};

const WIDTHS: [u32; 4] = [8, 16, 32, 64];

pub fn from_integer(width: u32) -> Vec<Check> {
    let pool = &values::integers(width)[..];
    let mut checks = Vec::new();
    for (from, lanes) in [(Unsigned(width), 1), (Signed(width), 1), (Unsigned(width), 3), (Signed(width), 4)] {
        let operand = [(from.lanes(lanes), pool)];
        for other in WIDTHS.into_iter().filter(|&other| other != width) {
            let conversions =
                [("OpUConvert", Unsigned(other)), ("OpSConvert", Unsigned(other)), ("OpSConvert", Signed(other))];
            checks.extend(conversions.map(|(name, to)| Check::lanewise(name, to.lanes(lanes), &operand, |_| true)));
        }
        for (float, limit) in [(32, u64::MAX), (16, 60_000)] {
            let to = Float(float).lanes(lanes);
            let magnitude = |bits| from.signed_value(bits).unsigned_abs();
            checks.push(Check::lanewise("OpConvertUToF", to, &operand, |v| v[0] <= limit).inexact(float));
            checks.push(Check::lanewise("OpConvertSToF", to, &operand, |v| magnitude(v[0]) <= limit).inexact(float));
        }
    }
    for (lanes, other) in (1..=4).flat_map(|lanes| WIDTHS.map(|other| (lanes, other))) {
        let bits = lanes * width;
        if bits.is_multiple_of(other) && bits / other <= 4 {
            for (from, to) in [(Unsigned(width), Signed(other)), (Signed(width), Unsigned(other))] {
                checks
                    .push(Check::sampled("OpBitcast", to.lanes(bits / other), &[(from.lanes(lanes), pool)], |_| true));
            }
        }
    }
    checks
}

pub fn from_float(width: u32) -> Vec<Check> {
    let mut pool = values::ordinary_floats();
    pool.extend(values::floats(&[127.5, -128.5, 255.5, 32752.0, -32768.0, 65504.0]));
    let narrow = pool.clone();
    if width >= 32 {
        // The last floats below the ends of the 32- and 64-bit ranges, and some between.
        let below = |power: i32| 2f32.powi(power).next_down();
        pool.extend(values::floats(&[below(31), below(32), below(63), below(64), 2f32.powi(32), 1e12, -1e12]));
        pool.extend(values::floats(&[-2f32.powi(31), -2f32.powi(63)]));
    }
    let mut checks = Vec::new();
    for lanes in [1, 4] {
        let from = Float(width).lanes(lanes);
        for to in WIDTHS {
            let whole = |v: &[Bits]| f64::from(float_value(v[0])).trunc();
            let half = 2f64.powi(to as i32 - 1);
            checks.push(Check::lanewise("OpConvertFToU", from.with(Unsigned(to)), &[(from, &pool)], |v| {
                (0.0..2.0 * half).contains(&whole(v))
            }));
            for result in [from.with(Signed(to)), from.with(Unsigned(to))] {
                checks.push(Check::lanewise("OpConvertFToS", result, &[(from, &pool)], |v| {
                    (-half..half).contains(&whole(v))
                }));
            }
        }
        let other = from.with(Float(if width == 32 { 16 } else { 32 }));
        checks.push(Check::lanewise("OpFConvert", other, &[(from, &narrow)], |_| true));
        if width == 32 {
            checks.push(Check::lanewise("OpQuantizeToF16", from, &[(from, &narrow)], |_| true));
        }
    }
    float_bit_casts(&mut checks, width);
    checks
}

/// To doubles and from them.
pub fn with_doubles() -> Vec<Check> {
    let (mut checks, floats) = (from_float(64), &values::ordinary_floats()[..]);
    for (lanes, width) in [1, 3].into_iter().flat_map(|lanes| WIDTHS.map(|width| (lanes, width))) {
        let (double, pool) = (Float(64).lanes(lanes), &values::integers(width)[..]);
        for (name, from) in [("OpConvertUToF", Unsigned(width)), ("OpConvertSToF", Signed(width))] {
            checks.push(Check::lanewise(name, double, &[(from.lanes(lanes), pool)], |_| true).inexact(64));
        }
    }
    let (double, half, words) = (Float(64).lanes(1), Float(16).lanes(1), U32.lanes(2));
    checks.extend([
        Check::lanewise("OpFConvert", half, &[(double, floats)], |_| true),
        Check::lanewise("OpFConvert", double, &[(half, floats)], |_| true),
        Check::sampled("UnpackDouble2x32", words, &[(double, floats)], |_| true),
        Check::sampled("PackDouble2x32", double, &[(words, &[0x3ff8_0000, 0xc041_3a3b])], |_| true),
    ]);
    checks
}

fn float_bit_casts(checks: &mut Vec<Check>, width: u32) {
    let floats = values::floats(&[0.125, -0.25, 1.0, -1.5, 7.25, -100.25]);
    for (lanes, other) in (1..=4).flat_map(|lanes| WIDTHS.map(|other| (lanes, other))) {
        let bits = lanes * width;
        if bits.is_multiple_of(other) && bits / other <= 4 {
            let float = Float(width).lanes(lanes);
            let integer = if lanes % 2 == 0 { Unsigned(other) } else { Signed(other) }.lanes(bits / other);
            // Any of these bytes on top makes a normal float of any width.
            let patterns =
                [0x3c41_c243_b845_4647, 0xc041_3a3b_4448_bdbe].map(|bits| integer.scalar.unsigned_value(bits));
            checks.push(Check::sampled("OpBitcast", integer, &[(float, &floats)], |_| true));
            checks.push(Check::sampled("OpBitcast", float, &[(integer, &patterns)], |_| true));
        }
    }
}

pub fn packing() -> Vec<Check> {
    // None falls half way between two codes.
    let floats = &values::floats(&[0.0, 1.0, -1.0, 0.25, -0.25, 0.125, 0.875, -0.625, 2.0, -3.0])[..];
    let (words, halves) = (&values::integers(32)[..], &[0, 0x3c00_bc00, 0x7bff_0400, 0xc248_3555][..]);
    let forms = [
        ("PackSnorm4x8", "UnpackSnorm4x8", 4, words),
        ("PackUnorm4x8", "UnpackUnorm4x8", 4, words),
        ("PackSnorm2x16", "UnpackSnorm2x16", 2, words),
        ("PackUnorm2x16", "UnpackUnorm2x16", 2, words),
        ("PackHalf2x16", "UnpackHalf2x16", 2, halves),
    ];
    let mut checks = Vec::new();
    for (pack, unpack, lanes, packed) in forms {
        for word in [U32, I32].map(|scalar: Scalar| scalar.lanes(1)) {
            checks.push(Check::sampled(pack, word, &[(F32.lanes(lanes), floats)], |_| true));
            checks.push(Check {
                tolerance: 1e-6,
                ..Check::sampled(unpack, F32.lanes(lanes), &[(word, packed)], |_| true)
            });
        }
    }
    checks
}
