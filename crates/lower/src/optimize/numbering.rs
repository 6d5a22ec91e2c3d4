//! Finds an earlier instruction that computes the same value.
//!
//! A repeat is replaced only if that reads better. `i + 1` stays written twice, since a name for it would be no shorter;
//! it is still known to be a repeat, so that `f(i + 1)` is found to be one too.

use super::usage::Usage;
use spv2wgsl_ir::{Inst, Module, Op, Space, Spelling, Table, Value};

/// How many of the latest uses of an operand are searched.
const SEARCHED: usize = 8;
/// The size from which a repeat is replaced.
const WORTH_A_NAME: u8 = 8;

#[derive(Clone, Copy, Default)]
struct Number {
    /// For a repeat that stays, the first instruction with its value, and how much text the repeat takes.
    original: Value,
    size: u8,
    /// One more than the index of the latest entry that is filed under this value, or 0.
    latest: u32,
}

/// An instruction whose value is at hand, filed under one of its operands.
#[derive(Clone, Copy)]
struct Entry {
    value: Value,
    operand: Value,
    /// Of its first two operands, the one that it is not filed under. Comparing that rules out most entries.
    other: Value,
    previous: u32,
}

pub(super) struct Numbering {
    numbers: Table<Value, Number>,
    entries: Vec<Entry>,
}

impl Numbering {
    pub fn new(module: &Module) -> Self {
        Self { numbers: Table::of(&module.values), entries: Vec::with_capacity(module.values.len()) }
    }

    /// The point that [`Self::release`] goes back to, when a region ends and its values go out of scope.
    pub fn mark(&self) -> usize {
        self.entries.len()
    }

    pub fn release(&mut self, mark: usize) {
        self.entries.drain(mark..).rev().for_each(|entry| self.numbers[entry.operand].latest = entry.previous);
    }

    /// The value that should replace this one, which must depend on its operands alone.
    pub fn earlier(&mut self, module: &Module, value: Value, usage: &Usage) -> Option<Value> {
        let inst = &module[value];
        if inst.op == Op::Let || !inst.ty.is_numeric() && !inst.ty.space().is_some_and(Space::is_constant) {
            return None;
        }
        let (first, second) = (self.original(inst.first()), self.original(inst.second()));
        let (operand, other) =
            if second.is_some() && module.is_constant(first) { (second, first) } else { (first, second) };
        let previous = self.numbers[operand].latest;
        let at = |number: u32| self.entries.get((number as usize).wrapping_sub(1));
        let mut candidates = std::iter::successors(at(previous), |entry| at(entry.previous)).take(SEARCHED);
        let Some(&Entry { value: original, .. }) =
            candidates.find(|entry| entry.other == other && self.is_same(module, inst, entry.value))
        else {
            self.entries.push(Entry { value, operand, other, previous });
            self.numbers[operand].latest = self.entries.len() as u32;
            return None;
        };
        let size = module
            .operands(inst)
            .iter()
            .fold(own_size(module, inst), |sum, &arg| sum.saturating_add(self.numbers[arg].size));
        let is_named_anyway = |value: Value| module[value].name.is_some() || usage.is_shared(value);
        if size >= WORTH_A_NAME || is_named_anyway(value) || is_named_anyway(original) {
            return Some(original);
        }
        self.numbers[value] = Number { original, size, latest: 0 };
        None
    }

    fn original(&self, value: Value) -> Value {
        self.numbers[value].original.get().unwrap_or(value)
    }

    fn is_same(&self, module: &Module, inst: &Inst, other: Value) -> bool {
        let other = &module[other];
        let (ours, theirs) = (module.operands(inst), module.operands(other));
        inst.op == other.op
            && ours.len() == theirs.len()
            && ours.iter().zip(theirs).rev().all(|(&a, &b)| a == b || self.original(a) == self.original(b))
            && (inst.ty, inst.immediate) == (other.ty, other.immediate)
    }
}

/// A rough measure of the text that an operation adds to that of its operands.
fn own_size(module: &Module, inst: &Inst) -> u8 {
    match (inst.op, inst.op.spelling()) {
        (Op::Access | Op::Swizzle | Op::Load, _) => 0,
        (Op::Construct | Op::Convert | Op::Bitcast, _) | (_, Spelling::Prefix(_)) if !inst.second().is_some() => 1,
        (Op::Construct, _) => 2 * module.operands(inst).len().min(4) as u8,
        (_, Spelling::Infix(..)) => 2,
        _ => 3,
    }
}
