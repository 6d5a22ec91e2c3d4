//! Which variables, functions and operations each function uses.

use crate::{Function, Global, Module, Op, OpSet, Region, Table};
use smallvec::{SmallVec, smallvec};

/// What each function uses directly. It finds a variable only as the first operand of an instruction, which is the only
/// place for one after the `specialize` pass.
#[derive(Clone, Debug)]
pub struct Uses(Table<Function, FunctionUses>);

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

/// What a function uses, itself or through calls.
#[derive(Default)]
pub struct Reach {
    /// In order of declaration.
    pub globals: SmallVec<[Global; 16]>,
    /// The function itself, then those that it calls.
    pub functions: SmallVec<[Function; 4]>,
    pub ops: OpSet,
}

impl Uses {
    pub fn of(module: &Module) -> Self {
        let (mut uses, mut last_user) =
            (Table::<Function, FunctionUses>::of(&module.functions), Table::of(&module.globals));
        for &function in &module.call_order {
            uses[function].survey(module, function, module[function].body, &mut last_user);
        }
        Self(uses)
    }

    /// What one entry point, or any other function, uses.
    pub fn reach(&self, start: Function) -> Reach {
        self.reach_all(smallvec![start])
    }

    /// What the entry points use together.
    pub fn of_entry_points(&self, module: &Module) -> Reach {
        self.reach_all(module.entry_points.iter().map(|entry| entry.function).collect())
    }

    fn reach_all(&self, functions: SmallVec<[Function; 4]>) -> Reach {
        let (mut reach, mut is_listed) = (Reach { functions, ..Reach::default() }, Table::<Function, bool>::default());
        let mut next = 0;
        while let Some(&function) = reach.functions.get(next) {
            next += 1;
            let FunctionUses { globals, callees, ops, .. } = &self[function];
            reach.globals.extend_from_slice(globals);
            reach.ops = reach.ops.union(*ops);
            reach
                .functions
                .extend(callees.iter().copied().filter(|&callee| !std::mem::replace(&mut is_listed[callee], true)));
        }
        reach.globals.sort_unstable();
        reach.globals.dedup();
        reach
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
        &self.0[function]
    }
}

impl FunctionUses {
    fn survey(
        &mut self,
        module: &Module,
        function: Function,
        region: Region,
        last_user: &mut Table<Global, Option<Function>>,
    ) {
        for &value in &module[region].insts {
            let inst = &module[value];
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
                    module[inst.control()].regions().for_each(|inner| self.survey(module, function, inner, last_user));
                }
                _ => {}
            }
        }
    }
}
