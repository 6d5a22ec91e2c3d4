//! Whether a value can only ever be 0 or 1, when constants are followed through variables, composites and calls.
//!
//! It ignores the order of instructions: a load may yield whatever any store to its variable holds. What a variable holds
//! before its first store is undefined, and so may be taken for either number.

use crate::{Function, Immediate, Inst, Module, Op, Space, Table, Value};
use rustc_hash::FxHashSet;

/// The indices that lead to a part of a value, outermost last. `None` is an index that could be any.
type Path = Vec<Option<u32>>;

/// How many parts of values one question may look at. Past that the answer is no.
const MOST_STEPS: usize = 500;

pub struct Constancy<'m> {
    module: &'m Module,
    /// What a phi, a parameter or a call can get its value from; of a variable, the stores into it.
    sources: Table<Value, Vec<Value>>,
    returned: Table<Function, Vec<Value>>,
    /// The variables that something other than a store may write.
    escapes: Table<Value, bool>,
}

impl<'m> Constancy<'m> {
    /// It needs every pointer to lead back to its variable or parameter.
    pub fn of(module: &'m Module) -> Self {
        let (sources, returned, escapes) = Default::default();
        let mut analysis = Self { module, sources, returned, escapes };
        for &function in &module.call_order {
            module.visit(module[function].body, &mut |value, inst| analysis.record(function, value, inst));
        }
        analysis
    }

    fn record(&mut self, function: Function, value: Value, inst: &Inst) {
        let module = self.module;
        match inst.op {
            Op::Store => self.sources[module.root_of(inst.first())].push(value),
            Op::Return => self.returned[function].push(inst.first()),
            Op::Call => {
                for (&arg, &param) in module.operands(inst).iter().zip(module.params(inst.callee())) {
                    self.sources[param].push(arg);
                    self.escapes[module.root_of(arg)] = true;
                }
            }
            op if op.is_jump() || op == Op::Loop => {
                module.passed_by(inst).for_each(|(passed, phi)| self.sources[phi].push(passed));
            }
            Op::Load | Op::Access => {}
            _ => self.escapes[module.root_of(inst.first())] = true,
        }
    }

    /// Whether every scalar in a value is one of `numbers`. Each must be 0 or 1, which every conversion keeps.
    pub fn is_among(&self, value: Value, numbers: &[f64]) -> bool {
        let (mut pending, mut seen) = (vec![(value, Path::new())], FxHashSet::default());
        while let Some((value, path)) = pending.pop() {
            let is_new = seen.insert((value, path.clone()));
            if is_new && (seen.len() > MOST_STEPS || !self.follow(value, path, numbers, &mut pending)) {
                return false;
            }
        }
        true
    }

    /// Adds all that a part of a value can come from to `pending`. Returns false if it can be another number.
    fn follow(&self, value: Value, mut path: Path, numbers: &[f64], pending: &mut Vec<(Value, Path)>) -> bool {
        let (module, inst) = (self.module, &self.module[value]);
        let args = module.operands(inst);
        let mut each = |values: &[Value], path: &Path| pending.extend(values.iter().map(|&from| (from, path.clone())));
        match (inst.op, inst.immediate) {
            (Op::Zero, _) => return numbers.contains(&0.0),
            (Op::Constant, _) => {
                let (Some(scalar), Some(bits)) = (inst.ty.scalar(), module.bits(value)) else { return false };
                return numbers.contains(&if scalar.is_float() { scalar.decode_float(bits) } else { bits as f64 });
            }
            (Op::Composite | Op::Construct, _) => {
                let has_each_part = args.len() == module.types.part_count(inst.ty) as usize;
                let index = path.pop().flatten().filter(|_| has_each_part).map(|index| index as usize);
                each(index.and_then(|index| args.get(index..=index)).unwrap_or(args), &path);
            }
            (Op::Access, _) => {
                path.push(module.index(inst.second()));
                each(&args[..1], &path);
            }
            (Op::Let | Op::Convert, _) => each(args, &path),
            (Op::Select, _) => each(&args[..2], &path),
            (Op::Swizzle, _) => each(args, &Path::new()),
            (Op::Call, Immediate::Callee(callee)) => each(&self.returned[callee], &path),
            // The parameters of an entry point have no source here.
            (Op::Phi | Op::Parameter, _) if !self.sources[value].is_empty() => each(&self.sources[value], &path),
            (Op::Load, _) => return self.follow_load(inst.first(), path, pending),
            _ => return false,
        }
        true
    }

    fn follow_load(&self, pointer: Value, mut path: Path, pending: &mut Vec<(Value, Path)>) -> bool {
        let module = self.module;
        let (variable, indices) = module.path_of(pointer);
        let initializer = match (module.as_global(variable), module.space(variable)) {
            _ if self.escapes[variable] => return false,
            (Some(global), Some(Space::Private | Space::Output)) => module[global].initializer,
            _ if module.op(variable) == Op::Var => module.arg(variable, 0),
            _ => return false,
        };
        path.extend(indices.iter().rev().map(|&index| module.index(index)));
        pending.extend(initializer.get().map(|initializer| (initializer, path.clone())));
        for &store in &self.sources[variable] {
            let (mut within, (_, written)) = (path.clone(), module.path_of(module.arg(store, 0)));
            let mut steps = written.iter().map(|&index| (module.index(index), within.pop().flatten()));
            if steps.all(|step| !matches!(step, (Some(written), Some(read)) if written != read)) {
                pending.push((module.arg(store, 1), within));
            }
        }
        true
    }
}
