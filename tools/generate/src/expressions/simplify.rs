//! The steps that make a tree smaller. A function that is no longer called is not written.

use super::{Expression, Form, Statement, Tree};
use crate::shrink::{Cursor, Simplify};

impl Simplify for Tree {
    fn simplify(&mut self, cursor: &mut Cursor) -> bool {
        let mut from_entry_point = self.functions.iter_mut().rev();
        from_entry_point.any(|function| function.body.simplify(cursor) || function.result.simplify(cursor))
    }
}

impl Simplify for Vec<Statement> {
    fn simplify(&mut self, cursor: &mut Cursor) -> bool {
        cursor.remove(self, 0)
            || cursor.unnest(self, |statement| statement.blocks.iter().collect())
            || self.iter_mut().any(|Statement { expressions, blocks, .. }| {
                blocks.iter_mut().any(|block| block.simplify(cursor))
                    || expressions.iter_mut().any(|expression| expression.simplify(cursor))
            })
    }
}

impl Simplify for Expression {
    fn simplify(&mut self, cursor: &mut Cursor) -> bool {
        if matches!(self.form, Form::Constant(_)) {
            return false;
        }
        if cursor.replace(self, Self::new(self.ty, Form::Constant(1), [])) {
            return true;
        }
        if let Some(operand) = self.operands.iter().filter(|operand| operand.ty == self.ty).find(|_| cursor.arrive()) {
            *self = operand.clone();
            return true;
        }
        (0..self.operands.len()).any(|index| match self.writes(index) {
            true => self.operands[index].simplify_indices(cursor),
            false => self.operands[index].simplify(cursor),
        })
    }
}

impl Expression {
    /// Simplifies a place, and leaves it one.
    fn simplify_indices(&mut self, cursor: &mut Cursor) -> bool {
        let Some((whole, index)) = self.operands.split_first_mut() else { return false };
        whole.simplify_indices(cursor) || index.iter_mut().any(|index| index.simplify(cursor))
    }
}
