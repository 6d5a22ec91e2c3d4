//! Grows expressions of a given type.

use super::{Expression, Form, Grower, Operator, TYPES, Type, Variable, pick};

/// Those that keep every bit of their operands are likelier, so that values stay wide.
const OPERATORS: [Operator; 14] = {
    use Operator::*;
    [Add, Add, Add, Subtract, Subtract, Subtract, Xor, Xor, Xor, Multiply, Divide, Or, ShiftLeft, ShiftRight]
};

impl Grower {
    pub fn operands(&mut self, types: &[Type], size: u32) -> Vec<Expression> {
        let sizes = self.share(size, types.len());
        types.iter().zip(sizes).map(|(&ty, size)| self.expression(ty, size)).collect()
    }

    pub fn expression(&mut self, ty: Type, size: u32) -> Expression {
        if size == 0 {
            return match self.rng.u32(..12) {
                0 => Expression::new(ty, Form::Constant(self.rng.u32(..)), []),
                1 => Expression::new(ty, Form::Constant(pick(&mut self.rng, &[0, 1, 2, 1 << 31, u32::MAX])), []),
                _ => self.place(ty, 0, false),
            };
        }
        let other = pick(&mut self.rng, &TYPES);
        let (form, types) = match (self.rng.u32(..20), ty) {
            (..=3, _) => return self.assignment(ty, size),
            (4..=7, _) => return self.call(ty, size),
            (8, _) => return self.place(ty, size - 1, false),
            (9, _) => (Form::Conditional, vec![Type::Bool, ty, ty]),
            (10, _) => (Form::Comma, vec![other, ty]),
            (11..=13, Type::Bool) => (Form::ShortCircuit { decisive: self.rng.bool() }, vec![ty; 2]),
            (14, Type::Bool) => (Form::Not, vec![ty]),
            (15, Type::Bool) => (Form::Equal, vec![ty; 2]),
            (16, Type::Bool) => (Form::Bit(self.rng.u32(..32)), vec![Type::Uint]),
            (_, Type::Bool) => (Form::Less, vec![pick(&mut self.rng, &[Type::Uint, Type::Int]); 2]),
            (11, Type::Uint) => (Form::Convert, vec![pick(&mut self.rng, &[Type::Int, Type::Bool])]),
            (11, Type::Int) => (Form::Convert, vec![Type::Uint]),
            (12, Type::Uint) if !self.own.only_reads => {
                let word = Expression::new(ty, Form::Variable(Variable::Buffer), []);
                return Expression::new(ty, Form::AtomicAdd, [word, self.expression(ty, size - 1)]);
            }
            (13, _) if ty != Type::Table => return self.part_of_value(ty, size),
            (14.., _) if ty.is_numeric() => (Form::Binary(pick(&mut self.rng, &OPERATORS)), vec![ty; 2]),
            (_, Type::Uint | Type::Int) => return self.assignment(ty, size),
            _ => (Form::Construct, ty.parts()),
        };
        Expression::new(ty, form, self.operands(&types, size))
    }

    pub fn assignment(&mut self, ty: Type, size: u32) -> Expression {
        if ty.is_numeric() && size < 4 && self.rng.bool() {
            let operator = pick(&mut self.rng, &[Operator::Add, Operator::Subtract]);
            let form = Form::Step { operator, is_prefix: self.rng.bool() };
            return Expression::new(ty, form, [self.place(ty, size - 1, true)]);
        }
        let operator = (ty.is_numeric() && self.rng.bool()).then(|| pick(&mut self.rng, &OPERATORS));
        let index_size = self.rng.u32(..size.min(4));
        let operands = [self.place(ty, index_size, true), self.expression(ty, size - 1 - index_size)];
        Expression::new(ty, Form::Assign(operator), operands)
    }
}
