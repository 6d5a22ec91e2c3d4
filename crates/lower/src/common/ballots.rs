//! Arithmetic on ballots, which have a bit for each lane of a subgroup.

use spv2wgsl_ir::{Builder, Op, Result, Scalar, Type, Value, Values};

pub(crate) const BALLOT: Type = Type::VEC4U;

/// How many active invocations come before this one.
pub(crate) fn rank(b: &mut Builder) -> Value {
    let one = b.u32(1);
    b.emit(Op::SubgroupExclusiveAdd, Type::U32, &[one])
}

/// Works out this invocation's lane where the built-in is not available. Every invocation must be active.
pub(crate) fn lane_from_ballot(b: &mut Builder) -> Result<Value> {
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
pub(crate) fn lanes_below(b: &mut Builder, lane: Value) -> Value {
    let (zero, ones) = (b.u32(0), b.u32(u32::MAX));
    let words = [0, 32, 64, 96].map(|first: u64| {
        let at_least_first = b.binary_with(Op::Max, lane, first);
        let count = b.binary_with(Op::Sub, at_least_first, first);
        let count = b.binary_with(Op::Min, count, 32);
        b.emit(Op::InsertBits, Type::U32, &[zero, ones, zero, count])
    });
    b.construct(BALLOT, &words)
}

pub(crate) fn ballot_bit(b: &mut Builder, ballot: Value, lane: Value) -> Value {
    let (word, bit) = (b.binary_with(Op::ShiftRight, lane, 5), b.binary_with(Op::And, lane, 31));
    let word = b.access(ballot, word);
    let shifted = b.binary(Op::ShiftRight, word, bit);
    let masked = b.binary_with(Op::And, shifted, 1);
    b.compare_with(Op::NotEqual, masked, 0)
}
