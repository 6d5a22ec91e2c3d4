//! Which variables, functions and operations each function uses.

use super::reach::{Reach, Reaches};
use crate::{Function, Global, Inst, Module, Op, OpSet, Region, Table, Value};
use smallvec::SmallVec;
use std::sync::OnceLock;

/// What each function uses directly. It finds a variable only as the first operand of an instruction, which is the only
/// place for one after the `specialize` pass.
#[derive(Clone, Debug)]
pub struct Uses {
    functions: Table<Function, FunctionUses>,
    reaches: OnceLock<Reaches>,
}

#[derive(Clone, Debug, Default)]
pub struct FunctionUses {
    /// Each variable once, in the order of first use.
    pub globals: SmallVec<[Global; 16]>,
    /// The callee of each call, so a function may be here several times.
    pub callees: SmallVec<[Function; 4]>,
    /// The regions that end in a return.
    pub returns: SmallVec<[Region; 4]>,
    pub ops: OpSet,
}

impl Uses {
    pub fn of(module: &Module) -> Self {
        Self::noting(module, |_, _, _| {})
    }

    /// [`Self::of`], which shows `note` each instruction on its way.
    pub fn noting(module: &Module, mut note: impl FnMut(Function, Value, &Inst)) -> Self {
        let mut functions = Table::<Function, FunctionUses>::of(&module.functions);
        let mut last_user = Table::of(&module.globals);
        for &function in &module.call_order {
            functions[function].survey(module, function, module[function].body, &mut last_user, &mut note);
        }
        Self { functions, reaches: OnceLock::new() }
    }

    /// What the entry point at this index uses.
    pub fn of_entry_point(&self, module: &Module, index: usize) -> &Reach {
        &self.reaches(module).each[index]
    }

    /// What the entry points use together.
    pub fn of_entry_points(&self, module: &Module) -> &Reach {
        &self.reaches(module).together
    }

    fn reaches(&self, module: &Module) -> &Reaches {
        self.reaches.get_or_init(|| Reaches::of(module, self))
    }

    /// The functions in `starts` and all that they call, each before its callers.
    pub fn callees_first(&self, starts: impl IntoIterator<Item = Function>) -> Vec<Function> {
        let (mut order, mut is_seen) = (Vec::new(), Table::<Function, bool>::default());
        for start in starts {
            let (mut stack, mut next) = (Vec::new(), Some(start));
            loop {
                if let Some(function) = next.filter(|&function| !std::mem::replace(&mut is_seen[function], true)) {
                    stack.push((function, self[function].callees.iter()));
                }
                let Some((function, callees)) = stack.last_mut() else { break };
                next = callees.next().copied();
                if next.is_none() {
                    order.push(*function);
                    stack.pop();
                }
            }
        }
        order
    }
}

impl std::ops::Index<Function> for Uses {
    type Output = FunctionUses;

    fn index(&self, function: Function) -> &FunctionUses {
        &self.functions[function]
    }
}

impl FunctionUses {
    fn survey(
        &mut self,
        module: &Module,
        function: Function,
        region: Region,
        last_user: &mut Table<Global, Option<Function>>,
        note: &mut impl FnMut(Function, Value, &Inst),
    ) {
        for &value in &module[region].insts {
            let inst = &module[value];
            note(function, value, inst);
            self.ops.insert(inst.op);
            if let Some(global) = module.as_global(inst.first())
                && last_user[global].replace(function) != Some(function)
            {
                self.globals.push(global);
            }
            match inst.op {
                Op::Call => self.callees.push(inst.callee()),
                Op::Return => self.returns.push(region),
                op if op.is_construct() => {
                    module[inst.control()]
                        .regions()
                        .for_each(|inner| self.survey(module, function, inner, last_user, note));
                }
                _ => {}
            }
        }
    }
}
