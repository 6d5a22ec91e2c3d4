//! Guards for the subgroup operations that read another invocation's value.

use super::Hazard;
use super::editor::{Editor, Value};
use crate::module::Id;
use crate::number::Number;
use spirv::{GroupOperation, Op};

const QUAD_SIZE: f64 = 4.0;

/// If the instruction may read a lane that is not there, appends it so that it then gives the
/// invocation's own value. Returns whether it did.
pub fn copy_guarded(e: &mut Editor, op: Op, operands: &[Id]) -> bool {
    let Some((bad, own)) = reads_no_lane(e, op, operands) else { return false };
    let read = e.emit(op, own.number, own.lanes, &operands[2..]);
    let chosen = e.replace(Hazard::Lane, bad, own, read);
    e.copy(Op::CopyObject, &[operands[0], operands[1], chosen.id]);
    true
}

/// Whether the instruction reads no lane, and the value that the invocation itself gives it.
fn reads_no_lane(e: &mut Editor, op: Op, operands: &[Id]) -> Option<(Value, Value)> {
    use Op::*;
    let is_reduction = (GroupNonUniformIAdd..=GroupNonUniformLogicalXor).contains(&op);
    let (scope, own, selector) = match *operands {
        [_, _, scope, _, own, cluster] if is_reduction => (scope, e.value(own)?, e.value(cluster)?),
        [_, _, scope, own, selector] if !is_reduction => (scope, e.value(own)?, e.value(selector)?),
        _ => return None,
    };
    let is_shuffle = (GroupNonUniformShuffle..=GroupNonUniformShuffleDown).contains(&op);
    if !is_reduction && !is_shuffle && !matches!(op, GroupNonUniformBroadcast | GroupNonUniformQuadBroadcast) {
        return None;
    }
    e.require(spirv::Capability::GroupNonUniformBallot);
    let zero = e.word(0);
    let selector = e.resize(selector, zero);
    // A ballot of every lane has as many bits as the subgroup has lanes, and as many before a lane as its number.
    let every_lane = e.constant(Number::U32, 4, u32::MAX.into()).id;
    let count = |e: &mut Editor, operation: GroupOperation| {
        e.emit(GroupNonUniformBallotBitCount, Some(Number::U32), 1, &[scope, operation as u32, every_lane])
    };
    let (size, me) = (count(e, GroupOperation::Reduce), count(e, GroupOperation::ExclusiveScan));
    let source = match op {
        _ if is_reduction => return Some((e.compare(UGreaterThan, selector, size), own)),
        GroupNonUniformQuadBroadcast => return Some((e.compare_with(UGreaterThanEqual, selector, QUAD_SIZE), own)),
        GroupNonUniformShuffleXor => e.combine(BitwiseXor, me, selector),
        GroupNonUniformShuffleUp => e.combine(ISub, me, selector),
        GroupNonUniformShuffleDown => e.combine(IAdd, me, selector),
        _ => selector,
    };

    let yes = e.compare(IEqual, zero, zero);
    let active = e.emit(GroupNonUniformBallot, Some(Number::U32), 4, &[scope, yes.id]);
    let (far, absent) = (e.compare(UGreaterThanEqual, selector, size), e.compare(UGreaterThanEqual, source, size));
    let mut bad = e.combine(LogicalOr, far, absent);
    let source = e.replace_with(Hazard::Lane, bad, 0.0, source);
    let is_active = e.emit(GroupNonUniformBallotBitExtract, None, 1, &[scope, active.id, source.id]);
    let is_inactive = e.not(is_active);
    bad = e.combine(LogicalOr, bad, is_inactive);
    if op == GroupNonUniformBroadcast {
        // Every invocation has to name the same lane.
        e.require(spirv::Capability::GroupNonUniformVote);
        let agree = e.emit(GroupNonUniformAllEqual, None, 1, &[scope, selector.id]);
        let disagree = e.not(agree);
        bad = e.combine(LogicalOr, bad, disagree);
    }
    Some((bad, own))
}
