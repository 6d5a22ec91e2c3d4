//! Removes values that nothing uses, branches that do nothing, and inputs that are not read.
//!
//! One sweep from the end suffices, since every use comes after its definition. The parameters of a
//! loop are the exception, and all stay.

use spv2wgsl_ir::{Attributes, Effect, Inst, List, Module, Op, Region, Table, Value, Values};
use spv2wgsl_types::{Builtin, Sampling};

pub(super) fn sweep(b: &mut Module) {
    let mut sweep = Sweep { live: Table::of(&b.values) };
    for index in 0..b.call_order.len() {
        let body = b[b.call_order[index]].body;
        sweep.region(b, body);
    }
    for index in 0..b.entry_points.len() {
        let body = b[b.entry_points[index].function].body;
        let mut attributes = std::mem::take(&mut b.entry_points[index].parameters);
        let mut params = b.list(b[body].params).iter();
        // Either of these makes the shader run for each sample, just by being there.
        let is_at_sample = |input: &Attributes| input.sampling == Some(Sampling::Sample);
        let needs_index = !attributes.iter().any(is_at_sample);
        attributes.retain(|input| {
            let &param = params.next().unwrap_or(&Value::NONE);
            sweep.live[param] |= is_at_sample(input) || needs_index && input.builtin == Some(Builtin::SampleIndex);
            sweep.live[param]
        });
        let all = b[body].params;
        b[body].params = sweep.living(b, all);
        b.entry_points[index].parameters = attributes;
    }
}

struct Sweep {
    live: Table<Value, bool>,
}

impl Sweep {
    fn living(&self, module: &mut Module, list: List) -> List {
        if module.list(list).iter().all(|&value| self.live[value]) {
            return list;
        }
        let values: Values = module.list(list).iter().copied().filter(|&value| self.live[value]).collect();
        module.new_list(&values)
    }

    fn region(&mut self, module: &mut Module, region: Region) {
        let mut insts = std::mem::take(&mut module[region].insts);
        let mut first_kept = insts.len();
        for index in (0..insts.len()).rev() {
            let value = insts[index];
            let is_needed = match module.op(value).effect() {
                _ if self.live[value] => true,
                Effect::Construct | Effect::Terminator => self.control_flow(module, value),
                effect => effect == Effect::Write,
            };
            if is_needed {
                module.args(value).iter().for_each(|&arg| self.live[arg] = true);
                first_kept -= 1;
                insts[first_kept] = value;
            }
        }
        insts.drain(..first_kept);
        module[region].insts = insts;
    }

    /// Returns whether a construct or terminator does anything.
    #[inline(never)]
    fn control_flow(&mut self, module: &mut Module, value: Value) -> bool {
        if !module.op(value).is_construct() {
            self.drop_dead_arguments(module, value);
            return true;
        }
        let control = module[value].control();
        let data = module[control];
        data.regions().rev().for_each(|region| self.region(module, region));
        module[control].results = self.living(module, data.results);
        if data.op == Op::Loop {
            module[data.region(1)].params = self.living(module, module[data.region(1)].params);
            return true;
        }
        let is_own_exit = |inst: &Inst| inst.op == Op::Exit && inst.control() == control;
        let only_exits = |region: Region| module[region].insts.iter().all(|&value| is_own_exit(&module[value]));
        !module[control].results.is_empty() || !data.regions().all(only_exits)
    }

    fn drop_dead_arguments(&self, module: &mut Module, jump: Value) {
        let inst = module[jump];
        let targets = match inst.op {
            _ if !inst.has_args() => return,
            Op::Exit | Op::BreakIf => module[inst.control()].results,
            Op::Continue => module[module[inst.control()].region(1)].params,
            _ => return,
        };
        let (kept, passed) = module.args(jump).split_at(module.args(jump).len() - targets.len());
        let needed =
            passed.iter().zip(module.list(targets)).filter(|&(_, &target)| self.live[target]).map(|(&arg, _)| arg);
        let args: Values = kept.iter().copied().chain(needed).collect();
        if args.len() < module.args(jump).len() {
            module.set_args(jump, &args);
        }
    }
}
