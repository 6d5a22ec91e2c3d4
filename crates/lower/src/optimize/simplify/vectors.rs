//! Writes arithmetic that is spelled out for each lane, as rust-gpu emits it, on vectors again.
//!
//! ```text
//! vec3(m.x * s + t.x, m.y * s + t.y, m.z * s + t.z)          m.xyz * s + t.xyz
//! ```
//!
//! Each lane goes through the same operations as before.

use crate::common::lanes::{gather, lanes_of, shape};
use crate::optimize::usage::Usage;
use smallvec::SmallVec;
use spv2wgsl_ir::{Builder, Module, Op, OpSet, Value, Values};

/// The operations that treat each lane alone, and whose operands all have the shape of the result.
const BY_LANE: OpSet = {
    use Op::*;
    OpSet::of(&[Add, Sub, Mul, Div, Negate, Convert, Abs, Sign, Min, Max, Clamp, Fma, Mix, Step, SmoothStep])
        .union(OpSet::of(&[Round, Trunc, Floor, Ceil, Fract, Sin, Cos, Pow, Exp, Log, Exp2, Log2, Sqrt, InverseSqrt]))
};
const DEEPEST: u32 = 12;

/// Replaces runs of like scalars among the operands of a vector's constructor by vectors, where that is shorter.
pub(in crate::optimize) fn join_lanes(b: &mut Builder, value: Value, usage: &Usage) {
    let is_alike = |module: &Module, pair: [Value; 2]| are_alike(module, &pair, usage);
    if b.ty(value).lanes() == 0 || !b.args(value).windows(2).any(|pair| is_alike(b, [pair[0], pair[1]])) {
        return;
    }
    let (parts, mut joined) = (b.copy_args(value), Values::new());
    let runs: SmallVec<[&[Value]; 4]> = parts.chunk_by(|&x, &y| is_alike(b, [x, y])).collect();
    for run in runs {
        if run.len() > 1 && gain_by_operation(b, run, usage, 0).is_some_and(|gain| gain > 0) {
            joined.push(vector(b, run, usage, 0));
        } else {
            joined.extend_from_slice(run);
        }
    }
    b.set_args(value, &joined);
}

/// Whether the scalars are results of one operation, and are wanted for nothing else.
fn are_alike(module: &Module, scalars: &[Value], usage: &Usage) -> bool {
    let first = &module[scalars[0]];
    let is_like_first = |&scalar: &Value| {
        shape(module, scalar) == first.op
            && module.ty(scalar).lanes() == 1
            && module.ty(module[scalar].first()) == module.ty(first.first())
            && !usage.is_shared(scalar)
    };
    BY_LANE.has(first.op) && scalars[0] != scalars[1] && scalars.iter().all(is_like_first)
}

fn operands(module: &Module, scalars: &[Value], index: usize) -> Values {
    scalars.iter().map(|&scalar| module.arg(scalar, index)).collect()
}

/// How many operations and operands one operation on vectors would save, if there can be one.
fn gain_by_operation(module: &Module, scalars: &[Value], usage: &Usage, depth: u32) -> Option<i32> {
    (depth < DEEPEST && are_alike(module, scalars, usage)).then(|| {
        let gain = |index| {
            let operands = operands(module, scalars, index);
            gain_by_operation(module, &operands, usage, depth + 1)
                .unwrap_or(i32::MIN)
                .max(gain_by_gathering(module, &operands))
        };
        scalars.len() as i32 - 1 + (0..module.args(scalars[0]).len()).map(gain).sum::<i32>()
    })
}

/// How many operands it saves to gather the scalars as they are. Unless they have one source, that takes a constructor.
fn gain_by_gathering(module: &Module, scalars: &[Value]) -> i32 {
    let lanes = lanes_of(module, scalars);
    if lanes.iter().all(|lane| lane.of == lanes[0].of) { scalars.len() as i32 - 1 } else { -4 }
}

fn vector(b: &mut Builder, scalars: &[Value], usage: &Usage, depth: u32) -> Value {
    let (op, ty) = (b.op(scalars[0]), b.ty(scalars[0]).with_lanes(scalars.len() as u32));
    if gain_by_operation(b, scalars, usage, depth).is_none_or(|gain| gain < gain_by_gathering(b, scalars)) {
        return gather(b, ty, &lanes_of(b, scalars));
    }
    let mut args = Values::new();
    for index in 0..b.args(scalars[0]).len() {
        args.push(vector(b, &operands(b, scalars, index), usage, depth + 1));
    }
    b.emit(op, ty, &args)
}
