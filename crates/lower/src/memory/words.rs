//! Loads and stores in a variable that is declared as an array of words.

use super::atomics;
use spv2wgsl_ir::*;

/// The type of such a variable. A uniform buffer can only hold an array of 16-byte elements.
pub(super) fn array_type(module: &mut Module, space: Space, bytes: u32, atomic: bool) -> Result<Type> {
    let word = if atomic { module.types.intern(TypeKind::Atomic(Scalar::U32)) } else { Type::U32 };
    let (element, count) = match space {
        Space::Storage => (word, 0),
        Space::Workgroup => (word, bytes.div_ceil(4).max(1)),
        Space::Uniform => (Type::vector(Scalar::U32, 4), bytes.div_ceil(16).max(1)),
        _ => {
            return Err(unsupported("these push constants as immediate data").with_help("use --push-constants uniform"));
        }
    };
    if count as usize > limits::ARRAY_ELEMENTS {
        return Err(limit("the length of an array outside a storage buffer", limits::ARRAY_ELEMENTS));
    }
    Ok(module.types.array(element, count))
}

/// An offset into a variable: a run-time part and a fixed one.
#[derive(Clone, Copy, Default)]
pub(crate) struct Offset {
    /// A `u32`, or none.
    dynamic: Value,
    /// Whether `dynamic` counts bytes. It counts words while it can, which saves a division per word.
    in_bytes: bool,
    fixed_bytes: u32,
}

impl Offset {
    fn plus(self, bytes: u32) -> Self {
        Self { fixed_bytes: self.fixed_bytes.wrapping_add(bytes), ..self }
    }

    fn plus_elements(mut self, b: &mut Builder<'_>, index: Value, stride: u32) -> Self {
        if let Some(index) = b.index(index) {
            return self.plus(index.wrapping_mul(stride));
        }
        if !stride.is_multiple_of(4) && !self.in_bytes {
            self = Self {
                dynamic: self.dynamic.get().map_or(Value::NONE, |words| b.binary_with(Op::Mul, words, 4)),
                in_bytes: true,
                ..self
            };
        }
        let index = b.convert(index, Scalar::U32);
        let term = b.binary_with(Op::Mul, index, if self.in_bytes { stride } else { stride / 4 }.into());
        Self { dynamic: self.dynamic.get().map_or(term, |dynamic| b.binary(Op::Add, dynamic, term)), ..self }
    }

    fn sum(b: &mut Builder<'_>, dynamic: Value, fixed: u32) -> Value {
        if dynamic.is_some() { b.binary_with(Op::Add, dynamic, fixed.into()) } else { b.u32(fixed) }
    }

    pub fn bytes(self, b: &mut Builder<'_>) -> Value {
        let dynamic = if self.in_bytes || !self.dynamic.is_some() {
            self.dynamic
        } else {
            b.binary_with(Op::Mul, self.dynamic, 4)
        };
        Self::sum(b, dynamic, self.fixed_bytes)
    }

    fn word(self, b: &mut Builder<'_>) -> Value {
        if !self.in_bytes {
            return Self::sum(b, self.dynamic, self.fixed_bytes / 4);
        }
        let bytes = self.bytes(b);
        b.binary_with(Op::Div, bytes, 4)
    }

    /// The position of its lowest bit within its word.
    fn shift(self, b: &mut Builder<'_>) -> Value {
        let bytes = if self.in_bytes { self.bytes(b) } else { b.u32(self.fixed_bytes) };
        let byte = b.binary_with(Op::And, bytes, 3);
        b.binary_with(Op::Mul, byte, 8)
    }
}

/// A typed position in a variable.
#[derive(Clone, Copy)]
pub(crate) struct Cursor {
    pub offset: Offset,
    ty: Type,
    /// Workgroup memory has no decorations, and is laid out as WGSL would.
    decorated: bool,
    matrix: MatrixLayout,
    /// Whether it is a column of a row-major matrix, whose lanes are a matrix stride apart.
    scattered: bool,
}

impl Cursor {
    pub fn new(space: Space, ty: Type, offset: Offset) -> Self {
        Self { offset, ty, decorated: space.is_buffer(), matrix: MatrixLayout::default(), scattered: false }
    }

    /// Whether it takes more than its type to tell where its parts are.
    pub fn is_within_matrix(&self, types: &Types) -> bool {
        let is_matrix = matches!(types.kind(types.innermost(self.ty)), TypeKind::Matrix { .. });
        self.decorated && (is_matrix || self.scattered && self.ty.lanes() > 1)
    }

    pub fn step(mut self, b: &mut Builder<'_>, index: Value) -> Self {
        let (whole, known) = (self.ty, b.index(index));
        self.ty = b.types.part(whole, known).unwrap_or_default();
        let stride = match b.types.kind(whole) {
            TypeKind::Struct(_) => return self.member(&b.types, whole, known.unwrap_or(0) as usize),
            _ if !self.decorated => b.types.layout(self.ty).stride(),
            TypeKind::Array(array) => array.stride,
            TypeKind::Matrix { scalar, .. } if self.matrix.row_major => {
                self.scattered = true;
                scalar.bytes()
            }
            TypeKind::Vector(scalar, _) if !self.scattered => scalar.bytes(),
            _ => self.matrix.stride,
        };
        Self { offset: self.offset.plus_elements(b, index, stride), ..self }
    }

    fn member(self, types: &Types, parent: Type, index: usize) -> Self {
        let members = types.members(parent);
        let offset = match members[index].offset {
            Some(offset) if self.decorated => offset,
            _ => {
                let layouts = members[..index].iter().map(|member| types.layout(member.ty));
                let end = layouts.fold(0u32, |end, layout| end.next_multiple_of(layout.align) + layout.size);
                end.next_multiple_of(types.layout(self.ty).align)
            }
        };
        Self { offset: self.offset.plus(offset), matrix: members[index].matrix, ..self }
    }
}

/// Lowers a load, store, atomic or length query.
pub(super) fn lower(b: &mut Builder<'_>, variable: Value, inst: Value) -> Result<Value> {
    let (root, path) = b.path_of(b.arg(inst, 0));
    let start = Offset { dynamic: b.arg(root, 1), in_bytes: b.op(root) == Op::AtOffset, fixed_bytes: 0 };
    let start = Cursor::new(b.space(root).unwrap_or(Space::Storage), b.pointee(root), start);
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
    fn pointer(self, b: &mut Builder<'_>, offset: Offset) -> Value {
        let word = offset.word(b);
        if b.space(self.0) != Some(Space::Uniform) {
            return b.access(self.0, word);
        }
        let path = [b.binary_with(Op::Div, word, 4), b.binary_with(Op::Rem, word, 4)];
        b.access_path(self.0, &path)
    }

    fn load(self, b: &mut Builder<'_>, cursor: Cursor) -> Result<Value> {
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
                let narrow = unsigned(b, scalar);
                b.convert(low, narrow)
            }
        };
        Ok(b.bitcast(bits, cursor.ty))
    }

    fn store(self, b: &mut Builder<'_>, cursor: Cursor, value: Value) -> Result {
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
                let narrow = unsigned(b, scalar);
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
fn unsigned(module: &mut Module, scalar: Scalar) -> Scalar {
    module.emulated_ints = true;
    if scalar.bits() == 8 { Scalar::U8 } else { Scalar::U16 }
}
