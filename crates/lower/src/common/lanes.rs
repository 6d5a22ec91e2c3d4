//! Follows the lanes of a vector back to where they come from, and puts lanes together in the shortest way.

use smallvec::SmallVec;
use spv2wgsl_ir::{Builder, Module, Op, Swizzle, Type, Value};

/// One lane of a vector, or a scalar as lane 0.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Lane {
    pub of: Value,
    pub index: u32,
}

impl Lane {
    /// The lane of a vector that a scalar is taken from, or else the scalar itself.
    #[inline]
    pub fn of_scalar(module: &Module, scalar: Value) -> Self {
        let (of, index) = (module[scalar].first(), module[scalar].second());
        let index = (shape(module, scalar) == Op::Access).then(|| module.index(index)).flatten();
        index
            .filter(|&index| index < module.ty(of).lanes())
            .map_or(Self { of: scalar, index: 0 }, |index| Self { of, index })
    }
}

pub(crate) type Lanes = SmallVec<[Lane; 4]>;

/// The operation of a value, for the optimizer's rules to match on. A named value counts as a copy, so that no rule
/// looks through it and its name stays in the output.
pub(crate) fn shape(module: &Module, value: Value) -> Op {
    if module[value].name.is_some() { Op::Let } else { module.op(value) }
}

/// The sources of these lanes of a vector.
pub(crate) fn picked(module: &Module, of: Value, picks: Swizzle, count: u32) -> Lanes {
    (0..count).map(|at| source(module, Lane { of, index: picks.lane(at) })).collect()
}

/// Where a lane comes from, past the instructions that only move lanes about.
pub(crate) fn source(module: &Module, mut lane: Lane) -> Lane {
    // Operands are simplified before their users, so such chains are short.
    for _ in 0..4 {
        let inst = &module[lane.of];
        let first = inst.first();
        lane = match shape(module, lane.of) {
            Op::Swizzle => Lane { of: first, index: inst.swizzle().lane(lane.index) },
            Op::Composite => Lane { of: module.arg(lane.of, lane.index as usize), index: 0 },
            Op::Construct => {
                let mut index = lane.index;
                let holds =
                    |&&part: &&Value| index.checked_sub(module.ty(part).lanes()).map(|rest| index = rest).is_none();
                // A lone scalar fills every lane.
                module.operands(inst).iter().find(holds).map_or(Lane { of: first, index: 0 }, |&of| Lane { of, index })
            }
            Op::Access => match Lane::of_scalar(module, lane.of) {
                taken if taken.of != lane.of => taken,
                _ => break,
            },
            _ => break,
        };
    }
    lane
}

/// The lanes of these scalars and vectors, in order.
pub(crate) fn lanes_of(module: &Module, parts: &[Value]) -> Lanes {
    let mut lanes = Lanes::default();
    for &of in parts {
        for index in 0..module.ty(of).lanes() {
            lanes.push(source(module, Lane { of, index }));
        }
    }
    lanes
}

/// Neighbouring lanes of one vector, as one value.
fn run(b: &mut Builder, lanes: &[Lane]) -> Value {
    let (of, count) = (lanes[0].of, lanes.len() as u32);
    if count == b.ty(of).lanes() && (0..).zip(lanes).all(|(index, lane)| lane.index == index) {
        of
    } else if count == 1 {
        b.part(of, lanes[0].index)
    } else {
        b.swizzle(of, Swizzle::new(lanes.iter().map(|lane| lane.index)), count)
    }
}

/// The shortest way to write a vector of these lanes.
pub(crate) fn gather(b: &mut Builder, ty: Type, mut lanes: &[Lane]) -> Value {
    if lanes.iter().all(|lane| *lane == lanes[0]) {
        lanes = &lanes[..1];
    }
    let (mut parts, mut count) = ([Value::NONE; 4], 0);
    while let [first, ..] = lanes {
        let length =
            if b.ty(first.of).lanes() > 1 { lanes.iter().take_while(|lane| lane.of == first.of).count() } else { 1 };
        (parts[count], count) = (run(b, &lanes[..length]), count + 1);
        lanes = &lanes[length..];
    }
    b.construct(ty, &parts[..count])
}

/// Some lanes of a vector, taken straight from their sources. `None` unless the vector is an unnamed `construct` or
/// `swizzle` with more lanes than these.
pub(crate) fn lanes_of_construct(b: &mut Builder, vector: Value, first: u32, count: u32) -> Option<Value> {
    let ty = b.ty(vector);
    (count < ty.lanes() && matches!(shape(b, vector), Op::Construct | Op::Swizzle)).then(|| {
        let lanes = picked(b, vector, Swizzle::new(first..first + count), count);
        gather(b, ty.with_lanes(count), &lanes)
    })
}
