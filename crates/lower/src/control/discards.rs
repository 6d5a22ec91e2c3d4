//! Turns `OpKill` and `OpTerminateInvocation` into `discard`.
//!
//! ```text
//! f() { spirv.kill }          f() { discard; store %discarded, true; ret }
//! call f                      call f; if (load %discarded) { ret }
//! ```
//!
//! SPIR-V's kill ends the invocation. WGSL's `discard` only suppresses its writes, and the invocation runs on. The
//! difference shows only if it then loops forever or takes part in a subgroup operation. So only in a module with loops
//! or subgroup operations does a kill also return from every caller.

use crate::Context;
use spv2wgsl_ir::analysis::Uses;
use spv2wgsl_ir::{
    Builder, Control, ControlData, Function, GlobalData, Op, OpSet, Region, Result, Space, Table, Type, Value,
};

pub fn run(b: &mut Builder, _: Context<'_>) -> Result {
    let ops = Uses::of(b).of_entry_points(b).ops;
    let unwinds = ops.has(Op::Loop) || ops.has_any(OpSet::SUBGROUP);
    let mut pass = Unwinder {
        unwinds,
        flag: Value::NONE,
        may_discard: Table::default(),
        function: Function(0),
        is_entry: false,
        discards: 0,
    };
    for index in 0..b.call_order.len() {
        (pass.function, pass.discards) = (b.call_order[index], 0);
        pass.is_entry = b.entry_points.iter().any(|entry| entry.function == pass.function);
        let body = b[pass.function].body;
        pass.region(b, body, None);
        pass.may_discard[pass.function] = unwinds && pass.discards > 0;
    }
    Ok(())
}

struct Unwinder {
    /// Whether a kill must return from every caller.
    unwinds: bool,
    /// The private variable that tells a caller to return too.
    flag: Value,
    may_discard: Table<Function, bool>,
    function: Function,
    is_entry: bool,
    /// How many places in the function so far may discard.
    discards: usize,
}

impl Unwinder {
    /// In a continuing region, which cannot return, `way_out` is a block around it to exit instead.
    fn region(&mut self, b: &mut Builder, region: Region, way_out: Option<Control>) {
        b.refill(region, |b, mut insts| {
            while let Some(plain) = b.find(insts, Op::is_control_flow) {
                b.keep_all(&insts[..plain]);
                let (value, inst) = (insts[plain], b[insts[plain]]);
                (insts, b.origin) = (&insts[plain + 1..], inst.origin);
                if inst.op == Op::Kill {
                    return self.kill(b);
                }
                b.keep(value);
                if inst.op == Op::Call && self.may_discard[inst.callee()] {
                    self.discards += 1;
                    self.leave_if_discarded(b, way_out);
                } else if inst.op == Op::Loop {
                    self.loop_construct(b, b[inst.control()], way_out);
                } else if inst.op.is_construct() {
                    b[inst.control()].regions().for_each(|inner| self.region(b, inner, way_out));
                }
            }
        });
    }

    fn kill(&mut self, b: &mut Builder) {
        self.discards += 1;
        b.emit(Op::Discard, Type::VOID, &[]);
        if !self.unwinds {
            b.emit(Op::Unreachable, Type::VOID, &[]);
            return;
        }
        if !self.is_entry {
            if !self.flag.is_some() {
                let name = b.add_name("discarded");
                self.flag = b.add_global(Space::Private, Type::BOOL, name, GlobalData::default());
            }
            let truth = b.bool(true);
            b.store(self.flag, truth);
        }
        self.leave(b, None);
    }

    fn leave(&self, b: &mut Builder, way_out: Option<Control>) {
        let result = b[self.function].result;
        match way_out {
            Some(block) => b.jump(Op::Exit, block, &[]),
            None => {
                let value = (result != Type::VOID).then(|| b.zero(result));
                b.emit(Op::Return, Type::VOID, value.as_slice())
            }
        };
    }

    fn leave_if_discarded(&self, b: &mut Builder, way_out: Option<Control>) {
        let discarded = b.load(self.flag);
        b.if_then(discarded, |b, _| self.leave(b, way_out));
    }

    fn loop_construct(&mut self, b: &mut Builder, data: ControlData, way_out: Option<Control>) {
        let (body, continuing) = (data.region(0), data.region(1));
        self.region(b, body, way_out);
        let mut calls_discarding = false;
        b.walk(continuing, &OpSet::of(&[Op::Call]), &mut |_, inst| calls_discarding |= self.may_discard[inst.callee()]);
        if !calls_discarding {
            return;
        }
        let block = b.add_control(Op::Block, 1, &[]);
        let inner = b[block].region(0);
        b.refill(continuing, |b, insts| {
            let (work, back_edge) = insts.split_at(insts.len() - 1);
            b.fill(inner, |b| {
                b.emitted().extend_from_slice(work);
                b.jump(Op::Exit, block, &[]);
            });
            b.place(block, &[]);
            b.keep(back_edge[0]);
        });
        self.region(b, inner, Some(block));
        // After the continuing region the loop either repeats or ends, so the flag is checked in both places.
        b.prepend(body, |b| self.leave_if_discarded(b, way_out));
        self.leave_if_discarded(b, way_out);
    }
}
