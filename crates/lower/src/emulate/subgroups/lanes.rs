//! Gets a value from another lane of the subgroup.

use spirv::BuiltIn;
use spv2wgsl_ir::{Builder, Op, Result, Scalar, Type, Value, Values};

pub(super) fn own_lane(b: &mut Builder) -> Value {
    b.builtin_input(BuiltIn::SubgroupLocalInvocationId, Type::U32)
}

pub(super) fn subgroup_size(b: &mut Builder) -> Value {
    b.builtin_input(BuiltIn::SubgroupSize, Type::U32)
}

/// Which of WGSL's functions carry a value between lanes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Route {
    Shuffles,
    /// For fragment shaders. Dawn clamps the lane of a shuffle to the number of active invocations, so where helper
    /// invocations leave gaps, a shuffle cannot reach the last lanes. A reduction can: the source lane puts in its
    /// value, and all others put in zero.
    Reductions,
}

impl Route {
    /// The value in a lane that is the same for every invocation.
    pub fn broadcast(self, b: &mut Builder, value: Value, lane: Value) -> Result<Value> {
        if self == Self::Shuffles {
            return moved(b, Op::SubgroupShuffle, value, lane);
        }
        let (own, lane) = (own_lane(b), b.convert(lane, Scalar::U32));
        let is_source = b.compare(Op::Equal, own, lane);
        in_native_type(b, value, &|b, value| {
            let ty = b.ty(value);
            let wide = if ty.is_float() { b.convert(value, Scalar::F32) } else { value };
            let bits = b.bitcast(wide, ty.with_scalar(Scalar::U32));
            let zero = b.zero(ty.with_scalar(Scalar::U32));
            let own_share = b.select(is_source, bits, zero);
            let received = b.emit(Op::SubgroupOr, b.ty(bits), &[own_share]);
            b.bitcast(received, b.ty(wide))
        })
    }

    /// The value in a lane that each invocation chooses for itself.
    pub fn shuffle(self, b: &mut Builder, value: Value, source: Value) -> Result<Value> {
        if self == Self::Shuffles || b.is_constant(source) {
            return self.broadcast(b, value, source);
        }
        let source = b.convert(source, Scalar::U32);
        let step = |b: &mut Builder, lane: Value, [found]: [Value; 1]| {
            let (theirs, is_wanted) = (self.broadcast(b, value, lane)?, b.compare(Op::Equal, lane, source));
            Ok([b.select(is_wanted, theirs, found)])
        };
        fold_lanes(b, [value], step, |_, [found]| found)
    }

    /// A shuffle up, down or by exclusive or. WGSL's own need the same distance in every lane.
    pub fn relative_shuffle(self, b: &mut Builder, op: Op, value: Value, distance: Value) -> Result<Value> {
        if self == Self::Shuffles && b.is_constant(distance) {
            return moved(b, op, value, distance);
        }
        let (own, distance) = (own_lane(b), b.convert(distance, Scalar::U32));
        let step = match op {
            Op::SubgroupShuffleXor => Op::Xor,
            Op::SubgroupShuffleUp => Op::Sub,
            _ => Op::Add,
        };
        let source = b.binary(step, own, distance);
        self.shuffle(b, value, source)
    }
}

/// WGSL needs a constant lane here. A shuffle cannot stand in, since only quad operations read helper invocations.
pub(super) fn quad_broadcast(b: &mut Builder, value: Value, lane: Value) -> Result<Value> {
    let from = |b: &mut Builder, number: u32| {
        let lane = b.u32(number);
        moved(b, Op::QuadBroadcast, value, lane)
    };
    if let Some(number) = b.index(lane) {
        return from(b, number % 4);
    }
    let first = from(b, 0)?;
    (1..4).try_fold(first, |found, number| {
        let (theirs, is_wanted) = (from(b, number)?, b.compare_with(Op::Equal, lane, number.into()));
        Ok(b.select(is_wanted, theirs, found))
    })
}

/// A loop over the lanes of the subgroup. `step` updates the state for one lane, and `finish` makes the result, of
/// the type of the first part of the state.
pub(super) fn fold_lanes<const N: usize>(
    b: &mut Builder,
    start: [Value; N],
    step: impl FnOnce(&mut Builder, Value, [Value; N]) -> Result<[Value; N]>,
    finish: impl FnOnce(&mut Builder, [Value; N]) -> Value,
) -> Result<Value> {
    let size = subgroup_size(b);
    let first: Values = [b.u32(0)].into_iter().chain(start).collect();
    b.repeat(&first, b.ty(start[0]), |b, control, current| {
        let (lane, state) = (current[0], std::array::from_fn(|index| current[index + 1]));
        let done = b.compare(Op::GreaterEqual, lane, size);
        b.if_then(done, |b, _| {
            let result = finish(b, state);
            b.jump(Op::Exit, control, &[result]);
        });
        let next = step(b, lane, state)?;
        Ok([b.binary_with(Op::Add, lane, 1)].into_iter().chain(next).collect())
    })
}

/// Applies one of WGSL's functions that move a value between lanes. `lane` is none if it takes no lane.
pub(super) fn moved(b: &mut Builder, op: Op, value: Value, lane: Value) -> Result<Value> {
    let lane = b.convert(lane, Scalar::U32);
    in_native_type(b, value, &|b, value| b.emit(op, b.ty(value), &[value, lane][..1 + usize::from(lane.is_some())]))
}

/// Lets `carry` move a scalar or vector as a type that WGSL's subgroup functions take, and converts it back.
fn in_native_type(b: &mut Builder, value: Value, carry: &dyn Fn(&mut Builder, Value) -> Value) -> Result<Value> {
    let ty = b.ty(value);
    let Some((scalar, lanes)) = ty.shape() else { return Ok(value) };
    let native = match scalar.bits() {
        64 if lanes > 1 => {
            return b.build_parts(ty, |b, index| {
                let part = b.access(value, index);
                in_native_type(b, part, carry)
            });
        }
        64 => b.bitcast(value, Type::VEC2U),
        _ if scalar == Scalar::Bool || scalar.is_nonstandard_int() => b.convert(value, Scalar::U32),
        _ => value,
    };
    let result = carry(b, native);
    Ok(if scalar.bits() == 64 { b.bitcast(result, ty) } else { b.convert(result, scalar) })
}
