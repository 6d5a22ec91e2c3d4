//! Exact tests for the traits that depend on more than the operation. The pass that removes such a trait and the
//! verifier that checks it use the same one.

use crate::{Contains, Family, Inst, Module, Op, Scalar, Sign, Space, Spelling, Traits, Type, Value};

/// Whether WGSL can evaluate a variable's initializer at module scope.
pub fn is_plain_initializer(module: &Module, initializer: Value) -> bool {
    module.is_constant(initializer) && !module.is_non_finite(initializer) && !module.is_long_constant(initializer)
}

/// Whether a value is, holds or points to a handle that does not lead straight back to its descriptor.
pub fn is_chosen_handle(module: &Module, inst: &Inst) -> bool {
    module.types.contains(inst.ty.pointee(), Contains::HANDLE)
        && match inst.op {
            _ if inst.ty.is_pointer() => inst.ty.space() != Some(Space::Handle),
            Op::Load => module.space(inst.first()) != Some(Space::Handle),
            op => !matches!(
                op,
                Op::Access | Op::SampledImage | Op::ImageOf | Op::ConstantSampler | Op::Parameter | Op::Alias
            ),
        }
}

/// Whether a callee can take an argument as it is. It can a handle that only its caller knows, which becomes a number.
pub fn is_passed_as_value(module: &Module, arg: Value) -> bool {
    let inst = &module[arg];
    module.types.is_data(inst.ty)
        || !inst.ty.is_pointer() && (inst.op == Op::Parameter || is_chosen_handle(module, inst))
}

/// Whether a call passes anything but values, and pointers to distinct whole function variables.
pub fn needs_specializing(module: &Module, call: &Inst) -> bool {
    let args = module.operands(call);
    args.iter().enumerate().any(|(index, &arg)| {
        let is_whole_local = module.space(arg) == Some(Space::Function) && module.op(arg) != Op::Access;
        !is_passed_as_value(module, arg) && (!is_whole_local || args[..index].contains(&arg))
    })
}

/// Whether an instruction must be built from others, since WGSL lacks its operation or has it for other types only.
pub fn is_missing_from_wgsl(module: &Module, inst: &Inst) -> bool {
    let bits = |ty: Type| ty.scalar().map_or(0, Scalar::bits);
    let operand_bits = |index: usize| module.operands(inst).get(index).map(|&arg| bits(module.ty(arg)));
    match inst.op {
        Op::Select => inst.ty.lanes() == 0,
        Op::Ldexp => operand_bits(1) != Some(32),
        Op::IsInf => module.ty(inst.first()).is_double(),
        Op::CountOneBits => operand_bits(0) != Some(bits(inst.ty)),
        Op::Normalize | Op::FaceForward | Op::Reflect | Op::Refract => {
            inst.ty.lanes() == 1 || operand_bits(2).is_some_and(|third| third != bits(inst.ty))
        }
        op if op == Op::QuantizeToF16 || op.family() == Family::Derivative => bits(inst.ty) != 32,
        op => op.spelling() == Spelling::Lowered(Traits::MISSING_OPERATIONS),
    }
}

/// If an instruction's integers do not have the sign that WGSL needs: the operation that it becomes, and whether they
/// must be signed.
#[inline]
pub fn wanted_sign(module: &Module, inst: &Inst) -> Option<(Op, bool)> {
    let (Inst { op, ty, .. }, first) = (*inst, inst.first());
    let (plain, signed) = match op.sign() {
        Sign::Any if op == Op::Bitcast && ty.is_int() && module.ty(first).is_int() => {
            (Op::Convert, module.ty(first).is_signed())
        }
        Sign::Any => return None,
        Sign::Result if !ty.is_int() => return None,
        Sign::Result => (op, ty.is_signed()),
        // Casting a constant costs nothing, so the other operand decides the sign.
        Sign::Alike => (op, module.ty(if module.is_constant(first) { inst.second() } else { first }).is_signed()),
        Sign::Signed(plain) => (plain, true),
        Sign::Unsigned(plain) => (plain, false),
    };
    let differs = |ty: Type, signed: bool| ty.with_sign(signed) != ty;
    let mut operands = module.operands(inst).iter().enumerate();
    let is_mixed = operands.any(|(index, &arg)| differs(module.ty(arg), signed && index < op.signed_operands()));
    (plain != op || is_mixed || differs(ty, signed)).then_some((plain, signed))
}
