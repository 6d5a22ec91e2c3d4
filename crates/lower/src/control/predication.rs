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
//! invocations walk through each construct that holds a barrier, and one that has branched away waits until the walk
//! gets to where it went. Each such place has a number, its label, and the private variable `waiting_for` holds the
//! label that an invocation waits for.
//!
//! A waiting invocation still computes the conditions that are the same for all, so a branch or loop on one of those
//! stays what it is. Only a loop that invocations leave one by one votes, in each turn, on whether any is left.

mod counted;
mod divergence;
mod plan;
mod votes;

use crate::Context;
use counted::is_counted;
use plan::{Barriers, Plan, Role};
use spv2wgsl_ir::{
    Builder, Control, Edit, Effect, Function, FunctionData, Inst, Module, Name, Op, OpSet, Region, Result, Space,
    Table, Type, Value, rewrite, rewrite_region, rule,
};
use votes::Votes;

/// The value of `waiting_for` in an invocation that is not waiting.
const RUNNING: u32 = 0;

pub fn run(b: &mut Builder, _: Context<'_>) -> Result {
    // A guard may come between a variable and its first value. `late-scopes` joins the others again.
    rewrite(b, &OpSet::of(&[Op::Var]), |b, variable| {
        let Some(initializer) = b.arg(variable, 0).get() else { return Ok(Edit::Keep) };
        b.set_args(variable, &[]);
        b.keep(variable);
        b.store(variable, initializer);
        Ok(Edit::Remove)
    })?;
    let Plan { roles, functions } = Plan::of(b);
    let mut pass = Predicator {
        roles,
        waiting_for: b.add_own_global(Space::Private, Type::U32, "waiting_for"),
        votes: Votes::declare(b),
        last_label: RUNNING,
        labels: Table::default(),
        is_entry: false,
        returned: RUNNING,
        result: Value::NONE,
    };
    functions.into_iter().try_for_each(|function| pass.function(b, function))
}

/// Where a jump leads.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    FunctionEnd,
    After(Control),
    Continuing(Control),
}

impl Place {
    fn of(op: Op, control: Control) -> Option<Self> {
        match op {
            Op::Return => Some(Self::FunctionEnd),
            Op::Exit => Some(Self::After(control)),
            Op::Continue => Some(Self::Continuing(control)),
            _ => None,
        }
    }
}

struct Predicator {
    roles: Table<Value, Role>,
    waiting_for: Value,
    votes: Votes,
    last_label: u32,
    /// The labels of each construct's end and continuing region; [`RUNNING`] until something waits for them.
    labels: Table<Control, [u32; 2]>,
    is_entry: bool,
    /// The label of the function's end, if invocations return one by one.
    returned: u32,
    /// The variable for their results.
    result: Value,
}

impl Predicator {
    fn new_label(&mut self) -> u32 {
        self.last_label += 1;
        self.last_label
    }

    /// Makes an invocation wait until the walk gets to a place.
    fn wait_for(&mut self, b: &mut Builder, place: Place) {
        let label = match place {
            Place::FunctionEnd => &mut self.returned,
            Place::After(control) => &mut self.labels[control][0],
            Place::Continuing(control) => &mut self.labels[control][1],
        };
        if *label == RUNNING {
            self.last_label += 1;
            *label = self.last_label;
        }
        let label = *label;
        self.wait(b, label);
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
        if label != RUNNING {
            let arrived = self.waits_for(b, label);
            b.if_then(arrived, |b, _| self.wait(b, RUNNING));
        }
    }

    /// Whether the answer to "is any invocation running?" is `answer`.
    fn any_running(&self, b: &mut Builder, answer: bool) -> Value {
        let running = self.waits_for(b, RUNNING);
        let (before, after) = self.votes.hold(b, running);
        b.compare(if answer { Op::NotEqual } else { Op::Equal }, after, before)
    }

    fn function(&mut self, b: &mut Builder, function: Function) -> Result {
        let FunctionData { body, result, .. } = b[function];
        let mut returns_apart = false;
        b.walk(body, &OpSet::of(&[Op::Return]), &mut |value, _| returns_apart |= self.roles[value].waits);
        self.is_entry = b.entry_points.iter().any(|entry| entry.function == function);
        // A loop may return before the jump that waits for this label, so it cannot be left to that jump.
        self.returned = if returns_apart { self.new_label() } else { RUNNING };
        b.refill(body, |b, insts| {
            self.result = if returns_apart && result != Type::VOID { b.var(result, Name::NONE) } else { Value::NONE };
            self.region(b, insts, (Op::Return, Control::default()))
        })
    }

    /// Emits a region that all invocations walk through. `fall` is the jump that its end stands for.
    fn region(&mut self, b: &mut Builder, insts: &[Value], fall: (Op, Control)) -> Result {
        let last = insts[insts.len() - 1];
        let (op, control) = match b.op(last) {
            _ if self.roles[last].waits => fall,
            Op::Unreachable => (Op::Return, Control::default()),
            op => (op, b[last].control()),
        };
        let stays = !self.roles[last].waits && (op != Op::Return || !self.result.is_some());
        self.sequence(b, &insts[..insts.len() - usize::from(stays)], Place::of(op, control))?;
        if op == Op::Return && !self.is_entry {
            self.resume(b, self.returned);
        }
        match op {
            _ if stays => b.keep(last),
            Op::Return => {
                let result = b.load(self.result);
                b.emit(op, Type::VOID, &[result]);
            }
            _ => _ = b.jump(op, control, &[]),
        }
        Ok(())
    }

    /// Emits instructions that all invocations walk through, on their way to `next`.
    fn sequence(&mut self, b: &mut Builder, insts: &[Value], next: Option<Place>) -> Result {
        // The instructions that only running invocations execute, since the last that all do.
        let mut own = Vec::new();
        for &value in insts {
            let role = self.roles[value];
            match b.op(value).effect() {
                // These depend on nothing in `own`, so they need not cut it in two.
                Effect::Declares => b.keep(value),
                Effect::Pure | Effect::Read if role.is_common => b.keep(value),
                Effect::Construct if role.is_common && role.varies && b.op(value) != Op::Loop => {
                    self.flatten(b, value, std::mem::take(&mut own))?;
                }
                Effect::Construct if role.is_common => {
                    self.guarded(b, std::mem::take(&mut own), None)?;
                    self.construct(b, value)?;
                }
                Effect::Write if role.is_common => {
                    self.guarded(b, std::mem::take(&mut own), None)?;
                    b.keep(value);
                }
                _ if own.is_empty() && !role.has_waiting && !self.branches_away(b, value) => b.keep(value),
                _ => own.push(value),
            }
        }
        self.guarded(b, own, next)
    }

    /// Whether an instruction is, or holds, a jump that becomes a wait.
    fn branches_away(&self, module: &Module, value: Value) -> bool {
        let inst = &module[value];
        let holds_one = |region: Region| module[region].insts.iter().any(|&inner| self.branches_away(module, inner));
        self.roles[value].waits
            || inst.op == Op::Return
            || inst.op.is_construct() && module[inst.control()].regions().any(holds_one)
    }

    /// Emits a construct that all invocations enter alike.
    fn construct(&mut self, b: &mut Builder, value: Value) -> Result {
        let (control, role) = (b[value].control(), self.roles[value]);
        if b.op(value) == Op::Loop {
            let may_run_empty = !role.varies && role.has_waiting && !is_counted(b, &self.roles, control);
            // However it counts, the bound of a loop with another way out may be one that is never meant to be reached.
            self.turns(b, control, role.varies)?;
            if may_run_empty {
                // Whoever runs at its start does so until its end.
                let any_running = self.any_running(b, true);
                b.if_then(any_running, |b, _| b.keep(value));
                return Ok(());
            }
        } else {
            for region in b[control].regions() {
                b.refill(region, |b, insts| self.region(b, insts, (Op::Exit, control)))?;
            }
        }
        b.keep(value);
        self.resume(b, self.labels[control][0]);
        Ok(())
    }

    fn turns(&mut self, b: &mut Builder, control: Control, votes: bool) -> Result {
        let (body, continuing) = (b[control].region(0), b[control].region(1));
        b.refill(body, |b, insts| {
            if votes {
                let finished = self.any_running(b, false);
                b.exit_if(finished, control, &[]);
            }
            self.region(b, insts, (Op::Continue, control))
        })?;
        b.refill(continuing, |b, insts| {
            self.resume(b, self.labels[control][1]);
            self.region(b, insts, (Op::NextIteration, control))
        })
    }

    /// Emits an `if` or `switch` on which invocations differ. The arms that hold a barrier move out, to follow it one
    /// after another. `own` is what comes before it.
    fn flatten(&mut self, b: &mut Builder, value: Value, mut own: Vec<Value>) -> Result {
        let (control, mut arms) = (b[value].control(), Vec::new());
        for region in b[control].regions() {
            if b[region].insts.iter().any(|&inner| self.roles[inner].is_common) {
                let label = if arms.is_empty() { RUNNING } else { self.new_label() };
                arms.push((label, std::mem::take(&mut b[region].insts)));
                b.fill(region, |b| {
                    if label != RUNNING {
                        self.wait(b, label);
                    }
                    b.jump(Op::Exit, control, &[]);
                });
            }
        }
        own.push(value);
        self.guarded(b, own, None)?;
        for (index, (label, insts)) in arms.iter().enumerate() {
            self.resume(b, *label);
            self.sequence(b, insts, (index + 1 == arms.len()).then_some(Place::After(control)))?;
        }
        self.resume(b, self.labels[control][0]);
        Ok(())
    }

    /// Emits instructions that only a running invocation executes. A jump out of them becomes a wait, unless it leads to
    /// `next`, where they end anyway.
    fn guarded(&mut self, b: &mut Builder, insts: Vec<Value>, next: Option<Place>) -> Result {
        let (Some(&first), Some(&last)) = (insts.first(), insts.last()) else { return Ok(()) };
        let only_goes_on = self.roles[first].waits && !b[first].has_args() && next.is_some();
        if only_goes_on && Place::of(b.op(first), b[first].control()) == next {
            return Ok(());
        }
        let running = self.roles[first].has_waiting.then(|| self.waits_for(b, RUNNING));
        let guard = if running.is_some() { b.add_control(Op::If, 2, &[]) } else { b.add_control(Op::Block, 1, &[]) };
        b[guard].regions().for_each(|region| _ = b.fill(region, |b| b.jump(Op::Exit, guard, &[])));
        let (region, ends) = (b[guard].region(0), b.op(last).effect() == Effect::Terminator);
        b[region].insts.splice(..usize::from(ends), insts);
        b.place(guard, running.as_slice());
        b.emit(Op::Rejoin, Type::VOID, &[]);
        let is_terminator = |_: &Module, inst: &Inst| inst.op.effect() == Effect::Terminator;
        rewrite_region(b, region, &mut rule(is_terminator, |b, jump| Ok(self.divert(b, jump, guard, next))))
    }

    fn divert(&mut self, b: &mut Builder, jump: Value, guard: Control, next: Option<Place>) -> Edit {
        let (inst, operand) = (b[jump], b.arg(jump, 0));
        match inst.op {
            Op::Return if operand.is_some() => _ = b.store(self.result, operand),
            _ if !self.roles[jump].waits => return Edit::Keep,
            _ => {}
        }
        match Place::of(inst.op, inst.control()) {
            Some(place) if Some(place) == next => {}
            Some(place) => self.wait_for(b, place),
            None => b.if_then(operand, |b, _| self.wait_for(b, Place::After(inst.control()))),
        }
        b.jump(Op::Exit, guard, &[]);
        Edit::Remove
    }
}
