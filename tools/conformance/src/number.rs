//! The numbers that buffers and stage interfaces hold.

use half::f16;
use spv2wgsl::{ConstantValue, ScalarType};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Unsigned,
    Signed,
    Float,
}

impl Class {
    /// The 32-bit type of this class.
    pub fn scalar(self) -> ScalarType {
        match self {
            Self::Unsigned => ScalarType::U32,
            Self::Signed => ScalarType::I32,
            Self::Float => ScalarType::F32,
        }
    }
}

/// A numeric scalar type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub class: Class,
    pub bytes: usize,
}

impl Number {
    pub const U32: Self = Self { class: Class::Unsigned, bytes: 4 };
    pub const U64: Self = Self { class: Class::Unsigned, bytes: 8 };
    pub const F32: Self = Self { class: Class::Float, bytes: 4 };

    /// The bits at the start of `memory`.
    pub fn load(self, memory: &[u8]) -> u64 {
        memory[..self.bytes].iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte))
    }

    pub fn store(self, memory: &mut [u8], bits: u64) {
        memory[..self.bytes].copy_from_slice(&bits.to_le_bytes()[..self.bytes]);
    }

    pub fn bits_of(self, value: f64) -> u64 {
        match (self.class, self.bytes) {
            (Class::Float, 2) => f16::from_f64(value).to_bits().into(),
            (Class::Float, 4) => (value as f32).to_bits().into(),
            (Class::Float, _) => value.to_bits(),
            _ => self.wrap(value as i128),
        }
    }

    pub fn bits_of_constant(self, value: ConstantValue) -> u64 {
        let integer = value.to_integer().filter(|_| self.class != Class::Float);
        integer.map_or_else(|| self.bits_of(value.to_f64()), |integer| self.wrap(integer))
    }

    /// The low bits of an integer.
    pub fn wrap(self, value: i128) -> u64 {
        value as u64 & u64::MAX >> (64 - 8 * self.bytes)
    }

    pub fn integer_of(self, bits: u64) -> i128 {
        let spare = 64 - 8 * self.bytes;
        if self.class == Class::Signed { ((bits << spare) as i64 >> spare).into() } else { bits.into() }
    }

    pub fn value_of(self, bits: u64) -> f64 {
        match (self.class, self.bytes) {
            (Class::Float, 2) => f16::from_bits(bits as u16).into(),
            (Class::Float, 4) => f32::from_bits(bits as u32).into(),
            (Class::Float, _) => f64::from_bits(bits),
            _ => self.integer_of(bits) as f64,
        }
    }
}
