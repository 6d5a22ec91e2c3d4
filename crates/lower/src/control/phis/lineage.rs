//! Finds the phis that are versions of one variable of the source, so that they can be one variable again.
//!
//! A phi is the *heir* of one that a jump passes to it, if nothing uses that one after the jump. A *line* is a phi, its
//! heirs, theirs, and so on; it forks where the arms of a branch each have an heir. Only one phi of a line is ever in
//! use: before a jump that is the one passed, and after it the heir.
//!
//! "Before" and "after" mean the order of the program here, though the walk goes backwards.

use super::{MOST_SHARED, counter};
use spv2wgsl_ir::{Control, Inst, List, Module, Op, OpSet, Region, Table, Type, Value};

#[derive(Clone, Copy, Default)]
struct Facts {
    /// If it is used after the current point, one more than its index in [`Walk::used`].
    use_number: u32,
    /// The uses after its definition are those with the numbers from 1 to this. None until the walk has come to that.
    uses_after: Option<u32>,
    /// The phi whose heir it is. Once the walk is over, the first of its line.
    ancestor: Value,
    /// It needs a variable to itself.
    is_alone: bool,
    /// It is the first of a line of several.
    has_heirs: bool,
}

pub(super) struct Lineage(Table<Value, Facts>);

impl Lineage {
    pub fn of(module: &Module) -> Self {
        let (facts, (used, definitions, outliving, levels)) = (Table::of(&module.values), Default::default());
        let mut walk = Walk { module, facts, used, definitions, outliving, levels, has_barriers: false };
        module.call_order.iter().for_each(|&function| walk.region(module[function].body));
        let mut lineage = Self(walk.facts);
        walk.definitions.iter().rev().for_each(|&phis| lineage.settle(module, phis, walk.has_barriers));
        lineage
    }

    /// The first phi in the line of this one. Any other value is its own.
    pub fn founder(&self, phi: Value) -> Value {
        self.0[phi].ancestor.get().unwrap_or(phi)
    }

    /// Whether there are other phis in the line of this one.
    pub fn has_kin(&self, phi: Value) -> bool {
        self.0[self.founder(phi)].has_heirs
    }

    /// Settles the lines of phis that are defined together. Only one of them can carry on each line.
    fn settle(&mut self, module: &Module, phis: List, has_barriers: bool) {
        let phis = module.list(phis);
        for (index, &phi) in phis.iter().enumerate() {
            let Facts { ancestor, is_alone, .. } = self.0[phi];
            let founder = self.founder(ancestor);
            // A variable counts as uniform only if all its values do, and integers often decide on a barrier.
            let may_steer = has_barriers && module.ty(phi).is_int();
            let inherits = ancestor.is_some()
                && !(is_alone || self.0[ancestor].is_alone || may_steer)
                && phis.len() <= MOST_SHARED
                && phis[..index].iter().all(|&other| self.founder(other) != founder);
            self.0[phi].ancestor = if inherits { founder } else { Value::NONE };
            self.0[founder].has_heirs |= inherits;
        }
    }
}

/// Indices into [`Walk::outliving`], for one construct. A jump to it leaves the loops whose entries start there.
#[derive(Clone, Copy, Default)]
struct Levels {
    /// For an exit, which leaves the construct itself too.
    exit: usize,
    /// For a jump towards the next turn of a loop, which leaves only loops inside that.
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
    has_barriers: bool,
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
                op => self.has_barriers |= OpSet::BARRIER.has(op),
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
        // A phi whose definition the walk has yet to reach is from before the loop. The next turn would use it again,
        // so it has no heir inside.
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
            // It must have no use after the heir's definition. At a jump back to the start of a loop the walk does not
            // know those yet, so such a jump makes no heir.
            let is_last_use = heir.uses_after.is_some_and(|later| !(1..=later).contains(&use_number));
            // The printer can make `&&` or `||` of a bool with a variable of its own.
            let can_inherit = module.ty(phi) != Type::BOOL
                && (!module[phi].name.is_some() || module.text(module[phi].name) == module.text(module[passed].name));
            // Several jumps may offer an ancestor, and any of them is right. The one with the lowest handle is usually
            // from before the construct and comes through unchanged, so choosing it saves a copy.
            if is_last_use && can_inherit && heir.ancestor.get().is_none_or(|known| passed < known) {
                heir.ancestor = passed;
            }
        }
        // From here the code after those loops is reached with their present parameters.
        (level..self.outliving.len()).for_each(|index| self.note_use(self.outliving[index].0));
    }
}
