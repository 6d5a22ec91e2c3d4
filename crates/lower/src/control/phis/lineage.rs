//! Finds the phis that are versions of one variable of the source, so that they can be one variable again.
//!
//! A phi is the *heir* of one that a jump passes to it, if nothing uses that one after the jump. Of a line of heirs only
//! one is ever in use: before the jump that is the one passed, and after it the heir.

use super::{MOST_SHARED, counter};
use spv2wgsl_ir::{Control, Inst, List, Module, Op, Region, Table, Type, Value};

#[derive(Clone, Copy, Default)]
struct Facts {
    /// If it is used after the current point, one more than its index in [`Walk::used`].
    use_number: u32,
    /// How many entries of [`Walk::used`] come after its definition. None until the walk has come to that.
    uses_after: Option<u32>,
    /// The phi whose heir it is. Once the walk is over, the first of its line.
    ancestor: Value,
    /// It needs a variable to itself.
    is_alone: bool,
}

pub(super) struct Lineage(Table<Value, Facts>);

impl Lineage {
    pub fn of(module: &Module) -> Self {
        let (used, definitions, outliving, levels) = Default::default();
        let mut walk = Walk { module, facts: Table::of(&module.values), used, definitions, outliving, levels };
        module.call_order.iter().for_each(|&function| walk.region(module[function].body));
        let mut lineage = Self(walk.facts);
        walk.definitions.iter().rev().for_each(|&phis| lineage.settle(module.list(phis)));
        lineage
    }

    /// The first phi in the line of this one. Any other value is its own.
    pub fn founder(&self, phi: Value) -> Value {
        self.0[phi].ancestor.get().unwrap_or(phi)
    }

    /// Settles the lines of phis that are defined together. Only one of them can carry on each line.
    fn settle(&mut self, phis: &[Value]) {
        for (index, &phi) in phis.iter().enumerate() {
            let Facts { ancestor, is_alone, .. } = self.0[phi];
            let founder = self.founder(ancestor);
            let inherits = !is_alone
                && !self.0[ancestor].is_alone
                && phis.len() <= MOST_SHARED
                && phis[..index].iter().all(|&other| self.founder(other) != founder);
            self.0[phi].ancestor = if inherits { founder } else { Value::NONE };
        }
    }
}

/// Where the entries of [`Walk::outliving`] start for the loops that a jump to a construct leaves.
#[derive(Clone, Copy, Default)]
struct Levels {
    exit: usize,
    next_turn: usize,
}

/// A walk from the end of each function, so that it knows what is used after each point.
struct Walk<'m> {
    module: &'m Module,
    facts: Table<Value, Facts>,
    /// The phis in the order in which the walk found them in use.
    used: Vec<Value>,
    /// The parameters and results of the constructs, last first.
    definitions: Vec<List>,
    /// The parameters of the loops around the current point that are used after their loop, with the number of that
    /// use. It counts only on the way out, since the next turn has new parameters.
    outliving: Vec<(Value, u32)>,
    levels: Table<Control, Levels>,
}

impl Walk<'_> {
    fn region(&mut self, region: Region) {
        let module = self.module;
        for &value in module[region].insts.iter().rev() {
            let inst = &module[value];
            match inst.op {
                Op::Loop => self.repeated(inst),
                Op::Exit => self.jump(inst, self.levels[inst.control()].exit),
                Op::Continue | Op::NextIteration => self.jump(inst, self.levels[inst.control()].next_turn),
                op if op.is_construct() => self.alternatives(inst.control()),
                _ => {}
            }
            module.operands(inst).iter().for_each(|&operand| self.note_use(operand));
        }
    }

    fn note_use(&mut self, value: Value) {
        if self.module.op(value) == Op::Phi && self.facts[value].use_number == 0 {
            self.used.push(value);
            self.facts[value].use_number = self.used.len() as u32;
        }
    }

    fn define(&mut self, phis: List) {
        self.definitions.push(phis);
        for &phi in self.module.list(phis) {
            self.facts[phi].uses_after = Some(self.used.len() as u32);
        }
    }

    fn enter(&mut self, control: Control) {
        self.levels[control].exit = self.outliving.len();
        self.define(self.module[control].results);
    }

    /// No arm of an `if` or `switch` runs after another, so each is walked as if the later ones used nothing.
    fn alternatives(&mut self, control: Control) {
        self.enter(control);
        let start = self.used.len();
        for arm in self.module[control].regions().rev() {
            let own = self.used.len();
            self.region(arm);
            self.used[own..].iter().for_each(|&phi| self.facts[phi].use_number = 0);
        }
        (start..self.used.len()).for_each(|index| self.facts[self.used[index]].use_number = index as u32 + 1);
    }

    fn repeated(&mut self, entry: &Inst) {
        let (module, control) = (self.module, entry.control());
        let (body, continuing) = (module[control].region(0), module[control].region(1));
        self.enter(control);
        let (inner, params) = (self.definitions.len(), module.list(module[body].params));
        for &phi in params.iter().take(MOST_SHARED) {
            let use_number = std::mem::take(&mut self.facts[phi].use_number);
            self.outliving.extend((use_number > 0).then_some((phi, use_number)));
        }
        self.levels[control].next_turn = self.outliving.len();
        for region in [continuing, body] {
            self.region(region);
            self.define(module[region].params);
        }
        self.outliving.truncate(self.levels[control].exit);
        // The next turn would use again what was defined before the loop, so that has no heir inside.
        for &phi in self.definitions[inner..].iter().flat_map(|&phis| module.list(phis)) {
            if self.facts[self.facts[phi].ancestor].uses_after.is_none() {
                self.facts[phi].ancestor = Value::NONE;
            }
        }
        self.jump(entry, self.outliving.len());

        // A `for` declares its counter, and `break_if` stores all its values whichever way it goes.
        self.facts[counter(module, body).unwrap_or_default()].is_alone = true;
        if module.op(module.terminator(continuing)) == Op::BreakIf {
            for &phi in module.list(module[control].results).iter().chain(params) {
                self.facts[phi].is_alone = true;
            }
        }
    }

    /// Finds the heirs of what a jump, or the entry to a loop, passes. It leaves the loops from `level` on.
    fn jump(&mut self, jump: &Inst, level: usize) {
        let module = self.module;
        for (passed, phi) in module.passed_by(jump).filter(|&(passed, _)| module.op(passed) == Op::Phi) {
            let after_loop = self.outliving[level..].iter().find(|&&(param, _)| param == passed);
            let use_number = after_loop.map_or(self.facts[passed].use_number, |&(_, number)| number);
            let heir = &mut self.facts[phi];
            // The walk comes to the definition of a loop's parameters after the jumps back to it.
            let is_last_use = heir.uses_after.is_some_and(|later| !(1..=later).contains(&use_number));
            // The printer can make `&&` or `||` of a bool with a variable of its own.
            let can_inherit = module.ty(phi) != Type::BOOL
                && (!module[phi].name.is_some() || module.text(module[phi].name) == module.text(module[passed].name));
            // Any would be right. The oldest is usually what comes through unchanged, whose copy then goes.
            if is_last_use && can_inherit && heir.ancestor.get().is_none_or(|known| passed < known) {
                heir.ancestor = passed;
            }
        }
        (level..self.outliving.len()).for_each(|index| self.note_use(self.outliving[index].0));
    }
}
