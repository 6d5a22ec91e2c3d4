//! Builds SPIR-V's subgroup operations from the smaller set that both WGSL compilers have.
//!
//! ```text
//! spirv.group_elect          eq (subgroupExclusiveAdd 1u), 0u
//! ```
//!
//! WGSL moves no booleans or emulated integers between lanes, and has no clusters, no scans but sums
//! and products, and no operations on ballots.

mod lanes;
mod scans;

use crate::{Context, stage_io};
use lanes::{Route, moved};
use spirv::{BuiltIn, GroupOperation};
use spv2wgsl_ir::*;
use spv2wgsl_types::Stage;

const BALLOT: Type = Type::vector(Scalar::U32, 4);

pub fn run(module: &mut Module, _: Context<'_>) -> Result {
    let has_helpers = module.entry_points.iter().any(|entry| entry.stage == Stage::Fragment);
    let route = if has_helpers { Route::Reductions } else { Route::Shuffles };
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
                Some(scan) => scans::group_scan(b, route, scan, x, second)?,
                None => return Ok(Edit::Keep),
            },
            Op::BallotBit => {
                let lane = second.get().unwrap_or_else(|| input(b, BuiltIn::SubgroupLocalInvocationId));
                let lane = b.convert(lane, Scalar::U32);
                ballot_bit(b, x, lane)
            }
            Op::BallotCount => ballot_count(b, x, imm, ty),
            Op::BallotFind => ballot_find(b, x, imm != 0, ty),
            Op::GroupBroadcast => route.broadcast(b, x, second)?,
            Op::SubgroupShuffle => route.shuffle(b, x, second)?,
            Op::SubgroupShuffleXor | Op::SubgroupShuffleUp | Op::SubgroupShuffleDown => {
                route.relative_shuffle(b, op, x, second)?
            }
            Op::QuadBroadcast => lanes::quad_broadcast(b, x, second)?,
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
