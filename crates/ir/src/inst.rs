//! Instructions and their operands.

use crate::{BarrierFlags, Control, Function, ImageFlags, Immediate, List, Module, Name, Op, Swizzle, Type, Value};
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
    /// The operands, padded with [`Value::NONE`]. If they are pooled, this has the first two and then an index into the
    /// pool, which holds their number followed by all the operands.
    slots: [Value; INLINE],
    pub ty: Type,
    pub immediate: Immediate,
    /// What the source calls it. A name can shape the text that is printed, and never what that computes.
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

    /// The construct that this instruction is, or that it jumps to.
    #[inline]
    pub fn control(&self) -> Control {
        if let Immediate::Control(control) = self.immediate { control } else { Control::default() }
    }

    /// The function that a call calls.
    #[inline]
    pub fn callee(&self) -> Function {
        if let Immediate::Callee(function) = self.immediate { function } else { Function::default() }
    }

    /// The lanes that a swizzle picks.
    #[inline]
    pub fn swizzle(&self) -> Swizzle {
        if let Immediate::Swizzle(swizzle) = self.immediate { swizzle } else { Swizzle::default() }
    }

    /// The flags of an image instruction. They are empty for any other.
    pub fn image_flags(&self) -> ImageFlags {
        if let Immediate::Image(flags) = self.immediate { flags } else { ImageFlags::empty() }
    }

    /// Whether it is an image instruction that can change a texel.
    pub fn writes_texel(&self) -> bool {
        self.op == Op::ImageWrite || matches!(self.immediate, Immediate::Atomic(op) if op != Op::AtomicLoad)
    }

    /// Whether it is printed as `&&` or `||`.
    #[inline]
    pub fn short_circuits(&self) -> bool {
        self.ty == Type::BOOL && matches!(self.op, Op::And | Op::Or | Op::AndThen | Op::OrElse)
    }

    /// The flags of a SPIR-V barrier. They are empty for any other instruction.
    pub fn barrier_flags(&self) -> BarrierFlags {
        if let Immediate::Barrier(flags) = self.immediate { flags } else { BarrierFlags::empty() }
    }

    #[inline]
    fn is_pooled(&self) -> bool {
        usize::from(self.count) > INLINE
    }
}

impl Module {
    /// A new value, in no region.
    #[inline]
    pub fn add(&mut self, op: Op, ty: Type, args: &[Value], immediate: Immediate) -> Value {
        self.add_at(0, op, ty, args, immediate)
    }

    #[inline]
    pub(crate) fn add_at(&mut self, origin: u32, op: Op, ty: Type, args: &[Value], immediate: Immediate) -> Value {
        let (count, slots) = self.pack(args);
        self.values.push(Inst { op, count, slots, ty, immediate, name: Name::NONE, origin })
    }

    /// A new value like `value`, in no region, with other operands.
    pub fn add_like(&mut self, value: Value, args: &[Value]) -> Value {
        let (count, slots) = self.pack(args);
        self.values.push(Inst { count, slots, ..self[value] })
    }

    #[inline]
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

    /// Makes a value the result of another operation, one with no immediate. It keeps its type, name and place.
    pub fn redefine(&mut self, value: Value, op: Op, args: &[Value]) {
        self.set_args(value, args);
        (self[value].op, self[value].immediate) = (op, Immediate::None);
    }

    /// The value that `value` stands for: itself, unless it is an alias.
    #[inline]
    pub fn resolve(&self, mut value: Value) -> Value {
        while let Immediate::Alias(replacement) = self[value].immediate {
            value = replacement;
        }
        value
    }

    #[inline]
    pub fn uses_alias(&self, inst: &Inst) -> bool {
        let is_alias = |&arg: &Value| self.op(arg) == Op::Alias;
        // An empty slot holds `NONE`, which is no alias.
        if inst.is_pooled() {
            self.list(self.pooled(inst)).iter().any(is_alias)
        } else {
            inst.slots.iter().any(is_alias)
        }
    }

    /// Redirects the operands of `value` that are aliases.
    #[inline]
    pub fn resolve_args(&mut self, value: Value) {
        if self[value].is_pooled() {
            let args: Values = self.args(value).iter().map(|&arg| self.resolve(arg)).collect();
            (0..).zip(args).for_each(|(index, arg)| self.set_arg(value, index, arg));
        } else {
            let [a, b, c] = self[value].slots;
            self[value].slots = [self.resolve(a), self.resolve(b), self.resolve(c)];
        }
    }
}
