//! Writes arithmetic that is spelled out for each lane, as rust-gpu emits it, on vectors again.
//!
//! ```text
//! vec3(m.x * s + t.x, m.y * s + t.y, m.z * s + t.z)          m.xyz * s + t.xyz
//! ```
//!
//! Each lane goes through the same operations as before.

use crate::common::lanes::{Lane, gather, shape};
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
/// What a constructor costs, in operations and operands, where scalars have no common source.
const CONSTRUCTOR: i32 = 4;

/// A step of an expression on vectors, which lists operands before their operation.
#[derive(Clone, Copy)]
enum Step {
    Gather([Lane; 4]),
    /// The operation of this scalar.
    Apply(Value),
}

struct Plan<'u> {
    usage: &'u Usage,
    lanes: usize,
    steps: SmallVec<[Step; 16]>,
}

/// Replaces runs of like scalars among the operands of a vector's constructor by vectors, where that is shorter.
pub(in crate::optimize) fn join_lanes(b: &mut Builder, value: Value, usage: &Usage) {
    if b.ty(value).lanes() == 0 || !b.args(value).windows(2).any(|pair| are_alike(b, pair, usage)) {
        return;
    }
    let (parts, mut joined) = (b.copy_args(value), Values::new());
    let runs: SmallVec<[&[Value]; 4]> = parts.chunk_by(|&x, &y| are_alike(b, &[x, y], usage)).collect();
    for run in runs {
        let mut plan = Plan { usage, lanes: run.len(), steps: SmallVec::new() };
        if run.len() > 1 && plan.add(b, run, 0) > 0 {
            joined.push(plan.build(b));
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

impl Plan<'_> {
    /// Adds the steps that make a vector of the scalars. Returns how many operations and operands they save.
    fn add(&mut self, module: &Module, scalars: &[Value], depth: u32) -> i32 {
        let (start, saved) = (self.steps.len(), self.lanes as i32 - 1);
        if depth < DEEPEST && are_alike(module, scalars, self.usage) {
            let mut gain = saved;
            for index in 0..module.args(scalars[0]).len() {
                let mut operands = [Value::NONE; 4];
                operands.iter_mut().zip(scalars).for_each(|(operand, &scalar)| *operand = module.arg(scalar, index));
                gain += self.add(module, &operands[..self.lanes], depth + 1);
            }
            if gain >= -CONSTRUCTOR {
                self.steps.push(Step::Apply(scalars[0]));
                return gain;
            }
            self.steps.truncate(start);
        }
        let mut lanes = [Lane::default(); 4];
        lanes.iter_mut().zip(scalars).for_each(|(lane, &scalar)| *lane = Lane::of_scalar(module, scalar));
        self.steps.push(Step::Gather(lanes));
        if lanes[1..self.lanes].iter().all(|lane| lane.of == lanes[0].of) { saved } else { -CONSTRUCTOR }
    }

    fn build(&self, b: &mut Builder) -> Value {
        let mut stack = Values::new();
        for &step in &self.steps {
            let vector = match step {
                Step::Gather(lanes) => gather(b, b.ty(lanes[0].of).with_lanes(self.lanes as u32), &lanes[..self.lanes]),
                Step::Apply(like) => {
                    let first = stack.len() - b.args(like).len();
                    let vector = b.emit(b.op(like), b.ty(like).with_lanes(self.lanes as u32), &stack[first..]);
                    stack.truncate(first);
                    vector
                }
            };
            stack.push(vector);
        }
        stack[0]
    }
}
