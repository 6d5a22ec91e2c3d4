//! Leaves only the jumps that WGSL has: falling out of a region, `break`, `continue` and `return`.
//!
//! ```text
//! loop { switch { exit_loop } }          loop { switch { done = true; break }  if done { break } }
//! ```
//!
//! A jump needs no statement if reaching the end of its region leads to the same place. Failing that, the code that it
//! skips may move into an `else`. Failing that too, its target is wrapped in a `block`, which is printed as a switch
//! with one case, to `break` from. If that `break` would stop at a loop or switch on the way, the jump sets a flag, and
//! a test after that construct breaks again.
//!
//! Afterwards `exit` names the construct that owns its region, or the innermost `loop`, `switch` or
//! `block`.

mod rows;

use crate::Context;
use smallvec::SmallVec;
use spv2wgsl_ir::{
    Builder, Control, Effect, FunctionData, Immediate, Inst, Module, Op, Region, Result, Space, Table, Type, Value,
    limits,
};

/// Code moves into an `else` only while the nesting stays below this.
const COMFORTABLE_DEPTH: usize = 16;

/// Where a jump leads in the end, if it lands on further jumps with nothing between.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Destination {
    #[default]
    FunctionEnd,
    After(Control),
    /// The continuing region of a loop.
    NextTurn(Control),
}

#[derive(Clone, Default)]
struct Facts {
    after: Destination,
    /// The innermost loop or switch around it.
    outer_breakable: Option<Control>,
    exits: u32,
    /// Whether an `if` or `block` needs a switch around it to break from.
    needs_break: bool,
    /// The variable that says that control is on its way out of this construct.
    flag: Value,
    /// The outer constructs that a `break` from this one may be heading out of. Their flags are tested after it.
    crossed_for: Vec<Control>,
    has_break: bool,
    has_continue: bool,
}

/// What the jumps of a region can reach.
#[derive(Clone, Copy)]
struct Scope {
    /// Where reaching the end of the region leads. `fall` is the terminator that does so.
    falls_to: Destination,
    fall: (Op, Control),
    breakable: Option<Control>,
    innermost_loop: Option<Control>,
}

const FUNCTION: Scope =
    Scope { falls_to: Destination::FunctionEnd, fall: (Op::Return, Control(0)), breakable: None, innermost_loop: None };

pub fn run(b: &mut Builder, _: Context<'_>) -> Result {
    let mut pass = Router { facts: Table::of(&b.controls), result: Type::VOID };
    for index in 0..b.call_order.len() {
        let FunctionData { body, result, .. } = b[b.call_order[index]];
        pass.result = result;
        if pass.nest_guards(b, body, 0) == 0 && b.op(b.terminator(body)) == Op::Return {
            continue;
        }
        pass.survey(b, body, FUNCTION);
        b.refill(body, |b, insts| pass.finish_region(b, insts, FUNCTION));
        // WGSL wants a value returned on every path that it cannot rule out.
        if result != Type::VOID && !pass.always_returns(b, body) {
            let (last, zero) = (b.terminator(body), b.zero(result));
            b.redefine(last, Op::Return, &[zero]);
        } else if result != Type::VOID && b.args(b.terminator(body)).is_empty() {
            let last = b.terminator(body);
            b.redefine(last, Op::Unreachable, &[]);
        }
    }
    Ok(())
}

/// Emits a jump, or a return, which names no construct.
fn leave(b: &mut Builder, (op, control): (Op, Control), args: &[Value]) {
    _ = if op == Op::Return { b.emit(op, Type::VOID, args) } else { b.jump(op, control, args) };
}

struct Router {
    facts: Table<Control, Facts>,
    result: Type,
}

impl Router {
    /// Whether both Dawn and naga see that control never reaches the end of a region.
    fn always_returns(&self, module: &Module, region: Region) -> bool {
        match module[region].insts[..] {
            [.., last] if module.op(last) == Op::Return && !module.args(last).is_empty() => true,
            [.., branch, _] if matches!(module.op(branch), Op::If | Op::Switch | Op::Block) => {
                let control = module[branch].control();
                !self.facts[control].has_break && module[control].regions().all(|arm| self.always_returns(module, arm))
            }
            _ => false,
        }
    }

    /// Turns `if c { A; exit outer } B` into `if c { A; exit outer } else { B }`. Returns how deeply constructs nest in
    /// the region.
    fn nest_guards(&mut self, b: &mut Builder, region: Region, depth: usize) -> usize {
        let mut guards = SmallVec::<[(usize, Region, Control); 4]>::new();
        let (mut height, mut constructs, mut next) = (0, 0, 0);
        while let Some(skipped) = b.find(&b[region].insts[next..], Op::is_control_flow) {
            let (index, inst) = (next + skipped, b[b[region].insts[next + skipped]]);
            next = index + 1;
            if inst.op == Op::Exit {
                self.facts[inst.control()].exits += 1;
            } else if inst.op.is_construct() {
                let heights = b[inst.control()].regions().map(|inner| self.nest_guards(b, inner, depth + 1));
                (height, constructs) = (height.max(1 + heights.max().unwrap_or(0)), constructs + 1);
                if let Some((arm, target)) = self.as_guard(b, inst.control()) {
                    guards.push((index, arm, target));
                }
            }
        }
        if constructs > rows::LONGEST_ROW && depth + height < limits::CONTROL_DEPTH / 2 {
            let levels = rows::shorten(b, region);
            if levels > 0 {
                return height + levels;
            }
        }
        if depth + height + guards.len() > COMFORTABLE_DEPTH {
            return height;
        }
        for &(index, arm, target) in guards.iter().rev() {
            let rest = b[region].insts.split_off(index + 1);
            b[arm].insts.pop();
            b[arm].insts.extend(rest);
            let exit = b.add(Op::Exit, Type::VOID, &[], Immediate::Control(target));
            b[region].insts.push(exit);
            self.facts[target].exits += 1;
        }
        height + guards.len()
    }

    /// A guard is an `if` with one arm that exits an outer `if` or `block`, and one that goes on after the guard.
    /// Returns the arm that goes on, and that outer construct.
    fn as_guard(&self, module: &Module, control: Control) -> Option<(Region, Control)> {
        if module[control].op != Op::If || self.facts[control].exits != 1 {
            return None;
        }
        let target = |arm| {
            let last = module[module.terminator(module[control].region(arm))];
            (last.op == Op::Exit).then(|| last.control())
        };
        let (falling, outer) = match (target(0)?, target(1)?) {
            (own, outer) if own == control => (0, outer),
            (outer, own) if own == control => (1, outer),
            _ => return None,
        };
        matches!(module[outer].op, Op::If | Op::Block).then(|| (module[control].region(falling), outer))
    }

    fn destination(&self, jump: &Inst, scope: Scope) -> Option<Destination> {
        match jump.op {
            Op::Exit => Some(self.facts[jump.control()].after),
            Op::Continue => Some(Destination::NextTurn(jump.control())),
            // In a loop's body, this jump means that the continuing region does nothing, so it acts as `continue`.
            Op::NextIteration if scope.innermost_loop == Some(jump.control()) => {
                Some(Destination::NextTurn(jump.control()))
            }
            Op::Return if !jump.has_args() => Some(Destination::FunctionEnd),
            Op::Unreachable if scope.fall.0 != Op::NextIteration => Some(scope.falls_to),
            _ => None,
        }
    }

    fn inner_scope(&self, module: &Module, control: Control, region: Region, outer: Scope) -> Scope {
        let data = module[control];
        let breakable = if matches!(data.op, Op::Loop | Op::Switch) { Some(control) } else { outer.breakable };
        match data.op {
            Op::Loop if region == data.region(0) => Scope {
                falls_to: Destination::NextTurn(control),
                fall: (Op::Continue, control),
                breakable,
                innermost_loop: Some(control),
            },
            // Nothing leaves a continuing region but its own terminator.
            Op::Loop => Scope {
                falls_to: Destination::After(control),
                fall: (Op::NextIteration, control),
                breakable: None,
                innermost_loop: None,
            },
            _ => Scope { falls_to: self.facts[control].after, fall: (Op::Exit, control), breakable, ..outer },
        }
    }

    /// The jump that gets to `destination`, the way out of `target`, in one step, if there is one. An exit never becomes
    /// a `continue`: invocations meet again after `target`, and would then be apart in all later turns.
    fn direct_jump(&self, destination: Destination, target: Control, scope: Scope) -> Option<(Op, Control)> {
        match (destination, scope.breakable) {
            (Destination::FunctionEnd, _) => Some((Op::Return, Control(0))),
            (Destination::NextTurn(control), _) if scope.innermost_loop == Some(control) && control == target => {
                Some((Op::Continue, control))
            }
            (_, Some(breakable)) if self.facts[breakable].after == destination => Some((Op::Exit, breakable)),
            _ => None,
        }
    }

    /// Finds where each construct leads, and which need a switch around them.
    fn survey(&mut self, module: &Module, region: Region, scope: Scope) {
        let insts = &module[region].insts;
        let mut next = 0;
        while let Some(skipped) = module.find(&insts[next..], Op::is_control_flow) {
            let inst = &module[insts[next + skipped]];
            next += skipped + 1;
            if inst.op.is_construct() {
                let control = inst.control();
                self.facts[control].after =
                    self.destination(&module[insts[next]], scope).unwrap_or(Destination::After(control));
                self.facts[control].outer_breakable = scope.breakable;
                for inner in module[control].regions() {
                    self.survey(module, inner, self.inner_scope(module, control, inner, scope));
                }
            } else if inst.op == Op::Exit && matches!(module[inst.control()].op, Op::If | Op::Block) {
                // A `break` may not overshoot its target: the flag and the meeting of invocations belong to that.
                let Facts { after, outer_breakable, .. } = self.facts[inst.control()];
                let within =
                    Scope { breakable: scope.breakable.filter(|_| scope.breakable != outer_breakable), ..scope };
                self.facts[inst.control()].needs_break |=
                    after != scope.falls_to && self.direct_jump(after, inst.control(), within).is_none();
            }
        }
    }

    fn finish_region(&mut self, b: &mut Builder, insts: &[Value], scope: Scope) {
        if self.instructions(b, insts, scope) {
            leave(b, scope.fall, &[]);
        }
    }

    /// Emits instructions. Returns whether control falls off their end, with no terminator emitted.
    fn instructions(&mut self, b: &mut Builder, insts: &[Value], scope: Scope) -> bool {
        let mut rest = insts;
        while let Some(plain) = b.find(rest, Op::is_control_flow) {
            b.keep_all(&rest[..plain]);
            let (value, inst) = (rest[plain], b[rest[plain]]);
            (rest, b.origin) = (&rest[plain + 1..], inst.origin);
            match inst.op.effect() {
                Effect::Write => b.keep(value),
                Effect::Construct if !self.construct(b, value, scope) => return false,
                Effect::Construct => {}
                _ => match self.destination(&inst, scope) {
                    Some(destination) if destination == scope.falls_to => return true,
                    // A `break` stays one, whatever jump follows it: that keeps a loop's shape, and more uniformity.
                    Some(_) if inst.op == Op::Exit && scope.breakable == Some(inst.control()) => {
                        self.facts[inst.control()].has_break = true;
                        b.keep(value);
                    }
                    Some(destination) => self.jump(b, destination, inst.control(), scope, true),
                    None if inst.op == Op::Unreachable => return true,
                    None => b.keep(value),
                },
            }
        }
        false
    }

    /// Emits a jump towards `destination`, which is the way out of `target`.
    fn jump(&mut self, b: &mut Builder, destination: Destination, target: Control, scope: Scope, sets_flag: bool) {
        let (op, control) = self.direct_jump(destination, target, scope).unwrap_or_else(|| {
            if !self.facts[target].flag.is_some() {
                let name = b.add_name("done");
                self.facts[target].flag = b.add_named(Op::Var, Type::BOOL.pointer(Space::Function), name);
            }
            if sets_flag {
                let truth = b.bool(true);
                b.store(self.facts[target].flag, truth);
            }
            let breakable = scope.breakable.unwrap_or(target);
            if !self.facts[breakable].crossed_for.contains(&target) {
                self.facts[breakable].crossed_for.push(target);
            }
            (Op::Exit, breakable)
        });
        match op {
            Op::Exit => self.facts[control].has_break = true,
            Op::Continue => self.facts[control].has_continue = true,
            _ => {}
        }
        // If the function has a result, only undefined behaviour leads to its end, so any value will do.
        let value = (op == Op::Return && self.result != Type::VOID).then(|| b.zero(self.result));
        leave(b, (op, control), value.as_slice());
    }

    /// Emits a construct. Returns whether anything after it can be reached.
    fn construct(&mut self, b: &mut Builder, value: Value, scope: Scope) -> bool {
        let (control, start) = (b[value].control(), b.emitted().len());
        let (data, Facts { after, needs_break, .. }) = (b[control], &self.facts[control]);
        let (after, needs_break) = (*after, *needs_break);
        let mut falls = true;
        let mut breakable = control;
        if data.op == Op::Block && !needs_break {
            let insts = std::mem::take(&mut b[data.region(0)].insts);
            falls = self.instructions(b, &insts, Scope { falls_to: after, fall: (Op::Exit, control), ..scope });
        } else if data.op == Op::If && needs_break {
            breakable = b.add_control(Op::Block, 1, &[]);
            self.facts[breakable].after = after;
            b.fill(b[breakable].region(0), |b| {
                self.regions(b, value, Scope { breakable: Some(breakable), ..scope });
                b.jump(Op::Exit, breakable, &[]);
            });
            b.place(breakable, &[]);
        } else {
            self.regions(b, value, if needs_break { Scope { breakable: Some(control), ..scope } } else { scope });
        }

        if let Some(flag) = self.facts[control].flag.get() {
            let untrue = b.bool(false);
            let reset = b.add(Op::Store, Type::VOID, &[flag, untrue], Immediate::None);
            b.emitted().splice(start..start, [flag, reset]);
        }
        for target in std::mem::take(&mut self.facts[breakable].crossed_for) {
            let leaving = b.load(self.facts[target].flag);
            b.if_then(leaving, |b, _| self.jump(b, self.facts[target].after, target, scope, false));
        }
        falls
    }

    fn regions(&mut self, b: &mut Builder, value: Value, outer: Scope) {
        let control = b[value].control();
        for region in b[control].regions() {
            let scope = self.inner_scope(b, control, region, outer);
            b.refill(region, |b, insts| self.finish_region(b, insts, scope));
        }
        if b[control].op == Op::Loop {
            self.tidy_loop(b, control);
        }
        b.keep(value);
    }

    fn tidy_loop(&self, b: &mut Builder, control: Control) {
        let (body, continuing) = (b[control].region(0), b[control].region(1));
        let (back_edge, facts) = (b.terminator(continuing), &self.facts[control]);
        let condition = b.arg(back_edge, 0);
        // Dawn rejects a loop that has no way out, and warns of the `return` that naga wants after one with no `break`.
        if !facts.has_break && !condition.is_some() {
            let never = b.bool(false);
            b.prepend(body, |b| b.exit_if(never, control, &[]));
        }
        // With no `continue`, the continuing region is simply the end of the body.
        if !facts.has_continue && b.op(b.terminator(body)) == Op::Continue {
            let tail = std::mem::take(&mut b[continuing].insts);
            b.refill(body, |b, insts| {
                b.emitted().extend(insts[..insts.len() - 1].iter().chain(&tail[..tail.len() - 1]));
                if condition.is_some() {
                    b.exit_if(condition, control, &[]);
                }
                b.keep(insts[insts.len() - 1]);
            });
            b.fill(continuing, |b| b.jump(Op::NextIteration, control, &[]));
        }
    }
}
