//! Which variables, functions and operations each function and entry point uses.

use crate::{Function, Global, Module, Op, OpSet, Table};
use smallvec::{SmallVec, smallvec};
use std::ops::Range;

/// The operations that are recorded: all but pure computation.
const NOTABLE: OpSet = OpSet::range(Op::Discard, Op::Access)
    .union(OpSet::of(&[Op::ArrayLength, Op::AtOffset]))
    .union(OpSet::range(Op::Dpdx, Op::QuadSwapDiagonal));

/// What each function uses directly. It sees variables only as first operands, which is all that
/// they can be once functions are specialized.
pub struct Uses {
    functions: Table<Function, Direct>,
    globals: Vec<Global>,
    callees: Vec<Function>,
}

#[derive(Clone, Default)]
struct Direct {
    globals: Range<usize>,
    callees: Range<usize>,
    ops: OpSet,
}

/// What a function uses, itself or through calls.
pub struct Reach {
    /// In order of declaration.
    pub globals: Vec<Global>,
    /// The function itself, then those that it calls.
    pub functions: SmallVec<[Function; 4]>,
    /// Those with an effect, and those on textures or across invocations.
    pub ops: OpSet,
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
        let globals = Vec::with_capacity(module.globals.len());
        let mut uses = Self { functions: Table::of(&module.functions), globals, callees: Vec::new() };
        let mut last_user: Table<Global, Option<Function>> = Table::of(&module.globals);
        for &function in &module.call_order {
            let (first_global, first_callee, mut ops) = (uses.globals.len(), uses.callees.len(), OpSet::default());
            module.walk(module[function].body, &NOTABLE, &mut |_, inst| {
                if inst.op == Op::Access && inst.ty.is_numeric() {
                    return;
                }
                ops.insert(inst.op);
                if inst.op == Op::Call {
                    uses.callees.push(inst.callee());
                }
                if let Some(global) = module.as_global(inst.first())
                    && last_user[global].replace(function) != Some(function)
                {
                    uses.globals.push(global);
                }
            });
            let (globals, callees) = (first_global..uses.globals.len(), first_callee..uses.callees.len());
            uses.functions[function] = Direct { globals, callees, ops };
        }
        uses
    }

    pub fn globals(&self, function: Function) -> &[Global] {
        &self.globals[self.functions[function].globals.clone()]
    }

    /// One for each call.
    pub fn callees(&self, function: Function) -> &[Function] {
        &self.callees[self.functions[function].callees.clone()]
    }

    fn ops(&self, function: Function) -> OpSet {
        self.functions[function].ops
    }

    pub fn reach(&self, start: Function) -> Reach {
        let mut reach = Reach {
            globals: Vec::with_capacity(self.globals.len()),
            functions: smallvec![start],
            ops: OpSet::default(),
        };
        let mut seen: Table<Function, bool> = Table::default();
        let mut next = 0;
        while let Some(&function) = reach.functions.get(next) {
            next += 1;
            reach.globals.extend_from_slice(self.globals(function));
            reach.ops = reach.ops.union(self.ops(function));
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
