//! Replaces the parameters and results of constructs by variables.
//!
//! ```text
//! loop (%a, %b) { ... next_iteration %b, %a }
//! loop { ... %1 = load %b; %2 = load %a; store %a, %1; store %b, %2; next_iteration }
//! ```
//!
//! Each use loads the variable anew, and a jump loads all that it passes before it stores any, so the copies act at
//! once. The printer gives a load a `let` only if a store to the variable comes before its use.
//!
//! A result that is at once stored, returned or passed out of the next construct goes straight to where that would
//! put it. The other phis share a variable with their [heirs](lineage).

mod lineage;

use crate::Context;
use lineage::Lineage;
use smallvec::{SmallVec, smallvec};
use spv2wgsl_ir::{
    Builder, Control, Effect, List, Module, Name, Op, Region, Result, Space, Table, Type, Value, Values,
};

/// The phis of a construct or a jump with more than these keep variables of their own, which bounds the search for each.
const MOST_SHARED: usize = 64;

pub fn run(b: &mut Builder, _: Context<'_>) -> Result {
    let (lineage, variables) = (Lineage::of(b), Table::of(&b.values));
    let mut pass = PhiVariables { lineage, of_lines: Table::default(), variables, snapshots: Table::default() };
    for index in 0..b.call_order.len() {
        let body = b[b.call_order[index]].body;
        if let [.., construct, last] = b[body].insts[..]
            && matches!(b.op(construct), Op::If | Op::Switch | Op::Block)
            && b.op(last) == Op::Return
            && b.list(b[b[construct].control()].results) == [b[last].first()]
            && b.ty(b[last].first()) != Type::BOOL
        {
            pass.variables[b[last].first()] = last;
        }
        pass.region(b, body);
    }
    Ok(())
}

fn phis(module: &Module, control: Control) -> impl Iterator<Item = List> + use<> {
    let data = module[control];
    let params = |index| if data.op == Op::Loop { module[data.region(index)].params } else { List::EMPTY };
    [data.results, params(0), params(1)].into_iter()
}

/// The integer among the parameters of a loop's body that its first test is on, or else the first of them.
fn counter(module: &Module, body: Region) -> Option<Value> {
    let (params, insts) = (module.list(module[body].params), &module[body].insts);
    let test = module.find(insts, Op::is_construct).map_or(Value::NONE, |index| module[insts[index]].first());
    let tested = [module[test].first(), module[test].second()].into_iter().filter(|operand| params.contains(operand));
    tested.chain(params.iter().copied()).find(|&phi| matches!(module.ty(phi), Type::I32 | Type::U32))
}

struct PhiVariables {
    lineage: Lineage,
    /// The variable of each line of heirs, by its founder.
    of_lines: Table<Value, Value>,
    /// For a result that is returned, this has the `return`.
    variables: Table<Value, Value>,
    /// The value of a phi whose variable may change while the phi is in use. That is so for a result that shares its
    /// variable, and after a loop that ends in `break_if`, where it holds the value for the next iteration.
    snapshots: Table<Value, Value>,
}

impl PhiVariables {
    fn region(&mut self, b: &mut Builder, region: Region) {
        let Some(first) = self.next_change(b, &b[region].insts) else { return };
        b.refill(region, |b, mut insts| {
            // The results of the construct just before, which are still in their variables.
            let (mut next, mut fresh) = (Some(first), List::EMPTY);
            while let Some(index) = next {
                b.keep_all(&insts[..index]);
                let value = insts[index];
                (insts, b.origin) = (&insts[index + 1..], b[value].origin);
                fresh = self.instruction(b, value, insts, if index == 0 { fresh } else { List::EMPTY });
                next = self.next_change(b, insts);
            }
            b.keep_all(insts);
        });
    }

    /// The position of the first instruction that has, uses or feeds a phi, or may hold one that does.
    fn next_change(&self, module: &Module, insts: &[Value]) -> Option<usize> {
        insts.iter().map(|&value| &module[value]).position(|inst| {
            inst.op.is_construct()
                || inst.op.is_jump() && inst.has_args()
                || module.operands(inst).iter().any(|&arg| self.variables[arg].is_some())
        })
    }

    /// Emits an instruction, which `after` follows. Returns its results.
    fn instruction(&mut self, b: &mut Builder, value: Value, after: &[Value], fresh: List) -> List {
        let inst = b[value];
        if inst.op.is_construct() {
            return self.construct(b, value, after[0]);
        } else if inst.op == Op::Store && self.is_in(b, inst.second(), inst.first(), fresh) {
            return List::EMPTY;
        } else if let Some(result) = self.returned_by(b, value) {
            // If it is a result of the construct before, each way out of that has returned already.
            let returned = (!self.is_returned(b, result)).then(|| self.current(b, result));
            b.emit(if returned.is_some() { Op::Return } else { Op::Unreachable }, Type::VOID, returned.as_slice());
            return List::EMPTY;
        } else if inst.op.is_jump() {
            self.copy_arguments(b, value, fresh);
        } else {
            self.load_operands(b, value);
        }
        b.keep(value);
        List::EMPTY
    }

    fn is_returned(&self, module: &Module, phi: Value) -> bool {
        module.op(self.variables[phi]) == Op::Return
    }

    /// The operand of a terminator, if it gives the function its result.
    fn returned_by(&self, module: &Module, terminator: Value) -> Option<Value> {
        let inst = &module[terminator];
        match inst.op {
            Op::Return => inst.first().get(),
            Op::Exit => module.passed_by(inst).find(|&(_, phi)| self.is_returned(module, phi)).map(|(value, _)| value),
            _ => None,
        }
    }

    /// Whether a variable holds this value now.
    fn is_in(&self, module: &Module, value: Value, variable: Value, fresh: List) -> bool {
        self.variables[value] == variable && (!self.snapshots[value].is_some() || module.list(fresh).contains(&value))
    }

    fn current(&self, b: &mut Builder, value: Value) -> Value {
        match self.variables[value].get() {
            Some(variable) => self.snapshots[value].get().unwrap_or_else(|| b.load(variable)),
            None => value,
        }
    }

    fn load_operands(&self, b: &mut Builder, user: Value) {
        for index in 0..b.args(user).len() {
            let value = self.current(b, b.arg(user, index));
            b.set_arg(user, index, value);
        }
    }

    fn construct(&mut self, b: &mut Builder, value: Value, next: Value) -> List {
        let control = b[value].control();
        let data = b[control];
        let shared = if data.op == Op::Loop { Values::new() } else { self.share_variables(b, data.results, next) };
        if data.op == Op::Loop {
            self.declare_variables(b, control);
            self.copy_arguments(b, value, List::EMPTY);
        } else {
            self.load_operands(b, value);
            self.declare_variables(b, control);
        }
        data.regions().for_each(|region| self.region(b, region));
        if data.op == Op::Loop && b.op(b.terminator(data.region(1))) == Op::BreakIf {
            let params = Values::from_slice(b.list(b[data.region(0)].params));
            b.prepend(data.region(0), |b| self.take_snapshots(b, &params));
        }
        b[control].results = List::EMPTY;
        data.regions().for_each(|region| b[region].params = List::EMPTY);
        b.keep(value);
        self.take_snapshots(b, &shared);
        data.results
    }

    fn take_snapshots(&mut self, b: &mut Builder, phis: &[Value]) {
        phis.iter().for_each(|&phi| self.snapshots[phi] = b.load(self.variables[phi]));
    }

    /// Gives results the variables that the next instruction would copy them to. Returns those results.
    fn share_variables(&mut self, module: &Module, results: List, next: Value) -> Values {
        let (inst, mut shared) = (&module[next], Values::new());
        let is_own_variable = matches!(module.op(inst.first()), Op::Var | Op::Parameter | Op::Global)
            && matches!(module.space(inst.first()), Some(Space::Function | Space::Private));
        let copies: SmallVec<[(Value, Value); 8]> = match inst.op {
            _ if results.is_empty() || results.len().max(module.operands(inst).len()) > MOST_SHARED => return shared,
            Op::Store if is_own_variable => smallvec![(inst.second(), inst.first())],
            Op::Exit | Op::Continue => {
                module.passed_by(inst).map(|(value, phi)| (value, self.variables[phi])).collect()
            }
            _ => return shared,
        };
        for (result, variable) in copies.into_iter().filter(|(value, _)| module.list(results).contains(value)) {
            let returns = module.op(variable) == Op::Return;
            let may_share = if returns { results.len() == 1 } else { !module[result].name.is_some() };
            // The result would overwrite a phi of that variable's line that is still to be passed on.
            let is_held_by = |&other: &Value| other != result && self.of_lines[self.lineage.founder(other)] == variable;
            let is_free = !module.operands(inst).iter().chain(module.list(results)).any(is_held_by);
            // The printer can make `&&` or `||` of a bool with a variable of its own.
            if may_share && is_free && !self.variables[result].is_some() && module.ty(result) != Type::BOOL {
                self.variables[result] = variable;
                shared.extend((!returns).then_some(result));
            }
        }
        shared
    }

    fn declare_variables(&mut self, b: &mut Builder, control: Control) {
        let mut all = Values::new();
        phis(b, control).for_each(|list| all.extend_from_slice(b.list(list)));
        let counter = (b[control].op == Op::Loop).then(|| counter(b, b[control].region(0))).flatten();
        for phi in all.into_iter().filter(|&phi| Some(phi) != counter) {
            // Even if the phi goes elsewhere, its line gets a variable here, where all its heirs can see it.
            if !self.variables[phi].is_some() || self.lineage.has_kin(phi) {
                let founder = self.lineage.founder(phi);
                let variable = self.of_lines[founder].get().unwrap_or_else(|| b.var(b.ty(phi), b[founder].name));
                self.of_lines[founder] = variable;
                self.variables[phi] = self.variables[phi].get().unwrap_or(variable);
            }
        }
        // What looks like a counter is declared and stored last, so that the printer can put it in a `for`.
        if let Some(phi) = counter {
            let name = if b[phi].name.is_some() { b[phi].name } else { b.add_name("i") };
            self.variables[phi] = b.var(b.ty(phi), name);
        }
    }

    /// Stores what a jump, or the entry to a loop, passes.
    fn copy_arguments(&self, b: &mut Builder, jump: Value, fresh: List) {
        let condition = (b.op(jump) == Op::BreakIf).then(|| self.current(b, b.arg(jump, 0)));
        let passed = b.passed_by(&b[jump]).map(|(value, phi)| (self.variables[phi], value));
        let mut copies: SmallVec<[(Value, Value); 8]> =
            passed.filter(|&(variable, value)| !self.is_in(b, value, variable, fresh)).collect();
        copies.iter_mut().for_each(|(_, value)| *value = self.current(b, *value));
        copies.sort_unstable();
        for (variable, value) in copies {
            if b[value].name.is_some()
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
