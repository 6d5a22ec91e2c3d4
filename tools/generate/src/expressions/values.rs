//! Evaluates expressions, from left to right.

use super::types::part_seed;
use super::writer::Writer;
use super::{Expression, Form, Mode, Operator, Type, Variable};
use crate::module::Id;
use crate::names::pointer;

impl Writer {
    pub fn value(&mut self, expression: &Expression) -> Id {
        let (ty, operands) = (expression.ty, &expression.operands[..]);
        match &expression.form {
            _ if self.is_in_memory(expression) => {
                let place = self.place(expression);
                self.load(&place)
            }
            Form::Assign(operator) => {
                let (place, mut value) = (self.place(&operands[0]), self.value(&operands[1]));
                if let Some(operator) = operator {
                    let old = self.load(&place);
                    value = self.binary(*operator, ty, &old, &value);
                }
                self.store(&place, &value);
                value
            }
            Form::Step { operator, is_prefix } => {
                let place = self.place(&operands[0]);
                let old = self.load(&place);
                let new = self.binary(*operator, ty, &old, &format!("{ty}_1"));
                self.store(&place, &new);
                if *is_prefix { new } else { old }
            }
            Form::AtomicAdd => {
                let place = self.place(&operands[0]);
                let (pointer, value) = (self.pointer(&place), self.value(&operands[1]));
                value!(self.module, ty, "OpAtomicIAdd {pointer} %u32_1 %u32_0 {value}")
            }
            Form::Index => self.index_value(expression),
            Form::ShortCircuit { decisive } => self.short_circuit(*decisive, &operands[0], &operands[1]),
            Form::Conditional => self.conditional(ty, operands),
            Form::Call { .. } => self.call(expression),
            _ => {
                let values: Vec<_> = operands.iter().map(|operand| self.value(operand)).collect();
                self.combine(expression, &values)
            }
        }
    }

    /// Whether it is a place that has a pointer, which a `const` parameter lacks.
    pub fn is_in_memory(&self, expression: &Expression) -> bool {
        match expression.form {
            Form::Variable(Variable::Parameter(index)) => self.function.parameters[index].0 != Mode::Const,
            Form::Variable(_) => true,
            Form::Part(_) | Form::Index | Form::Swizzle(_) => {
                let whole = &expression.operands[0];
                !matches!(whole.form, Form::Swizzle(_)) && self.is_in_memory(whole)
            }
            _ => false,
        }
    }

    /// The forms that only compute, from the `values` of all their operands.
    fn combine(&mut self, expression: &Expression, values: &[Id]) -> Id {
        let (ty, all) = (expression.ty, values.join(" "));
        let operand_type = expression.operands.first().map(|operand| operand.ty);
        let instruction = match (&expression.form, operand_type) {
            (Form::Constant(seed), _) => return self.constant(ty, *seed),
            (Form::Variable(Variable::Parameter(index)), _) => return self.function.parameters[*index].1.clone(),
            (Form::Comma, _) => return values[1].clone(),
            (Form::Swizzle(lanes), _) => return self.swizzle(&all, lanes),
            (Form::Binary(operator), _) => return self.binary(*operator, ty, &values[0], &values[1]),
            (Form::Part(index), _) => format!("OpCompositeExtract {all} {index}"),
            (Form::Less, Some(Type::Int)) => format!("OpSLessThan {all}"),
            (Form::Less, _) => format!("OpULessThan {all}"),
            (Form::Equal, _) => format!("OpLogicalEqual {all}"),
            (Form::Bit(bit), _) => {
                format!("OpINotEqual {} %u32_0", value!(self.module, "%u32", "OpBitwiseAnd {all} %u32_{}", 1u32 << bit))
            }
            (Form::Not, _) => format!("OpLogicalNot {all}"),
            (Form::Convert, Some(Type::Bool)) => format!("OpSelect {all} {ty}_1 {ty}_0"),
            (Form::Convert, _) => format!("OpBitcast {all}"),
            (Form::Construct, _) => format!("OpCompositeConstruct {all}"),
            _ => unreachable!("`value` evaluates the other forms"),
        };
        value!(self.module, ty, "{instruction}")
    }

    pub fn constant(&mut self, ty: Type, seed: u32) -> Id {
        match ty {
            Type::Bool => format!("%bool_{}", seed % 2),
            Type::Uint => format!("%u32_{seed}"),
            Type::Int => format!("%i32_{}", seed as i32).replace('-', "m"),
            _ => {
                let parts = ty.parts().into_iter().enumerate();
                let parts: Vec<_> = parts.map(|(index, part)| self.constant(part, part_seed(seed, index))).collect();
                let id = format!("%constant{seed}_{}", &ty.to_string()[1..]);
                self.module.global(format!("{id} = OpConstantComposite {ty} {}", parts.join(" ")));
                id
            }
        }
    }

    fn binary(&mut self, operator: Operator, ty: Type, left: &str, right: &str) -> Id {
        let right = match operator {
            Operator::ShiftLeft | Operator::ShiftRight => value!(self.module, ty, "OpBitwiseAnd {right} {ty}_31"),
            Operator::Divide => {
                let low = value!(self.module, ty, "OpBitwiseAnd {right} {ty}_255");
                value!(self.module, ty, "OpIAdd {low} {ty}_1")
            }
            _ => right.into(),
        };
        let opcode = match (operator, ty) {
            (Operator::Add, _) => "OpIAdd",
            (Operator::Subtract, _) => "OpISub",
            (Operator::Multiply, _) => "OpIMul",
            (Operator::Divide, Type::Int) => "OpSDiv",
            (Operator::Divide, _) => "OpUDiv",
            (Operator::Xor, _) => "OpBitwiseXor",
            (Operator::Or, _) => "OpBitwiseOr",
            (Operator::ShiftLeft, _) => "OpShiftLeftLogical",
            (Operator::ShiftRight, Type::Int) => "OpShiftRightArithmetic",
            (Operator::ShiftRight, _) => "OpShiftRightLogical",
        };
        value!(self.module, ty, "{opcode} {left} {right}")
    }

    /// Indexes a value. SPIR-V cannot do that to an array, which is copied to a variable first.
    fn index_value(&mut self, indexing: &Expression) -> Id {
        let (whole, index) = (self.value(&indexing.operands[0]), self.index(indexing));
        if matches!(indexing.operands[0].ty, Type::Vector(_)) {
            return value!(self.module, indexing.ty, "OpVectorExtractDynamic {whole} {index}");
        }
        let copy = self.temporary("indexable", indexing.operands[0].ty);
        emit!(self.module, "OpStore {copy} {whole}");
        let element = value!(self.module, pointer("Function", indexing.ty), "OpAccessChain {copy} {index}");
        value!(self.module, indexing.ty, "OpLoad {element}")
    }

    fn short_circuit(&mut self, decisive: bool, left: &Expression, right: &Expression) -> Id {
        let first = self.value(left);
        if right.operands.is_empty() {
            let opcode = if decisive { "OpLogicalOr" } else { "OpLogicalAnd" };
            return value!(self.module, "%bool", "{opcode} {first} {}", self.value(right));
        }
        let goes_on = if decisive { value!(self.module, "%bool", "OpLogicalNot {first}") } else { first.clone() };
        let (first_block, [rest, merge]) =
            (self.function.block.clone(), ["rest", "merge"].map(|name| self.module.fresh(name)));
        emit!(self.module, "OpSelectionMerge {merge} None\nOpBranchConditional {goes_on} {rest} {merge}");
        self.begin_block(&rest);
        let (second, second_block) = (self.value(right), self.function.block.clone());
        self.go_on_to(&merge);
        value!(self.module, "%bool", "OpPhi {first} {first_block} {second} {second_block}")
    }

    /// Variables and constants are both evaluated. Anything else is evaluated in a branch, into a variable.
    fn conditional(&mut self, ty: Type, operands: &[Expression]) -> Id {
        let (condition, arms) = (self.value(&operands[0]), &operands[1..]);
        if arms.iter().all(|arm| arm.operands.is_empty()) {
            return value!(self.module, ty, "OpSelect {condition} {} {}", self.value(&arms[0]), self.value(&arms[1]));
        }
        let chosen = self.temporary("chosen", ty);
        self.branch(&condition, |writer, arm| emit!(writer.module, "OpStore {chosen} {}", writer.value(&arms[arm])));
        value!(self.module, ty, "OpLoad {chosen}")
    }
}
