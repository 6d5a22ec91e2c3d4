//! Loads and stores in a variable that is declared as an array of words.

use super::atomics;
use crate::common::offsets::{Cursor, Offset};
use spv2wgsl_ir::{Builder, Module, Op, Result, Scalar, Space, Type, TypeKind, Value, limit, limits, unsupported};
use spv2wgsl_types::{PushConstants, Setting};

/// The type of such a variable. A uniform buffer can only hold an array of 16-byte elements.
pub(super) fn array_type(module: &mut Module, space: Space, bytes: u32, atomic: bool) -> Result<Type> {
    let word = if atomic { module.types.intern(TypeKind::Atomic(Scalar::U32)) } else { Type::U32 };
    let (element, count) = match space {
        Space::Storage => (word, 0),
        Space::Workgroup => (word, bytes.div_ceil(4).max(1)),
        Space::Uniform => (Type::vector(Scalar::U32, 4), bytes.div_ceil(16).max(1)),
        _ => {
            return Err(unsupported("these push constants as immediate data")
                .with_help("put them in a uniform buffer")
                .with_fix(|fix| fix.push_constants = Setting::Given(PushConstants::Uniform)));
        }
    };
    if count as usize > limits::ARRAY_ELEMENTS {
        return Err(limit("the length of an array outside a storage buffer", limits::ARRAY_ELEMENTS));
    }
    Ok(module.types.array(element, count))
}

/// Lowers a load, store, atomic or length query.
pub(super) fn lower(b: &mut Builder, variable: Value, inst: Value) -> Result<Value> {
    let (root, path) = b.path_of(b.arg(inst, 0));

    let start = Cursor::new(b.space(root).unwrap_or(Space::Storage), b.pointee(root), Offset::of(b, root));
    let cursor = path.iter().fold(start, |cursor, &index| cursor.step(b, index));
    let words = Words(variable);
    match b.op(inst) {
        Op::Load => words.load(b, cursor),
        Op::Store => words.store(b, cursor, b.arg(inst, 1)).map(|()| Value::NONE),
        Op::ArrayLength => {
            let stride = b.types.as_array(cursor.ty).map_or(1, |array| array.stride.max(1));
            let length = b.emit(Op::ArrayLength, Type::U32, &[variable]);
            let (bytes, before) = (b.binary_with(Op::Mul, length, 4), cursor.offset.bytes(b));
            let rest = b.binary(Op::Sub, bytes, before);
            Ok(b.binary_with(Op::Div, rest, stride.into()))
        }
        _ => {
            let word = words.pointer(b, cursor.offset);
            atomics::lower(b, word, inst)
        }
    }
}

#[derive(Clone, Copy)]
struct Words(Value);

impl Words {
    fn pointer(self, b: &mut Builder, offset: Offset) -> Value {
        let word = offset.word(b);
        if b.space(self.0) != Some(Space::Uniform) {
            return b.access(self.0, word);
        }
        let path = [b.binary_with(Op::Div, word, 4), b.binary_with(Op::Rem, word, 4)];
        b.access_path(self.0, &path)
    }

    fn load(self, b: &mut Builder, cursor: Cursor) -> Result<Value> {
        let Some((scalar, 1)) = cursor.ty.shape() else {
            return b.build_parts(cursor.ty, |b, index| {
                let part = cursor.step(b, index);
                self.load(b, part)
            });
        };
        let mut word = |bytes: u32, ty: Type| {
            let pointer = self.pointer(b, cursor.offset.plus(bytes));
            atomics::load(b, pointer, ty)
        };
        let bits = match scalar.bits() {
            32 => return Ok(word(0, cursor.ty)),
            64 => {
                let halves = [word(0, Type::U32), word(4, Type::U32)];
                b.construct(Type::vector(Scalar::U32, 2), &halves)
            }
            _ => {
                let (word, shift) = (word(0, Type::U32), cursor.offset.shift(b));
                let low = b.binary(Op::ShiftRight, word, shift);
                let narrow = unsigned(scalar);
                b.convert(low, narrow)
            }
        };
        Ok(b.bitcast(bits, cursor.ty))
    }

    fn store(self, b: &mut Builder, cursor: Cursor, value: Value) -> Result {
        let Some((scalar, 1)) = cursor.ty.shape() else {
            return b.for_each_part(cursor.ty, |b, index| {
                let (part, part_value) = (cursor.step(b, index), b.access(value, index));
                self.store(b, part, part_value)
            });
        };
        let word = self.pointer(b, cursor.offset);
        match scalar.bits() {
            32 => atomics::store(b, word, value),
            64 => {
                let halves = b.bitcast(value, Type::vector(Scalar::U32, 2));
                for (index, word) in (0..).zip([word, self.pointer(b, cursor.offset.plus(4))]) {
                    let half = b.part(halves, index);
                    atomics::store(b, word, half);
                }
            }
            // Other invocations may own the rest of the word, so only these bits are touched.
            _ => {
                let narrow = unsigned(scalar);
                let bits = b.bitcast(value, narrow.into());
                let (bits, mask, shift) =
                    (b.convert(bits, Scalar::U32), b.u32(scalar.mask() as u32), cursor.offset.shift(b));
                let (bits, mask) = (b.binary(Op::ShiftLeft, bits, shift), b.binary(Op::ShiftLeft, mask, shift));
                let others = b.unary(Op::Complement, mask);
                b.emit(Op::AtomicAnd, Type::U32, &[word, others]);
                b.emit(Op::AtomicOr, Type::U32, &[word, bits]);
            }
        }
        Ok(())
    }
}

/// The unsigned integer as wide as a narrow scalar.
fn unsigned(scalar: Scalar) -> Scalar {
    if scalar.bits() == 8 { Scalar::U8 } else { Scalar::U16 }
}
