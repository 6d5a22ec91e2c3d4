//! Decides which values are written where they are used, and which get a `let`.
//!
//! It walks each function from the end, so that it knows, at a value, every place where the value
//! would be evaluated and every write in between. "Time" counts along that walk: larger is earlier.

use crate::memory::is_volatile;
use crate::short_circuits::ShortCircuit;
use spv2wgsl_ir::analysis::{Effects, Location, Writes};
use spv2wgsl_ir::{Control, Effect, Inst, Module, Op, Region, Spelling, Table, Value};
use std::ops::Range;

/// The deepest expression. Dawn and naga both limit nesting, statements included.
const DEEPEST: u8 = 32;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Placement {
    /// Nothing needs it.
    #[default]
    Unused,
    Inline,
    /// It is a statement: a declaration if its value is used.
    Statement,
}

/// How a value is used.
#[derive(Clone, Copy)]
struct Demand {
    /// The time of the last statement that evaluates it. For a construct, the time at its end.
    needed_until: u32,
    /// How often it would be printed; this saturates.
    uses: u8,
    depth: u8,
    /// The deepest loop nesting that it is evaluated in.
    loops: u8,
    /// Whether it is on the right of an `&&` or `||`.
    conditional: bool,
}

#[derive(Clone, Copy, Default)]
struct State {
    demand: Demand,
    /// For a variable, the time of the nearest write after the current point.
    written: u32,
    /// For a variable, how many instructions after the current point may write it; this saturates.
    writers: u8,
    placement: Placement,
}

impl Default for Demand {
    fn default() -> Self {
        Self { needed_until: u32::MAX, uses: 0, depth: 0, loops: 0, conditional: false }
    }
}

impl Demand {
    fn add(&mut self, other: Self) {
        self.needed_until = self.needed_until.min(other.needed_until);
        self.uses = self.uses.saturating_add(other.uses);
        self.depth = self.depth.max(other.depth);
        self.loops = self.loops.max(other.loops);
        self.conditional |= other.conditional;
    }
}

fn pass_to_operands(states: &mut Table<Value, State>, module: &Module, inst: &Inst, demand: Demand) {
    module.operands(inst).iter().for_each(|&arg| states[arg].demand.add(demand));
    if inst.short_circuits() {
        states[inst.second()].demand.conditional = true;
    }
}

/// Whether the name of `insts[0]` says nothing, since the next instruction returns it, or assigns it to a variable
/// of the same name.
fn is_name_redundant(module: &Module, insts: &[Value]) -> bool {
    let [value, next, ..] = *insts else { return false };
    let (next, name) = (&module[next], |value: Value| module.text(module[value].name));
    match next.op {
        Op::Return => next.first() == value,
        Op::Store => next.second() == value && name(next.first()) == name(value),
        _ => false,
    }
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
pub(crate) struct Inlining {
    states: Table<Value, State>,
    /// The statements of all regions. `ranges` says which belong to each.
    statements: Vec<Value>,
    ranges: Table<Region, Range<u32>>,
    effects: Effects,
    /// The loops with a `continue` other than at the end of the body.
    continued: Table<Control, bool>,
    /// The variables that are printed together with the `if` after them.
    short_circuits: Table<Value, Option<ShortCircuit>>,
    nearest: Nearest,
    /// How many constructs are around the current point.
    nesting: usize,
    time: u32,
    loops: u8,
}

impl Inlining {
    pub fn of(module: &Module) -> Self {
        let (states, ranges) = (Table::of(&module.values), Table::of(&module.regions));
        let is_entry = module.entry_functions();
        let effects = Effects::of(module, module.call_order.iter().copied().filter(|&function| !is_entry[function]));
        let statements = Vec::with_capacity(module.values.len());
        let mut inlining = Self { states, ranges, statements, effects, ..Self::default() };
        module.call_order.iter().for_each(|&function| inlining.region(module, module[function].body));
        inlining
    }

    pub fn placement(&self, value: Value) -> Placement {
        self.states[value].placement
    }

    /// The instructions of a region that are statements.
    pub fn statements(&self, region: Region) -> &[Value] {
        let range = &self.ranges[region];
        &self.statements[range.start as usize..range.end as usize]
    }

    pub fn is_used(&self, value: Value) -> bool {
        self.states[value].demand.uses > 0
    }

    pub fn short_circuit(&self, variable: Value) -> Option<ShortCircuit> {
        self.short_circuits[variable]
    }

    /// Whether anything writes the variable of a short circuit but its two arms.
    pub fn is_reassigned(&self, variable: Value) -> bool {
        self.states[variable].writers > 2
    }

    pub fn has_continue(&self, control: Control) -> bool {
        self.continued[control]
    }

    /// Whether a variable has no use after a construct.
    pub fn ends_within(&self, variable: Value, construct: Value) -> bool {
        self.is_used(variable)
            && self.states[variable].demand.needed_until >= self.states[construct].demand.needed_until
    }

    fn region(&mut self, module: &Module, region: Region) {
        // Room is made for every instruction, and the statements fill it from the end, since the walk goes backwards.
        let (insts, end) = (&module[region].insts, self.statements.len() + module[region].insts.len());
        self.statements.resize(end, Value::NONE);
        let mut first = end;
        for index in (0..insts.len()).rev() {
            if module.op(insts[index]) == Op::Var && self.absorb_branch(module, insts[index], insts[index + 1]) {
                first += 1;
            }
            if self.place(module, region, &insts[index..]) == Placement::Statement {
                first -= 1;
                self.statements[first] = insts[index];
            }
        }
        self.ranges[region] = first as u32..end as u32;
    }

    /// Makes the `if` after a variable part of its declaration, if they are a short circuit.
    fn absorb_branch(&mut self, module: &Module, variable: Value, branch: Value) -> bool {
        let Some(circuit) = ShortCircuit::of(module, self, variable, branch) else { return false };
        self.short_circuits[variable] = Some(circuit);
        self.states[circuit.left].demand.depth =
            self.states[variable].demand.depth.saturating_add(1).max(self.states[circuit.left].demand.depth);
        true
    }

    #[inline(never)]
    fn construct(&mut self, module: &Module, value: Value) {
        let is_loop = u8::from(module.op(value) == Op::Loop);
        self.states[value].demand.needed_until = self.time + 1;
        (self.loops, self.nesting) = (self.loops + is_loop, self.nesting + 1);
        for region in module[module[value].control()].regions().rev() {
            self.region(module, region);
            self.time += 1;
            self.nearest.branch = self.time;
        }
        (self.loops, self.nesting) = (self.loops - is_loop, self.nesting - 1);
    }

    /// Decides where an instruction is printed, and records what it uses and writes. `onward` is that instruction
    /// followed by the rest of its region.
    fn place(&mut self, module: &Module, region: Region, onward: &[Value]) -> Placement {
        let (value, inst) = (onward[0], &module[onward[0]]);
        if inst.op.is_construct() {
            self.construct(module, value);
        } else if inst.op == Op::Continue && module[inst.control()].region(0) != region {
            self.continued[inst.control()] = true;
        }
        self.time += 1;
        let own = self.states[value].demand;
        let placement = self.choose(module, onward, inst, own);
        self.states[value].placement = placement;
        let demand = match placement {
            Placement::Unused => return placement,
            // It is the first thing that its statement does, so it still happens at this point.
            Placement::Inline if inst.op.effect() == Effect::Write && !self.is_pure_call(inst) => {
                Demand { needed_until: self.time, depth: own.depth.saturating_add(1), ..own }
            }
            Placement::Inline => Demand { depth: own.depth.saturating_add(1), ..own },
            Placement::Statement => {
                Demand { needed_until: self.time, uses: 1, depth: 1, loops: self.loops, conditional: false }
            }
        };
        pass_to_operands(&mut self.states, module, inst, demand);
        if inst.op.effect() == Effect::Write {
            self.record_write(module, inst);
        }
        placement
    }

    fn is_pure_call(&self, inst: &Inst) -> bool {
        inst.op == Op::Call && self.effects.of_function(inst.callee()).is_empty()
    }

    fn choose(&self, module: &Module, onward: &[Value], inst: &Inst, demand: Demand) -> Placement {
        // A function that changes nothing may still take a derivative, so a call of it may move only as far as a
        // derivative could.
        let effect = if self.is_pure_call(inst) { Effect::Convergent } else { inst.op.effect() };
        let (once, until) = (demand.uses == 1 && demand.loops == self.loops, demand.needed_until);
        let keeps_name = inst.name.is_some() && !is_name_redundant(module, onward);
        let inline = match effect {
            Effect::Construct | Effect::Terminator | Effect::Leaf => false,
            Effect::Write => once && !keeps_name && self.leads_next_statement(module, onward, false),
            _ if demand.uses == 0 => return if inst.op == Op::Call { Placement::Statement } else { Placement::Unused },
            Effect::Declares => !inst.name.is_some() && self.is_inline_circuit(module, onward, demand),
            // WGSL can give no name to a reference or a texture.
            _ if !inst.ty.is_numeric() && !module.types.is_data(inst.ty) => true,
            _ if keeps_name || demand.depth >= DEEPEST => false,
            // `v.x` is as short as any name for it.
            Effect::Pure if inst.op == Op::Access && module.ty(inst.first()).lanes() > 0 => {
                once || module.is_constant(inst.second())
            }
            Effect::Pure => once,
            Effect::Read if inst.op == Op::Load => {
                self.can_delay_load(module, inst.first(), demand) && !is_volatile(module, inst.first())
            }
            Effect::Read if inst.op == Op::TextureLoad => {
                once && self.nearest.shared_write.max(self.nearest.call) <= until
            }
            Effect::Read => once && self.nearest.any_write <= until,
            Effect::Convergent => {
                let reads_memory = inst.op == Op::Call;
                once && !demand.conditional
                    && self.nearest.branch <= until
                    && (!reads_memory || self.nearest.global_write <= until)
            }
        };
        if inline { Placement::Inline } else { Placement::Statement }
    }

    /// Whether a variable is a short circuit, and its only load leads the statement after that.
    fn is_inline_circuit(&self, module: &Module, onward: &[Value], demand: Demand) -> bool {
        let [variable, _, load, ..] = *onward else { return false };
        // One may be the right side of another, and then their depths add up.
        let is_shallow = usize::from(demand.depth) * (self.nesting + 1) < DEEPEST.into();
        self.short_circuits[variable].is_some()
            && (module.op(load), module[load].first(), self.placement(load)) == (Op::Load, variable, Placement::Inline)
            // Two stores and the load.
            && demand.uses == 3
            && is_shallow
            && self.leads_next_statement(module, &onward[2..], true)
    }

    /// Whether `insts[0]`, a value with an effect, is the leftmost part of the value or condition of the very next
    /// statement. Printing it there keeps the order of effects. `has_reads` says whether a read that is not among
    /// `insts` may already follow an effect.
    fn leads_next_statement(&self, module: &Module, insts: &[Value], mut has_reads: bool) -> bool {
        let mut whole = insts[0];
        for &value in &insts[1..] {
            let inst = &module[value];
            match self.placement(value) {
                _ if inst.op == Op::Var && !inst.has_args() => {}
                Placement::Unused => {}
                Placement::Inline if inst.first() == whole => match inst.op.spelling() {
                    Spelling::Infix(..) | Spelling::Prefix(_) => whole = value,
                    _ => return false,
                },
                Placement::Inline => has_reads |= inst.op.effect() != Effect::Pure,
                Placement::Statement => {
                    // WGSL finds the place of an assignment first, so that must not depend on a later read.
                    return matches!(inst.op, Op::Store | Op::Var | Op::Return | Op::If)
                        && module.operands(inst).last() == Some(&whole)
                        && (inst.op != Op::Store || !has_reads || module.has_fixed_path(inst.first()));
                }
            }
        }
        false
    }

    fn can_delay_load(&self, module: &Module, pointer: Value, demand: Demand) -> bool {
        let (mut root, mut steps, mut fixed) = (pointer, 0, true);
        while let step @ Inst { op: Op::Access, .. } = &module[root] {
            fixed &= module.is_constant(step.second());
            (root, steps) = (step.first(), steps + 1);
        }
        // A load with several uses is repeated only if its path is so short that a `let` would not save anything.
        let repeatable = demand.uses == 1 || fixed && (u32::from(demand.uses) - 1) * steps <= 2;
        let written = match Location::of(module, root) {
            Location::Constant => 0,
            Location::Local(variable) => self.states[variable].written,
            Location::Private(variable) => self.states[variable].written.max(self.nearest.call),
            Location::Shared if demand.uses > 1 => return false,
            Location::Shared => self.nearest.shared_write.max(self.nearest.call),
        };
        repeatable && demand.loops == self.loops && written <= demand.needed_until
    }

    fn record_write(&mut self, module: &Module, inst: &Inst) {
        let (time, nearest, writes) = (self.time, &mut self.nearest, self.effects.of_instruction(module, inst));
        let mark = |event: &mut u32, happens: bool| *event = if happens { time } else { *event };
        let is_call = inst.op == Op::Call && !writes.is_empty();
        mark(&mut nearest.any_write, !writes.is_empty());
        mark(&mut nearest.global_write, is_call || !(writes - Writes::LOCAL).is_empty());
        mark(&mut nearest.shared_write, writes.intersects(Writes::SHARED));
        mark(&mut nearest.call, is_call);
        mark(&mut nearest.branch, is_call || writes.contains(Writes::DISCARD));
        for &pointer in module.operands(inst) {
            if let Location::Local(variable) | Location::Private(variable) = Location::of(module, pointer) {
                let state = &mut self.states[variable];
                (state.written, state.writers) = (time, state.writers.saturating_add(1));
            }
        }
    }
}
