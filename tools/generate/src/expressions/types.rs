//! The types of a program, and their layout in a buffer.

use crate::module::{Id, Module};
use std::fmt;

#[derive(Clone, Copy, PartialEq)]
pub enum Type {
    Bool,
    Uint,
    Int,
    /// Of this many `uint`s.
    Vector(u32),
    /// `uint[4]`.
    Array,
    Record,
    /// `Record[2]`.
    Table,
}

/// The members of a record, with their offsets in a buffer.
const RECORD: [(Type, u32); 4] = [(Type::Uint, 0), (Type::Int, 4), (Type::Vector(3), 16), (Type::Array, 28)];
const RECORD_BYTES: u32 = 48;

/// What each invocation has in a buffer: a member of every type but `bool`, with its offset.
pub const STATE: [(Type, u32); 8] = [
    (Type::Uint, 0),
    (Type::Int, 4),
    (Type::Vector(2), 8),
    (Type::Vector(3), 16),
    (Type::Vector(4), 32),
    (Type::Array, 48),
    (Type::Record, 64),
    (Type::Table, 112),
];
pub const STATE_BYTES: u32 = 208;

impl Type {
    /// The type of each lane, element or member.
    pub fn parts(self) -> Vec<Self> {
        match self {
            Self::Bool | Self::Uint | Self::Int => Vec::new(),
            Self::Vector(lanes) => vec![Self::Uint; lanes as usize],
            Self::Array => vec![Self::Uint; 4],
            Self::Record => RECORD.map(|(ty, _)| ty).into(),
            Self::Table => vec![Self::Record; 2],
        }
    }

    /// Whether arithmetic applies to it.
    pub fn is_numeric(self) -> bool {
        matches!(self, Self::Uint | Self::Int | Self::Vector(_))
    }

    /// The id of its twin in a buffer, which has offsets and strides if it needs any.
    pub fn laid_out(self) -> Id {
        match self {
            Self::Array => "%StoredArray".into(),
            Self::Record => "%StoredRecord".into(),
            Self::Table => "%StoredTable".into(),
            _ => self.to_string(),
        }
    }

    /// Declares the types that do not spell out their own definition.
    pub fn declare_all(module: &mut Module) {
        module.global(format!("%Record = OpTypeStruct {}", RECORD.map(|(ty, _)| ty.to_string()).join(" ")));
        module.global("%StoredArray = OpTypeArray %u32 %u32_4".into());
        module.decorate("%StoredArray", "ArrayStride 4");
        declare_struct(module, "%StoredRecord", &RECORD);
        module.global("%StoredTable = OpTypeArray %StoredRecord %u32_2".into());
        module.decorate("%StoredTable", format!("ArrayStride {RECORD_BYTES}"));
        declare_struct(module, "%State", &STATE);
    }
}

fn declare_struct(module: &mut Module, id: &str, members: &[(Type, u32)]) {
    let types: Vec<_> = members.iter().map(|(ty, _)| ty.laid_out()).collect();
    module.global(format!("{id} = OpTypeStruct {}", types.join(" ")));
    for (index, (_, offset)) in members.iter().enumerate() {
        module.decorate_member(id, index, format!("Offset {offset}"));
    }
}

/// Its id.
impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool => f.write_str("%bool"),
            Self::Uint => f.write_str("%u32"),
            Self::Int => f.write_str("%i32"),
            Self::Vector(lanes) => write!(f, "%v{lanes}u32"),
            Self::Array => f.write_str("%array_4_u32"),
            Self::Record => f.write_str("%Record"),
            Self::Table => f.write_str("%array_2_Record"),
        }
    }
}

/// The seed of a part of the constant that `seed` stands for. A scalar's seed is its value.
pub fn part_seed(seed: u32, index: usize) -> u32 {
    seed.rotate_left(7).wrapping_mul(2 * index as u32 + 1).wrapping_add(index as u32)
}
