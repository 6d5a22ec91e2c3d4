//! Types. Scalars, vectors and matrices have fixed handles, and a pointer is its pointee's handle with
//! the address space in the top bits, so the common questions about them are arithmetic. All others are
//! interned in [`Types`](crate::Types).

mod cooperative;
mod extent;
mod literal;
mod scalar;
mod table;

pub use cooperative::{CooperativeMatrix, MatrixRole};
pub use literal::write_float;
pub use scalar::{Class, Scalar};
pub use table::Types;

use crate::{Attributes, Decorations, Image, Name, RayType, StructId, Texture, Type, Value};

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
    Cooperative(CooperativeMatrix),
    /// SPIR-V's image, before its use has decided which [`Texture`] it is.
    Image(Image),
    SampledImage(Image),
    Sampler {
        comparison: bool,
    },
    Texture(Texture),
    Ray(RayType),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Array {
    pub element: Type,
    /// The length, with specialization constants at their defaults; 0 for a runtime array.
    pub count: u32,
    /// The `ArrayStride` decoration, or 0. It matters only in a buffer.
    pub stride: u32,
    /// The specialization constant that gives the length, if one does.
    pub sized_by: Value,
}

named_enum! {
    pub enum Space {
        Function = "function",
        Private = "private",
        Workgroup = "workgroup",
        Uniform = "uniform",
        Storage = "storage",
        /// Push constants.
        Immediate = "immediate",
        Handle = "handle",
        Input = "__in",
        Output = "__out",
        /// What a task shader passes to its mesh shaders.
        TaskPayload = "task_payload",
    }
}

impl Space {
    /// Whether every invocation of a workgroup sees the same memory, so that its layout matters.
    #[inline]
    pub fn is_shared(self) -> bool {
        self.is_buffer() || self == Self::Workgroup
    }

    /// Whether the host lays the memory out.
    #[inline]
    pub fn is_buffer(self) -> bool {
        matches!(self, Self::Uniform | Self::Storage | Self::Immediate)
    }

    /// Whether no shader can write it.
    #[inline]
    pub fn is_constant(self) -> bool {
        matches!(self, Self::Uniform | Self::Immediate | Self::Handle | Self::Input)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Struct {
    pub name: Name,
    pub members: Vec<Member>,
    /// The result type of a WGSL built-in such as `frexp`, which WGSL has no name for.
    pub predeclared: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Member {
    pub name: Name,
    pub ty: Type,
    /// The `Offset` decoration. Like `matrix`, it matters only in a buffer.
    pub offset: Option<u32>,
    pub matrix: MatrixLayout,
    pub decorations: Decorations,
    /// Whether it is a buffer device address or an array of them, which its type does not show.
    pub is_address: bool,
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

pub(crate) fn round_up(size: u32, align: u32) -> u32 {
    size.checked_next_multiple_of(align).unwrap_or(u32::MAX)
}

bitflags::bitflags! {
    /// What a type is, or holds at any depth.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Contains: u16 {
        const BOOL = 1;
        const F16 = 2;
        /// An 8-, 16- or 64-bit integer, unless its width is [native](Types::make_native).
        const EMULATED_INT = 4;
        const HANDLE = 8;
        const POINTER = 16;
        const RUNTIME_ARRAY = 32;
        const ATOMIC = 64;
        /// An array with more elements or bytes than one constructor can have.
        const LONG_ARRAY = 128;
        /// A scalar of less than a word.
        const NARROW = 256;
        const F64 = 512;
        /// A ray query, or an acceleration structure that has its type in WGSL.
        const RAY = 1024;
        const COOPERATIVE = 2048;
    }
}

pub(crate) const FIRST_MATRIX: u32 = 1 + 4 * Scalar::ALL.len() as u32;
/// Every scalar has handles for the nine shapes of matrix, though only floats use them.
pub(crate) const FIRST_INTERNED: u32 = FIRST_MATRIX + 9 * Scalar::ALL.len() as u32;

/// How many low bits of a handle number the type. The next four hold the address space of a pointer, and the top four
/// that of the inner pointer in a pointer to a pointer.
pub(crate) const INDEX_BITS: u32 = 24;
const INDEX_MASK: u32 = (1 << INDEX_BITS) - 1;

impl Type {
    pub const VOID: Self = Self(0);
    pub const BOOL: Self = Self::vector(Scalar::Bool, 1);
    pub const F32: Self = Self::vector(Scalar::F32, 1);
    pub const I32: Self = Self::vector(Scalar::I32, 1);
    pub const U32: Self = Self::vector(Scalar::U32, 1);
    pub const VEC2F: Self = Self::vector(Scalar::F32, 2);
    pub const VEC3F: Self = Self::vector(Scalar::F32, 3);
    pub const VEC4F: Self = Self::vector(Scalar::F32, 4);
    pub const VEC2U: Self = Self::vector(Scalar::U32, 2);
    pub const VEC3U: Self = Self::vector(Scalar::U32, 3);
    pub const VEC4U: Self = Self::vector(Scalar::U32, 4);
    /// A buffer device address, with the low word first.
    pub const ADDRESS: Self = Self::VEC2U;

    /// A vector of 2 to 4 lanes, or with 1 lane the scalar itself.
    #[inline]
    pub const fn vector(scalar: Scalar, lanes: u32) -> Self {
        Self(4 * scalar as u32 + lanes)
    }

    pub const fn matrix(scalar: Scalar, columns: u32, rows: u32) -> Self {
        Self(FIRST_MATRIX + 9 * scalar as u32 + 3 * (columns - 2) + (rows - 2))
    }

    /// A pointer to this type, which must not be a pointer to a pointer.
    #[inline]
    #[must_use]
    pub const fn pointer(self, space: Space) -> Self {
        Self((self.0 & !INDEX_MASK) << 4 | (space as u32 + 1) << INDEX_BITS | self.0 & INDEX_MASK)
    }

    #[inline]
    pub const fn is_pointer(self) -> bool {
        self.0 > INDEX_MASK
    }

    #[inline]
    pub const fn points_into(self, space: Space) -> bool {
        self.0 >> INDEX_BITS & 15 == space as u32 + 1
    }

    /// Whether it is a pointer into a stage input or output.
    #[inline]
    pub const fn is_interface_pointer(self) -> bool {
        self.points_into(Space::Input) || self.points_into(Space::Output)
    }

    /// The address space, if it is a pointer.
    #[inline]
    pub const fn space(self) -> Option<Space> {
        let index = (self.0 >> INDEX_BITS & 15).wrapping_sub(1) as usize;
        if index < Space::ALL.len() { Some(Space::ALL[index]) } else { None }
    }

    /// What a pointer points to; any other type is returned as it is.
    #[inline]
    #[must_use]
    pub const fn pointee(self) -> Self {
        Self(self.0 >> 4 & !INDEX_MASK | self.0 & INDEX_MASK)
    }

    #[inline]
    pub fn as_pointer(self) -> Option<(Space, Self)> {
        self.space().map(|space| (space, self.pointee()))
    }

    /// The scalar type and the number of lanes, if it is a scalar or vector.
    #[inline]
    pub const fn shape(self) -> Option<(Scalar, u32)> {
        if self.0 == 0 || self.0 >= FIRST_MATRIX {
            return None;
        }
        Some((Scalar::ALL[(self.0 as usize - 1) / 4], (self.0 - 1) % 4 + 1))
    }

    /// The scalar type, if it is a scalar or vector.
    #[inline]
    pub fn scalar(self) -> Option<Scalar> {
        self.shape().map(|(scalar, _)| scalar)
    }

    /// The number of lanes: 1 for a scalar, and 0 for anything but a scalar or vector.
    #[inline]
    pub fn lanes(self) -> u32 {
        if self.0.wrapping_sub(1) < FIRST_MATRIX - 1 { (self.0 - 1) % 4 + 1 } else { 0 }
    }

    /// The class of a scalar or vector, or else none.
    #[inline]
    pub fn class(self) -> Class {
        self.scalar().map_or(Class::empty(), Scalar::class)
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
    pub fn is_half(self) -> bool {
        (Self::vector(Scalar::F16, 1).0..Self::I32.0).contains(&self.0)
    }

    #[inline]
    pub fn is_double(self) -> bool {
        self.scalar().is_some_and(Scalar::is_double)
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
        if self.lanes() > 0 { Self(self.0 - self.lanes() + lanes) } else { self }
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
