//! Finds which variables each variable pointer can lead into, so that an access names no other.
//!
//! Pointers are of one family if a value can pass from one to the other, in either direction. A variable joins no two
//! families, so kernels that share a buffer keep their other buffers apart.

use spv2wgsl_ir::{Function, Inst, Module, Op, Space, Table, Value};

pub(super) struct Families {
    of_pointer: Table<Value, Option<usize>>,
    /// What the pointers of each family can lead into.
    variables: Vec<Vec<Value>>,
}

struct Links<'m> {
    module: &'m Module,
    /// Between pointers, the variables and returns that pass them on, and the variables that they lead into.
    neighbours: Table<Value, Vec<Value>>,
    /// Of each function that returns a pointer, the return that stands for all.
    results: Table<Function, Option<Value>>,
}

fn is_target(module: &Module, value: Value) -> bool {
    module.op(value) == Op::Global && matches!(module.space(value), Some(Space::Storage | Space::Workgroup))
}

impl Families {
    pub fn of(module: &Module) -> Self {
        let mut links = Links { module, neighbours: Table::default(), results: Table::default() };
        for &function in &module.call_order {
            module.visit(module[function].body, &mut |value, inst| links.record(function, value, inst));
        }
        let mut families = Self { of_pointer: Table::default(), variables: Vec::new() };
        for first in module.values.handles() {
            if !links.neighbours[first].is_empty() && families.of_pointer[first].is_none() {
                families.gather(&links, first);
            }
        }
        families
    }

    fn gather(&mut self, links: &Links<'_>, first: Value) {
        let (mut pending, mut variables) = (vec![first], Vec::new());
        while let Some(value) = pending.pop() {
            if is_target(links.module, value) {
                variables.push(value);
            } else if self.of_pointer[value].replace(self.variables.len()).is_none() {
                pending.extend(&links.neighbours[value]);
            }
        }
        variables.sort_unstable();
        variables.dedup();
        self.variables.push(variables);
    }

    pub fn variables(&self, pointer: Value) -> &[Value] {
        self.of_pointer[pointer].map_or(&[], |family| &self.variables[family])
    }
}

impl Links<'_> {
    fn record(&mut self, function: Function, value: Value, inst: &Inst) {
        let (module, args) = (self.module, self.module.operands(inst));
        match inst.op {
            Op::Store => self.link(inst.second(), inst.first()),
            Op::Return if module.space(inst.first()).is_some() => {
                let result = *self.results[function].get_or_insert(value);
                self.link(inst.first(), result);
            }
            Op::Call => {
                args.iter().zip(module.params(inst.callee())).for_each(|(&arg, &param)| self.link(arg, param));
                self.results[inst.callee()].into_iter().for_each(|result| self.link(value, result));
            }
            op if op.is_jump() || op == Op::Loop => module.passed_by(inst).for_each(|(arg, phi)| self.link(arg, phi)),
            _ if inst.ty.is_pointer() => args.iter().for_each(|&arg| self.link(arg, value)),
            _ => {}
        }
    }

    /// Does nothing unless the first is a pointer. All null pointers of a type are one value, so that links nothing.
    fn link(&mut self, pointer: Value, receiver: Value) {
        let module = self.module;
        let [pointer, receiver] = [pointer, receiver].map(|value| module.root_of(value));
        if module.space(pointer).is_some() && module.op(pointer) != Op::Zero && pointer != receiver {
            self.neighbours[receiver].push(pointer);
            self.neighbours[pointer].extend((!is_target(module, pointer)).then_some(receiver));
        }
    }
}
