//! A guard that ends every loop once an invocation has looped for too long.

use super::Hazard;
use super::editor::{Editor, Value};
use crate::module::{Id, LoopExit, Module};
use crate::number::Number;
use spirv::{Op, StorageClass};
use std::iter::Peekable;
use std::vec;

/// Lavapipe leaves a shader's loops after 65,535 turns in all, and a translation may take more turns
/// than its original. Other drivers hang on an endless loop.
const MOST_TURNS: f64 = 30_000.0;

pub struct Loops {
    exits: Peekable<vec::IntoIter<LoopExit>>,
    /// The variable that counts the turns.
    counter: Option<Id>,
    /// The new condition of the next exit.
    condition: Option<Id>,
}

impl Loops {
    pub fn new(module: &Module) -> Self {
        Self { exits: module.loop_exits().into_iter().peekable(), counter: None, condition: None }
    }

    /// Call this for each instruction in order, with its `index` in the module.
    pub fn guard(&mut self, e: &mut Editor, index: usize, operands: &mut [Id]) {
        let Some(&exit) = self.exits.peek() else { return };
        // Nothing may come between a merge instruction and its branch.
        let is_merge = matches!(e.module.instructions[index].op, Op::LoopMerge | Op::SelectionMerge);
        if self.condition.is_none() && index + usize::from(is_merge) == exit.index {
            self.condition = Some(self.bounded(e, exit));
        }
        if index == exit.index {
            operands[0] = self.condition.take().unwrap_or(exit.condition);
            self.exits.next();
        }
    }

    fn bounded(&mut self, e: &mut Editor, exit: LoopExit) -> Id {
        let (ty, zero, one) = (e.value_type(Some(Number::U32), 1), e.word(0), e.word(1));
        let counter = *self.counter.get_or_insert_with(|| e.variable(StorageClass::Private, ty, Some(zero.id)));
        let before = e.emit(Op::Load, Some(Number::U32), 1, &[counter]);
        let turns = e.combine(Op::IAdd, before, one);
        e.copy(Op::Store, &[counter, turns.id]);
        let too_long = e.compare_with(Op::UGreaterThan, turns, MOST_TURNS);
        e.report(Hazard::LongLoop, too_long);

        let condition = Value { id: exit.condition, number: None, lanes: 1 };
        if exit.leaves_on {
            return e.combine(Op::LogicalOr, condition, too_long).id;
        }
        let may_go_on = e.not(too_long);
        e.combine(Op::LogicalAnd, condition, may_go_on).id
    }
}
