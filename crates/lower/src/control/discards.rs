//! Turns `OpKill` and `OpTerminateInvocation` into `discard`, and `OpEmitMeshTasksEXT` into a return from the task shader.
//!
//! ```text
//! f() { spirv.kill }          f() { discard; store %discarded, true; ret }
//! call f                      call f; if (load %discarded) { ret }
//! ```
//!
//! SPIR-V's kill ends the invocation. WGSL's `discard` only suppresses its writes, and the invocation runs on. The
//! difference shows only if it then loops forever or takes part in a subgroup operation. So only in a module with loops
//! or subgroup operations does a kill also return from every caller. The end of a task shader always does.

use crate::Context;
use spv2wgsl_ir::analysis::Uses;
use spv2wgsl_ir::{Builder, Control, ControlData, Function, Op, OpSet, Region, Result, Space, Table, Type, Value};
use spv2wgsl_types::{Feature, Stage};

pub fn run(b: &mut Builder, _: Context<'_>) -> Result {
    let ops = Uses::of(b).of_entry_points(b).ops;
    let unwinds = ops.has(Op::Loop) || ops.has_any(OpSet::SUBGROUP) || ops.has(Op::EmitMeshTasks);
    let mut pass = Unwinder {
        unwinds,
        flag: Value::NONE,
        grid: Value::NONE,
        may_discard: Table::default(),
        function: Function(0),
        entry: None,
        discards: 0,
    };
    for index in 0..b.call_order.len() {
        (pass.function, pass.discards) = (b.call_order[index], 0);
        pass.entry = b.entry_points.iter().find(|entry| entry.function == pass.function).map(|entry| entry.stage);
        let body = b[pass.function].body;
        pass.region(b, body, None);
        pass.may_discard[pass.function] = unwinds && pass.discards > 0;
    }
    Ok(())
}

/// Stores to a private variable, which is made when it is first needed.
fn set_private(b: &mut Builder, variable: &mut Value, name: &str, value: Value) {
    if !variable.is_some() {
        let ty = b.ty(value);
        *variable = b.add_own_global(Space::Private, ty, name);
    }
    b.store(*variable, value);
}

struct Unwinder {
    /// Whether a kill must return from every caller.
    unwinds: bool,
    /// The private variable that tells a caller to return too.
    flag: Value,
    /// The private variable that brings the size of the grid to a task shader's entry point.
    grid: Value,
    may_discard: Table<Function, bool>,
    function: Function,
    /// The stage, if the function is an entry point.
    entry: Option<Stage>,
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
                } else if inst.op == Op::EmitMeshTasks && Feature::MeshShader.is_built() {
                    return self.launch(b, inst.first());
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
        if self.entry.is_none() {
            let truth = b.bool(true);
            set_private(b, &mut self.flag, "discarded", truth);
        }
        self.leave(b, None);
    }

    fn launch(&mut self, b: &mut Builder, grid: Value) {
        if self.entry.is_some() {
            b.emit(Op::Return, Type::VOID, &[grid]);
            return;
        }
        self.discards += 1;
        let truth = b.bool(true);
        set_private(b, &mut self.grid, "grid", grid);
        set_private(b, &mut self.flag, "launched", truth);
        self.leave(b, None);
    }

    fn leave(&self, b: &mut Builder, way_out: Option<Control>) {
        let result = b[self.function].result;
        match way_out {
            Some(block) => b.jump(Op::Exit, block, &[]),
            None => {
                let has_grid = self.entry == Some(Stage::Task) && self.grid.is_some();
                let value = (result != Type::VOID).then(|| if has_grid { b.load(self.grid) } else { b.zero(result) });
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
                b.keep_all(work);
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
