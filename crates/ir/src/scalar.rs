//! Scalar types.

use spv2wgsl_types::{ScalarType, StoredScalar};

/// The order matters: bool, floats, integers, then the integers that WGSL lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scalar {
    Bool,
    F32,
    F16,
    I32,
    U32,
    I8,
    U8,
    I16,
    U16,
    I64,
    U64,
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
    pub const ALL: [Self; 11] = {
        use Scalar::*;
        [Bool, F32, F16, I32, U32, I8, U8, I16, U16, I64, U64]
    };

    pub const fn int(bits: u32, signed: bool) -> Option<Self> {
        let unsigned = match bits {
            8 => Self::U8,
            16 => Self::U16,
            32 => Self::U32,
            64 => Self::U64,
            _ => return None,
        };
        Some(unsigned.with_sign(signed))
    }

    #[inline]
    pub const fn class(self) -> Class {
        match self {
            Self::Bool => Class::BOOL,
            Self::F32 | Self::F16 => Class::FLOAT,
            _ => Class::INT,
        }
    }

    #[inline]
    pub const fn is_int(self) -> bool {
        self as u8 >= Self::I32 as u8
    }

    #[inline]
    pub const fn is_float(self) -> bool {
        matches!(self, Self::F32 | Self::F16)
    }

    #[inline]
    pub const fn is_signed(self) -> bool {
        matches!(self, Self::I8 | Self::I16 | Self::I32 | Self::I64)
    }

    /// Whether it is an integer of a width that WGSL lacks.
    #[inline]
    pub const fn is_emulated(self) -> bool {
        self as u8 >= Self::I8 as u8
    }

    /// The width in memory, where a bool takes a word.
    #[inline]
    pub const fn bits(self) -> u32 {
        match self {
            Self::I8 | Self::U8 => 8,
            Self::F16 | Self::I16 | Self::U16 => 16,
            Self::Bool | Self::F32 | Self::I32 | Self::U32 => 32,
            Self::I64 | Self::U64 => 64,
        }
    }

    pub const fn bytes(self) -> u32 {
        self.bits() / 8
    }

    /// All ones, in this width.
    pub const fn mask(self) -> u64 {
        u64::MAX >> (64 - self.bits())
    }

    /// The integer of the same width with the given sign. Other types stay as they are.
    #[inline]
    pub const fn with_sign(self, signed: bool) -> Self {
        if !self.is_int() || self.is_signed() == signed {
            self
        } else {
            // Each signed type is listed just before its unsigned twin.
            Self::ALL[if signed { self as usize - 1 } else { self as usize + 1 }]
        }
    }

    pub const fn name(self) -> &'static str {
        self.stored().as_str()
    }

    /// The same type in a reflection, which lists them in the same order.
    pub const fn stored(self) -> StoredScalar {
        StoredScalar::ALL[self as usize]
    }

    /// The WGSL type that holds one of these; for a 64-bit integer, half of one.
    pub const fn wgsl(self) -> ScalarType {
        match self {
            Self::Bool => ScalarType::Bool,
            Self::F32 => ScalarType::F32,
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
    pub fn decode_float(self, bits: u64) -> f32 {
        if self == Self::F16 { half::f16::from_bits(bits as u16).to_f32() } else { f32::from_bits(bits as u32) }
    }

    /// The bits of the float of this type nearest to `value`.
    pub fn encode_float(self, value: f64) -> u64 {
        if self == Self::F16 { half::f16::from_f64(value).to_bits().into() } else { (value as f32).to_bits().into() }
    }
}

impl From<ScalarType> for Scalar {
    fn from(scalar: ScalarType) -> Self {
        match scalar {
            ScalarType::Bool => Self::Bool,
            ScalarType::I32 => Self::I32,
            ScalarType::U32 => Self::U32,
            ScalarType::F16 => Self::F16,
            _ => Self::F32,
        }
    }
}
