//! Builds SPIR-V's subgroup operations from the smaller set that both WGSL compilers have.
//!
//! ```text
//! spirv.group_elect          eq (subgroupExclusiveAdd 1u), 0u
//! ```
//!
//! WGSL moves no booleans or emulated integers between lanes, and has no clusters, no scans but sums
//! and products, and no operations on ballots.

use crate::{Context, stage_io};
use spirv::{BuiltIn, GroupOperation};
use spv2wgsl_ir::*;

const BALLOT: Type = Type::vector(Scalar::U32, 4);

pub fn run(module: &mut Module, _: Context<'_>) -> Result {
    rewrite(module, &OpSet::SUBGROUP, |b, value| {
        let (Inst { op, ty, imm, .. }, x, second) = (b[value], b.arg(value, 0), b.arg(value, 1));
        let result = match op {
            Op::GroupElect => {
                let rank = rank(b);
                b.compare_with(Op::Equal, rank, 0)
            }
            Op::GroupAllEqual => {
                let first = moved(b, Op::SubgroupBroadcastFirst, x, Value::NONE)?;
                let equal = b.compare(Op::Equal, x, first);
                let equal = if b.ty(x).lanes() > 1 { b.emit(Op::All, Type::BOOL, &[equal]) } else { equal };
                b.emit(Op::SubgroupAll, Type::BOOL, &[equal])
            }
            Op::GroupScan => match GroupScan::from_immediate(imm) {
                Some(scan) => group_scan(b, scan, x, second)?,
                None => return Ok(Edit::Keep),
            },
            Op::BallotBit => {
                let lane = second.get().unwrap_or_else(|| input(b, BuiltIn::SubgroupLocalInvocationId));
                let lane = b.convert(lane, Scalar::U32);
                ballot_bit(b, x, lane)
            }
            Op::BallotCount => ballot_count(b, x, imm, ty),
            Op::BallotFind => ballot_find(b, x, imm != 0, ty),
            // WGSL needs a constant lane here.
            Op::QuadBroadcast if b.index(second).is_none_or(|lane| lane > 3) => {
                let lane = b.convert(second, Scalar::U32);
                let own = input(b, BuiltIn::SubgroupLocalInvocationId);
                let quad = b.binary_with(Op::And, own, !3);
                let lane = b.binary(Op::Or, quad, lane);
                moved(b, Op::SubgroupShuffle, x, lane)?
            }
            // In WGSL, the distance must be the same in every lane.
            Op::SubgroupShuffleXor | Op::SubgroupShuffleUp | Op::SubgroupShuffleDown if !b.is_constant(second) => {
                let (own, distance) = (input(b, BuiltIn::SubgroupLocalInvocationId), b.convert(second, Scalar::U32));
                let step = if op == Op::SubgroupShuffleXor {
                    Op::Xor
                } else if op == Op::SubgroupShuffleUp {
                    Op::Sub
                } else {
                    Op::Add
                };
                let lane = b.binary(step, own, distance);
                moved(b, Op::SubgroupShuffle, x, lane)?
            }
            _ if OpSet::range(Op::SubgroupBroadcastFirst, Op::QuadSwapDiagonal).has(op) => moved(b, op, x, second)?,
            _ => return Ok(Edit::Keep),
        };
        Ok(Edit::Replace(result))
    })
}

fn input(b: &mut Builder<'_>, builtin: BuiltIn) -> Value {
    let variable = stage_io::builtin_input(b, builtin, Type::U32);
    b.load(variable)
}

/// How many active invocations come before this one.
fn rank(b: &mut Builder<'_>) -> Value {
    let one = b.u32(1);
    b.emit(Op::SubgroupExclusiveAdd, Type::U32, &[one])
}

/// This invocation's lane, without the built-in. Every invocation must be active.
pub(crate) fn lane_from_ballot(b: &mut Builder<'_>) -> Result<Value> {
    let (everyone, zero) = (b.bool(true), b.u32(0));
    let (present, rank) = (b.emit(Op::SubgroupBallot, BALLOT, &[everyone]), rank(b));
    b.repeat(&[zero, zero], Type::U32, |b, control, state| {
        let here = ballot_bit(b, present, state[0]);
        let count = b.convert(here, Scalar::U32);
        let seen = b.binary(Op::Add, state[1], count);
        let found = b.compare(Op::Greater, seen, rank);
        b.exit_if(found, control, &state[..1]);
        Ok(Values::from_slice(&[b.binary_with(Op::Add, state[0], 1), seen]))
    })
}

/// Moves a value of any scalar or vector type between lanes.
fn moved(b: &mut Builder<'_>, op: Op, value: Value, lane: Value) -> Result<Value> {
    let ty = b.ty(value);
    let Some((scalar, lanes)) = ty.shape() else { return Ok(value) };
    let lane = b.convert(lane, Scalar::U32);
    let carried = match scalar.bits() {
        64 if lanes > 1 => {
            return b.build_parts(ty, |b, index| {
                let part = b.access(value, index);
                moved(b, op, part, lane)
            });
        }
        64 => b.bitcast(value, Type::vector(Scalar::U32, 2)),
        _ if scalar == Scalar::Bool || scalar.is_emulated() => b.convert(value, Scalar::U32),
        _ => value,
    };
    let result = b.emit(op, b.ty(carried), &[carried, lane][..1 + usize::from(lane.is_some())]);
    Ok(if scalar.bits() == 64 { b.bitcast(result, ty) } else { b.convert(result, scalar) })
}

/// The ballot of the lanes below `lane`.
pub(crate) fn lanes_below(b: &mut Builder<'_>, lane: Value) -> Value {
    let (zero, ones) = (b.u32(0), b.u32(u32::MAX));
    let words = [0, 32, 64, 96].map(|first: u64| {
        let at_least_first = b.binary_with(Op::Max, lane, first);
        let count = b.binary_with(Op::Sub, at_least_first, first);
        let count = b.binary_with(Op::Min, count, 32);
        b.emit(Op::InsertBits, Type::U32, &[zero, ones, zero, count])
    });
    b.construct(BALLOT, &words)
}

fn ballot_bit(b: &mut Builder<'_>, ballot: Value, lane: Value) -> Value {
    let (word, bit) = (b.binary_with(Op::ShiftRight, lane, 5), b.binary_with(Op::And, lane, 31));
    let word = b.access(ballot, word);
    let shifted = b.binary(Op::ShiftRight, word, bit);
    let masked = b.binary_with(Op::And, shifted, 1);
    b.compare_with(Op::NotEqual, masked, 0)
}

/// Joins the four words of a ballot-sized vector.
fn across_words(b: &mut Builder<'_>, op: Op, words: Value) -> Value {
    let first = b.part(words, 0);
    (1..4).fold(first, |so_far, index| {
        let word = b.part(words, index);
        b.binary(op, so_far, word)
    })
}

fn ballot_count(b: &mut Builder<'_>, ballot: Value, operation: u32, ty: Type) -> Value {
    let end = if operation == GroupOperation::Reduce as u32 {
        input(b, BuiltIn::SubgroupSize)
    } else {
        let own = input(b, BuiltIn::SubgroupLocalInvocationId);
        b.binary_with(Op::Add, own, (operation == GroupOperation::InclusiveScan as u32).into())
    };
    let mask = lanes_below(b, end);
    let counted = b.binary(Op::And, ballot, mask);
    let counts = b.unary(Op::CountOneBits, counted);
    let total = across_words(b, Op::Add, counts);
    b.emit(Op::UConvert, ty, &[total])
}

fn ballot_find(b: &mut Builder<'_>, ballot: Value, highest: bool, ty: Type) -> Value {
    let size = input(b, BuiltIn::SubgroupSize);
    let mask = lanes_below(b, size);
    let ballot = b.binary(Op::And, ballot, mask);
    let within = b.unary(if highest { Op::FirstLeadingBit } else { Op::FirstTrailingBit }, ballot);
    let firsts = [0, 32, 64, 96].map(|first| b.u32(first));
    let firsts = b.construct(BALLOT, &firsts);
    // An empty word gives all ones, which loses as the unsigned minimum and as the signed maximum.
    let lanes = b.binary(Op::Or, within, firsts);
    let lane = across_words(b, if highest { Op::SMax } else { Op::UMin }, lanes);
    b.emit(Op::UConvert, ty, &[lane])
}

fn group_scan(b: &mut Builder<'_>, scan: GroupScan, value: Value, cluster: Value) -> Result<Value> {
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
    let Some(op) = native else { return scan_by_shuffles(b, scan, value, cluster) };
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
fn scan_by_shuffles(b: &mut Builder<'_>, scan: GroupScan, value: Value, cluster: Value) -> Result<Value> {
    let (ty, everyone) = (b.ty(value), b.bool(true));
    let active = b.emit(Op::SubgroupBallot, BALLOT, &[everyone]);
    let (own, size) = (input(b, BuiltIn::SubgroupLocalInvocationId), input(b, BuiltIn::SubgroupSize));
    let state = [b.u32(0), identity(b, scan.combine, ty)];
    b.repeat(&state, ty, |b, control, state| {
        let (lane, so_far) = (state[0], state[1]);
        let done = b.compare(Op::GreaterEqual, lane, size);
        b.exit_if(done, control, &[so_far]);
        let theirs = moved(b, Op::SubgroupShuffle, value, lane)?;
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
        Ok(Values::from_slice(&[b.binary_with(Op::Add, lane, 1), b.select(counts, combined, so_far)]))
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
