//! The type rule of each operation. The parser checks every instruction against it, so later
//! stages can rely on it; the verifier checks that they keep to it.

use super::texture_signature::{self, Argument};
use super::{cooperative_signature, image_signature, ray_signature};
use crate::{
    Class, Contains, Family, Immediate, Inst, Module, Op, Scalar, Scan, Sign, Space, Span, Type, TypeKind, Types, Value,
};

/// The types of an operation's operands and result. A `u8` is a number of operands, and a [`Class`] the scalar types
/// that they may have. If the operation has a [`Sign`] rule, integer types that differ only in sign count as equal.
#[derive(Clone, Copy, Debug)]
pub(super) enum Signature {
    /// These operands, and this result.
    Exactly(&'static [Type], Type),
    /// A rule of its own, in [`custom`].
    Custom,
    /// Operands of the result's type.
    Like(u8, Class),
    /// Operands of one type. The result has a bool for each lane.
    Tests(u8, Class),
    /// Operands of one type. The result is that type's scalar.
    Reduces(u8, Class),
    /// Operands of one type. The result is a struct with two members of that type.
    Pair(u8, Class),
    /// From one class to another, lane by lane.
    Converts(Class, Class),
    /// From one type to another.
    Fixed(Type, Type),
    /// An integer, and a count of any width for each lane.
    Shift,
    /// Operands of the result's type, followed by a bit offset and a bit count.
    BitField(u8),
    /// A pointer to a scalar, followed by operands of that scalar's type.
    Atomic(u8),
    /// A value of the result's type, followed by indices of lanes in the subgroup.
    Moves(u8, Class),
    ImageAccess,
    OfRayQuery,
    TextureCall(&'static [Argument]),
}

pub(super) fn is(ty: Type, class: Class) -> bool {
    class.intersects(ty.class())
}

fn alike(a: Type, b: Type) -> bool {
    a == b || a.with_sign(false) == b.with_sign(false)
}

pub(super) fn is_index(ty: Type) -> bool {
    ty.is_int() && ty.lanes() == 1
}

/// Whether the operands and result of an instruction fit its operation.
pub fn check(module: &Module, inst: &Inst) -> bool {
    let Inst { op, ty, .. } = *inst;
    let (args, first) = (module.operands(inst), module.ty(inst.first()));
    let alike = |a: Type, b: Type| a == b || op.sign() != Sign::Any && alike(a, b);
    let all_like = |args: &[Value], ty: Type| args.iter().all(|&arg| alike(module.ty(arg), ty));
    let all_indices = |args: &[Value]| args.iter().all(|&arg| is_index(module.ty(arg)));
    let uniform = |count: u8, class: Class| args.len() == count.into() && is(first, class) && all_like(args, first);
    match op.signature() {
        Signature::Exactly(operands, result) => {
            ty == result && args.iter().map(|&arg| module.ty(arg)).eq(operands.iter().copied())
        }
        Signature::Custom if op.family() == Family::Leaf => leaf(module, inst),
        Signature::Custom => custom(module, inst).unwrap_or(false),
        Signature::Like(count, class) => uniform(count, class) && alike(first, ty),
        Signature::Tests(count, class) => uniform(count, class) && ty == first.with_scalar(Scalar::Bool),
        Signature::Reduces(count, class) => {
            uniform(count, class) && ty == first.with_lanes(1) && (first.lanes() > 1 || op != Op::Dot)
        }
        Signature::Pair(count, class) => {
            let are_alike = args.iter().all(|&arg| self::alike(module.ty(arg), first));
            args.len() == count.into()
                && is(first, class)
                && are_alike
                && matches!(module.types.members(ty), [a, b] if self::alike(a.ty, first) && a.ty == b.ty)
        }
        Signature::Converts(from, to) => uniform(1, from) && is(ty, to) && ty.lanes() == first.lanes(),
        Signature::Fixed(from, to) => args.len() == 1 && alike(first, from) && alike(ty, to),
        Signature::Shift => {
            let fits = |count: Type| count.is_int() && count.lanes() == ty.lanes();
            ty.is_int() && alike(first, ty) && matches!(*args, [_, count] if fits(module.ty(count)))
        }
        Signature::BitField(count) => {
            let (values, counts) = args.split_at(args.len().min(count.into()));
            ty.is_int() && all_like(values, ty) && counts.len() == 2 && all_indices(counts)
        }
        Signature::Atomic(_) => {
            let word = match first.as_pointer().map(|(_, pointee)| module.types.kind(pointee)) {
                Some(TypeKind::Scalar(scalar) | TypeKind::Atomic(scalar)) => Type::from(scalar),
                _ => return false,
            };
            atomic(module, op, word, &args[1..], ty)
        }
        Signature::Moves(count, class) => is(ty, class) && moves(module, inst, count),
        Signature::ImageAccess => image_signature::check(module, inst).unwrap_or(false),
        Signature::OfRayQuery => ray_signature::check(module, inst),
        Signature::TextureCall(expected) => texture_signature::check(module, inst, expected).unwrap_or(false),
    }
}

/// Whether `op` is an atomic that can act on a `word` with these operands, and give a result of type `ty`.
pub(super) fn atomic(module: &Module, op: Op, word: Type, operands: &[Value], ty: Type) -> bool {
    let result = if op == Op::AtomicStore { Type::VOID } else { word };
    let moves_bits = matches!(op, Op::AtomicLoad | Op::AtomicStore | Op::AtomicExchange);
    let on_floats = matches!(op, Op::AtomicAddFloat | Op::AtomicFAdd | Op::AtomicFMin | Op::AtomicFMax);
    (word.is_int() && !on_floats || word.is_float() && (moves_bits || on_floats))
        && ty == result
        && matches!(op.signature(), Signature::Atomic(count) if operands.len() == count.into())
        && operands.iter().all(|&operand| module.ty(operand) == word)
}

/// Whether an instruction takes a scalar or vector of its result's type, followed by this many indices of lanes.
fn moves(module: &Module, inst: &Inst, lane_numbers: u8) -> bool {
    let Some((&value, lanes)) = module.operands(inst).split_first() else { return false };
    inst.ty.lanes() > 0
        && module.ty(value) == inst.ty
        && lanes.len() == lane_numbers.into()
        && lanes.iter().all(|&lane| is_index(module.ty(lane)))
}

fn leaf(module: &Module, inst: &Inst) -> bool {
    let (ty, parts) = (inst.ty, module.operands(inst));
    match (inst.op, inst.immediate) {
        (Op::Composite, _) => {
            module.types.is_data(ty)
                && constructs(module, ty, parts)
                && parts.iter().all(|&part| module.is_constant(part))
        }
        _ if !parts.is_empty() => false,
        (Op::Absent, _) => ty == Type::VOID,
        (Op::Constant | Op::Override, _) => ty.lanes() == 1,
        (Op::Zero, _) => ty != Type::VOID && ty.lanes() == 0,
        (Op::Global, Immediate::Global(global)) => ty.is_pointer() && module.ty(module[global].value) == ty,
        (Op::ConstantSampler, _) => matches!(module.types.kind(ty), TypeKind::Sampler { .. }),
        (op, _) => matches!(op, Op::Parameter | Op::Phi) && ty != Type::VOID,
    }
}

/// Whether `args` can be passed to `params`.
fn passes(module: &Module, args: &[Value], params: &[Value]) -> bool {
    // A `Uniform` pointer into a `BufferBlock` is really a storage pointer, but the type of a parameter cannot tell us
    // so.
    let fits = |arg: Value, param: Value| {
        module.ty(arg) == module.ty(param)
            || (module.space(arg), module.space(param)) == (Some(Space::Storage), Some(Space::Uniform))
                && module.pointee(arg) == module.pointee(param)
    };
    args.len() == params.len() && args.iter().zip(params).all(|(&arg, &param)| fits(arg, param))
}

fn control_flow(module: &Module, inst: &Inst) -> bool {
    let (args, control) = (module.operands(inst), module[inst.control()]);
    let params = |index| module.list(module[control.region(index)].params);
    let results = module.list(control.results);
    match (inst.op, args) {
        (Op::If, &[condition]) => module.ty(condition) == Type::BOOL,
        (Op::Switch, &[selector]) => is_index(module.ty(selector)),
        (Op::Block, []) => true,
        (Op::Loop | Op::NextIteration, _) => passes(module, args, params(0)),
        (Op::Continue, _) => passes(module, args, params(1)),
        (Op::Exit, _) => passes(module, args, results),
        (Op::BreakIf, [condition, rest @ ..]) => {
            let (next, exit) = rest.split_at(rest.len().min(params(0).len()));
            module.ty(*condition) == Type::BOOL && passes(module, next, params(0)) && passes(module, exit, results)
        }
        _ => false,
    }
}

fn constructs(module: &Module, ty: Type, args: &[Value]) -> bool {
    let types = &module.types;
    let parts = args.iter().map(|&arg| module.ty(arg));
    if ty.lanes() > 0 {
        let (lane, mut given) = (ty.with_lanes(1), 0);
        let are_lanes = parts.inspect(|part| given += part.lanes()).all(|part| part.with_lanes(1) == lane);
        return ty.lanes() > 1 && are_lanes && (given == ty.lanes() || given == 1);
    }
    is_assembled(types, ty)
        && args.len() == types.part_count(ty) as usize
        && (0..).zip(parts).all(|(index, part)| types.part(ty, Some(index)) == Some(part))
}

/// Whether a value of a type can be put together from parts. Those may be handles, until `handle-choices` has run.
fn is_assembled(types: &Types, ty: Type) -> bool {
    types.is_data(ty) || types.part_count(ty) > 0 && types.contains(ty, Contains::HANDLE)
}

/// Whether two types have the same shape, whatever their layouts.
fn logically_match(types: &Types, a: Type, b: Type) -> bool {
    match (types.kind(a), types.kind(b)) {
        _ if a == b => true,
        (TypeKind::Array(a), TypeKind::Array(b)) => a.count == b.count && logically_match(types, a.element, b.element),
        (TypeKind::Struct(_), TypeKind::Struct(_)) => {
            let (a, b) = (types.members(a), types.members(b));
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| logically_match(types, a.ty, b.ty))
        }
        _ => false,
    }
}

/// The scalar, columns and rows of a float matrix; a vector or scalar is one column.
fn dimensions(types: &Types, ty: Type) -> Option<(Scalar, u32, u32)> {
    match types.kind(ty) {
        TypeKind::Matrix { scalar, columns, rows } => Some((scalar, columns, rows)),
        _ => ty.shape().filter(|(scalar, _)| scalar.is_float()).map(|(scalar, rows)| (scalar, 1, rows)),
    }
}

fn linear_algebra(types: &Types, op: Op, ty: Type, a: Type, b: Type) -> Option<bool> {
    let (scalar, columns, rows) = dimensions(types, a)?;
    let result = match op {
        Op::Transpose if columns > 1 => (rows, columns),
        Op::Determinant if columns == rows && rows > 1 => (1, 1),
        Op::Inverse if columns == rows && rows > 1 => (columns, rows),
        Op::Product | Op::OuterProduct => match dimensions(types, b).filter(|other| other.0 == scalar && rows > 1)? {
            (_, 1, lanes) if op == Op::OuterProduct && columns == 1 && lanes > 1 => (lanes, rows),
            _ if op == Op::OuterProduct => return None,
            (_, 1, 1) => (columns, rows),
            (_, b_columns @ 2.., b_rows) if columns == 1 && b_rows == rows => (1, b_columns),
            (_, b_columns, b_rows) if b_rows == columns => (b_columns, rows),
            _ => return None,
        },
        _ => return None,
    };
    Some(dimensions(types, ty)? == (scalar, result.0, result.1))
}

fn custom(module: &Module, inst: &Inst) -> Option<bool> {
    let (types, ty, args) = (&module.types, inst.ty, module.operands(inst));
    let (a, b, c) =
        (module.ty(inst.first()), module.ty(inst.second()), module.ty(args.get(2).copied().unwrap_or_default()));
    let pointee = |pointer: Type| pointer.as_pointer().map(|(_, pointee)| pointee);
    let yields_pair = |first: Type, second: Type| types.members(ty).iter().map(|member| member.ty).eq([first, second]);
    let ballot = Type::VEC4U;
    Some(match (inst.op, args.len()) {
        (Op::Load, 1) => pointee(a)? == ty && ty != Type::VOID && !types.contains(ty, Contains::RUNTIME_ARRAY),
        (Op::Store, 2) => pointee(a)? == b,
        (Op::Swizzle, 1) => {
            let in_range = (0..ty.lanes()).all(|index| inst.swizzle().lane(index) < a.lanes());
            a.lanes() > 1 && ty.with_lanes(1) == a.with_lanes(1) && in_range
        }
        (Op::Construct, _) => constructs(module, ty, args),
        (Op::Access, 2) => {
            let part = types.part(a.pointee(), module.index(args[1]))?;
            is_index(b)
                && match a.as_pointer() {
                    Some((space, _)) => ty.as_pointer()? == (space, part),
                    None => ty == part,
                }
        }
        (Op::Var, 0 | 1) => ty.as_pointer()?.0 == Space::Function && (args.is_empty() || pointee(ty)? == a),
        (Op::Let, 1) => ty == a && ty != Type::VOID,
        (Op::Runtime, 1) => ty == a && (ty.is_numeric() || types.as_cooperative(ty).is_some()),
        (Op::InterpolateAtSample, 2) => ty == a && ty.is_float() && is_index(b),
        (Op::InterpolateAtOffset, 2) => ty == a && ty.is_float() && b.is_float() && b.lanes() == 2,
        (Op::BuiltinInput, 0) => ty.lanes() > 0,
        (Op::AtOffset, 2) => ty.space()? == a.space()? && b == Type::U32,
        (Op::Element, 2) => ty == a && b == Type::U32 && module.array_length(module.as_global(args[0])?).is_some(),
        (Op::PointerCast, 1) => ty.space()? == a.space()? && a.space()?.is_shared(),
        (Op::AtAddress, 2) => ty.points_into(Space::Storage) && a.points_into(Space::Storage) && b == Type::ADDRESS,
        (Op::AddressOf, 1) => a.points_into(Space::Storage) && ty == Type::ADDRESS,
        // The verifier checks the value against the function's type.
        (Op::Return, 0 | 1) => ty == Type::VOID,
        (Op::Modf, 1) => a.is_float() && yields_pair(a, a),
        (Op::Frexp, 1) => a.is_float() && yields_pair(a, a.with_scalar(Scalar::I32)),
        (Op::AtomicCompareExchangeWeak, 3) => {
            types.kind(pointee(a)?) == TypeKind::Atomic(b.scalar()?) && b == c && yields_pair(b, Type::BOOL)
        }
        (Op::WorkgroupUniformLoad, 1) => a == ty.pointer(Space::Workgroup) && types.is_data(ty),
        (Op::Insert, 3) => {
            ty == a && is_assembled(types, ty) && is_index(b) && types.part(a, module.index(args[1]))? == c
        }
        (Op::CopyLogical, 1) => is_assembled(types, ty) && logically_match(types, ty, a),
        (Op::ArrayLength, 1) => ty == Type::U32 && types.as_array(pointee(a)?)?.count == 0,
        (Op::PointerOffset, 2) => pointee(a).is_some() && ty == a && is_index(b),
        (Op::PointerEqual, 2) => pointee(a).is_some() && a == b && ty == Type::BOOL,
        (Op::PointerDifference, 2) => pointee(a).is_some() && a == b && is_index(ty),
        (Op::Select, 3) => {
            ty == a && ty == b && (c == Type::BOOL || ty.lanes() > 1 && c == ty.with_scalar(Scalar::Bool))
        }
        (Op::Call, _) => ty == module[inst.callee()].result && passes(module, args, module.params(inst.callee())),
        (op, _) if op.is_construct() || op.is_jump() => control_flow(module, inst),
        (Op::Bitcast, 1) => {
            let bits = |ty: Type| ty.shape().filter(|shape| shape.0 != Scalar::Bool).map(|(s, n)| s.bits() * n);
            bits(a)? == bits(ty)?
        }
        (Op::DecodeFloat | Op::EncodeFloat, 4) => {
            let (bits, float) = if inst.op == Op::DecodeFloat { (a, ty) } else { (ty, a) };
            bits.with_lanes(1) == Type::U32
                && float == bits.with_scalar(Scalar::F32)
                && args[1..].iter().all(|&field| module.ty(field) == Type::U32)
        }
        (Op::Product | Op::OuterProduct, 2) | (Op::Transpose | Op::Determinant | Op::Inverse, 1) => {
            linear_algebra(types, inst.op, ty, a, b)?
        }
        (Op::Mix, 3) => ty.is_float() && ty == a && ty == b && (ty == c || ty.with_lanes(1) == c),
        (Op::Ldexp, 2) => ty.is_float() && ty == a && b.is_int() && b.lanes() == a.lanes(),
        (Op::FrexpStruct, 1) => {
            let exponent_fits = |exponent: Type| exponent.is_int() && exponent.lanes() == a.lanes();
            a.is_float() && matches!(types.members(ty), [x, exponent] if x.ty == a && exponent_fits(exponent.ty))
        }
        (Op::IntegerDot, 2 | 3) => {
            let is_packed_or_vector = a.lanes() > 1 || alike(a, Type::U32);
            a.is_int() && alike(a, b) && is_packed_or_vector && is_index(ty) && (args.len() == 2 || c == ty)
        }
        (Op::Cross, 2) => ty.is_float() && ty.lanes() == 3 && ty == a && ty == b,
        (Op::Refract, 3) => ty.is_float() && ty == a && ty == b && c.is_float() && c.lanes() == 1,
        (Op::SampledImage, 2) => match (types.kind(ty), types.kind(a), types.kind(b)) {
            (TypeKind::SampledImage(combined), TypeKind::Image(image), TypeKind::Sampler { .. }) => combined == image,
            _ => false,
        },
        (Op::ImageOf, 1) => {
            matches!((types.kind(ty), types.kind(a)), (TypeKind::Image(x), TypeKind::SampledImage(y)) if x == y)
        }
        (Op::GroupElect, 0) => ty == Type::BOOL,
        (Op::GroupAllEqual, 1) => ty == Type::BOOL && a.lanes() > 0,
        (Op::GroupScan, 1 | 2) => {
            let clustered = matches!(inst.immediate, Immediate::Scan(Scan { span: Span::Cluster, .. }));
            ty == a && a.lanes() > 0 && if clustered { is_index(b) } else { args.len() == 1 }
        }
        (Op::BallotBit, 1 | 2) => ty == Type::BOOL && a == ballot && (args.len() == 1 || is_index(b)),
        (Op::GroupMove, _) => match inst.immediate {
            Immediate::Move(op) => matches!(op.signature(), Signature::Moves(count, _) if moves(module, inst, count)),
            _ => false,
        },
        (Op::BallotCount | Op::BallotLowest | Op::BallotHighest, 1) => is_index(ty) && a == ballot,
        (op, _) if op.family() == Family::Cooperative => cooperative_signature::check(module, inst)?,
        _ => false,
    })
}
