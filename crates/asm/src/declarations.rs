//! What one instruction declares that changes how another is written.

use crate::{
    Instruction,
    float::Float,
    grammar::{self, InstructionSet},
    number::Number,
};
use spirv::Op;
use std::collections::HashMap;

#[derive(Default)]
pub(crate) struct Declarations {
    /// Of each numeric type and each value of one. The two never share an id.
    numbers: HashMap<u32, Number>,
    sets: HashMap<u32, InstructionSet>,
}

impl Declarations {
    pub fn record(&mut self, instruction: Instruction<'_>) {
        let Some(syntax) = grammar::by_opcode(instruction.opcode()) else { return };
        let (id, number) = match (syntax.opcode, instruction.operands()) {
            (Op::ExtInstImport, &[id, ..]) => {
                let set = instruction.string(1).and_then(|name| InstructionSet::named(&name));
                return self.sets.extend(set.map(|set| (id, set)));
            }
            (Op::TypeInt, &[id, width @ 1..=64, signed]) => (id, Some(Number::Integer { width, signed: signed != 0 })),
            (Op::TypeFloat, &[id, width, ref encoding @ ..]) => {
                (id, Float::declared(width, encoding.first().copied()).map(Number::Float))
            }
            (_, &[ty, id, ..]) if grammar::result_position(syntax) == Some(2) => (id, self.number(ty)),
            _ => return,
        };
        self.numbers.extend(number.map(|number| (id, number)));
    }

    /// The type of the literals of a constant with this type, or of a switch on this value.
    pub fn number(&self, id: u32) -> Option<Number> {
        self.numbers.get(&id).copied()
    }

    pub fn set(&self, id: u32) -> Option<InstructionSet> {
        self.sets.get(&id).copied()
    }
}
