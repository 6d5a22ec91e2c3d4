//! Checks the runner itself, on small shaders whose outcome is known. Some do something undefined. For
//! some, an opcode is changed on the way to the translator, which is a fault that the runner has to find.

use super::{Item, Suite, compile_glsl};
use crate::check::Checker;
use crate::guard::Hazard;
use crate::test::Test;
use crate::verdict::{Outcome, Verdict};
use anyhow::Result;
use spirv::Op;

/// What each probe's statements go between. `zero` is one that no compiler can know of.
const OPENING: &str = "#version 450
#extension GL_KHR_shader_subgroup_shuffle : require
layout(local_size_x = 16) in;
layout(constant_id = 0) const uint LENGTH = 4;
layout(binding = 0) readonly buffer Inputs { uint u[16]; int s[16]; uint counts[16]; float f[16]; };
layout(binding = 1) buffer Results { uint first[16]; uint second[16]; };
layout(binding = 2) buffer Floats { float floats[16]; };
layout(binding = 3) uniform sampler2D picture;
void main() {
  uint i = gl_LocalInvocationIndex, zero = gl_WorkGroupID.y;
";
const CLOSING: &str = "\n}\n";
/// Makes the APIs differ, as they need not for each hazard on each driver.
const UNDEFINED_WORD: &str = "second[i] = (i + 5) / zero;";

#[derive(Clone, Copy)]
enum Expected {
    Outcome(Outcome),
    /// The runner names this hazard, and no other but the division of [`UNDEFINED_WORD`].
    Undefined(Hazard),
    /// Right as it is, or undefined, but wrong once the first opcode is translated as the second.
    WrongWith(Op, Op),
}

const PROBES: &[(&str, Expected, &str)] = {
    use Expected::{Undefined, WrongWith};
    const XOR_AS_OR: Expected = WrongWith(Op::BitwiseXor, Op::BitwiseOr);
    &[
        ("zero-divisor", Undefined(Hazard::Division), "first[i] = u[i] % zero;"),
        ("long-shift", Undefined(Hazard::Shift), "first[i] = u[i] << zero + 32;"),
        ("wide-bit-field", Undefined(Hazard::Shift), "first[i] = bitfieldExtract(u[i], int(zero + 29), 4);"),
        ("float-too-large", Undefined(Hazard::Conversion), "first[i] = int(abs(f[i]) * 1e12);"),
        ("reversed-bounds", Undefined(Hazard::Domain), "first[i] = clamp(i, zero + 9, zero + 3);"),
        ("index-past-end", Undefined(Hazard::Index), "floats[i] = f[i + 1];"),
        ("texel-outside", Undefined(Hazard::Texel), "floats[i] = texelFetch(picture, ivec2(i + 17, 0), 0).x;"),
        ("absent-lane", Undefined(Hazard::Lane), "first[i] = subgroupShuffle(i, zero + 200);"),
        ("inactive-lane", Undefined(Hazard::Lane), "if (i != 1) first[i] = subgroupShuffle(i, zero + 1);"),
        (
            "at-each-limit",
            Undefined(Hazard::Division),
            "first[i] = (u[i] << zero + 31) + bitfieldExtract(u[i], int(zero + 28), 4) + subgroupShuffleXor(i, 3)
               + clamp(i, zero + 3, zero + 3) + uint(float(zero) - 0.5) + int(float(zero) - 2147483648.0);
             floats[i] = f[15 - i] + texelFetch(picture, ivec2(i + 16, 23), 0).x + sqrt(float(zero));",
        ),
        ("endless-loop", Expected::Outcome(Outcome::Undefined), "for (uint k = 0; k < 2; k += zero) first[i]++;"),
        ("only-nan", Expected::Outcome(Outcome::OnlyNan), "floats[i] = f[i] + uintBitsToFloat(0x7fc00000u + zero);"),
        ("no-store", Expected::Outcome(Outcome::NothingWritten), "if (zero != 0) first[i] = 9;"),
        ("divisor-of-other-inputs", Expected::Outcome(Outcome::Same), "first[i] = 1000 % counts[i] + 9;"),
        ("fault-beside-zero-divisor", XOR_AS_OR, "first[i] = (i + 5) / zero; second[i] = i ^ 5;"),
        ("fault-behind-bad-index", XOR_AS_OR, "first[i] = (floatBitsToUint(f[i + 4000 + zero]) + i) ^ 5;"),
        ("fault-of-sign", WrongWith(Op::ShiftRightArithmetic, Op::ShiftRightLogical), "first[i] = s[i] >> 1;"),
        ("fault-of-conversion", WrongWith(Op::ConvertFToS, Op::ConvertFToU), "first[i] = int(f[i]);"),
        ("fault-of-overflow", WrongWith(Op::UDiv, Op::SDiv), "first[i] = u[i] * u[15 - i] / 3;"),
        (
            "fault-of-sign-beside-steering",
            WrongWith(Op::SLessThan, Op::ULessThan),
            "for (uint k = 0; k != counts[i]; k++) first[i] += uint(s[counts[k]] < 2);",
        ),
        (
            "fault-of-another-length",
            XOR_AS_OR,
            "uint list[LENGTH]; list[zero] = LENGTH + zero; first[i] = list[zero] ^ 1;",
        ),
    ]
};

pub fn suite() -> Suite {
    let item = |(name, expected, statements): (&str, Expected, &'static str)| {
        Item::new(format!("probes/{name}"), move |name, checker| check(name, expected, statements, checker))
    };
    Suite::built_in("probes", PROBES.iter().copied().map(item).collect())
}

fn check(name: &str, expected: Expected, statements: &str, checker: &mut Checker) -> Result<Verdict> {
    let last = if let Expected::Undefined(_) = expected { UNDEFINED_WORD } else { "" };
    let modules = vec![compile_glsl(&[OPENING, statements, last, CLOSING].concat(), "1.3")?];
    let mut test = Test { name, modules, ..Test::default() };
    let found = checker.check(&test)?;
    let is_met = match expected {
        Expected::Outcome(outcome) => found.outcome == outcome,
        Expected::Undefined(hazard) => {
            let is_right = |other: Hazard| {
                found.detail.contains(&other.to_string()) == [hazard, Hazard::Division].contains(&other)
            };
            found.outcome == Outcome::Undefined && Hazard::ALL.into_iter().all(is_right)
        }
        Expected::WrongWith(..) if !matches!(found.outcome, Outcome::Same | Outcome::Undefined) => false,
        Expected::WrongWith(right, wrong) => {
            test.planted_fault = Some((right, wrong));
            if checker.check(&test)?.outcome != Outcome::Wrong {
                return Ok(Verdict::new(
                    Outcome::Broken,
                    format!("the runner missed {right:?} translated as {wrong:?}"),
                ));
            }
            true
        }
    };
    let surprise = || format!("the runner was not expected to say {}: {}", found.outcome, found.detail);
    Ok(if is_met { Verdict::SAME } else { Verdict::new(Outcome::Broken, surprise()) })
}
