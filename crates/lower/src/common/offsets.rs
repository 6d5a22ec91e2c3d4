//! Works out the byte offset that a path of indices leads to.

use spv2wgsl_ir::{Builder, MatrixLayout, Module, Op, Scalar, Space, Type, TypeKind, Types, Value};

/// An offset into a variable: a run-time part and a fixed one.
#[derive(Clone, Copy, Default)]
pub(crate) struct Offset {
    /// The run-time part as a `u32`, or [`Value::NONE`].
    dynamic: Value,
    /// Whether `dynamic` counts bytes. It counts words while it can, which saves a division per word.
    in_bytes: bool,
    fixed_bytes: u32,
}

impl Offset {
    /// The offset at which a path starts: that of an `at_offset`, or else 0.
    pub fn of(module: &Module, root: Value) -> Self {
        Self { dynamic: module.arg(root, 1), in_bytes: module.op(root) == Op::AtOffset, fixed_bytes: 0 }
    }

    pub fn plus(self, bytes: u32) -> Self {
        Self { fixed_bytes: self.fixed_bytes.wrapping_add(bytes), ..self }
    }

    fn plus_elements(mut self, b: &mut Builder, index: Value, stride: u32) -> Self {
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

    fn sum(b: &mut Builder, dynamic: Value, fixed: u32) -> Value {
        if dynamic.is_some() { b.binary_with(Op::Add, dynamic, fixed.into()) } else { b.u32(fixed) }
    }

    pub fn bytes(self, b: &mut Builder) -> Value {
        let dynamic = if self.in_bytes || !self.dynamic.is_some() {
            self.dynamic
        } else {
            b.binary_with(Op::Mul, self.dynamic, 4)
        };
        Self::sum(b, dynamic, self.fixed_bytes)
    }

    pub fn word(self, b: &mut Builder) -> Value {
        if !self.in_bytes {
            return Self::sum(b, self.dynamic, self.fixed_bytes / 4);
        }
        let bytes = self.bytes(b);
        b.binary_with(Op::Div, bytes, 4)
    }

    /// The position of its lowest bit within its word.
    pub fn shift(self, b: &mut Builder) -> Value {
        let bytes = if self.in_bytes { self.bytes(b) } else { b.u32(self.fixed_bytes) };
        let byte = b.binary_with(Op::And, bytes, 3);
        b.binary_with(Op::Mul, byte, 8)
    }
}

/// A typed position in a variable.
#[derive(Clone, Copy)]
pub(crate) struct Cursor {
    pub offset: Offset,
    pub ty: Type,
    /// Whether decorations give the layout, as in a buffer. Workgroup memory has none, and is laid out as WGSL would.
    decorated: bool,
    matrix: MatrixLayout,
    /// Whether it is a column of a row-major matrix, whose lanes are a matrix stride apart.
    scattered: bool,
}

impl Cursor {
    pub fn new(space: Space, ty: Type, offset: Offset) -> Self {
        Self { offset, ty, decorated: space.is_buffer(), matrix: MatrixLayout::default(), scattered: false }
    }

    /// Whether the places of its parts depend on a member's `MatrixStride` or `RowMajor`, which its type does not show.
    pub fn is_within_matrix(&self, types: &Types) -> bool {
        let is_matrix = matches!(types.kind(types.innermost(self.ty)), TypeKind::Matrix { .. });
        self.decorated && (is_matrix || self.scattered && self.ty.lanes() > 1)
    }

    pub fn step(mut self, b: &mut Builder, index: Value) -> Self {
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
