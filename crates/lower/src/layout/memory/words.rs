//! Loads and stores in a variable that is declared as an array of words, or of vectors of words.

use super::{atomics, cooperative};
use crate::common::offsets::{Cursor, Offset};
use spv2wgsl_ir::{
    Builder, Module, Op, Result, Scalar, Space, Type, TypeKind, Types, Value, Values, limit, limits, unsupported,
    untranslated,
};
use spv2wgsl_types::{PushConstants, Setting};

/// The most bytes in an element.
pub(super) const WIDEST: u32 = 16;

/// The widest element of which an array reaches every byte of a block. An array leaves out a shorter end of its
/// binding, so the element must divide each size that the block can have.
pub(super) fn widest_element(types: &Types, block: Type) -> u32 {
    let last = types.members(block).last().copied().unwrap_or_default();
    let sizes = match types.as_array(last.ty) {
        Some(array) if array.count == 0 => last.offset.unwrap_or(0) | array.stride,
        _ => types.extent(block, Space::Storage).unwrap_or(1),
    };
    1 << (sizes | WIDEST).trailing_zeros()
}

/// The type of such a variable. A uniform buffer can only hold an array of 16-byte elements, whatever `element` is.
pub(super) fn array_type(module: &mut Module, space: Space, bytes: u32, element: TypeKind) -> Result<Type> {
    let element = module.types.intern(element);
    let (element, count) = match space {
        Space::Storage => (element, 0),
        Space::Workgroup => (element, bytes.div_ceil(4).max(1)),
        Space::Uniform => (Type::VEC4U, bytes.div_ceil(16).max(1)),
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
    let index = b.element_index(root);
    let variable = b.element(variable, index);
    let element = b.types.innermost(b.pointee(variable));
    let words = Words { variable, element_bytes: b.types.layout(element).size };
    let mut start = Cursor::at(b, root);
    if b.op(root) != Op::AtOffset {
        start.offset = Offset::counting(words.element_bytes);
    }
    let cursor = start.follow(b, &path);
    match b.op(inst) {
        Op::Load => words.load(b, cursor),
        Op::Store => words.store(b, cursor, b.arg(inst, 1)).map(|()| Value::NONE),
        Op::ArrayLength => {
            let stride = b.types.as_array(cursor.ty).map_or(1, |array| array.stride.max(1));
            let length = b.emit(Op::ArrayLength, Type::U32, &[variable]);
            let (bytes, before) = (b.binary_with(Op::Mul, length, words.element_bytes.into()), cursor.offset.bytes(b));
            let rest = b.binary(Op::Sub, bytes, before);
            Ok(b.binary_with(Op::Div, rest, stride.into()))
        }
        op if op.moves_matrix() => cooperative::lower(b, None, inst),
        _ if atomics::is_wide(b, b.arg(inst, 0)) => Err(untranslated(
            "a 64-bit atomic in memory that has to be an array of 32-bit words",
        )
        .with_help("give it a buffer with one block and no emulated narrow numbers, and reach that by its descriptor")),
        _ => {
            let word = words.pointer(b, cursor.offset);
            atomics::lower(b, word, inst)
        }
    }
}

#[derive(Clone, Copy)]
struct Words {
    variable: Value,
    element_bytes: u32,
}

impl Words {
    fn element(self, b: &mut Builder, offset: Offset) -> Value {
        let index = offset.elements(b, self.element_bytes);
        b.access(self.variable, index)
    }

    /// The pointer to the word that holds the byte at `offset`.
    fn pointer(self, b: &mut Builder, offset: Offset) -> Value {
        let element = self.element(b, offset);
        if self.element_bytes == 4 {
            return element;
        } else if let Some(bytes) = offset.fixed_within(self.element_bytes) {
            return b.part(element, bytes / 4);
        }
        let word = offset.word(b);
        let lane = b.binary_with(Op::Rem, word, (self.element_bytes / 4).into());
        b.access(element, lane)
    }

    /// `count` words as one scalar or vector, with one load from each element that is known to hold several of them.
    fn load_words(self, b: &mut Builder, offset: Offset, count: u32) -> Value {
        let (mut parts, mut loaded) = (Values::new(), 0);
        while loaded < count {
            let offset = offset.plus(4 * loaded);
            let first = offset.fixed_within(self.element_bytes).unwrap_or(self.element_bytes - 4) / 4;
            let taken = (self.element_bytes / 4 - first).min(count - loaded);
            parts.push(if taken == 1 {
                let word = self.pointer(b, offset);
                atomics::load(b, word, Type::U32)
            } else {
                let element = self.element(b, offset);
                let vector = b.load(element);
                b.lanes(vector, first, taken)
            });
            loaded += taken;
        }
        b.construct(Type::vector(Scalar::U32, count), &parts)
    }

    fn load(self, b: &mut Builder, cursor: Cursor) -> Result<Value> {
        let Cursor { offset, ty, .. } = cursor;
        let (scalar, lanes) = ty.shape().filter(|_| cursor.is_contiguous()).unwrap_or((Scalar::Bool, 0));
        let bytes = scalar.bytes() * lanes;
        let starts_word = scalar.bytes() >= 4 || offset.fixed_within(4) == Some(0);
        let bits = match lanes {
            1 if scalar.bytes() == 4 => {
                let word = self.pointer(b, offset);
                return Ok(atomics::load(b, word, ty));
            }
            _ if scalar != Scalar::Bool && starts_word && bytes.is_multiple_of(4) && bytes <= WIDEST => {
                self.load_words(b, offset, bytes / 4)
            }
            1 => {
                let (word, shift) = (self.load_words(b, offset, 1), offset.shift(b));
                let low = b.binary(Op::ShiftRight, word, shift);
                b.convert(low, unsigned(scalar))
            }
            _ => {
                return b.build_parts(ty, |b, index| {
                    let part = cursor.step(b, index);
                    self.load(b, part)
                });
            }
        };
        Ok(b.bitcast(bits, ty))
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
                let halves = b.bitcast(value, Type::VEC2U);
                for (index, word) in (0..).zip([word, self.pointer(b, cursor.offset.plus(4))]) {
                    let half = b.part(halves, index);
                    atomics::store(b, word, half);
                }
            }
            // Other invocations may own the rest of the word, so only these bits are touched.
            _ => {
                let (bits, mask, shift) = (low_bits(b, value), b.u32(scalar.mask() as u32), cursor.offset.shift(b));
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

/// A word that starts with the bits of a narrow scalar, and has no others set.
pub(super) fn low_bits(b: &mut Builder, value: Value) -> Value {
    let bits = b.bitcast(value, b.ty(value).scalar().map_or(Type::U32, |scalar| unsigned(scalar).into()));
    b.convert(bits, Scalar::U32)
}
