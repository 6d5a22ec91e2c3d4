//! Reductions and scans over a subgroup.

use super::lanes::{Route, fold_lanes, own_lane};
use crate::common::ballots::{BALLOT, ballot_bit};
use spv2wgsl_ir::{Builder, Op, Result, Scalar, Scan, Sign, Span, Type, Value};

pub(super) fn group_scan(b: &mut Builder, route: Route, scan: Scan, value: Value, cluster: Value) -> Result<Value> {
    let ty = b.ty(value);
    let Some(scalar) = ty.scalar() else { return Ok(value) };
    let native = match (scan.span, scan.combine) {
        _ if scalar.is_nonstandard_int() => None,
        (Span::All, Op::Add) => Some(Op::SubgroupAdd),
        (Span::All, Op::Mul) => Some(Op::SubgroupMul),
        (Span::All, Op::SMin | Op::UMin | Op::NMin) => Some(Op::SubgroupMin),
        (Span::All, Op::SMax | Op::UMax | Op::NMax) => Some(Op::SubgroupMax),
        (Span::All, Op::And) => Some(Op::SubgroupAnd),
        (Span::All, Op::Or) => Some(Op::SubgroupOr),
        (Span::All, _) => Some(Op::SubgroupXor),
        (Span::Inclusive, Op::Add) => Some(Op::SubgroupInclusiveAdd),
        (Span::Inclusive, Op::Mul) => Some(Op::SubgroupInclusiveMul),
        (Span::Exclusive, Op::Add) => Some(Op::SubgroupExclusiveAdd),
        (Span::Exclusive, Op::Mul) => Some(Op::SubgroupExclusiveMul),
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
fn lane_by_lane(b: &mut Builder, route: Route, scan: Scan, value: Value, cluster: Value) -> Result<Value> {
    let (ty, everyone, none_yet) = (b.ty(value), b.bool(true), b.bool(false));
    let (active, own) = (b.emit(Op::SubgroupBallot, BALLOT, &[everyone]), own_lane(b));
    let step = |b: &mut Builder, lane: Value, [so_far, has_any]: [Value; 2]| {
        let theirs = route.broadcast(b, value, lane)?;
        let in_range = match scan.span {
            Span::Inclusive => b.compare(Op::LessEqual, lane, own),
            Span::Exclusive => b.compare(Op::Less, lane, own),
            Span::Cluster => {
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
        if scan.span != Span::Exclusive {
            return result;
        }
        let empty = identity(b, scan.combine, ty);
        b.select(has_any, result, empty)
    })
}

fn identity(b: &mut Builder, combine: Op, ty: Type) -> Value {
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
