//! Which values are computed from which others.

use crate::{Effect, Function, Inst, Module, Op, Space, Table, Value};

/// The flow of data through some functions: through operands, jumps, calls, and the variables that are not buffers.
///
/// It does not tell the parts of a variable apart, nor the calls of a function, so it errs towards finding a flow.
pub struct Influence {
    /// Sorted pairs of a value and another that is computed directly from it.
    edges: Vec<(Value, Value)>,
}

impl Influence {
    pub fn of(module: &Module, functions: &[Function]) -> Self {
        let mut influence = Self { edges: Vec::new() };
        for &function in functions {
            module.visit(module[function].body, &mut |value, inst| influence.add(module, function, value, inst));
        }
        influence.edges.sort_unstable();
        influence
    }

    fn add(&mut self, module: &Module, function: Function, value: Value, inst: &Inst) {
        let args = module.operands(inst);
        // The last instruction of a function stands for what the function returns.
        let result_of = |function: Function| module.terminator(module[function].body);
        match inst.op {
            Op::Return => self.edges.extend(args.iter().map(|&arg| (arg, result_of(function)))),
            Op::Call => {
                self.edges.push((result_of(inst.callee()), value));
                for (&arg, &param) in args.iter().zip(module.params(inst.callee())) {
                    self.edges.push((arg, param));
                    self.edges.extend(module.space(arg).map(|_| (param, module.root_of(arg))));
                }
            }
            op if op == Op::Loop || op.is_jump() => self.edges.extend(module.passed_by(inst)),
            op => {
                self.edges.extend(args.iter().map(|&arg| (arg, value)));
                if op.effect() == Effect::Write && module.space(inst.first()).is_some_and(|to| to != Space::Storage) {
                    self.edges.push((value, module.root_of(inst.first())));
                }
            }
        }
    }

    /// The values that are computed from any of `sources`, those included.
    pub fn reach(&self, sources: impl IntoIterator<Item = Value>) -> Table<Value, bool> {
        let (mut reached, mut pending): (Table<Value, bool>, Vec<Value>) =
            (Table::default(), sources.into_iter().collect());
        while let Some(value) = pending.pop() {
            if !std::mem::replace(&mut reached[value], true) {
                let onward = &self.edges[self.edges.partition_point(|&(source, _)| source < value)..];
                pending.extend(onward.iter().take_while(|&&(source, _)| source == value).map(|&(_, next)| next));
            }
        }
        reached
    }
}
