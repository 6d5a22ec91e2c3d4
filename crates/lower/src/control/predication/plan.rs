//! Chooses what every invocation executes, waiting or not: the barriers, the constructs around them, the uniform jumps
//! among those, and whatever their conditions are computed from.

use super::divergence::Divergence;
use spv2wgsl_ir::analysis::{Spread, Uniformity};
use spv2wgsl_ir::{Control, Function, Inst, Module, Op, OpSet, Region, Space, Table, Value};

/// The functions and constructs that reach a barrier.
#[derive(Default)]
pub(super) struct Barriers {
    pub functions: Table<Function, bool>,
    pub constructs: Table<Control, bool>,
}

impl Barriers {
    fn of(module: &Module) -> Self {
        let mut barriers = Self::default();
        for &function in &module.call_order {
            barriers.functions[function] = barriers.survey(module, module[function].body);
        }
        barriers
    }

    fn survey(&mut self, module: &Module, region: Region) -> bool {
        let mut found = false;
        for inst in module[region].insts.iter().map(|&value| &module[value]) {
            if inst.op.is_construct() {
                let holding = module[inst.control()].regions().filter(|&inner| self.survey(module, inner)).count();
                self.constructs[inst.control()] = holding > 0;
                found |= holding > 0;
            }
            found |= self.synchronizes(inst);
        }
        found
    }

    /// Whether it is a barrier, or a call that reaches one.
    fn synchronizes(&self, inst: &Inst) -> bool {
        OpSet::BARRIER.has(inst.op) || inst.op == Op::Call && self.functions[inst.callee()]
    }
}

/// What is to become of an instruction.
#[derive(Clone, Copy, Default)]
pub(super) struct Role {
    /// Every invocation executes it.
    pub is_common: bool,
    /// See [`Divergence`].
    pub varies: bool,
    /// It is a jump that only some invocations take, out of a construct that all walk through.
    pub waits: bool,
    /// Some invocation may be waiting when the walk gets here.
    pub has_waiting: bool,
}

#[derive(Default)]
pub(super) struct Plan {
    pub roles: Table<Value, Role>,
    /// The functions that must change, because WGSL may find one of their barriers in non-uniform control flow.
    pub functions: Vec<Function>,
}

impl Plan {
    pub fn of(module: &Module) -> Self {
        let (wgsl, barriers) = (Uniformity::of(module), Barriers::of(module));
        let divergence = Divergence::of(module, &wgsl, &barriers);
        let (common, constructs) = (Spread::new(module), Table::of(&module.controls));
        let mut needs = Needs { module, barriers: &barriers, divergence: &divergence, common, constructs };
        let synchronizing = || module.call_order.iter().copied().filter(|&function| barriers.functions[function]);
        synchronizing().for_each(|function| needs.region(module[function].body, Value::NONE));
        needs.common.settle();

        let mut plan = Self::default();
        for function in synchronizing() {
            let mut fails = false;
            module.visit(module[function].body, &mut |value, inst| {
                let (varies, has_waiting) = (divergence.varies(value), divergence.has_waiting(value));
                let waits = varies && needs.target_of(inst).is_some_and(|target| needs.common.is_marked(target.0));
                plan.roles[value] = Role { is_common: needs.common.is_marked(value.0), varies, waits, has_waiting };
                fails |= barriers.synchronizes(inst) && wgsl.varies(value);
            });
            plan.functions.extend(fails.then_some(function));
        }
        plan
    }
}

struct Needs<'a> {
    module: &'a Module,
    barriers: &'a Barriers,
    divergence: &'a Divergence,
    /// Has an edge from each instruction to those that must be common if it is. [`Value::NONE`], which is marked, stands
    /// for the function.
    common: Spread,
    /// The instruction of each construct.
    constructs: Table<Control, Value>,
}

impl Needs<'_> {
    /// The construct that a jump names, or the function for any other terminator.
    fn target_of(&self, inst: &Inst) -> Option<Value> {
        match inst.op {
            Op::Return | Op::Unreachable => Some(Value::NONE),
            op => op.is_jump().then(|| self.constructs[inst.control()]),
        }
    }

    fn region(&mut self, region: Region, owner: Value) {
        let module = self.module;
        for &value in &module[region].insts {
            let inst = &module[value];
            self.common.edge(value.0, owner.0);
            if self.barriers.synchronizes(inst) {
                self.common.mark(value.0);
            }
            if inst.op.is_construct() {
                self.constructs[inst.control()] = value;
                module[inst.control()].regions().for_each(|inner| self.region(inner, value));
            } else if inst.op == Op::Call {
                self.arguments(value, inst);
            }
            if !self.divergence.varies(value) {
                self.uniform(value, inst);
            }
        }
    }

    fn uniform(&mut self, value: Value, inst: &Inst) {
        if let Some(target) = self.target_of(inst) {
            self.common.edge(target.0, value.0);
        } else if inst.op == Op::Store && self.module.ty(inst.first()).points_into(Space::Function) {
            self.common.edge(self.module.root_of(inst.first()).0, value.0);
        }
        if inst.op != Op::Return {
            self.module.operands(inst).iter().for_each(|&arg| self.common.edge(value.0, arg.0));
        }
    }

    fn arguments(&mut self, call: Value, inst: &Inst) {
        let module = self.module;
        for (&arg, &param) in module.operands(inst).iter().zip(module.params(inst.callee())) {
            self.common.edge(param.0, arg.0);
            if module.ty(arg).is_pointer() {
                self.common.edge(module.root_of(arg).0, call.0);
            }
        }
    }
}
