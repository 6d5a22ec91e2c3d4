//! Floating-point instructions that work lane by lane.

use super::check::{Check, Outcome};
use super::values;
use crate::ty::{Bits, F32, I32, Scalar, Type, U32, float_value};

const COMPARISONS: &str = "OpFOrdEqual OpFOrdNotEqual OpFOrdLessThan OpFOrdLessThanEqual OpFOrdGreaterThan \
    OpFOrdGreaterThanEqual OpFUnordEqual OpFUnordNotEqual OpFUnordLessThan OpFUnordLessThanEqual OpFUnordGreaterThan \
    OpFUnordGreaterThanEqual";

type Domain = fn(&[f32]) -> bool;

/// Names, their number of operands, and where Vulkan defines them and bounds their error.
const EXACT: &[(&str, usize, Domain)] = &[
    ("OpFNegate FAbs FSign Floor Ceil Trunc RoundEven Fract", 1, |_| true),
    ("Round", 1, |v| v[0].fract().abs() != 0.5),
    ("OpFAdd OpFSub FMin FMax NMin NMax Step", 2, |_| true),
    ("FClamp NClamp", 3, |v| v[1] <= v[2]),
];
/// Doubles lack these.
const TRANSCENDENTAL: &[(&str, usize, Domain)] = &[
    ("Radians Degrees Atan", 1, |_| true),
    ("Sin Cos Sinh Cosh Tanh Asinh Exp Exp2", 1, |v| v[0].abs() <= 3.0),
    ("Tan Asin Acos", 1, |v| v[0].abs() <= 1.0),
    ("Atanh", 1, |v| v[0].abs() < 1.0),
    ("Acosh", 1, |v| v[0] > 1.0),
    ("Log Log2", 1, |v| v[0] > 0.0),
    ("Atan2", 2, |v| v[0] != 0.0 && v[1] != 0.0),
    ("Pow", 2, |v| v[0] > 0.0 && v[1].abs() <= 3.0),
];
const INEXACT: &[(&str, usize, Domain)] = &[
    ("Sqrt InverseSqrt", 1, |v| v[0] > 0.0),
    ("OpFMul", 2, |_| true),
    ("OpFDiv", 2, |v| v[1] != 0.0),
    // A rounded quotient may fall on either side of a whole number.
    ("OpFRem OpFMod", 2, |v| v[1] != 0.0 && v[0].abs() < 8.0 && (v[0] / v[1]).fract() != 0.0),
    ("Fma FMix", 3, |v| v.iter().all(|x| x.abs() <= 3.0)),
    ("SmoothStep", 3, |v| v[0] < v[1]),
];

pub fn checks(width: u32) -> Vec<Check> {
    let pool = &values::ordinary_floats()[..];
    let mut checks = Vec::new();
    for lanes in if width == 32 { &[1, 2, 4][..] } else { &[1, 3] } {
        let ty = Scalar::Float(width).lanes(*lanes);
        let operands = [(ty, pool); 3];
        let table = |rows: &'static [(&'static str, usize, Domain)]| {
            rows.iter().flat_map(move |&(names, count, domain)| {
                let defined = move |v: &[Bits]| domain(&v.iter().copied().map(float_value).collect::<Vec<_>>());
                names.split(' ').map(move |name| Check::lanewise(name, ty, &operands[..count], defined))
            })
        };
        let inexact = table(if width == 64 { &[] } else { TRANSCENDENTAL }).chain(table(INEXACT));
        checks.extend(table(EXACT).chain(inexact.map(|check| check.inexact(width))));
        let flags = ty.with(Scalar::Bool);
        checks.extend(COMPARISONS.split(' ').map(|name| Check::lanewise(name, flags, &operands[..2], |_| true)));
        checks.extend(["OpIsNan", "OpIsInf"].map(|name| Check::lanewise(name, flags, &operands[..1], |_| true)));
        checks.push(Check::lanewise("OpSelect", ty, &[(flags, &[0, 1]), operands[0], operands[1]], |_| true));
        exponents(&mut checks, ty, pool);
    }
    checks
}

fn exponents(checks: &mut Vec<Check>, ty: Type, pool: &[Bits]) {
    let outcomes = [
        ("ModfStruct", Outcome::Struct(ty, ty)),
        ("Modf", Outcome::ValueAndPointer(ty, ty)),
        ("FrexpStruct", Outcome::Struct(ty, ty.with(I32))),
        ("FrexpStruct", Outcome::Struct(ty, ty.with(U32))),
        ("Frexp", Outcome::ValueAndPointer(ty, ty.with(I32))),
    ];
    checks
        .extend(outcomes.map(|(name, outcome)| Check::lanewise(name, ty, &[(ty, pool)], |_| true).returning(outcome)));
    let limit = if ty.scalar == F32 { 100 } else { 8 };
    let powers = [0, 1, -1, 5, limit, -limit].map(|power: i32| u64::from(power as u32));
    checks.push(Check::lanewise("Ldexp", ty, &[(ty, pool), (ty.with(I32), &powers)], |_| true));
    checks.push(Check::lanewise("Ldexp", ty, &[(ty, pool), (ty.with(U32), &[0, 1, 5])], |_| true));
}

/// Instructions that tell infinities and NaNs apart. No result is a NaN.
pub fn non_finite() -> Vec<Check> {
    let pool =
        &values::floats(&[f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, f32::MIN_POSITIVE, 0.0, -1.5])[..];
    let nan_or_finite = &values::floats(&[f32::NAN, -2.0, 0.5, 3.0])[..];
    let is_nan = |bits| float_value(bits).is_nan();
    let mut checks = Vec::new();
    for ty in [F32.lanes(1), F32.lanes(4)] {
        let flags = ty.with(Scalar::Bool);
        checks.extend(COMPARISONS.split(' ').map(|name| Check::lanewise(name, flags, &[(ty, pool); 2], |_| true)));
        checks.extend(["OpIsNan", "OpIsInf"].map(|name| Check::lanewise(name, flags, &[(ty, pool)], |_| true)));
        let operands = [(ty, nan_or_finite); 3];
        for name in ["NMin", "NMax"] {
            checks.push(Check::lanewise(name, ty, &operands[..2], |v| !(is_nan(v[0]) && is_nan(v[1]))));
        }
        checks.push(Check::lanewise("NClamp", ty, &operands, |v| float_value(v[1]) <= float_value(v[2])));
        // Past the range of `f16` the result is an infinity, and well below it a zero.
        let extremes = values::floats(&[1e5, -1e5, 1e-9, -1e-9, 65504.0, f32::INFINITY, 0.5]);
        checks.push(Check::lanewise("OpQuantizeToF16", ty, &[(ty, &extremes)], |_| true));
    }
    checks
}
