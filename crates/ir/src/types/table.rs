//! The table of a module's types, with what is known of each: contents, depth and layout.

use crate::types::{FIRST_INTERNED, FIRST_MATRIX, round_up};
use crate::{
    Arena, Array, Contains, CooperativeMatrix, Layout, Member, MemoryFlags, Name, RayType, Scalar, Struct, StructId,
    Texture, Type, TypeKind, Value, limits,
};
use rustc_hash::FxHashMap;
use spv2wgsl_types::Feature;

#[derive(Clone, Copy, Debug)]
struct Entry {
    kind: TypeKind,
    contains: Contains,
    depth: u32,
    nodes: u32,
    layout: Layout,
}

const fn vector_layout(scalar: Scalar, lanes: u32) -> Layout {
    Layout { size: scalar.bytes() * lanes, align: scalar.bytes() * lanes.next_power_of_two() }
}

/// What a scalar contains, and the scalar whose room it takes. An emulated narrow integer takes a word.
const fn describe(scalar: Scalar, native_widths: u32) -> (Contains, Scalar) {
    let is_narrow = scalar.bits() < 32;
    let narrow = if is_narrow { Contains::NARROW } else { Contains::empty() };
    match scalar {
        Scalar::Bool => (Contains::BOOL, scalar),
        Scalar::F64 => (Contains::F64, scalar),
        Scalar::F16 => (Contains::F16.union(narrow), scalar),
        _ if scalar.is_nonstandard_int() && scalar.bits() & native_widths == 0 => {
            (Contains::EMULATED_INT.union(narrow), if is_narrow { Scalar::U32 } else { scalar })
        }
        _ => (narrow, scalar),
    }
}

const fn leaf(kind: TypeKind, contains: Contains, layout: Layout) -> Entry {
    Entry { kind, contains, depth: 1, nodes: 1, layout }
}

const NO_LAYOUT: Layout = Layout { size: 0, align: 1 };

/// The entries of the scalars, vectors and matrices.
type Fixed = [Entry; FIRST_INTERNED as usize];

static ALL_EMULATED: Fixed = fixed_entries(0);
static NATIVE_16: Fixed = fixed_entries(16);
static NATIVE_64: Fixed = fixed_entries(64);
static NATIVE_16_AND_64: Fixed = fixed_entries(16 | 64);

/// `native_widths` is a set of widths, each of which is one bit.
const fn fixed_entries(native_widths: u32) -> Fixed {
    let mut entries = [leaf(TypeKind::Void, Contains::empty(), NO_LAYOUT); FIRST_INTERNED as usize];
    let mut index = 1;
    while index < FIRST_INTERNED {
        entries[index as usize] = if let Some((scalar, lanes)) = Type(index).shape() {
            let kind = if lanes == 1 { TypeKind::Scalar(scalar) } else { TypeKind::Vector(scalar, lanes) };
            let (contains, held) = describe(scalar, native_widths);
            leaf(kind, contains, vector_layout(held, lanes))
        } else {
            let nth = index - FIRST_MATRIX;
            let scalar = Scalar::ALL[nth as usize / 9];
            let (columns, rows) = (nth % 9 / 3 + 2, nth % 3 + 2);
            let align = vector_layout(scalar, rows).align;
            let layout = Layout { size: align * columns, align };
            leaf(TypeKind::Matrix { scalar, columns, rows }, describe(scalar, native_widths).0, layout)
        };
        index += 1;
    }
    entries
}

/// The entry that all pointer types share. Its `kind` is unused, since that of a pointer is decoded from its handle.
static POINTER: Entry = leaf(TypeKind::Void, Contains::POINTER, vector_layout(Scalar::U32, 2));

/// The types of one module.
#[derive(Clone, Debug)]
pub struct Types {
    fixed: &'static Fixed,
    entries: Vec<Entry>,
    interned: FxHashMap<TypeKind, Type>,
    pub structs: Arena<StructId, Struct>,
}

impl Default for Types {
    fn default() -> Self {
        // Enough for most shaders.
        let (entries, structs) = (Vec::with_capacity(24), Arena::with_capacity(8));
        Self { fixed: &ALL_EMULATED, entries, interned: FxHashMap::default(), structs }
    }
}

impl Types {
    #[inline]
    fn entry(&self, ty: Type) -> &Entry {
        match ty.0.checked_sub(FIRST_INTERNED) {
            Some(index) => self.entries.get(index as usize).unwrap_or(&POINTER),
            None => &self.fixed[ty.0 as usize],
        }
    }

    #[inline]
    pub fn kind(&self, ty: Type) -> TypeKind {
        ty.as_pointer().map_or_else(|| self.entry(ty).kind, |(space, pointee)| TypeKind::Pointer(space, pointee))
    }

    #[inline]
    pub fn contains(&self, ty: Type, any_of: Contains) -> bool {
        self.entry(ty).contains.intersects(any_of)
    }

    /// Keeps the integers as wide as `scalar`, which has 16 or 64 bits, in the WGSL. They are otherwise emulated.
    pub fn make_native(&mut self, scalar: Scalar) {
        self.fixed = match (scalar.bits(), self.is_native(Scalar::U16.into()), self.is_native(Scalar::U64.into())) {
            (16, false, false) => &NATIVE_16,
            (64, false, false) => &NATIVE_64,
            (16, false, true) | (64, true, false) => &NATIVE_16_AND_64,
            _ => return,
        };
        self.refresh_layouts();
    }

    /// Whether it is a scalar or vector of 16- or 64-bit integers that are not emulated.
    #[inline]
    pub fn is_native(&self, ty: Type) -> bool {
        Feature::ShaderInt64.is_built()
            && ty.scalar().is_some_and(Scalar::is_nonstandard_int)
            && !self.contains(ty, Contains::EMULATED_INT)
    }

    /// Whether a value of the type can be built, copied and held in any variable.
    #[inline]
    pub fn is_data(&self, ty: Type) -> bool {
        let excluded =
            Contains::HANDLE | Contains::POINTER | Contains::RUNTIME_ARRAY | Contains::ATOMIC | Contains::RAY;
        ty != Type::VOID && !self.contains(ty, excluded)
    }

    /// Whether a constant of the type is a table: too large to copy, or to write where it is used.
    pub fn is_table(&self, ty: Type) -> bool {
        self.contains(ty, Contains::LONG_ARRAY)
            || self.as_array(ty).is_some_and(|array| array.count > 4 || self.as_array(array.element).is_some())
    }

    /// The most bytes that a value of the type takes outside a buffer, where a half may be held in a word.
    pub fn held_bytes(&self, ty: Type) -> usize {
        (self.layout(ty).stride() as usize).saturating_mul(if self.contains(ty, Contains::F16) { 2 } else { 1 })
    }

    /// How many elements of this type one constructor of an array can have.
    pub fn most_in_constructor(&self, element: Type) -> usize {
        (limits::VALUE_BYTES / self.held_bytes(element).max(1)).min(limits::CONSTRUCTOR_ELEMENTS)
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

    /// The size and alignment by WGSL's rules. A size too large for a `u32` saturates.
    #[inline]
    pub fn layout(&self, ty: Type) -> Layout {
        self.entry(ty).layout
    }

    /// The types other than scalars, vectors, matrices and pointers that exist now, parts before wholes.
    pub fn interned(&self) -> impl ExactSizeIterator<Item = Type> + use<> {
        (FIRST_INTERNED..FIRST_INTERNED + self.entries.len() as u32).map(Type)
    }

    pub fn intern(&mut self, kind: TypeKind) -> Type {
        match kind {
            TypeKind::Void => return Type::VOID,
            TypeKind::Scalar(scalar) => return scalar.into(),
            TypeKind::Vector(scalar, lanes) => return Type::vector(scalar, lanes),
            TypeKind::Matrix { scalar, columns, rows } => return Type::matrix(scalar, columns, rows),
            TypeKind::Pointer(space, pointee) => return pointee.pointer(space),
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
            // Its size is the device's secret, so one number stands for it.
            TypeKind::Cooperative(CooperativeMatrix { scalar, .. }) => {
                leaf(kind, Contains::COOPERATIVE | describe(scalar, 0).0, vector_layout(scalar, 1))
            }
            TypeKind::Atomic(scalar) => leaf(kind, Contains::ATOMIC, vector_layout(scalar, 1)),
            TypeKind::Ray(ray) if ray != RayType::SpirvStructure => leaf(kind, Contains::RAY, NO_LAYOUT),
            _ => leaf(kind, Contains::HANDLE, NO_LAYOUT),
        };
        self.entries.push(entry);
        Type(FIRST_INTERNED + self.entries.len() as u32 - 1)
    }

    fn array_entry(&self, array: Array) -> Entry {
        let element = self.entry(array.element);
        let mut contains = element.contains;
        let size = element.layout.stride().saturating_mul(array.count.max(1));
        if array.count == 0 {
            contains |= Contains::RUNTIME_ARRAY;
        } else if array.count as usize > self.most_in_constructor(array.element) {
            contains |= Contains::LONG_ARRAY;
        }
        let layout = Layout { size, align: element.layout.align };
        let (depth, nodes) = (element.depth + 1, element.nodes.saturating_add(1));
        Entry { kind: TypeKind::Array(array), contains, depth, nodes, layout }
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

    /// Computes each layout again, after a member's `size` or an array's `count` has changed.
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

    /// An array with no decorations; a runtime array if `count` is 0.
    pub fn array(&mut self, element: Type, count: u32) -> Type {
        self.intern(TypeKind::Array(Array { element, count, stride: 0, sized_by: Value::NONE }))
    }

    /// An array whose elements are `stride` bytes apart; a runtime array if `count` is 0.
    pub fn strided_array(&mut self, element: Type, count: u32, stride: u32) -> Type {
        self.intern(TypeKind::Array(Array { element, count, stride, sized_by: Value::NONE }))
    }

    /// A block that is nothing but `count` words, or any number of them if that is 0.
    pub fn block_of_words(&mut self, count: u32) -> Type {
        let member = Member { ty: self.strided_array(Type::U32, count, 4), offset: Some(0), ..Member::default() };
        self.new_struct(Struct { members: vec![member], ..Struct::default() })
    }

    #[inline]
    pub fn as_array(&self, ty: Type) -> Option<Array> {
        match self.entry(ty).kind {
            TypeKind::Array(array) => Some(array),
            _ => None,
        }
    }

    #[inline]
    pub fn as_cooperative(&self, ty: Type) -> Option<CooperativeMatrix> {
        match self.entry(ty).kind {
            TypeKind::Cooperative(matrix) if Feature::CooperativeMatrix.is_built() => Some(matrix),
            _ => None,
        }
    }

    /// Whether any cooperative matrix is declared.
    pub fn has_cooperative(&self) -> bool {
        self.interned().any(|ty| self.as_cooperative(ty).is_some())
    }

    pub fn as_texture(&self, ty: Type) -> Option<Texture> {
        match self.entry(ty).kind {
            TypeKind::Texture(texture) => Some(texture),
            _ => None,
        }
    }

    /// Changes each array type in place. After a change of `count`, call [`Self::refresh_layouts`].
    pub fn edit_arrays(&mut self, edit: impl Fn(&mut Array)) {
        for entry in &mut self.entries {
            if let TypeKind::Array(array) = &mut entry.kind {
                edit(array);
            }
        }
    }

    #[inline]
    pub fn struct_id(&self, ty: Type) -> Option<StructId> {
        match self.entry(ty).kind {
            TypeKind::Struct(id) => Some(id),
            _ => None,
        }
    }

    #[inline]
    pub fn as_struct(&self, ty: Type) -> Option<&Struct> {
        self.struct_id(ty).map(|id| &self.structs[id])
    }

    /// The name of a struct; none for any other type.
    #[inline]
    pub fn name(&self, ty: Type) -> Name {
        self.as_struct(ty).map_or(Name::NONE, |declaration| declaration.name)
    }

    /// The members of a struct; none for any other type.
    #[inline]
    pub fn members(&self, ty: Type) -> &[Member] {
        self.as_struct(ty).map_or(&[], |declaration| &declaration.members)
    }

    /// The flags that any member of a struct, or of the struct in an array, has.
    pub fn member_flags(&self, ty: Type) -> MemoryFlags {
        self.members(self.innermost(ty)).iter().map(|member| member.decorations.memory).collect()
    }

    /// What is left of a type once every level of array is taken off.
    pub fn innermost(&self, mut ty: Type) -> Type {
        while let Some(array) = self.as_array(ty) {
            ty = array.element;
        }
        ty
    }

    /// The number of lanes, columns, elements or members; 0 for a runtime array or a non-composite.
    #[inline]
    pub fn part_count(&self, ty: Type) -> u32 {
        match self.entry(ty).kind {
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
