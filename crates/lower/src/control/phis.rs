//! Replaces the parameters and results of constructs by variables.
//!
//! ```text
//! loop (%a, %b) { ... next_iteration %b, %a }
//! loop { ... %1 = load %b; %2 = load %a; store %a, %1; store %b, %2; next_iteration }
//! ```
//!
//! Each use loads the variable anew, and a jump loads all that it passes before it stores any, so the copies act at
//! once. The printer gives a load a `let` only if a store to the variable comes before its use.

use crate::Context;
use smallvec::SmallVec;
use spv2wgsl_ir::{Builder, Control, Effect, List, Module, Name, Op, Region, Result, Table, Type, Value, Values};

pub fn run(b: &mut Builder, _: Context<'_>) -> Result {
    let mut pass = PhiVariables { variables: Table::of(&b.values), snapshots: Table::default() };
    for index in 0..b.call_order.len() {
        let body = b[b.call_order[index]].body;
        pass.region(b, body);
    }
    Ok(())
}

fn phis(module: &Module, control: Control) -> impl Iterator<Item = List> + use<> {
    let data = module[control];
    let params = |index| if data.op == Op::Loop { module[data.region(index)].params } else { List::EMPTY };
    [data.results, params(0), params(1)].into_iter()
}

struct PhiVariables {
    variables: Table<Value, Value>,
    /// The value of each loop parameter at the start of an iteration, if the loop ends in `break_if`. Code after such a
    /// loop needs that, since the variable already holds the value for the next iteration.
    snapshots: Table<Value, Value>,
}

impl PhiVariables {
    fn region(&mut self, b: &mut Builder, region: Region) {
        b.refill(region, |b, insts| {
            for &value in insts {
                b.origin = b[value].origin;
                self.load_operands(b, value);
                match b.op(value) {
                    op if op.is_construct() => self.construct(b, value),
                    op if op.is_jump() => self.copy_arguments(b, value),
                    _ => {}
                }
                b.keep(value);
            }
        });
    }

    fn load_operands(&mut self, b: &mut Builder, user: Value) {
        for index in 0..b.args(user).len() {
            let arg = b.arg(user, index);
            if let Some(variable) = self.variables[arg].get() {
                let value = self.snapshots[arg].get().unwrap_or_else(|| b.load(variable));
                b.set_arg(user, index, value);
            }
        }
    }

    fn construct(&mut self, b: &mut Builder, value: Value) {
        let control = b[value].control();
        let data = b[control];
        let mut all = Values::new();
        phis(b, control).for_each(|list| all.extend_from_slice(b.list(list)));
        let counters =
            if data.op == Op::Loop { Values::from_slice(b.list(b[data.region(0)].params)) } else { Values::new() };
        let counter = counters.into_iter().find(|&phi| matches!(b.ty(phi), Type::I32 | Type::U32));
        for phi in all.into_iter().filter(|&phi| Some(phi) != counter) {
            self.variables[phi] = b.var(b.ty(phi), b[phi].name);
        }
        // What looks like a counter is declared and stored last, so that the printer can put it in a `for`.
        if let Some(phi) = counter {
            let name = if b[phi].name.is_some() { b[phi].name } else { b.add_name("i") };
            self.variables[phi] = b.var(b.ty(phi), name);
        }
        if data.op == Op::Loop {
            self.copy_arguments(b, value);
        }
        data.regions().for_each(|region| self.region(b, region));
        if data.op == Op::Loop && b.op(b.terminator(data.region(1))) == Op::BreakIf {
            b.prepend(data.region(0), |b| {
                for phi in Values::from_slice(b.list(b[data.region(0)].params)) {
                    self.snapshots[phi] = b.load(self.variables[phi]);
                }
            });
        }
        b[control].results = List::EMPTY;
        data.regions().for_each(|region| b[region].params = List::EMPTY);
    }

    /// Stores what a jump, or the entry to a loop, passes.
    fn copy_arguments(&self, b: &mut Builder, jump: Value) {
        let condition = (b.op(jump) == Op::BreakIf).then(|| b.arg(jump, 0));
        let mut copies: SmallVec<[(Value, Value); 8]> =
            b.passed_by(&b[jump]).map(|(value, phi)| (self.variables[phi], value)).collect();
        copies.sort_unstable();
        for (variable, value) in copies {
            if b.op(value) == Op::Load && b.arg(value, 0) == variable {
                continue;
            } else if b[value].name.is_some()
                && b.op(value).effect() != Effect::Leaf
                && b.text(b[value].name) == b.text(b[variable].name)
            {
                // The variable goes by that name already.
                b[value].name = Name::NONE;
            }
            b.store(variable, value);
        }
        b.set_args(jump, condition.as_slice());
    }
}
