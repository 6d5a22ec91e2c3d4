//! Operations on a stored word, which may be an atomic, and of another type than its value.

use spv2wgsl_ir::*;

/// The scalar that a word holds, and whether it is an atomic.
fn word_type(module: &Module, word: Value) -> (Type, bool) {
    match module.types.kind(module.pointee(word)) {
        TypeKind::Atomic(scalar) => (scalar.into(), true),
        _ => (module.pointee(word), false),
    }
}

/// The same bits as another 32-bit type; a bool is 0 or 1.
fn reinterpret(b: &mut Builder<'_>, value: Value, ty: Type) -> Value {
    match ty.scalar() {
        Some(scalar) if ty == Type::BOOL || b.ty(value) == Type::BOOL => b.convert(value, scalar),
        _ => b.bitcast(value, ty),
    }
}

pub(super) fn load(b: &mut Builder<'_>, word: Value, ty: Type) -> Value {
    let (held, is_atomic) = word_type(b, word);
    let bits = b.emit(if is_atomic { Op::AtomicLoad } else { Op::Load }, held, &[word]);
    reinterpret(b, bits, ty)
}

pub(super) fn store(b: &mut Builder<'_>, word: Value, value: Value) {
    let (held, is_atomic) = word_type(b, word);
    let bits = reinterpret(b, value, held);
    b.emit(if is_atomic { Op::AtomicStore } else { Op::Store }, Type::VOID, &[word, bits]);
}

/// Repeats a SPIR-V atomic instruction on a stored word.
pub(super) fn lower(b: &mut Builder<'_>, word: Value, inst: Value) -> Result<Value> {
    let (Inst { op, ty, .. }, (held, _)) = (b[inst], word_type(b, word));
    match op {
        Op::AtomicLoad => return Ok(load(b, word, ty)),
        Op::AtomicStore => {
            store(b, word, b.arg(inst, 1));
            return Ok(Value::NONE);
        }
        _ => {}
    }
    let operand = reinterpret(b, b.arg(inst, 1), held);
    let old = match (op.sign(), held.is_signed()) {
        (Sign::Signed(plain), true) | (Sign::Unsigned(plain), false) => b.emit(plain, held, &[word, operand]),
        (Sign::Signed(_) | Sign::Unsigned(_), _) => with_other_sign(b, op, word, operand)?,
        _ if op == Op::AtomicCompareExchange => {
            let new = reinterpret(b, b.arg(inst, 2), held);
            compare_exchange(b, word, operand, new)?
        }
        _ => b.emit(op, held, &[word, operand]),
    };
    Ok(reinterpret(b, old, ty))
}

/// Returns the old value, and whether it was exchanged.
fn try_exchange(b: &mut Builder<'_>, word: Value, expected: Value, new: Value) -> [Value; 2] {
    let ty = b.predeclared([("old_value", b.ty(new)), ("exchanged", Type::BOOL)]);
    let result = b.emit(Op::AtomicCompareExchangeWeak, ty, &[word, expected, new]);
    [0, 1].map(|member| b.part(result, member))
}

/// WGSL's may fail for no reason, and SPIR-V's may not.
fn compare_exchange(b: &mut Builder<'_>, word: Value, expected: Value, new: Value) -> Result<Value> {
    b.repeat(&[], b.ty(new), |b, control, _| {
        let [old, exchanged] = try_exchange(b, word, expected, new);
        let differed = b.compare(Op::NotEqual, old, expected);
        let done = b.binary(Op::Or, exchanged, differed);
        b.exit_if(done, control, &[old]);
        Ok(Values::new())
    })
}

/// A minimum or maximum by the sign that the word's type does not have.
fn with_other_sign(b: &mut Builder<'_>, op: Op, word: Value, operand: Value) -> Result<Value> {
    let combine = match op {
        Op::AtomicSMin => Op::SMin,
        Op::AtomicSMax => Op::SMax,
        Op::AtomicUMin => Op::UMin,
        _ => Op::UMax,
    };
    let ty = b.ty(operand);
    let first = b.emit(Op::AtomicLoad, ty, &[word]);
    b.repeat(&[first], ty, |b, control, expected| {
        let new = b.binary(combine, expected[0], operand);
        let [old, exchanged] = try_exchange(b, word, expected[0], new);
        b.exit_if(exchanged, control, &[old]);
        Ok(Values::from_slice(&[old]))
    })
}
