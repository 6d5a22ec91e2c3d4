//! Types. Scalars, vectors and matrices have fixed handles, so the common questions about them are
//! arithmetic; all others are interned on first use.

use crate::{Arena, Attributes, Decorations, Image, Name, Scalar, StructId, Table, Texture, Type, Value};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TypeKind {
    Void,
    Scalar(Scalar),
    Vector(Scalar, u32),
    Matrix {
        scalar: Scalar,
        columns: u32,
        rows: u32,
    },
    Array(Array),
    Struct(StructId),
    Pointer(Space, Type),
    Atomic(Scalar),
    /// SPIR-V's image, before its use has decided which [`Texture`] it is.
    Image(Image),
    SampledImage(Image),
    Sampler {
        comparison: bool,
    },
    Texture(Texture),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Array {
    pub element: Type,
    /// The length, with specialization constants at their defaults; 0 for a runtime array.
    pub count: u32,
    /// The `ArrayStride` decoration, or 0. Only buffers heed it.
    pub stride: u32,
    /// The specialization constant that gives the length, if one does.
    pub sized_by: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Space {
    Function,
    Private,
    Workgroup,
    Uniform,
    Storage,
    /// Push constants.
    Immediate,
    Handle,
    Input,
    Output,
}

impl Space {
    pub fn name(self) -> &'static str {
        ["function", "private", "workgroup", "uniform", "storage", "immediate", "handle", "__in", "__out"]
            [self as usize]
    }

    /// Whether the host lays the memory out.
    pub fn is_buffer(self) -> bool {
        matches!(self, Self::Uniform | Self::Storage | Self::Immediate)
    }

    /// Whether no shader can write it.
    pub fn is_constant(self) -> bool {
        matches!(self, Self::Uniform | Self::Immediate | Self::Handle | Self::Input)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Struct {
    pub name: Name,
    pub members: Vec<Member>,
    /// The result type of a WGSL built-in such as `frexp`, which cannot be spelled.
    pub predeclared: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Member {
    pub name: Name,
    pub ty: Type,
    /// The `Offset` decoration. Only buffers heed it, and `matrix`.
    pub offset: Option<u32>,
    pub matrix: MatrixLayout,
    pub decorations: Decorations,
    /// WGSL's `@size`, or 0.
    pub size: u32,
    /// Set in the result of a lowered entry point.
    pub attributes: Option<Attributes>,
}

/// How the matrices in a member lie in a buffer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct MatrixLayout {
    /// The `MatrixStride` decoration, or 0.
    pub stride: u32,
    pub row_major: bool,
}

/// A size and an alignment in bytes, by WGSL's rules. A runtime array counts one element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub size: u32,
    pub align: u32,
}

impl Layout {
    /// The distance between elements of an array of this type.
    pub fn stride(self) -> u32 {
        round_up(self.size, self.align)
    }
}

fn round_up(size: u32, align: u32) -> u32 {
    size.checked_next_multiple_of(align).unwrap_or(u32::MAX)
}

bitflags::bitflags! {
    /// What a type is, or holds at any depth.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Contains: u16 {
        const BOOL = 1;
        const F16 = 2;
        /// An 8-, 16- or 64-bit integer. Seen through pointers too.
        const EMULATED_INT = 4;
        const HANDLE = 8;
        const POINTER = 16;
        const RUNTIME_ARRAY = 32;
        const ATOMIC = 64;
        /// An array with more elements than one constructor can have.
        const LONG_ARRAY = 128;
        /// A scalar of less than a word.
        const NARROW = 256;
    }
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    kind: TypeKind,
    contains: Contains,
    depth: u32,
    nodes: u32,
    layout: Layout,
    earlier_pointer: Type,
}

const FIRST_MATRIX: u32 = 1 + 4 * Scalar::ALL.len() as u32;
const FIRST_INTERNED: u32 = FIRST_MATRIX + 2 * 9;

impl Type {
    pub const VOID: Self = Self(0);
    pub const BOOL: Self = Self::vector(Scalar::Bool, 1);
    pub const F32: Self = Self::vector(Scalar::F32, 1);
    pub const I32: Self = Self::vector(Scalar::I32, 1);
    pub const U32: Self = Self::vector(Scalar::U32, 1);

    /// A vector of 2 to 4 lanes, or with 1 lane the scalar itself.
    #[inline]
    pub const fn vector(scalar: Scalar, lanes: u32) -> Self {
        Self(4 * scalar as u32 + lanes)
    }

    pub const fn matrix(scalar: Scalar, columns: u32, rows: u32) -> Self {
        Self(FIRST_MATRIX + 9 * matches!(scalar, Scalar::F16) as u32 + 3 * (columns - 2) + (rows - 2))
    }

    /// Of a scalar or vector, the scalar and the number of lanes.
    #[inline]
    pub const fn shape(self) -> Option<(Scalar, u32)> {
        if self.0 == 0 || self.0 >= FIRST_MATRIX {
            return None;
        }
        Some((Scalar::ALL[(self.0 as usize - 1) / 4], (self.0 - 1) % 4 + 1))
    }

    /// Of a scalar or vector, the scalar.
    #[inline]
    pub fn scalar(self) -> Option<Scalar> {
        self.shape().map(|(scalar, _)| scalar)
    }

    /// The number of lanes: 1 for a scalar, and 0 for anything but a scalar or vector.
    #[inline]
    pub fn lanes(self) -> u32 {
        self.shape().map_or(0, |(_, lanes)| lanes)
    }

    #[inline]
    pub fn is_int(self) -> bool {
        (Self::I32.0..FIRST_MATRIX).contains(&self.0)
    }

    #[inline]
    pub fn is_float(self) -> bool {
        (Self::F32.0..Self::I32.0).contains(&self.0)
    }

    #[inline]
    pub fn is_signed(self) -> bool {
        self.scalar().is_some_and(Scalar::is_signed)
    }

    /// Whether it is a scalar, vector or matrix.
    #[inline]
    pub fn is_numeric(self) -> bool {
        self != Self::VOID && self.0 < FIRST_INTERNED
    }

    #[inline]
    #[must_use]
    pub fn with_scalar(self, scalar: Scalar) -> Self {
        self.shape().map_or(self, |(_, lanes)| Self::vector(scalar, lanes))
    }

    #[inline]
    #[must_use]
    pub fn with_lanes(self, lanes: u32) -> Self {
        self.scalar().map_or(self, |scalar| Self::vector(scalar, lanes))
    }

    #[inline]
    #[must_use]
    pub fn with_sign(self, signed: bool) -> Self {
        self.shape().map_or(self, |(scalar, lanes)| Self::vector(scalar.with_sign(signed), lanes))
    }
}

impl From<Scalar> for Type {
    fn from(scalar: Scalar) -> Self {
        Self::vector(scalar, 1)
    }
}

const fn vector_layout(scalar: Scalar, lanes: u32) -> Layout {
    // Emulated narrow integers take a word each.
    let bytes = if scalar.is_emulated() && scalar.bytes() < 4 { 4 } else { scalar.bytes() };
    Layout { size: bytes * lanes, align: bytes * lanes.next_power_of_two() }
}

const fn scalar_contains(scalar: Scalar) -> Contains {
    match scalar {
        Scalar::Bool => Contains::BOOL,
        Scalar::F16 => Contains::F16.union(Contains::NARROW),
        Scalar::I64 | Scalar::U64 => Contains::EMULATED_INT,
        _ if scalar.is_emulated() => Contains::EMULATED_INT.union(Contains::NARROW),
        _ => Contains::empty(),
    }
}

const fn leaf(kind: TypeKind, contains: Contains, layout: Layout) -> Entry {
    Entry { kind, contains, depth: 1, nodes: 1, layout, earlier_pointer: Type::VOID }
}

const NO_LAYOUT: Layout = Layout { size: 0, align: 1 };

static FIXED: [Entry; FIRST_INTERNED as usize] = {
    let mut entries = [leaf(TypeKind::Void, Contains::empty(), NO_LAYOUT); FIRST_INTERNED as usize];
    let mut index = 1;
    while index < FIRST_INTERNED {
        entries[index as usize] = if let Some((scalar, lanes)) = Type(index).shape() {
            let kind = if lanes == 1 { TypeKind::Scalar(scalar) } else { TypeKind::Vector(scalar, lanes) };
            leaf(kind, scalar_contains(scalar), vector_layout(scalar, lanes))
        } else {
            let nth = index - FIRST_MATRIX;
            let scalar = if nth < 9 { Scalar::F32 } else { Scalar::F16 };
            let (columns, rows) = (nth % 9 / 3 + 2, nth % 3 + 2);
            let align = vector_layout(scalar, rows).align;
            let layout = Layout { size: align * columns, align };
            leaf(TypeKind::Matrix { scalar, columns, rows }, scalar_contains(scalar), layout)
        };
        index += 1;
    }
    entries
};

/// The types of one module.
#[derive(Clone, Debug)]
pub struct Types {
    entries: Vec<Entry>,
    interned: FxHashMap<TypeKind, Type>,
    /// The latest pointer type to each type, from which [`Entry::earlier_pointer`] leads to the others.
    pointers: Table<Type, Type>,
    pub structs: Arena<StructId, Struct>,
}

impl Default for Types {
    fn default() -> Self {
        // Enough for most shaders.
        let (entries, pointers) = (Vec::with_capacity(48), Table::with_len(128));
        Self { entries, interned: FxHashMap::default(), pointers, structs: Arena::with_capacity(8) }
    }
}

impl Types {
    #[inline]
    fn entry(&self, ty: Type) -> &Entry {
        match ty.0.checked_sub(FIRST_INTERNED) {
            Some(index) => &self.entries[index as usize],
            None => &FIXED[ty.0 as usize],
        }
    }

    #[inline]
    pub fn kind(&self, ty: Type) -> TypeKind {
        self.entry(ty).kind
    }

    #[inline]
    pub fn contains(&self, ty: Type, any_of: Contains) -> bool {
        self.entry(ty).contains.intersects(any_of)
    }

    /// Whether a value of the type can be built, copied and held in any variable.
    #[inline]
    pub fn is_data(&self, ty: Type) -> bool {
        let excluded = Contains::HANDLE | Contains::POINTER | Contains::RUNTIME_ARRAY | Contains::ATOMIC;
        ty != Type::VOID && !self.contains(ty, excluded)
    }

    /// How many types nest here, this one included.
    #[inline]
    pub fn depth(&self, ty: Type) -> usize {
        self.entry(ty).depth as usize
    }

    /// The size of the type written out as a tree, which bounds any recursion over it.
    #[inline]
    pub fn nodes(&self, ty: Type) -> usize {
        self.entry(ty).nodes as usize
    }

    /// Sizes saturate.
    #[inline]
    pub fn layout(&self, ty: Type) -> Layout {
        self.entry(ty).layout
    }

    /// The types other than scalars, vectors and matrices that exist now, parts before wholes.
    pub fn interned(&self) -> impl Iterator<Item = Type> + use<> {
        (FIRST_INTERNED..FIRST_INTERNED + self.entries.len() as u32).map(Type)
    }

    pub fn intern(&mut self, kind: TypeKind) -> Type {
        match kind {
            TypeKind::Void => return Type::VOID,
            TypeKind::Scalar(scalar) => return scalar.into(),
            TypeKind::Vector(scalar, lanes) => return Type::vector(scalar, lanes),
            TypeKind::Matrix { scalar, columns, rows } => return Type::matrix(scalar, columns, rows),
            TypeKind::Pointer(space, pointee) => return self.pointer(space, pointee),
            _ => {}
        }
        if let Some(&ty) = self.interned.get(&kind) {
            return ty;
        }
        let ty = self.add(kind);
        self.interned.insert(kind, ty);
        ty
    }

    fn add(&mut self, kind: TypeKind) -> Type {
        let entry = match kind {
            TypeKind::Array(array) => self.array_entry(array),
            TypeKind::Struct(id) => self.struct_entry(id),
            TypeKind::Pointer(_, pointee) => {
                let inner = self.entry(pointee);
                let contains = Contains::POINTER | (inner.contains & Contains::EMULATED_INT);
                Entry {
                    depth: inner.depth + 1,
                    earlier_pointer: self.pointers[pointee],
                    ..leaf(kind, contains, vector_layout(Scalar::U32, 2))
                }
            }
            TypeKind::Atomic(scalar) => leaf(kind, Contains::ATOMIC, vector_layout(scalar, 1)),
            _ => leaf(kind, Contains::HANDLE, NO_LAYOUT),
        };
        self.entries.push(entry);
        Type(FIRST_INTERNED + self.entries.len() as u32 - 1)
    }

    fn array_entry(&self, array: Array) -> Entry {
        let element = self.entry(array.element);
        let mut contains = element.contains;
        if array.count == 0 {
            contains |= Contains::RUNTIME_ARRAY;
        } else if array.count as usize > crate::limits::CONSTRUCTOR_ELEMENTS {
            contains |= Contains::LONG_ARRAY;
        }
        let size = element.layout.stride().saturating_mul(array.count.max(1));
        let layout = Layout { size, align: element.layout.align };
        let (depth, nodes) = (element.depth + 1, element.nodes.saturating_add(1));
        Entry { kind: TypeKind::Array(array), contains, depth, nodes, layout, earlier_pointer: Type::VOID }
    }

    fn struct_entry(&self, id: StructId) -> Entry {
        let mut entry = leaf(TypeKind::Struct(id), Contains::empty(), NO_LAYOUT);
        for member in &self.structs[id].members {
            let part = self.entry(member.ty);
            entry.contains |= part.contains;
            entry.depth = entry.depth.max(part.depth + 1);
            entry.nodes = entry.nodes.saturating_add(part.nodes);
            let offset = round_up(entry.layout.size, part.layout.align);
            entry.layout.size = offset.saturating_add(part.layout.size.max(member.size));
            entry.layout.align = entry.layout.align.max(part.layout.align);
        }
        if self.structs[id].members.is_empty() {
            // WGSL has no empty struct, so one is printed with a word in it.
            entry.layout = vector_layout(Scalar::U32, 1);
        }
        entry.layout.size = entry.layout.stride();
        entry
    }

    /// Computes each layout again, after a member's `size` has changed.
    pub fn refresh_layouts(&mut self) {
        for index in 0..self.entries.len() {
            self.entries[index] = match self.entries[index].kind {
                TypeKind::Array(array) => self.array_entry(array),
                TypeKind::Struct(id) => self.struct_entry(id),
                _ => continue,
            };
        }
    }

    /// A new struct type, distinct from every other.
    pub fn new_struct(&mut self, declaration: Struct) -> Type {
        let id = self.structs.push(declaration);
        self.add(TypeKind::Struct(id))
    }

    #[inline]
    pub fn pointer(&mut self, space: Space, pointee: Type) -> Type {
        let mut known = self.pointers[pointee];
        while let Entry { kind: TypeKind::Pointer(its_space, _), earlier_pointer, .. } = *self.entry(known) {
            if its_space == space {
                return known;
            }
            known = earlier_pointer;
        }
        let new = self.add(TypeKind::Pointer(space, pointee));
        self.pointers[pointee] = new;
        new
    }

    /// An array with no decorations; a runtime array if `count` is 0.
    pub fn array(&mut self, element: Type, count: u32) -> Type {
        self.intern(TypeKind::Array(Array { element, count, stride: 0, sized_by: Value::NONE }))
    }

    #[inline]
    pub fn as_pointer(&self, ty: Type) -> Option<(Space, Type)> {
        match self.entry(ty).kind {
            TypeKind::Pointer(space, pointee) => Some((space, pointee)),
            _ => None,
        }
    }

    #[inline]
    pub fn as_array(&self, ty: Type) -> Option<Array> {
        match self.entry(ty).kind {
            TypeKind::Array(array) => Some(array),
            _ => None,
        }
    }

    #[inline]
    pub fn as_struct(&self, ty: Type) -> Option<&Struct> {
        match self.entry(ty).kind {
            TypeKind::Struct(id) => Some(&self.structs[id]),
            _ => None,
        }
    }

    /// The members of a struct; none for any other type.
    #[inline]
    pub fn members(&self, ty: Type) -> &[Member] {
        self.as_struct(ty).map_or(&[], |declaration| &declaration.members)
    }

    /// What is left of a type once every level of array is taken off.
    pub fn innermost(&self, mut ty: Type) -> Type {
        while let Some(array) = self.as_array(ty) {
            ty = array.element;
        }
        ty
    }

    /// What a pointer points to; any other type is returned as it is.
    #[inline]
    pub fn pointee(&self, ty: Type) -> Type {
        self.as_pointer(ty).map_or(ty, |(_, pointee)| pointee)
    }

    /// The number of lanes, columns, elements or members; 0 for a runtime array or a non-composite.
    #[inline]
    pub fn part_count(&self, ty: Type) -> u32 {
        match self.kind(ty) {
            TypeKind::Vector(_, count) | TypeKind::Matrix { columns: count, .. } => count,
            TypeKind::Array(array) => array.count,
            TypeKind::Struct(id) => self.structs[id].members.len() as u32,
            _ => 0,
        }
    }

    /// The type of a part. Only a struct needs the index.
    #[inline]
    pub fn part(&self, ty: Type, index: Option<u32>) -> Option<Type> {
        match self.entry(ty).kind {
            TypeKind::Vector(scalar, _) => Some(scalar.into()),
            TypeKind::Matrix { scalar, rows, .. } => Some(Type::vector(scalar, rows)),
            TypeKind::Array(array) => Some(array.element),
            TypeKind::Struct(id) => self.structs[id].members.get(index? as usize).map(|member| member.ty),
            _ => None,
        }
    }
}
