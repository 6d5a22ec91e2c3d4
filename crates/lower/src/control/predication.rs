//! The `uniformity` pass: makes every invocation of a workgroup reach every barrier, whatever branches it takes.
//!
//! ```text
//! if c { A; barrier; B }          if !c { waiting_for = 1 }
//!                                 if waiting_for == 0 { A }  barrier  if waiting_for == 0 { B }
//!                                 if waiting_for == 1 { waiting_for = 0 }
//! ```
//!
//! SPIR-V promises that invocations reach a barrier together, but WGSL wants it proved. Sharing one invocation's
//! condition with the others would be wrong, since conditions may differ as long as no barrier runs under them. So all
//! invocations walk through each construct that holds a barrier, and one that has branched away does nothing until the
//! walk gets to where it went. Each such place has a number, its label, and the private variable `waiting_for` holds
//! the label that an invocation waits for. A loop repeats while any invocation is still in it.

use crate::Context;
use spv2wgsl_ir::{
    Builder, Control, Edit, Function, FunctionData, GlobalData, Immediate, Inst, Module, Name, Op, OpSet, Region,
    Result, Scalar, Space, Table, Type, TypeKind, Value, rewrite_region, rule,
};

/// The value of `waiting_for` in an invocation that is not waiting.
const RUNNING: u32 = 0;

pub fn run(b: &mut Builder, _: Context<'_>) -> Result {
    let mut global = |space, ty, name: &str| {
        let name = b.add_name(name);
        b.add_global(space, ty, name, GlobalData::default())
    };
    let (waiting_for, rounds) =
        (global(Space::Private, Type::U32, "waiting_for"), global(Space::Workgroup, Type::U32, "rounds"));
    let (ty, name) = (b.types.intern(TypeKind::Atomic(Scalar::U32)), b.add_name("votes"));
    let votes = b.add_global(Space::Workgroup, ty, name, GlobalData::default());
    let mut pass = Predicator { waiting_for, rounds, votes, labels: RUNNING, ..Predicator::default() };

    for index in 0..b.call_order.len() {
        let function = b.call_order[index];
        pass.has_barrier[function] = pass.survey(b, b[function].body);
        if pass.has_barrier[function] {
            pass.function(b, function)?;
        }
    }
    Ok(())
}

#[derive(Default)]
struct Predicator {
    waiting_for: Value,
    rounds: Value,
    votes: Value,
    labels: u32,
    has_barrier: Table<Function, bool>,
    /// For each construct that holds a barrier, the label of its end. The next label is that of its continuing region.
    ends: Table<Control, u32>,
    /// The label of the function's end, and the variable for its result.
    returned: (u32, Value),
}

impl Predicator {
    fn label(&mut self) -> u32 {
        self.labels += 1;
        self.labels
    }

    /// Returns whether the region holds a barrier.
    fn survey(&mut self, module: &Module, region: Region) -> bool {
        let mut found = false;
        for &value in &module[region].insts {
            let inst = &module[value];
            if inst.op.is_construct()
                && module[inst.control()].regions().filter(|&inner| self.survey(module, inner)).count() > 0
            {
                self.ends[inst.control()] = self.label();
                self.label();
            }
            found |= self.is_shared(inst);
        }
        found
    }

    /// Whether every invocation must execute the instruction.
    fn is_shared(&self, inst: &Inst) -> bool {
        match inst.op {
            Op::Call => self.has_barrier[inst.callee()],
            op => OpSet::BARRIER.has(op) || op.is_construct() && self.ends[inst.control()] != RUNNING,
        }
    }

    fn function(&mut self, b: &mut Builder, function: Function) -> Result {
        let FunctionData { body, result, .. } = b[function];
        b.refill(body, |b, insts| {
            let variable = (result != Type::VOID).then(|| b.var(result, Name::NONE));
            self.returned = (self.label(), variable.unwrap_or_default());
            self.sequence(b, insts)?;
            self.resume(b, self.returned.0);
            let value = variable.map(|variable| b.load(variable));
            b.emit(Op::Return, Type::VOID, value.as_slice());
            Ok(())
        })
    }

    fn waits_for(&self, b: &mut Builder, label: u32) -> Value {
        let current = b.load(self.waiting_for);
        b.compare_with(Op::Equal, current, label.into())
    }

    fn wait(&self, b: &mut Builder, label: u32) {
        let label = b.u32(label);
        b.store(self.waiting_for, label);
    }

    fn resume(&self, b: &mut Builder, label: u32) {
        let arrived = self.waits_for(b, label);
        b.if_then(arrived, |b, _| self.wait(b, RUNNING));
    }

    /// Emits the instructions of a region that all invocations walk through, less its terminator.
    fn sequence(&mut self, b: &mut Builder, insts: &[Value]) -> Result {
        let mut own = Vec::new();
        for &value in insts {
            let inst = b[value];
            if !self.is_shared(&inst) {
                own.push(value);
                continue;
            }
            let entries = self.dispatch(b, value, &mut own);
            self.guarded(b, std::mem::take(&mut own))?;
            if inst.op.is_construct() {
                self.construct(b, inst.control(), entries)?;
            } else if inst.ty == Type::VOID {
                b.keep(value);
            } else {
                // An invocation that is waiting keeps the result that it had.
                let result = b.emit_with(inst.op, inst.ty, &b.copy_args(value), inst.immediate);
                b.redefine(value, Op::Let, &[result]);
                own.push(value);
            }
        }
        self.guarded(b, own)
    }

    /// Adds to `own` a copy of an `if` or `switch` whose regions only store their labels in `waiting_for`. Returns the
    /// first of those labels.
    fn dispatch(&mut self, b: &mut Builder, value: Value, own: &mut Vec<Value>) -> u32 {
        let (inst, first) = (b[value], self.labels + 1);
        if matches!(inst.op, Op::If | Op::Switch) {
            let regions = b[inst.control()].regions();
            let copy = b.add_control(inst.op, regions.len(), &[]);
            for (old, new) in regions.zip(b[copy].regions()) {
                b[new].selectors = b[old].selectors;
                let label = self.label();
                b.fill(new, |b| {
                    self.wait(b, label);
                    b.jump(Op::Exit, copy, &[]);
                });
            }
            b[value].immediate = Immediate::Control(copy);
            own.push(value);
        }
        first
    }

    fn construct(&mut self, b: &mut Builder, control: Control, first_label: u32) -> Result {
        let (data, end) = (b[control], self.ends[control]);
        let regions: Vec<Vec<Value>> = data.regions().map(|region| std::mem::take(&mut b[region].insts)).collect();
        if data.op == Op::Loop {
            b.fill(data.region(0), |b| {
                let finished = self.none_running(b);
                b.exit_if(finished, control, &[]);
                self.sequence(b, &regions[0])?;
                self.resume(b, end + 1);
                self.sequence(b, &regions[1])?;
                b.jump(Op::Continue, control, &[]);
                Result::Ok(())
            })?;
            b.fill(data.region(1), |b| b.jump(Op::NextIteration, control, &[]));
            b.place(control, &[]);
        } else {
            for (label, insts) in (first_label..).zip(&regions) {
                if data.op != Op::Block {
                    self.resume(b, label);
                }
                self.sequence(b, insts)?;
            }
        }
        self.resume(b, end);
        Ok(())
    }

    /// Whether no invocation of the workgroup is running, as a value that WGSL knows to be uniform. The atomic exchange
    /// gives the votes to a single invocation, so the write to `rounds` has no race.
    fn none_running(&self, b: &mut Builder) -> Value {
        let (running, zero, one) = (self.waits_for(b, RUNNING), b.u32(0), b.u32(1));
        b.if_then(running, |b, _| _ = b.emit(Op::AtomicStore, Type::VOID, &[self.votes, one]));
        let before = b.emit(Op::WorkgroupUniformLoad, Type::U32, &[self.rounds]);
        let votes = b.emit(Op::AtomicExchange, Type::U32, &[self.votes, zero]);
        let counts = b.compare(Op::NotEqual, votes, zero);
        b.if_then(counts, |b, _| {
            let next = b.binary(Op::Add, before, one);
            b.store(self.rounds, next);
        });
        let after = b.emit(Op::WorkgroupUniformLoad, Type::U32, &[self.rounds]);
        b.compare(Op::Equal, after, before)
    }

    /// Emits instructions that only a running invocation executes. A jump out of them becomes a wait.
    fn guarded(&self, b: &mut Builder, insts: Vec<Value>) -> Result {
        if insts.iter().all(|&value| b.op(value) == Op::NextIteration && self.ends[b[value].control()] != RUNNING) {
            return Ok(());
        }
        let running = self.waits_for(b, RUNNING);
        let mut guard = Control(0);
        b.if_then(running, |b, control| {
            b.emitted().extend(insts);
            guard = control;
        });
        let leaves = |_: &Module, inst: &Inst| inst.op.is_jump() || inst.op == Op::Return;
        let mut edits = rule(leaves, |b, value| {
            let (inst, operand) = (b[value], b.arg(value, 0));
            let end = if inst.op.is_jump() { self.ends[inst.control()] } else { RUNNING };
            match inst.op {
                Op::Return => {
                    if operand.is_some() {
                        b.store(self.returned.1, operand);
                    }
                    self.wait(b, self.returned.0);
                }
                _ if end == RUNNING => return Ok(Edit::Keep),
                Op::Exit => self.wait(b, end),
                Op::Continue => self.wait(b, end + 1),
                Op::BreakIf => b.if_then(operand, |b, _| self.wait(b, end)),
                _ => {}
            }
            b.jump(Op::Exit, guard, &[]);
            Ok(Edit::Remove)
        });
        rewrite_region(b, b[guard].region(0), &mut edits)
    }
}
