//! The operations on 64-bit floats that are built from their bits.

use spv2wgsl_ir::{Builder, Op, Scalar, Value};

const EXPONENT: u64 = f64::INFINITY.to_bits();
const FRACTION_BITS: u64 = 52;
/// The stored exponent of the numbers from 0.5 up to 1.
const EXPONENT_OF_HALF: u64 = 1022;

fn bits_of(b: &mut Builder, x: Value) -> Value {
    b.bitcast(x, b.ty(x).with_scalar(Scalar::U64))
}

/// The test for narrower floats goes by way of `f32`, in which a large double is infinite too.
pub(super) fn is_infinite(b: &mut Builder, x: Value) -> Value {
    let bits = bits_of(b, x);
    let magnitude = b.binary_with(Op::And, bits, u64::MAX >> 1);
    b.compare_with(Op::Equal, magnitude, EXPONENT)
}

/// The fraction and the exponent. naga's `frexp` gives a 64-bit exponent, which Vulkan's cannot have.
pub(super) fn frexp(b: &mut Builder, x: Value) -> [Value; 2] {
    let (ty, magnitude) = (b.ty(x), b.unary(Op::Abs, x));
    let [least, scale] = [f64::MIN_POSITIVE, (1u64 << FRACTION_BITS) as f64].map(|number| b.float(ty, number));
    let (is_subnormal, scaled) = (b.compare(Op::Less, magnitude, least), b.binary(Op::Mul, x, scale));
    let normal = b.select(is_subnormal, scaled, x);
    let bits = bits_of(b, normal);

    let without_exponent = b.binary_with(Op::And, bits, !EXPONENT);
    let of_fraction = b.binary_with(Op::Or, without_exponent, EXPONENT_OF_HALF << FRACTION_BITS);
    let fraction = b.bitcast(of_fraction, ty);

    let field = b.binary_with(Op::And, bits, EXPONENT);
    let shifted = b.binary_with(Op::ShiftRight, field, FRACTION_BITS);
    let stored = b.convert(shifted, Scalar::I32);
    let [of_zero, of_normal, of_subnormal] =
        [0, EXPONENT_OF_HALF, EXPONENT_OF_HALF + FRACTION_BITS].map(|bias| b.splat(ty.with_scalar(Scalar::I32), bias));
    let (is_zero, bias) = (b.compare_with(Op::Equal, stored, 0), b.select(is_subnormal, of_subnormal, of_normal));
    let bias = b.select(is_zero, of_zero, bias);
    [b.select(is_zero, x, fraction), b.binary(Op::Sub, stored, bias)]
}
