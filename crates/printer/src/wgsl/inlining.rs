//! Decides which values are written where they are used, and which get a `let`.
//!
//! It walks each function from the end, so that it knows, at a value, every place where the value
//! would be evaluated and every write in between. "Time" counts along that walk: larger is earlier.

use spv2wgsl_ir::*;

/// The deepest expression. Dawn and naga both limit nesting, statements included.
const DEEPEST: u8 = 32;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Placement {
    /// Nothing needs it.
    #[default]
    Unused,
    Inline,
    /// It is a statement: a declaration if its value is used.
    Statement,
}

#[derive(Clone, Copy, Default)]
struct State {
    /// The time of the last statement that evaluates it. Of a construct, the time at its end.
    needed_until: u32,
    /// Of a variable, the time of the nearest write after the current point.
    written: u32,
    /// How often it would be printed; this saturates.
    uses: u8,
    depth: u8,
    /// The deepest loop nesting that it is evaluated in.
    loops: u8,
    /// Whether it is on the right of an `&&` or `||`.
    conditional: bool,
    placement: Placement,
}

/// The time of the nearest of each kind of event after the current point.
#[derive(Default)]
struct Nearest {
    any_write: u32,
    /// A write to any module-scope variable.
    global_write: u32,
    /// A write to memory that invocations share, or a barrier.
    shared_write: u32,
    /// A call that may write anything at module scope.
    call: u32,
    /// The start or end of a region, or a discard.
    branch: u32,
}

#[derive(Default)]
pub(super) struct Inlining {
    states: Table<Value, State>,
    /// The functions that change something, or that must run in order for another reason.
    impure: Table<Function, bool>,
    /// The loops with a `continue` other than at the end of the body.
    continued: Table<Control, bool>,
    nearest: Nearest,
    time: u32,
    loops: u8,
    /// The instruction after the current one, past those that compute a pointer.
    next: Value,
}

impl Inlining {
    pub fn of(module: &Module) -> Self {
        let mut inlining = Self { states: Table::of(&module.values), ..Self::default() };
        for &function in &module.call_order {
            let start = inlining.time;
            inlining.region(module, module[function].body);
            if inlining.nearest.global_write > start
                || module.params(function).iter().any(|&param| module.space(param).is_some())
            {
                inlining.impure[function] = true;
            }
        }
        inlining
    }

    #[inline]
    pub fn placement(&self, value: Value) -> Placement {
        self.states[value].placement
    }

    pub fn is_used(&self, value: Value) -> bool {
        self.states[value].uses > 0
    }

    pub fn has_continue(&self, control: Control) -> bool {
        self.continued[control]
    }

    /// Whether a variable has no use after a construct.
    pub fn ends_within(&self, variable: Value, construct: Value) -> bool {
        self.states[variable].needed_until >= self.states[construct].needed_until
    }

    fn region(&mut self, module: &Module, region: Region) {
        for &value in module[region].insts.iter().rev() {
            let inst = &module[value];
            let effect = inst.op.effect();
            if effect == Effect::Construct {
                self.construct(module, value);
            } else if inst.op == Op::Continue && module[inst.control()].region(0) != region {
                self.continued[inst.control()] = true;
            }
            self.time += 1;
            let mut state = self.states[value];
            let is_plain = effect == Effect::Pure && inst.ty.is_numeric() && !inst.name.is_some();
            state.placement = if is_plain && state.uses == 1 && state.loops == self.loops && state.depth < DEEPEST {
                Placement::Inline
            } else {
                self.place(module, value, inst, state)
            };
            self.states[value].placement = state.placement;
            if state.placement != Placement::Unused {
                self.pass_to_operands(module, inst, state);
            }
            if effect == Effect::Write {
                self.record_write(module, value, inst);
            }
            if inst.op != Op::Access || inst.ty.is_numeric() {
                self.next = value;
            }
        }
    }

    fn construct(&mut self, module: &Module, value: Value) {
        let is_loop = u8::from(module.op(value) == Op::Loop);
        self.states[value].needed_until = self.time + 1;
        self.loops += is_loop;
        for region in module[module[value].control()].regions().rev() {
            self.region(module, region);
            self.time += 1;
            self.nearest.branch = self.time;
        }
        self.loops -= is_loop;
    }

    fn place(&self, module: &Module, value: Value, inst: &Inst, state: State) -> Placement {
        let effect =
            if inst.op == Op::Call && !self.impure[inst.callee()] { Effect::Convergent } else { inst.op.effect() };
        let (once, until) = (state.uses == 1 && state.loops == self.loops, state.needed_until);
        let inline = match effect {
            Effect::Construct | Effect::Terminator | Effect::Leaf => false,
            Effect::Write => once && !inst.name.is_some() && self.feeds_next_statement(module, value),
            _ if state.uses == 0 => return if inst.op == Op::Call { Placement::Statement } else { Placement::Unused },
            _ if inst.op == Op::Var => false,
            // WGSL can give no name to a reference or a texture.
            _ if !inst.ty.is_numeric() && !module.types.is_data(inst.ty) => true,
            _ if inst.name.is_some() || state.depth >= DEEPEST => false,
            // `v.x` is as short as any name for it.
            Effect::Pure if inst.op == Op::Access && module.ty(module.arg(value, 0)).lanes() > 0 => {
                once || module.is_constant(module.arg(value, 1))
            }
            Effect::Pure => once,
            Effect::Read if inst.op == Op::Load => self.can_delay_load(module, module.arg(value, 0), state),
            Effect::Read if inst.op == Op::TextureLoad => {
                once && self.nearest.shared_write.max(self.nearest.call) <= until
            }
            Effect::Read => once && self.nearest.any_write <= until,
            Effect::Convergent => {
                let reads_memory = inst.op == Op::Call;
                once && !state.conditional
                    && self.nearest.branch <= until
                    && (!reads_memory || self.nearest.global_write <= until)
            }
        };
        if inline { Placement::Inline } else { Placement::Statement }
    }

    /// Whether a value with an effect is the whole right-hand side of the very next statement.
    fn feeds_next_statement(&self, module: &Module, value: Value) -> bool {
        matches!(module.op(self.next), Op::Store | Op::Var | Op::Return | Op::If)
            && module.args(self.next).last() == Some(&value)
    }

    fn can_delay_load(&self, module: &Module, pointer: Value, state: State) -> bool {
        let (mut root, mut steps, mut fixed) = (pointer, 0, true);
        while module.op(root) == Op::Access {
            fixed &= module.is_constant(module.arg(root, 1));
            (root, steps) = (module.arg(root, 0), steps + 1);
        }
        // Repeating the path must be no longer than naming the value.
        let repeatable = state.uses == 1 || fixed && (u32::from(state.uses) - 1) * steps <= 2;
        let written = match module.space(root) {
            Some(Space::Function) => self.states[root].written,
            Some(Space::Private) => self.states[root].written.max(self.nearest.call),
            Some(space) if space.is_constant() => 0,
            _ if state.uses > 1 => return false,
            _ => self.nearest.shared_write.max(self.nearest.call),
        };
        repeatable && state.loops == self.loops && written <= state.needed_until
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn pass_to_operands(&mut self, module: &Module, inst: &Inst, state: State) {
        let here = match state.placement {
            Placement::Inline => State { depth: state.depth.saturating_add(1), ..state },
            _ => State { needed_until: self.time, uses: 1, depth: 1, loops: self.loops, ..State::default() },
        };
        for &arg in module.operands(inst) {
            let operand = &mut self.states[arg];
            if operand.uses == 0 {
                *operand = State { written: operand.written, placement: Placement::Unused, ..here };
            } else {
                operand.needed_until = operand.needed_until.min(here.needed_until);
                operand.uses = operand.uses.saturating_add(here.uses);
                operand.depth = operand.depth.max(here.depth);
                operand.loops = operand.loops.max(here.loops);
                operand.conditional |= here.conditional;
            }
        }
        if inst.ty == Type::BOOL && matches!(inst.op, Op::And | Op::Or | Op::AndThen | Op::OrElse) {
            self.states[inst.second()].conditional = true;
        }
    }

    fn record_write(&mut self, module: &Module, value: Value, inst: &Inst) {
        let (time, nearest) = (self.time, &mut self.nearest);
        match inst.op {
            Op::Call if !self.impure[inst.callee()] => return,
            Op::Call => {
                for &arg in module.operands(inst).iter().filter(|&&arg| module.space(arg).is_some()) {
                    self.states[arg].written = time;
                }
                (nearest.call, nearest.global_write, nearest.branch) = (time, time, time);
            }
            Op::Store if matches!(module.space(module.arg(value, 0)), Some(Space::Function | Space::Private)) => {
                let root = module.root_of(module.arg(value, 0));
                self.states[root].written = time;
                if module.op(root) == Op::Global {
                    nearest.global_write = time;
                }
            }
            Op::Discard => (nearest.branch, nearest.global_write) = (time, time),
            _ => (nearest.shared_write, nearest.global_write) = (time, time),
        }
        nearest.any_write = time;
    }
}
