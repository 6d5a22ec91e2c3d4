//! Writes expressions, conditions and pointers, operands from left to right.

use super::blocks::Writer;
use super::{Condition, Expression, FLAG, PAIR, Place, REGISTERS};
use crate::module::Id;

impl Writer<'_> {
    pub fn expression(&mut self, expression: &Expression) -> Id {
        match expression {
            Expression::Constant(value) => format!("%u32_{value}"),
            Expression::Register(register) => self.digest(REGISTERS[*register], self.registers[*register].clone()),
            Expression::Iteration => self.iteration.clone().unwrap_or(self.registers[0].clone()),
            Expression::Kept => {
                value!(self.module, "%u32", "OpLoad {}", self.kept.as_ref().unwrap_or(&self.variables[0]))
            }
            Expression::Given(word) => self.given(*word),
            Expression::Load(place) => value!(self.module, "%u32", "OpLoad {}", self.pointer(*place)),
            Expression::Exchange(place, new) => {
                let pointer = self.pointer(*place);
                let old = value!(self.module, "%u32", "OpLoad {pointer}");
                emit!(self.module, "OpStore {pointer} {}", self.expression(new));
                old
            }
            Expression::Binary(opcode, operands) => value!(self.module, "%u32", "{opcode} {}", self.operands(operands)),
            Expression::Select(condition, operands) => {
                value!(self.module, "%u32", "OpSelect {} {}", self.condition(condition), self.operands(operands))
            }
            Expression::Call { function, argument, .. } if *function >= self.function_count => {
                self.expression(argument)
            }
            Expression::Call { function, argument, variables } => {
                let argument = self.expression(argument);
                let [first, second] = variables.map(|index| self.pointer(Place::Variable(index)));
                value!(self.module, "%u32", "OpFunctionCall %function{function} {argument} {first} {second}")
            }
        }
    }

    fn operands(&mut self, [left, right]: &[Expression; 2]) -> String {
        format!("{} {}", self.expression(left), self.expression(right))
    }

    /// A `u32` that depends on all of a register's value.
    fn digest(&mut self, ty: &str, value: Id) -> Id {
        let second_type = match ty {
            "%u32" => return value,
            "%bool" => return value!(self.module, "%u32", "OpSelect {value} %u32_21 %u32_10"),
            PAIR => "%v2u32",
            _ => "%u32",
        };
        let first = value!(self.module, "%u32", "OpCompositeExtract {value} 0");
        let second = value!(self.module, second_type, "OpCompositeExtract {value} 1");
        value!(self.module, "%u32", "OpISub {first} {}", self.digest(second_type, second))
    }

    pub fn assign(&mut self, register: usize, value: &Expression) {
        let value = self.expression(value);
        let (ty, old) = (REGISTERS[register], &self.registers[register]);
        let path = if ty == PAIR { ["0", "1 1"] } else { ["0", "1"] }[register % 2];
        self.registers[register] =
            if ty == "%u32" { value } else { value!(self.module, ty, "OpCompositeInsert {value} {old} {path}") };
    }

    pub fn condition(&mut self, condition: &Condition) -> Id {
        match condition {
            Condition::Constant(value) => format!("%bool_{}", u8::from(*value)),
            Condition::Flag => self.registers[FLAG].clone(),
            Condition::Bit(value, bit) => {
                let masked = value!(self.module, "%u32", "OpBitwiseAnd {} %u32_{}", self.expression(value), 1 << bit);
                value!(self.module, "%bool", "OpINotEqual {masked} %u32_0")
            }
            Condition::Compare(opcode, operands) => {
                value!(self.module, "%bool", "{opcode} {}", self.operands(operands))
            }
            Condition::Not(operand) => value!(self.module, "%bool", "OpLogicalNot {}", self.condition(operand)),
            Condition::ShortCircuit { decisive, operands } => self.short_circuit(*decisive, operands),
        }
    }

    fn short_circuit(&mut self, decisive: bool, [left, right]: &[Condition; 2]) -> Id {
        let left = self.condition(left);
        if self.single_block {
            let opcode = if decisive { "OpLogicalOr" } else { "OpLogicalAnd" };
            return value!(self.module, "%bool", "{opcode} {left} {}", self.condition(right));
        }
        // No register changes here, so these blocks need none of the phis that `enter` would consider.
        let [rest, merge] = ["rest", "merge"].map(|role| self.label(role));
        let (yes, no) = if decisive { (&merge, &rest) } else { (&rest, &merge) };
        emit!(self.module, "OpSelectionMerge {merge} None\nOpBranchConditional {left} {yes} {no}\n{rest} = OpLabel");
        let left_block = self.block.replace(rest).expect("expressions are written in an open block");
        let right = self.condition(right);
        emit!(self.module, "OpBranch {merge}\n{merge} = OpLabel");
        let right_block = self.block.replace(merge).expect("expressions leave a block open");
        // Compilers name either the condition or the value that it must have had.
        let left =
            if self.module.code.len().is_multiple_of(2) { left } else { format!("%bool_{}", u8::from(decisive)) };
        value!(self.module, "%bool", "OpPhi {left} {left_block} {right} {right_block}")
    }

    pub fn pointer(&mut self, place: Place) -> Id {
        let (ty, composite, register) = match place {
            Place::Variable(index) => return self.variables[index % self.variables.len()].clone(),
            Place::Tally => return self.tally.clone(),
            Place::Private(index) => return format!("%private{index}"),
            Place::Buffer(index) => return self.word(&format!("%u32_{index}")),
            Place::Element(register) => ("%ptr_Function_u32", self.array.clone(), register),
            Place::Lane(register) => ("%ptr_Private_u32", "%lanes".into(), register),
        };
        let index = value!(self.module, "%u32", "OpBitwiseAnd {} %u32_3", self.registers[register]);
        value!(self.module, ty, "OpAccessChain {composite} {index}")
    }
}
