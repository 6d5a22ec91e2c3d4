//! Instructions and their operands.

use crate::{Control, Function, List, Module, Name, Op, Type, Value};
use smallvec::SmallVec;

/// A few values, copied out of the module so that it can be changed meanwhile.
pub type Values = SmallVec<[Value; 6]>;

/// How many operands an instruction holds itself.
const INLINE: usize = 3;

/// The definition of a value.
#[derive(Clone, Copy, Debug)]
pub struct Inst {
    pub op: Op,
    /// The number of operands, or one more than [`INLINE`] if they are in the module's pool.
    count: u8,
    /// The operands, then [`Value::NONE`]. If they are pooled: the first two, and where the pool has
    /// their number, followed by them all.
    slots: [Value; INLINE],
    pub ty: Type,
    /// Its meaning depends on [`Op`].
    pub imm: u32,
    pub name: Name,
    /// The word offset of the SPIR-V instruction that it came from, or 0.
    pub origin: u32,
}

impl Inst {
    /// The first operand, or [`Value::NONE`].
    #[inline]
    pub fn first(&self) -> Value {
        self.slots[0]
    }

    #[inline]
    pub fn second(&self) -> Value {
        self.slots[1]
    }

    #[inline]
    pub fn has_args(&self) -> bool {
        self.count > 0
    }

    /// Whether there are operands besides [`Self::first`] and [`Self::second`].
    #[inline]
    pub fn has_more_args(&self) -> bool {
        self.count > 2
    }

    /// The number of operands, but at most four.
    #[inline]
    pub(crate) fn inline_count(&self) -> u8 {
        self.count
    }

    /// Of an access, the index, if it was made with a constant that is in range whatever the overrides are.
    #[inline]
    pub fn fixed_index(&self) -> Option<u32> {
        self.imm.checked_sub(1)
    }

    /// Of a construct, itself; of a jump, the construct that it names.
    #[inline]
    pub fn control(&self) -> Control {
        Control(self.imm)
    }

    /// Of a call, the function called.
    #[inline]
    pub fn callee(&self) -> Function {
        Function(self.imm)
    }

    #[inline]
    fn is_pooled(&self) -> bool {
        usize::from(self.count) > INLINE
    }
}

impl Module {
    /// A new value, in no region.
    #[inline]
    pub fn add(&mut self, op: Op, ty: Type, args: &[Value], imm: u32) -> Value {
        self.add_from(0, op, ty, args, imm)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn add_from(&mut self, origin: u32, op: Op, ty: Type, args: &[Value], imm: u32) -> Value {
        let (count, slots) = self.pack(args);
        self.ops.insert(op);
        if op.is_computation() && ty.is_int() {
            self.integer_arithmetic = true;
        }
        self.values.push(Inst { op, count, slots, ty, imm, name: Name::NONE, origin })
    }

    /// A new value like `value`, in no region, with other operands.
    pub fn add_like(&mut self, value: Value, args: &[Value]) -> Value {
        let (count, slots) = self.pack(args);
        self.values.push(Inst { count, slots, ..self[value] })
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn pack(&mut self, args: &[Value]) -> (u8, [Value; INLINE]) {
        match *args {
            [] => (0, [Value::NONE; INLINE]),
            [a] => (1, [a, Value::NONE, Value::NONE]),
            [a, b] => (2, [a, b, Value::NONE]),
            [a, b, c] => (3, [a, b, c]),
            [a, b, ..] => (INLINE as u8 + 1, [a, b, self.pool_args(args)]),
        }
    }

    fn pool_args(&mut self, args: &[Value]) -> Value {
        self.pool.push(Value(args.len() as u32));
        Value(self.new_list(args).start - 1)
    }

    #[inline]
    fn pooled(&self, inst: &Inst) -> List {
        let Value(at) = inst.slots[2];
        List { start: at + 1, len: self.pool[at as usize].0 }
    }

    #[inline]
    pub fn operands<'a>(&'a self, inst: &'a Inst) -> &'a [Value] {
        match inst.slots.get(..inst.count.into()) {
            Some(inline) => inline,
            None => self.list(self.pooled(inst)),
        }
    }

    #[inline]
    pub fn args(&self, value: Value) -> &[Value] {
        self.operands(&self[value])
    }

    /// An operand, or [`Value::NONE`] past the last.
    #[inline]
    pub fn arg(&self, value: Value, index: usize) -> Value {
        if index < 2 { self[value].slots[index] } else { self.args(value).get(index).copied().unwrap_or_default() }
    }

    /// The index of an access, if it is a constant.
    #[inline]
    pub fn index_of(&self, access: &Inst) -> Option<u32> {
        access.fixed_index().or_else(|| self.index(access.second()))
    }

    #[inline]
    pub fn copy_args(&self, value: Value) -> Values {
        Values::from_slice(self.args(value))
    }

    #[inline]
    pub fn set_arg(&mut self, value: Value, index: usize, arg: Value) {
        let inst = &mut self.values[value];
        if index < 2 || !inst.is_pooled() {
            inst.slots[index] = arg;
        }
        if inst.is_pooled() {
            self.list_mut(self.pooled(&self[value]))[index] = arg;
        }
    }

    pub fn set_args(&mut self, value: Value, args: &[Value]) {
        let packed = self.pack(args);
        let inst = &mut self[value];
        (inst.count, inst.slots) = packed;
    }

    #[inline]
    pub fn set_op(&mut self, value: Value, op: Op) {
        self.ops.insert(op);
        self[value].op = op;
    }

    /// Makes `old` stand for `new`. A rewrite redirects the uses that it visits later.
    #[inline]
    pub fn alias(&mut self, old: Value, new: Value) {
        let inst = &mut self[old];
        (inst.op, inst.imm) = (Op::Alias, new.0);
        self.has_aliases = true;
    }

    /// The value that `value` stands for.
    #[inline]
    pub fn resolve(&self, mut value: Value) -> Value {
        while self.op(value) == Op::Alias {
            value = Value(self[value].imm);
        }
        value
    }

    /// Whether an operand is an alias, or there are too many to tell quickly.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn may_use_alias(&self, inst: &Inst) -> bool {
        let is_alias = |slot: usize| self.op(inst.slots[slot]) == Op::Alias;
        is_alias(0) || is_alias(1) || inst.has_more_args() && (inst.is_pooled() || is_alias(2))
    }

    /// Redirects the operands of `value` that are aliases.
    pub fn resolve_args(&mut self, value: Value) {
        let inst = &self[value];
        let (first, second) = (self.resolve(inst.first()), self.resolve(inst.second()));
        let mut third = inst.slots[2];
        if inst.is_pooled() {
            for index in self.pooled(inst).range() {
                self.pool[index] = self.resolve(self.pool[index]);
            }
        } else {
            third = self.resolve(third);
        }
        self[value].slots = [first, second, third];
    }
}
