//! Which variables and functions each function and entry point uses.

use crate::{Function, Global, Inst, Module, Op, Region, Table, Value};
use smallvec::{SmallVec, smallvec};
use std::ops::Range;

/// What each function uses directly. It sees variables only as first operands, which is all that
/// they can be once functions are specialized.
pub struct Uses {
    /// Where each function's part of the lists below starts and ends.
    functions: Table<Function, [Lengths; 2]>,
    /// Those to inputs and outputs.
    accesses: Vec<Value>,
    globals: SmallVec<[Global; 32]>,
    callees: Vec<Function>,
    returns: SmallVec<[Region; 4]>,
    /// The body of the latest function that uses each variable.
    last_user: Table<Global, Region>,
}

#[derive(Clone, Copy, Default)]
struct Lengths {
    accesses: u32,
    globals: u32,
    callees: u32,
    returns: u32,
}

/// What a function uses, itself or through calls.
pub struct Reach {
    /// In order of declaration.
    pub globals: SmallVec<[Global; 16]>,
    /// The function itself, then those that it calls.
    pub functions: SmallVec<[Function; 4]>,
}

impl Module {
    /// Puts `call_order`, which lists at least the functions in use, back in order.
    pub fn order_calls(&mut self) {
        let uses = Uses::of(self);
        let mut seen: Table<Function, bool> = Table::of(&self.functions);
        self.call_order.clear();
        for entry in &self.entry_points {
            let mut stack = Vec::new();
            let mut next = Some(entry.function);
            loop {
                if let Some(function) = next.filter(|&function| !std::mem::replace(&mut seen[function], true)) {
                    stack.push((function, uses.callees(function).iter()));
                }
                let Some((function, callees)) = stack.last_mut() else { break };
                next = callees.next().copied();
                if next.is_none() {
                    self.call_order.push(*function);
                    stack.pop();
                }
            }
        }
    }
}

impl Uses {
    pub fn of(module: &Module) -> Self {
        let mut uses = Self {
            functions: Table::default(),
            accesses: Vec::new(),
            globals: SmallVec::new(),
            callees: Vec::new(),
            returns: SmallVec::new(),
            last_user: Table::default(),
        };
        for &function in &module.call_order {
            let (start, body) = (uses.lengths(), module[function].body);
            uses.survey(module, body, body);
            uses.functions[function] = [start, uses.lengths()];
        }
        uses
    }

    fn lengths(&self) -> Lengths {
        Lengths {
            accesses: self.accesses.len() as u32,
            globals: self.globals.len() as u32,
            callees: self.callees.len() as u32,
            returns: self.returns.len() as u32,
        }
    }

    fn survey(&mut self, module: &Module, body: Region, region: Region) {
        for &value in &module[region].insts {
            let inst = &module[value];
            if let Some(global) = module.as_global(inst.first())
                && self.last_user[global] != body
            {
                self.first_use(body, global);
            }
            if module.ty(inst.first()).is_interface_pointer() {
                self.interface_access(value);
            }
            if inst.op.is_control_flow() {
                self.transfer(module, body, region, inst);
            }
        }
    }

    #[cold]
    fn first_use(&mut self, body: Region, global: Global) {
        self.last_user[global] = body;
        self.globals.push(global);
    }

    #[cold]
    fn interface_access(&mut self, access: Value) {
        if self.accesses.is_empty() {
            self.accesses.reserve(64);
        }
        self.accesses.push(access);
    }

    #[cold]
    fn transfer(&mut self, module: &Module, body: Region, region: Region, inst: &Inst) {
        match inst.op {
            Op::Call => self.callees.push(inst.callee()),
            Op::Return => self.returns.push(region),
            op if op.is_construct() => {
                module[inst.control()].regions().for_each(|inner| self.survey(module, body, inner));
            }
            _ => {}
        }
    }

    fn range(&self, function: Function, list: impl Fn(Lengths) -> u32) -> Range<usize> {
        let [start, end] = self.functions[function];
        list(start) as usize..list(end) as usize
    }

    pub fn globals(&self, function: Function) -> &[Global] {
        &self.globals[self.range(function, |lengths| lengths.globals)]
    }

    /// In order, the instructions whose first operand points into an input or output.
    pub fn interface_accesses(&self, function: Function) -> &[Value] {
        &self.accesses[self.range(function, |lengths| lengths.accesses)]
    }

    /// One for each call.
    pub fn callees(&self, function: Function) -> &[Function] {
        &self.callees[self.range(function, |lengths| lengths.callees)]
    }

    /// The regions that end in a return.
    pub fn returns(&self, function: Function) -> &[Region] {
        &self.returns[self.range(function, |lengths| lengths.returns)]
    }

    /// A function and all that it calls, each before its callers.
    pub fn callees_first(&self, module: &Module, start: Function) -> Vec<Function> {
        let mut is_reached: Table<Function, bool> = Table::default();
        self.reach(start).functions.into_iter().for_each(|function| is_reached[function] = true);
        module.call_order.iter().copied().filter(|&function| is_reached[function]).collect()
    }

    pub fn reach(&self, start: Function) -> Reach {
        let mut reach = Reach { globals: SmallVec::new(), functions: smallvec![start] };
        let mut seen: Table<Function, bool> = Table::default();
        let mut next = 0;
        while let Some(&function) = reach.functions.get(next) {
            next += 1;
            reach.globals.extend_from_slice(self.globals(function));
            for &callee in self.callees(function) {
                if !std::mem::replace(&mut seen[callee], true) {
                    reach.functions.push(callee);
                }
            }
        }
        reach.globals.sort_unstable();
        reach.globals.dedup();
        reach
    }
}
