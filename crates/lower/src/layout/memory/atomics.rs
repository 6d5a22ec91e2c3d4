//! Operations on a stored word, which may be an atomic, and of another type than its value.

use spv2wgsl_ir::{Builder, Inst, Module, Op, Result, Sign, Type, TypeKind, Value, Values};
use spv2wgsl_types::Stage;

/// The scalar that a word holds, and whether it is an atomic.
fn word_type(module: &Module, word: Value) -> (Type, bool) {
    match module.types.kind(module.pointee(word)) {
        TypeKind::Atomic(scalar) => (scalar.into(), true),
        _ => (module.pointee(word), false),
    }
}

/// Whether the pointer of an atomic leads to 64 bits.
pub(super) fn is_wide(module: &Module, pointer: Value) -> bool {
    let ty = module.pointee(pointer);
    ty.is_double() || module.types.is_native(ty)
}

/// The same bits as another type of their size; a bool is 0 or 1.
fn reinterpret(b: &mut Builder, value: Value, ty: Type) -> Value {
    match ty.scalar() {
        Some(scalar) if ty == Type::BOOL || b.ty(value) == Type::BOOL => b.convert(value, scalar),
        _ => b.bitcast(value, ty),
    }
}

pub(super) fn load(b: &mut Builder, word: Value, ty: Type) -> Value {
    let (held, is_atomic) = word_type(b, word);
    let bits = b.emit(if is_atomic { Op::AtomicLoad } else { Op::Load }, held, &[word]);
    reinterpret(b, bits, ty)
}

pub(super) fn store(b: &mut Builder, word: Value, value: Value) {
    let (held, is_atomic) = word_type(b, word);
    let bits = reinterpret(b, value, held);
    b.emit(if is_atomic { Op::AtomicStore } else { Op::Store }, Type::VOID, &[word, bits]);
}

/// Repeats a SPIR-V atomic instruction on a stored word.
pub(super) fn lower(b: &mut Builder, word: Value, inst: Value) -> Result<Value> {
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
        _ if op == Op::AtomicFAdd && held.is_float() => b.emit(Op::AtomicAddFloat, held, &[word, operand]),
        _ if op == Op::AtomicCompareExchange => {
            let new = reinterpret(b, b.arg(inst, 2), held);
            compare_exchange(b, word, operand, new)?
        }
        _ => match missing_operation(op) {
            Some(combine) => by_exchange(b, combine, word, b.arg(inst, 1))?,
            None => b.emit(op, held, &[word, operand]),
        },
    };
    Ok(reinterpret(b, old, ty))
}

/// Repeats WGSL's compare-exchange, which may fail spuriously, to get SPIR-V's, which may not.
fn compare_exchange(b: &mut Builder, word: Value, expected: Value, new: Value) -> Result<Value> {
    /// In a helper invocation it may fail every time, so the loop needs a bound. Elsewhere it never fails this often in
    /// a row.
    const TRIES_IN_FRAGMENTS: u64 = 1000;
    let may_be_helper = b.entry_points.iter().any(|entry| entry.stage == Stage::Fragment);
    let (ty, tries) = (b.ty(new), may_be_helper.then(|| b.u32(0)));
    let result_type = b.predeclared([("old_value", ty), ("exchanged", Type::BOOL)]);
    b.repeat(tries.as_slice(), ty, |b, control, tries| {
        let result = b.emit(Op::AtomicCompareExchangeWeak, result_type, &[word, expected, new]);
        let [old, exchanged] = [0, 1].map(|member| b.part(result, member));
        let differed = b.compare(Op::NotEqual, old, expected);
        let mut done = b.binary(Op::Or, exchanged, differed);
        let mut next = Values::new();
        if let [tries] = *tries {
            let gives_up = b.compare_with(Op::Equal, tries, TRIES_IN_FRAGMENTS);
            done = b.binary(Op::Or, done, gives_up);
            next.push(b.binary_with(Op::Add, tries, 1));
        }
        b.exit_if(done, control, &[old]);
        Ok(next)
    })
}

/// The arithmetic of an atomic that WGSL may lack. The standard has no float atomics, and its minimum and maximum
/// follow the sign of the stored word.
fn missing_operation(op: Op) -> Option<Op> {
    Some(match op {
        Op::AtomicSMin => Op::SMin,
        Op::AtomicSMax => Op::SMax,
        Op::AtomicUMin => Op::UMin,
        Op::AtomicUMax => Op::UMax,
        Op::AtomicFAdd => Op::Add,
        Op::AtomicFMin => Op::NMin,
        Op::AtomicFMax => Op::NMax,
        _ => return None,
    })
}

/// Computes the new value from the old, and tries again if another invocation came between.
fn by_exchange(b: &mut Builder, combine: Op, word: Value, operand: Value) -> Result<Value> {
    let (held, _) = word_type(b, word);
    let first = b.emit(Op::AtomicLoad, held, &[word]);
    b.repeat(&[first], held, |b, control, expected| {
        let current = reinterpret(b, expected[0], b.ty(operand));
        let new = b.binary(combine, current, operand);
        let new = reinterpret(b, new, held);
        let old = compare_exchange(b, word, expected[0], new)?;
        let exchanged = b.compare(Op::Equal, old, expected[0]);
        b.exit_if(exchanged, control, &[old]);
        Ok(Values::from_slice(&[old]))
    })
}
