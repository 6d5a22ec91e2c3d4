//! The steps that make a tree smaller.

use super::{Condition, Expression, If, Loop, Statement, Tree};
use crate::shrink::{Cursor, Simplify};

impl Simplify for Tree {
    fn simplify(&mut self, cursor: &mut Cursor) -> bool {
        if self.functions.len() > 1 && cursor.arrive() {
            self.functions.pop();
            return true;
        }
        self.functions.iter_mut().any(|function| function.body.simplify(cursor) || function.result.simplify(cursor))
    }
}

impl Statement {
    pub fn sequences(&self) -> Vec<&Vec<Statement>> {
        match self {
            Self::If(If { arms: [first, second], joined, .. }) => vec![first, second, joined],
            Self::Switch(_, cases) => cases.iter().map(|case| &case.body).collect(),
            Self::Loop(Loop { header, body, continuing, .. }) => vec![header, body, continuing],
            _ => Vec::new(),
        }
    }
}

impl Simplify for Vec<Statement> {
    fn simplify(&mut self, cursor: &mut Cursor) -> bool {
        cursor.remove(self, 0)
            || cursor.unnest(self, Statement::sequences)
            || self.iter_mut().any(|statement| statement.simplify(cursor))
    }
}

impl Simplify for Statement {
    fn simplify(&mut self, cursor: &mut Cursor) -> bool {
        match self {
            Self::Rotate(_) | Self::Barrier | Self::Branch(_) => false,
            Self::Assign(_, value)
            | Self::Store(_, value)
            | Self::Keep(value)
            | Self::Log(value)
            | Self::Return(value) => value.simplify(cursor),
            Self::SetFlag(condition) | Self::BranchIf(condition, _) => condition.simplify(cursor),
            Self::If(If { condition, arms, joined }) => {
                arms.iter_mut().chain([joined]).any(|arm| arm.simplify(cursor)) || condition.simplify(cursor)
            }
            Self::Switch(selector, cases) => {
                cursor.remove(cases, 0)
                    || cases.iter_mut().any(|case| case.body.simplify(cursor) || cursor.reset(&mut case.falls_through))
                    || selector.simplify(cursor)
            }
            Self::Loop(Loop { trips, header, body, continuing, .. }) => {
                [header, body, continuing].into_iter().any(|part| part.simplify(cursor)) || trips.simplify(cursor)
            }
        }
    }
}

impl Simplify for Expression {
    fn simplify(&mut self, cursor: &mut Cursor) -> bool {
        let operands = match self {
            Self::Constant(_) => return false,
            Self::Register(_) | Self::Iteration | Self::Kept | Self::Given(_) | Self::Load(_) => &mut [],
            Self::Exchange(_, operand) | Self::Call { argument: operand, .. } => std::slice::from_mut(&mut **operand),
            Self::Binary(_, operands) | Self::Select(_, operands) => &mut operands[..],
        };
        if let Some(operand) = operands.iter().find(|_| cursor.arrive()) {
            *self = operand.clone();
            return true;
        }
        operands.iter_mut().any(|operand| operand.simplify(cursor)) || cursor.replace(self, Self::Constant(1))
    }
}

impl Simplify for Condition {
    fn simplify(&mut self, cursor: &mut Cursor) -> bool {
        let operands = match self {
            Self::Constant(_) | Self::Flag => return false,
            Self::Bit(value, _) => return value.simplify(cursor) || cursor.replace(self, Self::Flag),
            Self::Compare(_, values) => {
                return values.iter_mut().any(|value| value.simplify(cursor)) || cursor.replace(self, Self::Flag);
            }
            Self::Not(operand) => std::slice::from_mut(&mut **operand),
            Self::ShortCircuit { operands, .. } => &mut operands[..],
        };
        if let Some(operand) = operands.iter().find(|_| cursor.arrive()) {
            *self = operand.clone();
            return true;
        }
        operands.iter_mut().any(|operand| operand.simplify(cursor))
    }
}
