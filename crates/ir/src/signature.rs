//! The type rule of each operation. The parser checks every instruction against it, so later
//! stages can rely on it; the verifier checks that they keep to it.

use crate::*;

/// The operands and result of an operation. Integer operands may differ from it in sign.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Signature {
    /// Only our own code makes it, from operands that were checked.
    Trusted,
    /// A rule of its own, in [`custom`].
    Custom,
    /// So many operands of the result's type.
    Like(u8, Class),
    /// So many operands of one type, and a bool for each lane.
    Tests(u8, Class),
    /// So many operands of one type, and a scalar of it.
    Reduces(u8, Class),
    /// So many operands of one type, and a struct of two more.
    Pair(u8, Class),
    /// From one class to another, lane by lane.
    Converts(Class, Class),
    /// From one type to another.
    Fixed(Type, Type),
    /// An integer, and a count of any width for each lane.
    Shift,
    /// So many operands of the result's type, an offset and a count.
    BitField(u8),
    /// A pointer to an integer, and so many more of them.
    Atomic(u8),
    /// A value of the result's type, and so many lane numbers.
    Moves(u8),
    ImageAccess,
}

impl Op {
    /// Whether it takes two operands of this type, and yields a third.
    #[inline]
    pub fn combines(self, ty: Type) -> bool {
        matches!(self.signature(), Signature::Like(2, class) if is(ty, class))
    }
}

#[inline]
fn is(ty: Type, class: Class) -> bool {
    class.intersects(ty.class())
}

#[inline]
fn alike(a: Type, b: Type) -> bool {
    a == b || a.with_sign(false) == b.with_sign(false)
}

fn is_index(ty: Type) -> bool {
    ty.is_int() && ty.lanes() == 1
}

/// Whether the operands and result of an instruction fit its operation.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub fn check(module: &Module, inst: &Inst) -> bool {
    // The commonest cases are settled here, in line.
    let (ty, first) = (inst.ty, module.ty(inst.first()));
    let points_to = |pointee: Type| first.is_pointer() && first.pointee() == pointee;
    match (inst.op, inst.inline_count()) {
        (Op::Load, 1) => {
            points_to(ty)
                && (ty.is_numeric() || ty != Type::VOID && !module.types.contains(ty, Contains::RUNTIME_ARRAY))
        }
        (Op::Store, 2) => points_to(module.ty(inst.second())),
        (Op::Swizzle, 1) => {
            let in_range = (0..ty.lanes()).all(|index| Swizzle(inst.imm).lane(index) < first.lanes());
            first.lanes() > 1 && ty.with_lanes(1) == first.with_lanes(1) && in_range
        }
        (Op::Construct, _) => constructs(module, ty, module.operands(inst)),
        (op, 2) if first == ty && module.ty(inst.second()) == ty && op.combines(ty) => true,
        _ => by_signature(module, inst),
    }
}

fn by_signature(module: &Module, inst: &Inst) -> bool {
    let Inst { op, ty, .. } = *inst;
    let (args, first) = (module.operands(inst), module.ty(inst.first()));
    let all_like = |args: &[Value], ty: Type| args.iter().all(|&arg| alike(module.ty(arg), ty));
    let all_indices = |args: &[Value]| args.iter().all(|&arg| is_index(module.ty(arg)));
    let uniform = |count: u8, class: Class| args.len() == count.into() && is(first, class) && all_like(args, first);
    match op.signature() {
        Signature::Trusted => true,
        Signature::Custom => custom(module, inst).unwrap_or(false),
        Signature::Like(count, class) => uniform(count, class) && alike(first, ty),
        Signature::Tests(count, class) => uniform(count, class) && ty == first.with_scalar(Scalar::Bool),
        Signature::Reduces(count, class) => {
            uniform(count, class) && ty == first.with_lanes(1) && (first.lanes() > 1 || op != Op::Dot)
        }
        Signature::Pair(count, class) => {
            uniform(count, class) && matches!(module.types.members(ty), [a, b] if alike(a.ty, first) && a.ty == b.ty)
        }
        Signature::Converts(from, to) => uniform(1, from) && is(ty, to) && ty.lanes() == first.lanes(),
        Signature::Fixed(from, to) => {
            args.len() == 1 && alike(first, from) && (ty == to || alike(ty, to) && op.sign() != Sign::Any)
        }
        Signature::Shift => {
            let fits = |count: Type| count.is_int() && count.lanes() == ty.lanes();
            ty.is_int() && alike(first, ty) && matches!(*args, [_, count] if fits(module.ty(count)))
        }
        Signature::BitField(count) => {
            let (values, counts) = args.split_at(args.len().min(count.into()));
            ty.is_int() && all_like(values, ty) && counts.len() == 2 && all_indices(counts)
        }
        Signature::Atomic(count) => {
            let word = match first.as_pointer().map(|(_, pointee)| module.types.kind(pointee)) {
                Some(TypeKind::Scalar(scalar) | TypeKind::Atomic(scalar)) => Type::from(scalar),
                _ => return false,
            };
            let result = if op == Op::AtomicStore { Type::VOID } else { word };
            let moves_bits = matches!(op, Op::AtomicLoad | Op::AtomicStore | Op::AtomicExchange);
            let on_floats = matches!(op, Op::AtomicFAdd | Op::AtomicFMin | Op::AtomicFMax);
            (word.is_int() && !on_floats || word.is_float() && (moves_bits || on_floats))
                && ty == result
                && args.len() == usize::from(count) + 1
                && args[1..].iter().all(|&arg| module.ty(arg) == word)
        }
        Signature::Moves(count) => {
            ty.lanes() > 0 && first == ty && args.len() == usize::from(count) + 1 && all_indices(&args[1..])
        }
        Signature::ImageAccess => image_access(module, inst).unwrap_or(false),
    }
}

/// Whether `args` can be passed to `params`.
fn passes(module: &Module, args: &[Value], params: &[Value]) -> bool {
    // A `Uniform` pointer to a `BufferBlock` is a storage pointer, which a parameter cannot show.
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
    types.is_data(ty)
        && args.len() == types.part_count(ty) as usize
        && (0..).zip(parts).all(|(index, part)| types.part(ty, Some(index)) == Some(part))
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
    let ballot = Type::vector(Scalar::U32, 4);
    Some(match (inst.op, args.len()) {
        (Op::Access, 2) => {
            let part = types.part(a.pointee(), module.index(args[1]))?;
            is_index(b)
                && inst.fixed_index().is_none_or(|index| module.index(args[1]) == Some(index))
                && match a.as_pointer() {
                    Some((space, _)) => ty.as_pointer()? == (space, part),
                    None => ty == part,
                }
        }
        (Op::Var, 0 | 1) => ty.as_pointer()?.0 == Space::Function && (args.is_empty() || pointee(ty)? == a),
        (Op::Let, 1) => ty == a,
        (Op::Insert, 3) => ty == a && types.is_data(ty) && is_index(b) && types.part(a, module.index(args[1]))? == c,
        (Op::CopyLogical, 1) => types.is_data(ty) && logically_match(types, ty, a),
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
            let scan = GroupScan::from_immediate(inst.imm)?;
            let clustered = scan.operation == spirv::GroupOperation::ClusteredReduce;
            ty == a && a.lanes() > 0 && if clustered { is_index(b) } else { args.len() == 1 }
        }
        (Op::BallotBit, 1 | 2) => ty == Type::BOOL && a == ballot && (args.len() == 1 || is_index(b)),
        (Op::BallotCount | Op::BallotFind, 1) => is_index(ty) && a == ballot,
        _ => false,
    })
}

fn image_access(module: &Module, inst: &Inst) -> Option<bool> {
    let Inst { op, ty, imm, .. } = *inst;
    let operands = ImageOperands::from_args(module.operands(inst));
    let ImageOperands { coords, dref, component, texel, bias, lod, ddx, ddy, offset, offsets, sample, .. } = operands;
    let samples = matches!(op, Op::ImageSample | Op::ImageGather);
    let image = match module.types.kind(module.ty(operands.image)) {
        TypeKind::SampledImage(image) if samples => image,
        TypeKind::Image(image) if !samples => image,
        // It was checked before its handles were lowered.
        TypeKind::Texture(_) => return Some(true),
        _ => return None,
    };
    let has =
        |operand: Value, class: Class, lanes: u32| is(module.ty(operand), class) && module.ty(operand).lanes() == lanes;
    let may_have = |operand: Value, class: Class, lanes: u32| !operand.is_some() || has(operand, class, lanes);
    let lacks = |operands: &[Value]| !operands.iter().any(|operand| operand.is_some());
    let channels = |ty: Type| ty.scalar().is_some_and(|scalar| scalar.class() == image.sampled_type.class());

    let (axes, cube) = (image.axes(), image.dim == Dim::Cube);
    let projective = ImageFlags::from_bits_retain(imm).contains(ImageFlags::PROJ);
    let has_levels = !image.storage && !image.multisampled && image.dim != Dim::Subpass;
    let coordinate_class = if samples { Class::FLOAT } else { Class::INT };
    // The texels of a storage cube are addressed by face, with the layer folded in.
    let coordinate_lanes = axes + u32::from(image.arrayed && (samples || !cube)) + u32::from(projective);
    let located = is(module.ty(coords), coordinate_class)
        && module.ty(coords).lanes() >= coordinate_lanes
        && may_have(offset, Class::INT, axes)
        && (!cube || lacks(&[offset, offsets]))
        && if image.multisampled { has(sample, Class::INT, 1) } else { lacks(&[sample]) };
    let sampled = located && has_levels && may_have(dref, Class::FLOAT, 1) && (lacks(&[dref]) || image.dim != Dim::D3);
    Some(match op {
        Op::ImageSample => {
            sampled
                && channels(ty)
                && ty.lanes() == if dref.is_some() { 1 } else { 4 }
                && !(projective && (image.arrayed || cube))
                && [bias, lod, ddx].iter().filter(|operand| operand.is_some()).count() <= 1
                && [bias, lod].iter().all(|&level| may_have(level, Class::FLOAT, 1))
                && [ddx, ddy].iter().all(|&gradient| may_have(gradient, Class::FLOAT, axes))
                && lacks(&[offsets])
        }
        Op::ImageGather => {
            let four_offsets = |array: Array| array.count == 4 && array.element.is_int() && array.element.lanes() == 2;
            sampled
                && channels(ty)
                && ty.lanes() == 4
                && matches!(image.dim, Dim::D2 | Dim::Cube)
                && may_have(component, Class::INT, 1)
                && (lacks(&[offsets]) || lacks(&[offset]) && four_offsets(module.types.as_array(module.ty(offsets))?))
                && lacks(&[bias, lod, ddx])
        }
        Op::ImageFetch | Op::ImageRead | Op::ImageWrite => {
            let kind_fits = match op {
                Op::ImageFetch => !image.storage && !cube && image.dim != Dim::Subpass,
                Op::ImageRead => image.storage || image.dim == Dim::Subpass,
                _ => image.storage,
            };
            kind_fits
                && located
                && channels(if op == Op::ImageWrite { module.ty(texel) } else { ty })
                && if has_levels { may_have(lod, Class::INT, 1) } else { lacks(&[lod]) }
                && lacks(&[bias, ddx, offsets])
        }
        Op::ImageSize => {
            let lanes = if cube { 2 } else { axes } + u32::from(image.arrayed);
            ty.is_int() && ty.lanes() == lanes && may_have(lod, Class::INT, 1)
        }
        Op::ImageLevels => is_index(ty) && !image.multisampled,
        _ => is_index(ty) && image.multisampled,
    })
}
