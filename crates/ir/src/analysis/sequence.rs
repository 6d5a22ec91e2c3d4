//! Whether one instruction can run after another.

use crate::{Function, Inst, Module, Op, Region, Table, Value};

/// Which of two kinds of instruction a piece of code has, and in what order. The functions that it calls count too.
#[derive(Clone, Copy, Default)]
pub struct Sequence {
    pub has_first: bool,
    pub has_second: bool,
    /// Whether one of the second kind can run after one of the first.
    pub second_follows: bool,
}

impl Sequence {
    /// Looks for the two kinds in each of `functions`, which lists callees before their callers.
    pub fn of(
        module: &Module,
        functions: &[Function],
        is_first: impl Fn(Value, &Inst) -> bool,
        is_second: impl Fn(Value, &Inst) -> bool,
    ) -> Table<Function, Self> {
        let classify = |value: Value, inst: &Inst| Self {
            has_first: is_first(value, inst),
            has_second: is_second(value, inst),
            second_follows: false,
        };
        let mut found = Table::default();
        for &function in functions {
            found[function] = Self::of_region(module, module[function].body, &found, &classify);
        }
        found
    }

    fn of_region(
        module: &Module,
        region: Region,
        callees: &Table<Function, Self>,
        classify: &dyn Fn(Value, &Inst) -> Self,
    ) -> Self {
        module[region].insts.iter().fold(Self::default(), |earlier, &value| {
            let inst = &module[value];
            let inner =
                || module[inst.control()].regions().map(|inner| Self::of_region(module, inner, callees, classify));
            earlier.then(match inst.op {
                Op::Call => callees[inst.callee()],
                Op::Loop => {
                    let turn = inner().fold(Self::default(), Self::then);
                    turn.then(turn)
                }
                op if op.is_construct() => inner().fold(Self::default(), Self::or),
                _ => classify(value, inst),
            })
        })
    }

    fn or(self, other: Self) -> Self {
        Self {
            has_first: self.has_first || other.has_first,
            has_second: self.has_second || other.has_second,
            second_follows: self.second_follows || other.second_follows,
        }
    }

    fn then(self, later: Self) -> Self {
        let both = self.or(later);
        Self { second_follows: both.second_follows || self.has_first && later.has_second, ..both }
    }
}
