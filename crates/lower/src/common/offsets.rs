//! Works out the byte offset that a path of indices leads to.

use spv2wgsl_ir::{
    Builder, MatrixLayout, MemoryFlags, Module, Op, Result, Scalar, Space, Type, TypeKind, Types, Value, untranslated,
};

/// An offset into a variable: a run-time part and a fixed one.
#[derive(Clone, Copy)]
pub(crate) struct Offset {
    /// The run-time part as a `u32`, or [`Value::NONE`].
    dynamic: Value,
    /// The bytes that `dynamic` counts in, a power of two. It counts words or vectors while it can, which saves a
    /// division for each, and shows how the offset is aligned.
    unit: u32,
    pub fixed_bytes: u32,
}

impl Default for Offset {
    fn default() -> Self {
        Self::counting(4)
    }
}

impl Offset {
    /// The start of a variable whose elements have `unit` bytes.
    pub fn counting(unit: u32) -> Self {
        Self { dynamic: Value::NONE, unit, fixed_bytes: 0 }
    }

    /// The offset at which a path starts: that of an `at_offset`, or else 0.
    pub fn of(module: &Module, root: Value) -> Self {
        let bytes = module.arg(root, 1);
        match forwards(module, bytes) {
            _ if module.op(root) != Op::AtOffset => Self::default(),
            Some(fixed) => Self::default().plus(fixed),
            None => Self { dynamic: bytes, ..Self::counting(1) },
        }
    }

    pub fn plus(self, bytes: u32) -> Self {
        Self { fixed_bytes: self.fixed_bytes.wrapping_add(bytes), ..self }
    }

    fn plus_elements(self, b: &mut Builder, index: Value, stride: u32) -> Self {
        if let Some(index) = forwards(b, index) {
            return self.plus(index.wrapping_mul(stride));
        }
        let unit = 1 << (self.unit | stride).trailing_zeros();
        let (before, index) = (self.dynamic_in(b, unit), b.convert(index, Scalar::U32));
        let term = b.binary_with(Op::Mul, index, (stride / unit).into());
        Self { dynamic: before.map_or(term, |before| b.binary(Op::Add, before, term)), unit, ..self }
    }

    /// The run-time part in a unit that is no larger than its own.
    fn dynamic_in(self, b: &mut Builder, unit: u32) -> Option<Value> {
        let dynamic = self.dynamic.get()?;
        Some(if unit == self.unit { dynamic } else { b.binary_with(Op::Mul, dynamic, (self.unit / unit).into()) })
    }

    /// How many whole elements of `size` bytes, a power of two, lie before it.
    pub fn elements(self, b: &mut Builder, size: u32) -> Value {
        let unit = size.min(self.unit);
        let Some(dynamic) = self.dynamic_in(b, unit) else { return b.u32(self.fixed_bytes / size) };
        let sum = b.binary_with(Op::Add, dynamic, (self.fixed_bytes / unit).into());
        if unit == size { sum } else { b.binary_with(Op::Div, sum, (size / unit).into()) }
    }

    pub fn bytes(self, b: &mut Builder) -> Value {
        self.elements(b, 1)
    }

    pub fn word(self, b: &mut Builder) -> Value {
        self.elements(b, 4)
    }

    /// The bytes before it within an element of `size` bytes, if that does not depend on the run-time part.
    pub fn fixed_within(self, size: u32) -> Option<u32> {
        (size <= self.unit || !self.dynamic.is_some()).then_some(self.fixed_bytes % size)
    }

    /// The position of its lowest bit within its word.
    pub fn shift(self, b: &mut Builder) -> Value {
        if let Some(byte) = self.fixed_within(4) {
            return b.u32(8 * byte);
        }
        // Only the place within the word matters, so the whole words of the fixed part are left out.
        let unit = self.unit.min(1 << (self.fixed_bytes | 4).trailing_zeros());
        let count = Self { fixed_bytes: self.fixed_bytes % 4, ..self }.elements(b, unit);
        let within = b.binary_with(Op::And, count, (4 / unit - 1).into());
        b.binary_with(Op::Mul, within, (8 * unit).into())
    }
}

/// The value of a constant that is not negative. From a device address or an untyped pointer a step can lead backwards,
/// which only the run-time part of an offset can follow.
fn forwards(module: &Module, step: Value) -> Option<u32> {
    module.index(step).filter(|&step| i32::try_from(step).is_ok())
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

    /// Where a path from a variable, or from an `at_offset` into one, starts.
    pub fn at(module: &Module, root: Value) -> Self {
        Self::new(laid_out_as(module, module.root_of(root)), module.pointee(root), Offset::of(module, root))
    }

    /// Fails if its offset and type do not tell where its parts are, as they depend on a member's `MatrixStride` or
    /// `RowMajor`.
    pub fn check_plain(&self, types: &Types) -> Result {
        let is_matrix = matches!(types.kind(types.innermost(self.ty)), TypeKind::Matrix { .. });
        if self.decorated && (is_matrix || self.scattered && self.ty.lanes() > 1) {
            return Err(untranslated("choosing or casting a pointer to a matrix or to a row-major column"));
        }
        Ok(())
    }

    pub fn follow(self, b: &mut Builder, path: &[Value]) -> Self {
        path.iter().fold(self, |cursor, &index| cursor.step(b, index))
    }

    /// Whether it is a scalar, or a vector whose lanes follow one another.
    pub fn is_contiguous(&self) -> bool {
        let is_spread = |scalar: Scalar| self.scattered || !self.decorated && scalar.is_nonstandard_int();
        self.ty.shape().is_some_and(|(scalar, lanes)| lanes == 1 || !is_spread(scalar))
    }

    pub fn step(self, b: &mut Builder, index: Value) -> Self {
        let (part, stride) = self.enter(&b.types, b.index(index));
        Self { offset: part.offset.plus_elements(b, index, stride), ..part }
    }

    /// The first element, column or lane, and the bytes from one to the next. In a struct: the member at `index`, and 0.
    pub fn enter(mut self, types: &Types, index: Option<u32>) -> (Self, u32) {
        let whole = self.ty;
        self.ty = types.part(whole, index).unwrap_or_default();
        let stride = match types.kind(whole) {
            TypeKind::Struct(_) => return (self.member(types, whole, index.unwrap_or(0) as usize), 0),
            _ if !self.decorated => types.layout(self.ty).stride(),
            TypeKind::Array(array) => array.stride,
            TypeKind::Matrix { scalar, .. } if self.matrix.row_major => {
                self.scattered = true;
                scalar.bytes()
            }
            TypeKind::Vector(scalar, _) if !self.scattered => scalar.bytes(),
            _ => self.matrix.stride,
        };
        (self, stride)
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

/// The address space whose rules lay a variable out: its own, unless it is workgroup memory with a layout like a buffer's.
pub(crate) fn laid_out_as(module: &Module, variable: Value) -> Space {
    let flags = module.decorations(variable).memory;
    module.space(variable).filter(|_| !flags.contains(MemoryFlags::EXPLICIT_LAYOUT)).unwrap_or(Space::Storage)
}

/// Fails for a cast of a pointer into memory that is [`laid_out_as`] plain workgroup memory, whose bytes SPIR-V does not
/// place.
pub(crate) fn check_cast(layout: Space) -> Result {
    match layout {
        Space::Workgroup => Err(untranslated("a view of the bytes of workgroup memory that has no explicit layout")),
        _ => Ok(()),
    }
}

/// Repeats a load, store or atomic, whose pointer is a path from some `pointee`, as if that were `offset` bytes into
/// `variable`.
pub(crate) fn repeat_at(b: &mut Builder, value: Value, pointee: Type, variable: Value, offset: Value) -> Value {
    let (inst, mut args) = (b[value], b.copy_args(value));
    let (_, path) = b.path_of(args[0]);
    let start = b.emit(Op::AtOffset, pointee.pointer(b.space(variable).unwrap_or(Space::Storage)), &[variable, offset]);
    args[0] = b.access_path(start, &path);
    b.emit(inst.op, inst.ty, &args)
}
