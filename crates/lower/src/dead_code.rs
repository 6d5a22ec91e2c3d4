//! Removes values that nothing uses, branches that do nothing, and inputs that are not read.
//!
//! One sweep from the end suffices, since every use comes after its definition. The parameters of a
//! loop are the exception, and all stay.

use crate::Context;
use spv2wgsl_ir::*;
use spv2wgsl_types::{Builtin, Sampling};

pub fn run(module: &mut Module, _: Context<'_>) -> Result {
    let mut sweep = Sweep { live: Arena::beside(&module.values) };
    for index in 0..module.call_order.len() {
        let body = module[module.call_order[index]].body;
        sweep.region(module, body);
    }
    for index in 0..module.entry_points.len() {
        let body = module[module.entry_points[index].function].body;
        let mut attributes = std::mem::take(&mut module.entry_points[index].parameters);
        let mut params = module.list(module[body].params).iter();
        // Either of these makes the shader run for each sample, just by being there.
        let is_at_sample = |input: &Attributes| input.sampling == Some(Sampling::Sample);
        let needs_index = !attributes.iter().any(is_at_sample);
        attributes.retain(|input| {
            let &param = params.next().unwrap_or(&Value::NONE);
            sweep.live[param] |= is_at_sample(input) || needs_index && input.builtin == Some(Builtin::SampleIndex);
            sweep.live[param]
        });
        module[body].params = sweep.living(module, module[body].params);
        module.entry_points[index].parameters = attributes;
    }
    Ok(())
}

struct Sweep {
    live: Arena<Value, bool>,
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
        let (mut unseen, mut first_kept) = (insts.len(), insts.len());
        while let Some(index) = unseen.checked_sub(1) {
            let value = insts[index];
            if self.control_flow(module, value) {
                self.use_operands(module, &module[value]);
                first_kept -= 1;
                insts[first_kept] = value;
            }
            (unseen, first_kept) = self.straight_run(module, &mut insts, index, first_kept);
        }
        insts.drain(..first_kept);
        module[region].insts = insts;
    }

    /// Sweeps back from `end` to just after a construct, moving what stays to before `first_kept`. Returns both.
    #[inline(never)]
    fn straight_run(
        &mut self,
        module: &Module,
        insts: &mut [Value],
        end: usize,
        mut first_kept: usize,
    ) -> (usize, usize) {
        for index in (0..end).rev() {
            let (value, inst) = (insts[index], &module[insts[index]]);
            if inst.op.is_construct() {
                return (index + 1, first_kept);
            } else if self.live[value] || inst.op.effect() == Effect::Write {
                self.use_operands(module, inst);
                first_kept -= 1;
                insts[first_kept] = value;
            }
        }
        (0, first_kept)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn use_operands(&mut self, module: &Module, inst: &Inst) {
        (self.live[inst.first()], self.live[inst.second()]) = (true, true);
        if inst.has_more_args() {
            module.operands(inst).iter().for_each(|&arg| self.live[arg] = true);
        }
    }

    /// Returns whether a construct or terminator does anything.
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
