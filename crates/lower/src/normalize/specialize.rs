//! Copies a function for each combination of variables that its pointers and handles lead to.
//!
//! ```text
//! call f, (access %buffer, 0u, %i), (load %tex)          call f_1, %i
//! f(%p, %t) { ... }                 f_1(%i) { %p = access %buffer, 0u, %i; %t = load %tex; ... }
//! ```
//!
//! WGSL passes no pointer to a buffer, to workgroup memory or to a lane, and none that aliases
//! another; and what a texture is depends on its use. Afterwards a function takes only values, and
//! pointers to distinct whole function variables. Equal calls share a copy.

use crate::Context;
use crate::common::copying::Copier;
use crate::common::without_recombining;
use rustc_hash::FxHashMap;
use spv2wgsl_ir::analysis::Uses;
use spv2wgsl_ir::traits::{is_passed_as_value, needs_specializing};
use spv2wgsl_ir::{
    Builder, Contains, Edit, Function, FunctionData, Immediate, Inst, Module, Name, Op, OpSet, Result, Table, Type,
    Value, Values, rewrite_region, rule,
};

/// One node of the expressions that rebuild a call's arguments inside the callee, in postfix order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Step {
    /// A value that exists at module scope.
    Known(Value),
    /// The new parameter of this index.
    Passed(u32, Type),
    Apply {
        op: Op,
        ty: Type,
        operands: u8,
    },
}

pub fn run(b: &mut Builder, _: Context<'_>) -> Result {
    let mut is_needed = false;
    b.walk_functions(&OpSet::of(&[Op::Call]), |_, call| is_needed |= needs_specializing(b, call));
    if !is_needed {
        return Ok(());
    }
    let mut pending: Vec<Function> = b.entry_points.iter().map(|entry| entry.function).collect();
    let mut copies: FxHashMap<(Function, Vec<Step>), Function> = FxHashMap::default();
    let mut copier = Copier::default();
    let mut visited: Table<Function, bool> = Table::default();
    b.call_order.clear();
    while let Some(function) = pending.pop() {
        if std::mem::replace(&mut visited[function], true) {
            continue;
        }
        b.call_order.push(function);
        let body = b[function].body;
        let wants = |_: &Module, inst: &Inst| matches!(inst.op, Op::Call | Op::ImageOf);
        let mut edits = rule(wants, |b, call| {
            if b.op(call) != Op::Call {
                return Ok(without_recombining(b, call).map_or(Edit::Keep, Edit::Replace));
            }
            if needs_specializing(b, &b[call]) {
                let mut plan = Plan::default();
                b.args(call).iter().for_each(|&arg| plan.argument(b, arg));
                let key = (b[call].callee(), plan.steps);
                let copy = match copies.get(&key) {
                    Some(&copy) => copy,
                    None => specialized(b, &mut copier, key.0, &key.1)?,
                };
                copies.insert(key, copy);
                b[call].immediate = Immediate::Callee(copy);
                b.set_args(call, &plan.passed);
            }
            pending.push(b[call].callee());
            Ok(Edit::Keep)
        });
        rewrite_region(b, body, &mut edits)?;
    }
    b.call_order = Uses::of(b).callees_first(b.entry_points.iter().map(|entry| entry.function));
    b.resolve_aliases()
}

#[derive(Default)]
struct Plan {
    steps: Vec<Step>,
    passed: Values,
}

impl Plan {
    fn argument(&mut self, module: &Module, value: Value) {
        let Inst { op, ty, .. } = module[value];
        match op {
            _ if is_passed_as_value(module, value) => self.pass(value, ty),
            Op::Global | Op::ConstantSampler => self.steps.push(Step::Known(value)),
            Op::Access => {
                let (base, index) = (module.arg(value, 0), module.arg(value, 1));
                self.argument(module, base);
                // An index into an array is passed even if constant, so that fewer copies are made.
                let whole = module.pointee(base);
                let picks_type_or_binding = module.types.as_struct(whole).is_some()
                    || module.types.contains(whole, Contains::HANDLE) && module.is_constant(index);
                if picks_type_or_binding {
                    self.steps.push(Step::Known(index))
                } else {
                    self.pass(index, module.ty(index))
                }
                self.steps.push(Step::Apply { op, ty, operands: 2 });
            }
            Op::AtOffset | Op::Load | Op::SampledImage | Op::ImageOf => {
                module.args(value).iter().for_each(|&arg| self.argument(module, arg));
                self.steps.push(Step::Apply { op, ty, operands: module.args(value).len() as u8 });
            }
            // A function variable is passed once, however many arguments point into it.
            _ => match self.passed.iter().position(|&passed| passed == value) {
                Some(index) => self.steps.push(Step::Passed(index as u32, ty)),
                None => self.pass(value, ty),
            },
        }
    }

    fn pass(&mut self, value: Value, ty: Type) {
        self.steps.push(Step::Passed(self.passed.len() as u32, ty));
        self.passed.push(value);
    }
}

fn specialized(b: &mut Builder, copier: &mut Copier, original: Function, steps: &[Step]) -> Result<Function> {
    b.check_budget()?;
    let FunctionData { name, result, body } = b[original];
    let copy = b.add_function(name, result, &[]);
    let (new_body, mut params) = (b[copy].body, Values::new());
    b.fill(new_body, |b| {
        let mut stack = Values::new();
        for &step in steps {
            let value = match step {
                Step::Known(value) => value,
                Step::Passed(index, ty) => {
                    if index as usize == params.len() {
                        params.push(b.add_parameter(ty, Name::NONE));
                    }
                    params[index as usize]
                }
                Step::Apply { op, ty, operands } => {
                    let args: Values = stack.drain(stack.len() - usize::from(operands)..).collect();
                    b.emit(op, ty, &args)
                }
            };
            stack.push(value);
        }
        for (index, value) in stack.into_iter().enumerate() {
            let old = b.params(original)[index];
            if b.op(value) == Op::Parameter {
                b[value].name = b[value].name.or(b[old].name);
            }
            copier.substitute(old, value);
        }
        copier.instructions(b, body);
    });
    b[new_body].params = b.new_list(&params);
    Ok(copy)
}
