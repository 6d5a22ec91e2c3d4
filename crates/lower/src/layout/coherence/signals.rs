//! Finds the ways in which an entry point can act on the progress of another workgroup.

use super::accesses::{Access, Traffic};
use spv2wgsl_ir::analysis::{Influence, Uses};
use spv2wgsl_ir::{Control, Function, Module, Op, Value};

#[derive(Default)]
pub(super) struct Signals {
    /// The result of an atomic decides a branch, a selection or an address.
    pub by_atomic: bool,
    /// A loop reads memory, and what it reads decides when the loop ends.
    pub by_polling: bool,
}

impl Signals {
    pub fn of(module: &Module, uses: &Uses, functions: &[Function], traffic: &Traffic) -> Self {
        let can_signal = |access: &&Access| access.reads && access.is_exchanged;
        let reads = || traffic.accesses.iter().filter(can_signal);
        if reads().next().is_none() {
            return Self::default();
        }
        let influence = Influence::of(module, functions);
        let from_atomic = influence.reach(reads().filter(|read| read.is_atomic).map(|read| read.inst)).results;
        let polls = |control: Control| {
            let is_load = |&value: &Value| traffic.at(value).filter(can_signal).is_some_and(|read| !read.is_atomic);
            let decided = influence.reach(instructions_of(module, uses, control).into_iter().filter(is_load)).runs;
            module[module[control].region(0)].insts.first().is_some_and(|&first| decided[first])
        };
        let mut by_polling = false;
        let mut by_atomic =
            reads().any(|read| from_atomic[module.arg(read.inst, 0)] || from_atomic[read.coordinates(module)]);
        for &function in functions {
            module.visit(module[function].body, &mut |value, inst| match inst.op {
                Op::If | Op::Switch | Op::BreakIf => by_atomic |= from_atomic[inst.first()],
                Op::Select => by_atomic |= from_atomic[module.arg(value, 2)],
                Op::Loop => by_polling = by_polling || polls(inst.control()),
                _ => {}
            });
        }
        Self { by_atomic, by_polling }
    }
}

/// The instructions of a construct, and of the functions that it calls.
fn instructions_of(module: &Module, uses: &Uses, control: Control) -> Vec<Value> {
    let (mut found, mut callees) = (Vec::new(), Vec::new());
    for region in module[control].regions() {
        module.visit(region, &mut |value, inst| {
            found.push(value);
            callees.extend((inst.op == Op::Call).then(|| inst.callee()));
        });
    }
    for function in uses.callees_first(callees) {
        module.visit(module[function].body, &mut |value, _| found.push(value));
    }
    found
}
