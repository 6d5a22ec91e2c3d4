//! Rules for building composites and taking them apart.

use super::shape;
use spv2wgsl_ir::*;

/// One lane of a vector, or a scalar as lane 0.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Lane {
    of: Value,
    index: u32,
}

/// The lanes of one vector.
#[derive(Default)]
struct Lanes {
    lanes: [Lane; 4],
    count: usize,
}

impl Lanes {
    /// The sources of these lanes of a vector.
    fn picked(module: &Module, of: Value, picks: Swizzle, count: u32) -> Self {
        let mut lanes = Self::default();
        (0..count).for_each(|at| lanes.push(source(module, Lane { of, index: picks.lane(at) })));
        lanes
    }

    fn push(&mut self, lane: Lane) {
        self.lanes[self.count] = lane;
        self.count += 1;
    }
}

impl std::ops::Deref for Lanes {
    type Target = [Lane];

    fn deref(&self) -> &[Lane] {
        &self.lanes[..self.count]
    }
}

/// Where a lane comes from, past the instructions that only move lanes about.
#[inline]
fn source(module: &Module, mut lane: Lane) -> Lane {
    // Their operands were simplified first, so a few steps reach the end.
    for _ in 0..4 {
        let inst = &module[lane.of];
        let first = inst.first();
        lane = match shape(module, lane.of) {
            Op::Swizzle => Lane { of: first, index: Swizzle(inst.imm).lane(lane.index) },
            Op::Composite => Lane { of: module.arg(lane.of, lane.index as usize), index: 0 },
            Op::Construct => {
                let mut index = lane.index;
                let holds =
                    |&&part: &&Value| index.checked_sub(module.ty(part).lanes()).map(|rest| index = rest).is_none();
                // A lone scalar fills every lane.
                module.operands(inst).iter().find(holds).map_or(Lane { of: first, index: 0 }, |&of| Lane { of, index })
            }
            Op::Access => match module.index_of(inst).filter(|&index| index < module.ty(first).lanes()) {
                Some(index) => Lane { of: first, index },
                None => break,
            },
            _ => break,
        };
    }
    lane
}

/// The lanes of these scalars and vectors, in order.
fn lanes_of(module: &Module, parts: &[Value]) -> Lanes {
    let mut lanes = Lanes::default();
    for &of in parts {
        for index in 0..module.ty(of).lanes() {
            lanes.push(source(module, Lane { of, index }));
        }
    }
    lanes
}

/// Neighbouring lanes of one vector, as one value.
fn run(b: &mut Builder<'_>, lanes: &[Lane]) -> Value {
    let (of, count) = (lanes[0].of, lanes.len() as u32);
    if count == b.ty(of).lanes() && (0..).zip(lanes).all(|(index, lane)| lane.index == index) {
        of
    } else if count == 1 {
        b.part(of, lanes[0].index)
    } else {
        b.emit_with(Op::Swizzle, b.ty(of).with_lanes(count), &[of], Swizzle::new(lanes.iter().map(|lane| lane.index)).0)
    }
}

/// The shortest way to write a vector of these lanes.
fn gather(b: &mut Builder<'_>, ty: Type, mut lanes: &[Lane]) -> Value {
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

/// Some lanes of a vector that was built or swizzled just to hold them.
pub(crate) fn lanes_of_construct(b: &mut Builder<'_>, vector: Value, first: u32, count: u32) -> Option<Value> {
    let ty = b.ty(vector);
    (count < ty.lanes() && matches!(shape(b, vector), Op::Construct | Op::Swizzle)).then(|| {
        let lanes = Lanes::picked(b, vector, Swizzle::new(first..first + count), count);
        gather(b, ty.with_lanes(count), &lanes)
    })
}

pub(super) fn access(b: &mut Builder<'_>, whole: Value, index: Value) -> Option<Value> {
    let ty = b.ty(whole);
    match shape(b, whole) {
        Op::Construct | Op::Swizzle => {
            let at = b.index(index).filter(|&at| at < b.types.part_count(ty))?;
            if ty.lanes() > 0 { lanes_of_construct(b, whole, at, 1) } else { b.arg(whole, at as usize).get() }
        }
        // Memory that cannot change can be read where the part is needed.
        Op::Load if ty.lanes() == 0 && b.space(b.arg(whole, 0)).is_some_and(Space::is_constant) => {
            let pointer = b.access(b.arg(whole, 0), index);
            Some(b.load(pointer))
        }
        _ => None,
    }
}

pub(super) fn swizzle(b: &mut Builder<'_>, value: Value) -> Option<Value> {
    let (ty, vector) = (b.ty(value), b.arg(value, 0));
    if let Some(narrowed) = narrowed_conversion(b, value) {
        return Some(narrowed);
    }
    let identity = ty == b.ty(vector) && b[value].imm == Swizzle::new(0..ty.lanes()).0;
    (identity || matches!(shape(b, vector), Op::Construct | Op::Swizzle)).then(|| {
        let lanes = Lanes::picked(b, vector, Swizzle(b[value].imm), ty.lanes());
        gather(b, ty, &lanes)
    })
}

/// Lanes of a converted vector that was only just built, as the conversion of those lanes.
fn narrowed_conversion(b: &mut Builder<'_>, value: Value) -> Option<Value> {
    let (ty, converted) = (b.ty(value), b.arg(value, 0));
    let built = b.arg(converted, 0);
    (shape(b, converted) == Op::Convert && shape(b, built) == Op::Construct).then(|| {
        let lanes = Lanes::picked(b, built, Swizzle(b[value].imm), ty.lanes());
        let gathered = gather(b, b.ty(built).with_lanes(ty.lanes()), &lanes);
        b.emit_folded(Op::Convert, ty, &[gathered])
    })
}

pub(super) fn construct(b: &mut Builder<'_>, value: Value) -> Option<Value> {
    let ty = b.ty(value);
    if ty.lanes() == 0 {
        return reassembled(b, value).or_else(|| transposed(b, value));
    }
    let args = b.args(value);
    let moves_lanes = |&arg: &Value| matches!(shape(b, arg), Op::Access | Op::Swizzle | Op::Construct);
    if args.len() == 1 && b.ty(args[0]) != ty || !args.iter().any(moves_lanes) && args.iter().any(|&arg| arg != args[0])
    {
        return None;
    }
    let lanes = lanes_of(b, args);
    let is_direct =
        |(&arg, lane): (&Value, &Lane)| arg == lane.of || b.op(arg) == Op::Access && b[arg].first() == lane.of;
    let is_shortest = args.len() == lanes.len()
        && args.iter().zip(lanes.iter()).all(is_direct)
        && lanes.windows(2).all(|pair| pair[0].of != pair[1].of);
    (!is_shortest).then(|| gather(b, ty, &lanes))
}

/// What a part was taken from: a value, or a pointer to constant memory.
fn whole_of(module: &Module, part: Value, index: u32) -> Option<Value> {
    let access = if shape(module, part) == Op::Load { module.arg(part, 0) } else { part };
    let whole = (shape(module, access) == Op::Access && module.index_of(&module[access]) == Some(index))
        .then(|| module.arg(access, 0))?;
    module.space(whole).is_none_or(Space::is_constant).then_some(whole)
}

/// The composite whose parts these are, in order.
fn reassembled(b: &mut Builder<'_>, value: Value) -> Option<Value> {
    let whole = whole_of(b, b.arg(value, 0), 0).filter(|&whole| b.pointee(whole) == b.ty(value))?;
    let same = (0..).zip(b.args(value)).all(|(index, &part)| whole_of(b, part, index) == Some(whole));
    same.then(|| if b.space(whole).is_some() { b.load(whole) } else { whole })
}

/// Slang transposes a matrix lane by lane.
fn transposed(b: &mut Builder<'_>, value: Value) -> Option<Value> {
    let TypeKind::Matrix { scalar, columns, rows } = b.types.kind(b.ty(value)) else { return None };
    let sources = lanes_of(b, &[b.arg(value, 0)]);
    for (index, &column) in (0..).zip(b.args(value)) {
        let is_across =
            |(at, first): (u32, &Lane)| source(b, Lane { of: column, index: at }) == Lane { index, ..*first };
        if b[column].name.is_some() || !(0..).zip(sources.iter()).all(is_across) {
            return None;
        }
    }
    let row_vectors = &mut [Value::NONE; 4][..sources.len()];
    row_vectors.iter_mut().zip(sources.iter()).for_each(|(row, source)| *row = b.lanes(source.of, 0, columns));
    let original = b.construct(Type::matrix(scalar, rows, columns), row_vectors);
    Some(b.emit(Op::Transpose, b.ty(value), &[original]))
}

/// HLSL's matrices arrive transposed, with the factors swapped.
pub(super) fn product(b: &mut Builder<'_>, ty: Type, x: Value, y: Value) -> Option<Value> {
    let untransposed = |factor: Value| match shape(b, factor) {
        Op::Transpose => Some(b.arg(factor, 0)),
        _ => (b.ty(factor).lanes() > 1).then_some(factor),
    };
    let swapped = [untransposed(y)?, untransposed(x)?];
    match b.types.kind(ty) {
        TypeKind::Matrix { scalar, columns, rows } => {
            let product = b.emit(Op::Product, Type::matrix(scalar, rows, columns), &swapped);
            Some(b.emit(Op::Transpose, ty, &[product]))
        }
        _ => Some(b.emit(Op::Product, ty, &swapped)),
    }
}
