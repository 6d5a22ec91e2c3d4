//! Turns a pointer parameter into a value parameter, where the callee cannot tell its caller anything through it.
//!
//! ```text
//! f(%x: ptr) { ... }             f(%v) { %x = var; store %x, %v; ... }
//! call f, %param                 %1 = load %param; call f, %1
//! ```
//!
//! That holds if the callee never writes it, or if every caller passes a copy made for the call.
//! glslang passes everything by pointer; the optimizer then removes the variables on both sides.

mod copies;

use crate::Context;
use spv2wgsl_ir::{Builder, Edit, Function, Inst, Module, Op, OpSet, Region, Result, Space, Table, Value, rewrite};

#[derive(Clone, Copy, Default)]
struct PointerUse {
    uses: u32,
    written: bool,
    indexed: bool,
    /// The region of the latest store to the whole of it.
    stored_in: Option<Region>,
    /// For a parameter, whether some caller can see what is written to it.
    observed: bool,
    /// Its first use, if that is a store to all of it: for a variable one outside any loop, and for a parameter one that
    /// every call reaches.
    overwritten_by: Value,
}

pub fn run(b: &mut Builder, _: Context<'_>) -> Result {
    let takes_pointer =
        |b: &Module, function: Function| b.params(function).iter().any(|&param| b.space(param).is_some());

    let mut survey = Survey { module: b, usage: Table::of(&b.values), passed: Vec::new(), body: b.root, loops: 0 };
    for &function in &b.call_order {
        survey.body = b[function].body;
        survey.region(survey.body);
    }
    let Survey { mut usage, passed, .. } = survey;
    for (arg, param, freshly_stored) in passed {
        usage[param].observed |= !(freshly_stored && b.op(arg) == Op::Var && usage[arg].uses == 2);
    }

    for function in b.call_order.clone() {
        let body = b[function].body;
        if !takes_pointer(b, function) {
            continue;
        }
        b.prepend(body, |b| {
            for index in 0..b.params(function).len() {
                let param = b.params(function)[index];
                let (PointerUse { written, indexed, observed, .. }, ty) = (usage[param], b.pointee(param));
                // An array that is indexed at run time would be copied twice.
                if b.space(param).is_some() && !(observed && (written || indexed && !ty.is_numeric())) {
                    let (name, params) = (b[param].name, b[body].params);
                    let by_value = b.add_parameter(ty, name);
                    b.list_mut(params)[index] = by_value;
                    // The pointer becomes the callee's own variable.
                    b.redefine(param, Op::Var, &[]);
                    b.keep(param);
                    b.store(param, by_value);
                    usage[param].uses += 1;
                }
            }
        });
    }
    rewrite(b, &OpSet::of(&[Op::Call]), |b, call| {
        for index in 0..b.args(call).len() {
            let (arg, param) = (b.arg(call, index), b.params(b[call].callee())[index]);
            if b.ty(arg) != b.ty(param) {
                let value = b.load(arg);
                b.set_arg(call, index, value);
            }
        }
        Ok(Edit::Keep)
    })?;
    copies::bypass(b, &usage);
    Ok(())
}

struct Survey<'m> {
    module: &'m Module,
    usage: Table<Value, PointerUse>,
    /// Each pointer argument, its parameter, and whether it was stored earlier in the call's region.
    passed: Vec<(Value, Value, bool)>,
    /// The region that every call of the current function reaches: its body, or after a `return` the root, which is in
    /// no function.
    body: Region,
    loops: u32,
}

impl Survey<'_> {
    fn region(&mut self, region: Region) {
        let module = self.module;
        for &value in &module[region].insts {
            let inst = &module[value];
            if inst.op.is_control_flow() {
                self.control_flow(region, inst);
            } else if module.ty(inst.first()).points_into(Space::Function) {
                let root = module.root_of(inst.first());
                let usage = &mut self.usage[root];
                let runs_once = if module.op(root) == Op::Var { self.loops == 0 } else { region == self.body };
                if usage.uses == 0 && inst.op == Op::Store && runs_once {
                    usage.overwritten_by = value;
                }
                usage.uses += 1;
                usage.indexed |= inst.op == Op::Access && !module.is_constant(inst.second());
                if inst.op == Op::Store {
                    (usage.written, usage.stored_in) = (true, (inst.first() == root).then_some(region));
                }
            }
        }
    }

    fn control_flow(&mut self, region: Region, inst: &Inst) {
        let module = self.module;
        if inst.op.is_construct() {
            self.loops += u32::from(inst.op == Op::Loop);
            module[inst.control()].regions().for_each(|inner| self.region(inner));
            self.loops -= u32::from(inst.op == Op::Loop);
        } else if inst.op == Op::Return {
            self.body = module.root;
        } else if inst.op == Op::Call {
            let pairs = module.operands(inst).iter().zip(module.params(inst.callee()));
            for (&arg, &param) in pairs.filter(|&(&arg, _)| module.space(arg).is_some()) {
                let (callee, usage) = (self.usage[param], &mut self.usage[arg]);
                usage.uses += 1;
                usage.written |= callee.written;
                self.passed.push((arg, param, usage.stored_in == Some(region)));
            }
        }
    }
}
