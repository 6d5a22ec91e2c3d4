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

use crate::Context;
use crate::common::ballots::{BALLOT, ballot_bit, lanes_below, rank};
use lanes::{Route, moved, own_lane, subgroup_size};

use spv2wgsl_ir::{Builder, Edit, Immediate, Inst, Op, OpSet, Result, Scalar, Span, Type, Value, rewrite};
use spv2wgsl_types::Stage;

pub fn run(b: &mut Builder, _: Context<'_>) -> Result {
    let has_helpers = b.entry_points.iter().any(|entry| entry.stage == Stage::Fragment);
    let route = if has_helpers { Route::Reductions } else { Route::Shuffles };
    rewrite(b, &OpSet::SUBGROUP, |b, value| {
        let (Inst { op, ty, immediate, .. }, x, second) = (b[value], b.arg(value, 0), b.arg(value, 1));
        let result = match (op, immediate) {
            (Op::GroupElect, _) => {
                let rank = rank(b);
                b.compare_with(Op::Equal, rank, 0)
            }
            (Op::GroupAllEqual, _) => {
                let first = moved(b, Op::SubgroupBroadcastFirst, x, Value::NONE)?;
                let equal = b.compare(Op::Equal, x, first);
                let equal = if b.ty(x).lanes() > 1 { b.emit(Op::All, Type::BOOL, &[equal]) } else { equal };
                b.emit(Op::SubgroupAll, Type::BOOL, &[equal])
            }
            (Op::BallotBit, _) => {
                let lane = second.get().unwrap_or_else(|| own_lane(b));
                let lane = b.convert(lane, Scalar::U32);
                ballot_bit(b, x, lane)
            }
            (Op::BallotLowest | Op::BallotHighest, _) => ballot_find(b, x, op == Op::BallotHighest, ty),
            (Op::GroupBroadcast, _) => route.broadcast(b, x, second)?,
            (_, Immediate::Span(span)) => ballot_count(b, x, span, ty),
            (_, Immediate::Scan(scan)) => scans::group_scan(b, route, scan, x, second)?,
            (_, Immediate::Move(Op::SubgroupShuffle)) => route.shuffle(b, x, second)?,
            (_, Immediate::Move(Op::QuadBroadcast)) => lanes::quad_broadcast(b, x, second)?,
            (_, Immediate::Move(how)) if second.is_some() => route.relative_shuffle(b, how, x, second)?,
            (_, Immediate::Move(how)) => moved(b, how, x, second)?,
            _ => return Ok(Edit::Keep),
        };
        Ok(Edit::Replace(result))
    })
}

/// Joins the four words of a ballot-sized vector.
fn across_words(b: &mut Builder, op: Op, words: Value) -> Value {
    let first = b.part(words, 0);
    (1..4).fold(first, |so_far, index| {
        let word = b.part(words, index);
        b.binary(op, so_far, word)
    })
}

fn ballot_count(b: &mut Builder, ballot: Value, span: Span, ty: Type) -> Value {
    let end = if span == Span::All {
        subgroup_size(b)
    } else {
        let own = own_lane(b);
        b.binary_with(Op::Add, own, (span == Span::Inclusive).into())
    };
    let mask = lanes_below(b, end);
    let counted = b.binary(Op::And, ballot, mask);
    let counts = b.unary(Op::CountOneBits, counted);
    let total = across_words(b, Op::Add, counts);
    b.emit(Op::UConvert, ty, &[total])
}

fn ballot_find(b: &mut Builder, ballot: Value, highest: bool, ty: Type) -> Value {
    let size = subgroup_size(b);
    let mask = lanes_below(b, size);
    let ballot = b.binary(Op::And, ballot, mask);
    let within = b.unary(if highest { Op::FirstLeadingBit } else { Op::FirstTrailingBit }, ballot);
    let firsts = [0, 32, 64, 96].map(|first| b.u32(first));
    let firsts = b.construct(BALLOT, &firsts);
    // A word with no bit set gives all ones, which an unsigned minimum and a signed maximum both pass over.
    let lanes = b.binary(Op::Or, within, firsts);
    let lane = across_words(b, if highest { Op::SMax } else { Op::UMin }, lanes);
    b.emit(Op::UConvert, ty, &[lane])
}
