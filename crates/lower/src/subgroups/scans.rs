//! Reductions and scans over a subgroup.

use super::lanes::{Route, fold_lanes};
use super::{BALLOT, ballot_bit, input};
use spirv::{BuiltIn, GroupOperation};
use spv2wgsl_ir::*;

pub(super) fn group_scan(
    b: &mut Builder<'_>,
    route: Route,
    scan: GroupScan,
    value: Value,
    cluster: Value,
) -> Result<Value> {
    use GroupOperation::*;
    let ty = b.ty(value);
    let Some(scalar) = ty.scalar() else { return Ok(value) };
    let native = match (scan.operation, scan.combine) {
        _ if scalar.is_emulated() => None,
        (Reduce, Op::Add) => Some(Op::SubgroupAdd),
        (Reduce, Op::Mul) => Some(Op::SubgroupMul),
        (Reduce, Op::SMin | Op::UMin | Op::NMin) => Some(Op::SubgroupMin),
        (Reduce, Op::SMax | Op::UMax | Op::NMax) => Some(Op::SubgroupMax),
        (Reduce, Op::And) => Some(Op::SubgroupAnd),
        (Reduce, Op::Or) => Some(Op::SubgroupOr),
        (Reduce, _) => Some(Op::SubgroupXor),
        (InclusiveScan, Op::Add) => Some(Op::SubgroupInclusiveAdd),
        (InclusiveScan, Op::Mul) => Some(Op::SubgroupInclusiveMul),
        (ExclusiveScan, Op::Add) => Some(Op::SubgroupExclusiveAdd),
        (ExclusiveScan, Op::Mul) => Some(Op::SubgroupExclusiveMul),
        _ => None,
    };
    let Some(op) = native else { return lane_by_lane(b, route, scan, value, cluster) };
    let working = match scan.combine.sign() {
        _ if scalar == Scalar::Bool => Scalar::U32,
        Sign::Signed(_) => scalar.with_sign(true),
        Sign::Unsigned(_) => scalar.with_sign(false),
        _ => scalar,
    };
    let operand = b.convert(value, working);
    let result = b.emit(op, b.ty(operand), &[operand]);
    Ok(b.convert(result, scalar))
}

/// Visits every active lane in turn, and combines the values of those that count for this one.
///
/// It starts from the first such value and not from the operation's identity, since that of a float minimum is
/// infinite, and WGSL lets any arithmetic on an infinity give any result.
fn lane_by_lane(b: &mut Builder<'_>, route: Route, scan: GroupScan, value: Value, cluster: Value) -> Result<Value> {
    let (ty, everyone, none_yet) = (b.ty(value), b.bool(true), b.bool(false));
    let (active, own) = (b.emit(Op::SubgroupBallot, BALLOT, &[everyone]), input(b, BuiltIn::SubgroupLocalInvocationId));
    let step = |b: &mut Builder<'_>, lane: Value, [so_far, has_any]: [Value; 2]| {
        let theirs = route.broadcast(b, value, lane)?;
        let in_range = match scan.operation {
            GroupOperation::InclusiveScan => b.compare(Op::LessEqual, lane, own),
            GroupOperation::ExclusiveScan => b.compare(Op::Less, lane, own),
            GroupOperation::ClusteredReduce => {
                let (distance, cluster) = (b.binary(Op::Xor, lane, own), b.convert(cluster, Scalar::U32));
                b.compare(Op::Less, distance, cluster)
            }
            _ => everyone,
        };
        let is_active = ballot_bit(b, active, lane);
        let (counts, combined) = (b.binary(Op::And, is_active, in_range), b.binary(scan.combine, so_far, theirs));
        let with_theirs = b.select(has_any, combined, theirs);
        Ok([b.select(counts, with_theirs, so_far), b.binary(Op::Or, has_any, counts)])
    };
    fold_lanes(b, [value, none_yet], step, |b, [result, has_any]| {
        // Only an exclusive scan leaves out the invocation's own lane.
        if scan.operation != GroupOperation::ExclusiveScan {
            return result;
        }
        let empty = identity(b, scan.combine, ty);
        b.select(has_any, result, empty)
    })
}

fn identity(b: &mut Builder<'_>, combine: Op, ty: Type) -> Value {
    let ones = ty.scalar().map_or(0, |scalar| if scalar == Scalar::Bool { 1 } else { scalar.mask() });
    match combine {
        Op::NMin => b.float(ty, f64::INFINITY),
        Op::NMax => b.float(ty, f64::NEG_INFINITY),
        Op::Mul if ty.is_float() => b.float(ty, 1.0),
        Op::Mul => b.splat(ty, 1),
        Op::And | Op::UMin => b.splat(ty, ones),
        Op::SMin => b.splat(ty, ones >> 1),
        Op::SMax => b.splat(ty, !(ones >> 1)),
        _ => b.zero(ty),
    }
}
