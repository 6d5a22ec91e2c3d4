//! Integer and logical instructions.

use super::check::{Check, Outcome};
use super::values;
use crate::ty::{Bits, I32, Scalar, U32};

pub fn checks(width: u32) -> Vec<Check> {
    let (u, i) = (Scalar::Unsigned(width), Scalar::Signed(width));
    // The lanes, and the declared types of the result and of two operands.
    let mut variants = vec![(1, [i, i, i]), (4, [u, u, u]), (1, [u, i, u]), (3, [i, u, i])];
    if width == 32 {
        variants.extend([(1, [u, u, u]), (4, [i, i, i]), (2, [u, i, i]), (1, [i, u, u])]);
    }
    let mut checks = Vec::new();
    for (lanes, signs) in variants {
        arithmetic(&mut checks, lanes, signs);
        shifts(&mut checks, lanes, signs);
        if width == 32 {
            bit_fields(&mut checks, lanes, signs);
        }
        if signs[0] == signs[1] {
            same_type(&mut checks, lanes, signs[0]);
        }
    }
    checks
}

fn arithmetic(checks: &mut Vec<Check>, lanes: u32, signs: [Scalar; 3]) {
    let scalar = signs[0];
    let [result, left, right] = signs.map(|scalar| scalar.lanes(lanes));
    let pool = &values::integers(scalar.width())[..];
    let (pair, triple) = ([(left, pool), (right, pool)], [(left, pool), (right, pool), (result, pool)]);

    for name in ["OpSNegate", "OpNot", "SAbs", "SSign"] {
        checks.push(Check::lanewise(name, result, &pair[..1], |_| true));
    }
    for name in "OpIAdd OpISub OpIMul OpBitwiseAnd OpBitwiseOr OpBitwiseXor UMin UMax SMin SMax".split(' ') {
        checks.push(Check::lanewise(name, result, &pair, |_| true));
    }
    // Vulkan defines the remainders of negative operands with `maintenance8`.
    let overflows = |v: &[Bits]| v[0] == 1 << (scalar.width() - 1) && scalar.signed_value(v[1]) == -1;
    for name in ["OpSDiv", "OpSRem", "OpSMod"] {
        checks.push(Check::lanewise(name, result, &pair, |v| v[1] != 0 && !overflows(v)));
    }
    checks.push(Check::lanewise("UClamp", result, &triple, |v| v[1] <= v[2]));
    checks.push(Check::lanewise("SClamp", result, &triple, |v| scalar.signed_value(v[1]) <= scalar.signed_value(v[2])));
    let comparisons = "OpIEqual OpINotEqual OpULessThan OpULessThanEqual OpUGreaterThan OpUGreaterThanEqual \
        OpSLessThan OpSLessThanEqual OpSGreaterThan OpSGreaterThanEqual";
    for name in comparisons.split(' ') {
        checks.push(Check::lanewise(name, result.with(Scalar::Bool), &pair, |_| true));
    }
}

fn shifts(checks: &mut Vec<Check>, lanes: u32, [result, base, count]: [Scalar; 3]) {
    let width = result.width();
    let (pool, bits) = (values::integers(width), u64::from(width));
    let counts = [0, 1, 3, bits / 2 - 1, bits / 2, bits / 2 + 1, bits - 2, bits - 1];
    // The count need not have the width of the base.
    let count = if lanes == 4 { U32 } else { count };
    for name in ["OpShiftLeftLogical", "OpShiftRightLogical", "OpShiftRightArithmetic"] {
        let operands = [(base.lanes(lanes), &pool[..]), (count.lanes(lanes), &counts[..])];
        checks.push(Check::lanewise(name, result.lanes(lanes), &operands, |_| true));
    }
}

/// Vulkan has these for 32 bits only.
fn bit_fields(checks: &mut Vec<Check>, lanes: u32, [result, first, second]: [Scalar; 3]) {
    let (result, pool) = (result.lanes(lanes), &values::integers(32)[..]);
    for name in ["OpBitCount", "FindILsb", "FindSMsb", "FindUMsb"] {
        checks.push(Check::lanewise(name, result, &[(first.lanes(lanes), pool)], |_| true));
    }
    checks.push(Check::lanewise("OpBitReverse", result, &[(result, pool)], |_| true));
    let bounds = &[0, 1, 5, 16, 27, 31, 32][..];
    let operands = [(result, pool), (result, pool), (first.lanes(1), bounds), (second.lanes(1), bounds)];
    checks.push(Check::lanewise("OpBitFieldInsert", result, &operands, |v| v[2] + v[3] <= 32));
    for name in ["OpBitFieldSExtract", "OpBitFieldUExtract"] {
        checks.push(Check::lanewise(name, result, &operands[1..], |v| v[1] + v[2] <= 32));
    }
}

/// The instructions whose operands must have the type of their result.
fn same_type(checks: &mut Vec<Check>, lanes: u32, scalar: Scalar) {
    let (ty, pool) = (scalar.lanes(lanes), &values::integers(scalar.width())[..]);
    let pair = [(ty, pool); 2];
    let mut extended = vec!["OpSMulExtended"];
    if matches!(scalar, Scalar::Unsigned(_)) {
        extended.extend(["OpUMulExtended", "OpIAddCarry", "OpISubBorrow"]);
        checks.extend(["OpUDiv", "OpUMod"].map(|name| Check::lanewise(name, ty, &pair, |v| v[1] != 0)));
    }
    for name in extended {
        checks.push(Check::lanewise(name, ty, &pair, |_| true).returning(Outcome::Struct(ty, ty)));
    }
    checks.push(Check::lanewise("OpSelect", ty, &[(ty.with(Scalar::Bool), &[0, 1]), pair[0], pair[1]], |_| true));
}

pub fn logical() -> Vec<Check> {
    let mut checks = Vec::new();
    for lanes in 1..=4 {
        let ty = Scalar::Bool.lanes(lanes);
        let operands = [(ty, &[0, 1][..]); 3];
        let binary = ["OpLogicalAnd", "OpLogicalOr", "OpLogicalEqual", "OpLogicalNotEqual"].map(|name| (name, 2));
        for (name, count) in binary.into_iter().chain([("OpLogicalNot", 1), ("OpSelect", 3)]) {
            checks.push(Check::sampled(name, ty, &operands[..count], |_| true));
        }
        if lanes > 1 {
            let (flag, numbers) = (Scalar::Bool.lanes(1), (I32.lanes(lanes), &values::integers(32)[..]));
            checks.extend(["OpAny", "OpAll"].map(|name| Check::sampled(name, flag, &operands[..1], |_| true)));
            checks.push(Check::sampled("OpSelect", numbers.0, &[(flag, &[0, 1]), numbers, numbers], |_| true));
        }
    }
    checks
}
