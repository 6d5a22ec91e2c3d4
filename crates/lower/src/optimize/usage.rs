//! How often each value is used, and which function variables can give way to the values that they hold.

use super::choices::Choices;
use crate::common::naming::is_anonymous;
use spv2wgsl_ir::{Inst, Module, Op, Region, Space, Table, Value};

/// The most parts of a composite that is built anew for each store to one of them.
const MOST_REBUILT_PARTS: u32 = 16;

#[derive(Clone, Copy, Default)]
struct Facts {
    /// The region that defines it.
    home: Region,
    /// This saturates. A use in another region than `home` counts twice.
    uses: u8,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Variable {
    /// The region of its stores; until there is one, the root.
    stored_in: Region,
    /// A bit for each of its parts that may still hold what an earlier turn of a loop stored.
    stale_parts: u32,
    pub read: bool,
    /// It is used in a way that no value can replace, such as a store in a branch or a dynamic index.
    needed: bool,
    /// It holds a very long constant array, which costs more to copy into a variable than to index as a value. The
    /// `tables` pass leaves such a variable if the array has an infinity, or is made of specialization constants.
    holds_table: bool,
    /// While it is being replaced, what it holds.
    pub value: Value,
}

impl Variable {
    pub fn stays(&self) -> bool {
        self.needed && self.read
    }
}

pub(super) struct Usage {
    values: Table<Value, Facts>,
    pub variables: Table<Value, Variable>,
    /// During the survey, the regions around the current instruction.
    open: Table<Region, bool>,
    /// Their loads do not count as reads.
    choices: Choices,
}

impl Usage {
    /// Surveys a module, and bypasses the variables that turn out only to pass a value out of a construct.
    pub fn prepare(module: &mut Module) -> Self {
        let (values, variables) = (Table::of(&module.values), Table::of(&module.values));
        let mut usage = Self { values, variables, open: Table::of(&module.regions), choices: Choices::default() };
        module.call_order.iter().for_each(|&function| usage.survey(module, module[function].body));
        std::mem::take(&mut usage.choices).bypass(module, |variable| usage.variables[variable].read);
        usage
    }

    /// Whether a value has several uses, or one in another region. It is a guide to what reads well, and may be wrong
    /// once code has changed.
    pub fn is_shared(&self, value: Value) -> bool {
        self.values[value].uses > 1
    }

    pub fn redirect(&mut self, old: Value, new: Value) {
        self.values[new].uses = self.values[new].uses.saturating_add(self.values[old].uses);
    }

    fn survey(&mut self, module: &Module, region: Region) {
        self.open[region] = true;
        let mut previous = Value::NONE;
        for &value in &module[region].insts {
            let inst = &module[value];
            self.values[value].home = region;
            for &operand in module.operands(inst) {
                let facts = &mut self.values[operand];
                facts.uses = facts.uses.saturating_add(1 + u8::from(facts.home != region));
            }
            if inst.op.is_construct() {
                module[inst.control()].regions().for_each(|inner| self.survey(module, inner));
            } else if inst.op == Op::Call {
                module.operands(inst).iter().for_each(|&arg| self.escape(module, arg));
            } else if inst.op == Op::Exit {
                self.choices.note_exit(module, previous, value);
            } else if module.ty(inst.first()).points_into(Space::Function)
                && !self.choices.note_load(module, previous, value)
            {
                self.access(module, region, inst);
            }
            previous = value;
        }
        self.open[region] = false;
    }

    fn escape(&mut self, module: &Module, pointer: Value) {
        if module.ty(pointer).points_into(Space::Function) {
            let variable = &mut self.variables[module.root_of(pointer)];
            (variable.needed, variable.read) = (true, true);
        }
    }

    fn access(&mut self, module: &Module, region: Region, inst: &Inst) {
        let (pointer, second) = (inst.first(), inst.second());
        let root = module.root_of(pointer);
        let variable = &mut self.variables[root];
        match inst.op {
            // Indexing a value at run time would make the shader's compiler copy it each time.
            Op::Access => {
                variable.needed |= !module.is_constant(second)
                    && module.types.is_data(module.pointee(pointer))
                    && !variable.holds_table
            }
            Op::Load => {
                variable.read = true;
                variable.needed |= !self.open[variable.stored_in] || variable.stale_parts != 0;
            }
            Op::Store => {
                let earlier = std::mem::replace(&mut variable.stored_in, region);
                let is_definition = earlier == module.root && pointer == root;
                // With all its stores in one region, what a variable holds is known at each load. One with a name is
                // the author's, and stays if it is assigned twice.
                let is_update = || {
                    (earlier == region || earlier == module.root)
                        && is_anonymous(module, root)
                        && can_rebuild(module, pointer)
                };
                variable.needed = variable.needed || !is_definition && !is_update();
                if !variable.needed && earlier == module.root && !is_definition && self.values[root].home != region {
                    variable.stale_parts = (1 << module.types.part_count(module.pointee(root))) - 1;
                }
                variable.stale_parts &= !parts_covered(module, root, pointer);
                variable.holds_table = module.is_long_constant(second);
            }
            _ => self.escape(module, pointer),
        }
    }
}

/// A bit for each part of a variable that a store through this pointer overwrites.
fn parts_covered(module: &Module, variable: Value, pointer: Value) -> u32 {
    let part = module.index(module[pointer].second()).filter(|_| module[pointer].first() == variable);
    if pointer == variable { u32::MAX } else { part.and_then(|index| 1u32.checked_shl(index)).unwrap_or(0) }
}

/// Whether a store through this pointer can become constructors of a few parts.
fn can_rebuild(module: &Module, mut pointer: Value) -> bool {
    while module.op(pointer) == Op::Access {
        let (base, index) = (module.arg(pointer, 0), module.index(module.arg(pointer, 1)));
        let (whole, count) = (module.pointee(base), module.types.part_count(module.pointee(base)));
        if module.types.as_array(whole).is_some() || count > MOST_REBUILT_PARTS || index.is_none_or(|at| at >= count) {
            return false;
        }
        pointer = base;
    }
    module.types.is_data(module.pointee(pointer))
}
