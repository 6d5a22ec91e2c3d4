//! Where a value can come from, when it is followed through variables, composites and calls, and so whether it can only
//! be 0 or 1.
//!
//! It ignores the order of instructions: a load may yield whatever any store to its variable holds. What a variable holds
//! before its first store is undefined, and so may be taken for any of those.

use crate::{Function, Immediate, Inst, Module, Op, Space, Table, Value};
use rustc_hash::FxHashSet;

/// The indices that lead to a part of a value, outermost last. `None` is an index that could be any.
pub type Path = Vec<Option<u32>>;

/// How many parts of values one question may look at. Past that the answer is no.
const MOST_STEPS: usize = 500;

pub struct Constancy<'m> {
    module: &'m Module,
    /// What a phi or a parameter can get its value from.
    sources: Table<Value, Vec<Value>>,
    /// Of a variable or pointer parameter, the stores through it, and the parameters that it is passed to.
    stores: Table<Value, Vec<Value>>,
    passed_to: Table<Value, Vec<Value>>,
    returned: Table<Function, Vec<Value>>,
    /// The variables that something other than a store may write.
    escapes: Table<Value, bool>,
}

impl<'m> Constancy<'m> {
    /// It needs every pointer to lead back to its variable or parameter.
    pub fn of(module: &'m Module) -> Self {
        let (sources, stores, passed_to, returned, escapes) = Default::default();
        let mut analysis = Self { module, sources, stores, passed_to, returned, escapes };
        for &function in &module.call_order {
            module.visit(module[function].body, &mut |value, inst| analysis.record(function, value, inst));
        }
        analysis
    }

    fn record(&mut self, function: Function, value: Value, inst: &Inst) {
        let module = self.module;
        match inst.op {
            Op::Store => self.stores[module.root_of(inst.first())].push(value),
            Op::Return => self.returned[function].push(inst.first()),
            Op::Call => {
                for (&arg, &param) in module.operands(inst).iter().zip(module.params(inst.callee())) {
                    self.sources[param].push(arg);
                    let root = module.root_of(arg);
                    self.passed_to[root].push(param);
                    self.escapes[root] |= root != arg;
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
        let module = self.module;
        self.all_origins(value, &mut |origin, _| match (module.ty(origin).scalar(), module.bits(origin)) {
            (Some(scalar), Some(bits)) if module.op(origin) == Op::Constant => {
                numbers.contains(&if scalar.is_float() { scalar.decode_float(bits) } else { bits as f64 })
            }
            _ => module.op(origin) == Op::Zero && numbers.contains(&0.0),
        })
    }

    /// Whether `accept` holds of each part that a value can be a copy of, and that cannot be followed further. The
    /// answer is also no if there are too many to look at.
    pub fn all_origins(&self, value: Value, accept: &mut dyn FnMut(Value, &Path) -> bool) -> bool {
        let (mut pending, mut seen) = (vec![(value, Path::new())], FxHashSet::default());
        while let Some((value, path)) = pending.pop() {
            let is_new = seen.insert((value, path.clone()));
            if is_new
                && (seen.len() > MOST_STEPS || !self.follow(value, path.clone(), &mut pending) && !accept(value, &path))
            {
                return false;
            }
        }
        true
    }

    /// Adds all that a part of a value can come from to `pending`. Returns false if it is an origin.
    fn follow(&self, value: Value, mut path: Path, pending: &mut Vec<(Value, Path)>) -> bool {
        let (module, inst) = (self.module, &self.module[value]);
        let args = module.operands(inst);
        let mut each = |values: &[Value], path: &Path| pending.extend(values.iter().map(|&from| (from, path.clone())));
        match (inst.op, inst.immediate) {
            (Op::Composite | Op::Construct, _) => {
                let has_each_part = args.len() == module.types.part_count(inst.ty) as usize;
                let index = path.pop().flatten().filter(|_| has_each_part).map(|index| index as usize);
                each(index.and_then(|index| args.get(index..=index)).unwrap_or(args), &path);
            }
            (Op::Insert, _) => {
                let (written, read) = (module.index(args[1]), path.last().copied().flatten());
                let is_same = written.zip(read).map(|(written, read)| written == read);
                each(&args[..usize::from(is_same != Some(true))], &path);
                path.pop();
                each(&args[2..2 + usize::from(is_same != Some(false))], &path);
            }
            // An image is the first part of a sampled image.
            (Op::Access | Op::ImageOf, _) => {
                path.push(if inst.op == Op::Access { module.index(inst.second()) } else { Some(0) });
                each(&args[..1], &path);
            }
            (Op::SampledImage, _) if path.pop().is_some() => each(&args[..1], &path),
            (Op::Let | Op::Convert | Op::CopyLogical, _) => each(args, &path),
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
        let Some(aliases) = self.aliases(variable) else { return false };
        path.extend(indices.iter().rev().map(|&index| module.index(index)));
        for alias in aliases {
            let initializer = module.as_global(alias).map_or(module.arg(alias, 0), |global| module[global].initializer);
            pending.extend(initializer.get().map(|initializer| (initializer, path.clone())));
            for &store in &self.stores[alias] {
                let (mut within, (_, written)) = (path.clone(), module.path_of(module.arg(store, 0)));
                let mut steps = written.iter().map(|&index| (module.index(index), within.pop().flatten()));
                if steps.all(|step| !matches!(step, (Some(written), Some(read)) if written != read)) {
                    pending.push((module.arg(store, 1), within));
                }
            }
        }
        true
    }

    /// The variables that a variable or pointer parameter can be, and the parameters that those are passed to. `None` if
    /// anything but a store through one of them may write that memory.
    fn aliases(&self, root: Value) -> Option<Vec<Value>> {
        let (module, mut found) = (self.module, vec![root]);
        for links in [&self.sources, &self.passed_to] {
            let mut next = 0;
            while let Some(&alias) = found.get(next) {
                for &linked in &links[alias] {
                    if found.len() > MOST_STEPS {
                        return None;
                    } else if !found.contains(&linked) {
                        found.push(linked);
                    }
                }
                next += 1;
            }
        }
        let is_known = |&alias: &Value| match module.op(alias) {
            _ if self.escapes[alias] => false,
            Op::Global => matches!(module.space(alias), Some(Space::Private | Space::Output)),
            op => op == Op::Var || op == Op::Parameter && !self.sources[alias].is_empty(),
        };
        found.iter().all(is_known).then_some(found)
    }
}
