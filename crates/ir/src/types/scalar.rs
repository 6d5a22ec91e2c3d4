//! Scalar types.

use spv2wgsl_types::{Feature, ScalarType, StorageFormat, StoredScalar};
use std::ops::Range;

named_enum! {
    /// The floats come before the integers, so that the types of each class have consecutive handles.
    pub enum Scalar {
        Bool = "bool",
        F32 = "f32",
        F64 = "f64",
        F16 = "f16",
        I32 = "i32",
        U32 = "u32",
        I8 = "i8",
        U8 = "u8",
        I16 = "i16",
        U16 = "u16",
        I64 = "i64",
        U64 = "u64",
    }
}

bitflags::bitflags! {
    /// Sets of scalar types.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Class: u8 {
        const BOOL = 1;
        const INT = 2;
        const FLOAT = 4;
    }
}

impl Scalar {
    pub const fn int(bits: u32, signed: bool) -> Option<Self> {
        Some(match (bits, signed) {
            (8, true) => Self::I8,
            (8, false) => Self::U8,
            (16, true) => Self::I16,
            (16, false) => Self::U16,
            (32, true) => Self::I32,
            (32, false) => Self::U32,
            (64, true) => Self::I64,
            (64, false) => Self::U64,
            _ => return None,
        })
    }

    pub const fn class(self) -> Class {
        match self {
            Self::Bool => Class::BOOL,
            Self::F32 | Self::F64 | Self::F16 => Class::FLOAT,
            Self::I8 | Self::U8 | Self::I16 | Self::U16 | Self::I32 | Self::U32 | Self::I64 | Self::U64 => Class::INT,
        }
    }

    #[inline]
    pub const fn is_int(self) -> bool {
        self.class().contains(Class::INT)
    }

    #[inline]
    pub const fn is_float(self) -> bool {
        self.class().contains(Class::FLOAT)
    }

    #[inline]
    pub const fn is_signed(self) -> bool {
        matches!(self, Self::I8 | Self::I16 | Self::I32 | Self::I64)
    }

    /// Whether it is `f64`.
    #[inline]
    pub fn is_double(self) -> bool {
        Feature::ShaderF64.is_built() && self == Self::F64
    }

    /// Whether it is an integer of a width that standard WGSL lacks.
    #[inline]
    pub const fn is_nonstandard_int(self) -> bool {
        self.is_int() && self.bits() != 32
    }

    /// The width in memory, where a bool takes a word.
    #[inline]
    pub const fn bits(self) -> u32 {
        match self {
            Self::I8 | Self::U8 => 8,
            Self::F16 | Self::I16 | Self::U16 => 16,
            Self::Bool | Self::F32 | Self::I32 | Self::U32 => 32,
            Self::F64 | Self::I64 | Self::U64 => 64,
        }
    }

    pub const fn bytes(self) -> u32 {
        self.bits() / 8
    }

    /// All ones, in this width.
    pub const fn mask(self) -> u64 {
        u64::MAX >> (64 - self.bits())
    }

    /// The numbers that an integer or a bool of this type can be.
    pub const fn range(self) -> Range<i128> {
        let count = if matches!(self, Self::Bool) { 2 } else { self.mask() as i128 + 1 };
        if self.is_signed() { -(count >> 1)..count >> 1 } else { 0..count }
    }

    /// The integer of the same width with the given sign. Other types stay as they are.
    #[inline]
    pub const fn with_sign(self, signed: bool) -> Self {
        match Self::int(self.bits(), signed) {
            Some(int) if self.is_int() => int,
            _ => self,
        }
    }

    /// The same type in a reflection.
    pub const fn stored(self) -> StoredScalar {
        match self {
            Self::Bool => StoredScalar::Bool,
            Self::F32 => StoredScalar::F32,
            Self::F64 => StoredScalar::F64,
            Self::F16 => StoredScalar::F16,
            Self::I32 => StoredScalar::I32,
            Self::U32 => StoredScalar::U32,
            Self::I8 => StoredScalar::I8,
            Self::U8 => StoredScalar::U8,
            Self::I16 => StoredScalar::I16,
            Self::U16 => StoredScalar::U16,
            Self::I64 => StoredScalar::I64,
            Self::U64 => StoredScalar::U64,
        }
    }

    /// The WGSL type that holds one of these, if integers are emulated; for a 64-bit integer, half of one.
    pub const fn wgsl(self) -> ScalarType {
        match self {
            Self::Bool => ScalarType::Bool,
            Self::F32 => ScalarType::F32,
            Self::F64 => ScalarType::F64,
            Self::F16 => ScalarType::F16,
            _ if self.is_signed() => ScalarType::I32,
            _ => ScalarType::U32,
        }
    }

    /// `bits` read as a signed integer of this width.
    pub const fn sign_extend(self, bits: u64) -> i64 {
        let spare = 64 - self.bits();
        (bits << spare) as i64 >> spare
    }

    /// `bits` read as a float of this type.
    pub fn decode_float(self, bits: u64) -> f64 {
        match self.bits() {
            16 => half::f16::from_bits(bits as u16).into(),
            32 => f32::from_bits(bits as u32).into(),
            _ => f64::from_bits(bits),
        }
    }

    /// The bits of the float of this type nearest to `value`.
    pub fn encode_float(self, value: f64) -> u64 {
        match self.bits() {
            16 => half::f16::from_f64(value).to_bits().into(),
            32 => (value as f32).to_bits().into(),
            _ => value.to_bits(),
        }
    }
}

impl Scalar {
    /// Whether a shader can see the channels of a format as this type, if need be with the other sign.
    pub fn suits(self, format: StorageFormat) -> bool {
        let channel = Self::from(format.channel_type());
        (channel.class(), channel.bits()) == (self.class(), self.bits())
    }
}

impl From<ScalarType> for Scalar {
    fn from(scalar: ScalarType) -> Self {
        match scalar {
            ScalarType::Bool => Self::Bool,
            ScalarType::I32 => Self::I32,
            ScalarType::U32 => Self::U32,
            ScalarType::F16 => Self::F16,
            ScalarType::F64 => Self::F64,
            ScalarType::U64 => Self::U64,
            _ => Self::F32,
        }
    }
}
