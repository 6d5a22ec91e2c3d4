//! Emulates 8-, 16- and 64-bit integers, halves that are only stored or converted, and the bit casts that WGSL compilers
//! lack.
//!
//! ```text
//! %r:u8 = add %a, %b           %r:u32 = and (add %a, %b), 255u
//! %r:u64 = add %a, %b          %r:vec2<u32> = add64 %a, %b
//! ```
//!
//! A narrow integer is held in 32 bits, extended by the sign of its type. A 64-bit one is two words,
//! low first, and a vector of them is an array. A half is held as a 16-bit integer with its bits.
//!
//! An integer of a native width stays as it is, and takes this form only for an operation that [`native`] cannot keep.

mod halves;
mod native;
mod wide;

use crate::Context;
use crate::common::halves::HalfUses;
use rustc_hash::FxHashMap;
use spv2wgsl_ir::{
    Array, Builder, Contains, Edit, Handle, Inst, Module, Op, OpSet, Result, Scalar, Sign, Type, TypeKind, Value,
    Values, rewrite, untranslated,
};
use wide::WIDE;

pub fn run(b: &mut Builder, context: Context<'_>) -> Result {
    let HalfUses { need_f16, in_buffers } = HalfUses::of(b, context);
    let emulated = if need_f16 || in_buffers { Contains::EMULATED_INT } else { Contains::EMULATED_INT | Contains::F16 };
    let original = b.values.iter().map(|inst| inst.ty).collect();
    let mut retyper = Retyper { emulated, original, ..Retyper::default() };
    retyper.retype(b);
    rewrite(b, &OpSet::ALL, |b, value| retyper.edit(b, value))
}

/// An operand as it is now held, and the type that it had.
#[derive(Clone, Copy)]
struct Operand {
    value: Value,
    ty: Type,
}

impl Operand {
    fn scalar(self) -> Scalar {
        self.ty.scalar().unwrap_or(Scalar::Bool)
    }

    /// One lane of a vector. A scalar is returned as it is.
    fn lane(self, b: &mut Builder, index: u32) -> Self {
        if self.ty.lanes() == 1 { self } else { Self { value: b.part(self.value, index), ty: self.ty.with_lanes(1) } }
    }
}

fn is_wide(ty: Type) -> bool {
    ty.scalar().is_some_and(|scalar| matches!(scalar, Scalar::I64 | Scalar::U64))
}

/// The type that holds a scalar or vector when it is emulated.
fn in_words(module: &mut Module, ty: Type) -> Type {
    match ty.lanes() {
        1 if is_wide(ty) => WIDE,
        lanes if is_wide(ty) => module.types.array(WIDE, lanes),
        lanes => Type::U32.with_sign(ty.is_signed()).with_lanes(lanes),
    }
}

#[derive(Default)]
struct Retyper {
    /// The scalars that are held as others.
    emulated: Contains,
    /// The type that each value had.
    original: Vec<Type>,
    types: FxHashMap<Type, Type>,
    constants: FxHashMap<Value, Value>,
    /// For halves that were cast from whole words, those words.
    packed: FxHashMap<Value, Value>,
}

impl Retyper {
    fn retype(&mut self, module: &mut Module) {
        for value in module.values.handles().filter(|&value| !module.is_constant(value)).collect::<Vec<_>>() {
            module[value].ty = self.ty(module, module.ty(value));
        }
        for function in module.functions.handles() {
            module[function].result = self.ty(module, module[function].result);
        }
        for global in module.globals.handles() {
            module[global].initializer = self.operand(module, module[global].initializer);
        }
    }

    fn ty(&mut self, module: &mut Module, ty: Type) -> Type {
        if let Some((space, pointee)) = ty.as_pointer() {
            return self.ty(module, pointee).pointer(space);
        } else if !module.types.contains(ty, self.emulated) {
            return ty;
        } else if let Some(&known) = self.types.get(&ty) {
            return known;
        }
        let held = match module.types.kind(ty) {
            TypeKind::Scalar(_) | TypeKind::Vector(..) => in_words(module, ty),
            TypeKind::Matrix { columns, rows, .. } => module.types.array(Type::vector(Scalar::U32, rows), columns),
            TypeKind::Array(array) => {
                let element = self.ty(module, array.element);
                module.types.intern(TypeKind::Array(Array { element, ..array }))
            }
            TypeKind::Struct(id) => {
                let mut declaration = module.types.structs[id].clone();
                declaration.members.iter_mut().for_each(|member| member.ty = self.ty(module, member.ty));
                module.types.new_struct(declaration)
            }
            _ => ty,
        };
        self.types.insert(ty, held);
        held
    }

    /// A value as it is now held. Only a constant has to be made anew.
    fn operand(&mut self, module: &mut Module, value: Value) -> Value {
        let ty = module.ty(value);
        if !module.types.contains(ty, self.emulated) {
            return value;
        } else if let Some(&known) = self.constants.get(&value) {
            return known;
        }
        let held = self.ty(module, ty);
        let constant = match (module.bits(value), ty.scalar()) {
            (Some(bits), _) if is_wide(ty) => wide::constant(module, bits),
            (Some(bits), Some(scalar)) if scalar.is_signed() => module.splat(held, scalar.sign_extend(bits) as u64),
            (Some(bits), _) => module.splat(held, bits),
            _ => {
                let parts: Values =
                    module.copy_args(value).into_iter().map(|part| self.operand(module, part)).collect();
                let composite = module.composite(held, &parts);
                module[composite].name = module[value].name;
                composite
            }
        };
        self.constants.insert(value, constant);
        constant
    }

    fn edit(&mut self, b: &mut Builder, value: Value) -> Result<Edit> {
        let ty = self.original[value.index()];
        let mut args = smallvec::SmallVec::<[Operand; 4]>::new();
        for index in 0..b.args(value).len() {
            let arg = b.arg(value, index);
            args.push(Operand { value: self.operand(b, arg), ty: self.original[arg.index()] });
            b.set_arg(value, index, args[index].value);
        }
        let result = if b.types.is_native(ty) || args.iter().any(|arg| b.types.is_native(arg.ty)) {
            self.with_native(b, value, ty, &mut args)?
        } else {
            self.emulate(b, value, ty, b.ty(value), &args)?
        };
        // It stays as a copy, so that its users can still look up the type that it had.
        result.into_iter().for_each(|result| b.redefine(value, Op::Let, &[result]));
        Ok(Edit::Keep)
    }

    /// Computes the result of an instruction, of type `ty`, as a `held`. `None` if the instruction can stay.
    fn emulate(
        &mut self,
        b: &mut Builder,
        value: Value,
        ty: Type,
        held: Type,
        args: &[Operand],
    ) -> Result<Option<Value>> {
        let Inst { op, immediate, .. } = b[value];
        let types = || args.iter().map(|arg| arg.ty).chain([ty]);
        let has_half_bits = self.emulated.contains(Contains::F16) && types().any(halves::is_half);
        Ok(Some(match op {
            Op::Bitcast if has_half_bits => self.cast_halves(b, value, args[0], ty, held),
            Op::Convert | Op::SConvert | Op::UConvert if has_half_bits => self.convert_halves(b, op, args[0], ty)?,
            Op::Bitcast if types().any(|ty| ty.scalar().is_some_and(|scalar| scalar.bits() != 32)) => {
                bitcast(b, args[0], ty, held)
            }
            _ if !types().any(|ty| ty.scalar().is_some_and(Scalar::is_nonstandard_int)) => return Ok(None),
            _ if op.is_lanewise() || op == Op::Select && is_wide(ty) => lanewise(b, op, ty, args)?,
            Op::Swizzle | Op::Construct if is_wide(ty) => {
                let all: Values = args
                    .iter()
                    .flat_map(|&arg| (0..arg.ty.lanes()).map(move |lane| (arg, lane)))
                    .map(|(arg, lane)| arg.lane(b, lane).value)
                    .collect();
                let swizzle = b[value].swizzle();
                let pick = |lane: u32| {
                    if op == Op::Swizzle { swizzle.lane(lane) } else { lane.min(all.len() as u32 - 1) }
                };
                b.construct(held, &(0..ty.lanes()).map(|lane| all[pick(lane) as usize]).collect::<Values>())
            }
            Op::Switch => {
                self.switch(b, value, args[0]);
                return Ok(None);
            }
            _ if OpSet::IMAGE.has(op) && types().any(is_wide) => return Err(untranslated("64-bit image operands")),
            Op::Access if is_wide(args[1].ty) => {
                let low = b.part(args[1].value, 0);
                b.set_arg(value, 1, low);
                return Ok(None);
            }
            _ if OpSet::IMAGE.has(op) && ty.scalar().is_some_and(Scalar::is_nonstandard_int) => {
                let texel = b.emit_with(op, held, &b.copy_args(value), immediate);
                extend(b, texel, ty, ty.is_signed())
            }
            _ => return Ok(None),
        }))
    }

    fn switch(&mut self, b: &mut Builder, switch: Value, selector: Operand) {
        // A wide selector is replaced by the number of the case that it matches.
        let (mut matched, mut cases) = (b.u32(0), 0);
        for region in b[b[switch].control()].regions() {
            let mut labels = Values::from_slice(b.list(b[region].selectors));
            for label in labels.iter_mut().filter(|label| label.is_some()) {
                let constant = self.operand(b, *label);
                *label = native::to_words(b, constant);
                if is_wide(selector.ty) {
                    cases += 1;
                    let equal = wide::equal(b, selector.value, *label);
                    *label = b.u32(cases);
                    matched = b.select(equal, *label, matched);
                }
            }
            b[region].selectors = b.new_list(&labels);
        }
        if is_wide(selector.ty) {
            b.set_arg(switch, 0, matched);
        }
    }
}

fn lanewise(b: &mut Builder, op: Op, ty: Type, args: &[Operand]) -> Result<Value> {
    if !is_wide(ty) && !args.iter().any(|arg| is_wide(arg.ty)) {
        return Ok(narrow_operation(b, op, ty, args));
    }
    let lanes = (0..ty.lanes()).map(|lane| {
        let args: Vec<Operand> = args.iter().map(|arg| arg.lane(b, lane)).collect();
        wide::operation(b, op, ty.with_lanes(1), &args)
    });
    let lanes = lanes.collect::<Result<Values>>()?;
    let held = if ty.is_int() { in_words(b, ty) } else { ty };
    Ok(b.construct(held, &lanes))
}

/// Cuts `value` to the width of the type `narrow`, and extends it to 32 bits again with the given sign.
fn extend(b: &mut Builder, value: Value, narrow: Type, signed: bool) -> Value {
    let value = b.cast_sign(value, signed);
    match narrow.scalar().filter(|scalar| scalar.is_int() && scalar.bits() < 32) {
        None => value,
        Some(scalar) if !signed => b.binary_with(Op::And, value, scalar.mask()),
        Some(scalar) => {
            let spare = (32 - scalar.bits()).into();
            let at_top = b.binary_with(Op::ShiftLeft, value, spare);
            b.binary_with(Op::ShiftRight, at_top, spare)
        }
    }
}

/// An operand of at most 32 bits, read with the given sign.
fn with_sign(b: &mut Builder, operand: Operand, signed: bool) -> Value {
    if operand.ty.is_signed() == signed { operand.value } else { extend(b, operand.value, operand.ty, signed) }
}

fn narrow_operation(b: &mut Builder, op: Op, ty: Type, args: &[Operand]) -> Value {
    let sign = match op.sign() {
        Sign::Signed(_) => Some(true),
        Sign::Unsigned(_) => Some(false),
        Sign::Alike => Some(args[0].ty.is_signed()),
        _ => (op == Op::CountOneBits).then_some(false),
    };
    let mut values = Values::new();
    for (index, &arg) in args.iter().enumerate() {
        let sign = if index < op.signed_operands() { sign } else { Some(false) };
        values.push(sign.map_or(arg.value, |signed| with_sign(b, arg, signed)));
    }
    let Some(scalar) = ty.scalar() else { return values[0] };
    let held = ty.with_scalar(scalar.wgsl().into());
    let result = b.emit_folded(if op == Op::MulHigh { Op::Mul } else { op }, held, &values);
    let result = match op {
        Op::MulHigh => b.binary_with(Op::ShiftRightLogical, result, scalar.bits().into()),
        Op::ReverseBits => b.binary_with(Op::ShiftRightLogical, result, (32 - scalar.bits()).into()),
        _ => result,
    };
    // The conversion back to a native type does the cutting.
    if b.types.is_native(ty) { result } else { extend(b, result, ty, scalar.is_signed()) }
}

/// Packs the lanes of `source` into words, and unpacks those as `ty`.
fn bitcast(b: &mut Builder, source: Operand, ty: Type, held: Type) -> Value {
    let (from, to) = (source.scalar(), ty.scalar().unwrap_or(Scalar::U32));
    if from == to {
        return source.value;
    }
    let mut words = Values::new();
    for index in 0..source.ty.lanes() {
        let lane = source.lane(b, index);
        let bits = match from {
            Scalar::I64 | Scalar::U64 => {
                words.extend([0, 1].map(|half| b.part(lane.value, half)));
                continue;
            }
            _ if from.is_double() => {
                let bits = b.bitcast(lane.value, Scalar::U64.into());
                let pair = native::to_words(b, bits);
                words.extend([0, 1].map(|half| b.part(pair, half)));
                continue;
            }
            Scalar::F32 => b.bitcast(lane.value, Type::U32),
            // naga has no bit cast to or from f16.
            Scalar::F16 => {
                let single = b.convert(lane.value, Scalar::F32);
                b.emit(Op::HalfBits, Type::U32, &[single])
            }
            _ => with_sign(b, lane, false),
        };
        match (index * from.bits() % 32, words.last_mut()) {
            (shift @ 1.., Some(word)) => {
                let placed = b.binary_with(Op::ShiftLeft, bits, shift.into());
                *word = b.binary(Op::Or, *word, placed);
            }
            _ => words.push(bits),
        }
    }
    let lanes = (0..ty.lanes()).map(|index| {
        let (first, shift) = ((index * to.bits() / 32) as usize, index * to.bits() % 32);
        match to {
            Scalar::I64 | Scalar::U64 => b.construct(WIDE, &words[first..first + 2]),
            _ if to.is_double() => {
                let pair = b.construct(WIDE, &words[first..first + 2]);
                let bits = native::from_words(b, pair, Scalar::U64.into());
                b.bitcast(bits, to.into())
            }
            Scalar::F32 => b.bitcast(words[first], Type::F32),
            Scalar::F16 => {
                let pair = halves::unpack(b, words[first]);
                let half = b.part(pair, shift / 16);
                b.convert(half, Scalar::F16)
            }
            _ => {
                let bits = b.binary_with(Op::ShiftRight, words[first], shift.into());
                extend(b, bits, to.into(), to.is_signed())
            }
        }
    });
    let lanes: Values = lanes.collect();
    b.construct(held, &lanes)
}
