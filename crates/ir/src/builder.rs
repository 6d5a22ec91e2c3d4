//! Appends instructions to the region being built.

use crate::*;
use std::ops::{Deref, DerefMut};

/// A module, and a list of instructions that will become a region of it.
pub struct Builder<'m> {
    module: &'m mut Module,
    pub(crate) insts: Vec<Value>,
    /// The word offset given to new instructions.
    pub origin: u32,
}

impl Deref for Builder<'_> {
    type Target = Module;

    #[inline]
    fn deref(&self) -> &Module {
        self.module
    }
}

impl DerefMut for Builder<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Module {
        self.module
    }
}

impl<'m> Builder<'m> {
    pub fn new(module: &'m mut Module) -> Self {
        Self { module, insts: Vec::new(), origin: 0 }
    }

    #[inline]
    pub(crate) fn spare_list(&mut self, capacity: usize) -> Vec<Value> {
        let mut list = self.module.spare_lists.pop().unwrap_or_default();
        if list.capacity() < capacity {
            // Room to spare makes the list fit again when it has been recycled.
            list = Vec::with_capacity(capacity + capacity / 2);
        }
        list
    }

    /// Keeps the memory of a list that is no longer needed, for the next one.
    #[inline]
    pub fn recycle(&mut self, mut list: Vec<Value>) {
        list.clear();
        self.module.spare_lists.push(list);
    }

    /// Starts a new list, and returns the one in progress for [`Self::end`] to resume.
    #[inline]
    pub fn begin(&mut self) -> Vec<Value> {
        let fresh = self.spare_list(16);
        std::mem::replace(&mut self.insts, fresh)
    }

    /// Returns the list in progress, and resumes `outer`.
    #[inline]
    pub fn end(&mut self, outer: Vec<Value>) -> Vec<Value> {
        std::mem::replace(&mut self.insts, outer)
    }

    /// Makes what `build` emits the instructions of `region`.
    #[inline]
    pub fn fill<T>(&mut self, region: Region, build: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.begin();
        let result = build(self);
        self.module[region].insts = self.end(outer);
        result
    }

    /// Builds `region` again: `build` gets its old instructions, and emits its new ones.
    #[inline]
    pub fn refill<T>(&mut self, region: Region, build: impl FnOnce(&mut Self, &[Value]) -> T) -> T {
        let old = std::mem::take(&mut self.module[region].insts);
        let fresh = self.spare_list(old.len() + 4);
        let outer = std::mem::replace(&mut self.insts, fresh);
        let result = build(self, &old);
        self.module[region].insts = self.end(outer);
        self.recycle(old);
        result
    }

    /// Puts what `build` emits at the start of `region`.
    pub fn prepend<T>(&mut self, region: Region, build: impl FnOnce(&mut Self) -> T) -> T {
        self.refill(region, |b, insts| {
            let result = build(b);
            b.insts.extend_from_slice(insts);
            result
        })
    }

    /// Puts what `build` emits just before the terminator of `region`, which it is given.
    pub fn before_terminator(&mut self, region: Region, build: impl FnOnce(&mut Self, Value)) {
        let insts = std::mem::take(&mut self.module[region].insts);
        let outer = std::mem::replace(&mut self.insts, insts);
        if let Some(terminator) = self.insts.pop() {
            self.origin = self[terminator].origin;
            build(self, terminator);
            self.keep(terminator);
        }
        self.module[region].insts = self.end(outer);
    }

    /// The list in progress.
    #[inline]
    pub fn emitted(&mut self) -> &mut Vec<Value> {
        &mut self.insts
    }

    /// Appends an instruction that exists already.
    #[inline]
    pub fn keep(&mut self, value: Value) {
        self.insts.push(value);
    }

    #[inline]
    pub fn keep_all(&mut self, values: &[Value]) {
        // Changes come in runs, between which a call to copy memory would cost more than the copy.
        match *values {
            [] => {}
            [only] => self.insts.push(only),
            _ => self.insts.extend_from_slice(values),
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn emit_with(&mut self, op: Op, ty: Type, args: &[Value], imm: u32) -> Value {
        let value = self.module.add_from(self.origin, op, ty, args, imm);
        self.insts.push(value);
        value
    }

    /// Like [`Self::emit_with`], if the operands and result fit the operation.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn emit_checked(&mut self, op: Op, ty: Type, args: &[Value], imm: u32) -> Option<Value> {
        let value = self.module.add_from(self.origin, op, ty, args, imm);
        check(self, &self[value]).then(|| {
            self.insts.push(value);
            value
        })
    }

    #[inline]
    pub fn emit(&mut self, op: Op, ty: Type, args: &[Value]) -> Value {
        self.emit_with(op, ty, args, 0)
    }

    /// Like [`Self::emit`], but yields a constant where the operands allow.
    #[inline]
    pub fn emit_folded(&mut self, op: Op, ty: Type, args: &[Value]) -> Value {
        let may_fold = args.first().is_none_or(|&first| self.is_constant(first));
        may_fold.then(|| fold(self, op, ty, args, 0)).flatten().unwrap_or_else(|| self.emit(op, ty, args))
    }

    /// An operation whose result has the type of its first operand.
    pub fn unary(&mut self, op: Op, a: Value) -> Value {
        self.emit_folded(op, self.ty(a), &[a])
    }

    pub fn binary(&mut self, op: Op, a: Value, b: Value) -> Value {
        self.emit_folded(op, self.ty(a), &[a, b])
    }

    /// An integer operation with the same number in every lane of its second operand.
    pub fn binary_with(&mut self, op: Op, a: Value, bits: u64) -> Value {
        let shifts = op.signed_operands() == 1;
        let ty = if shifts { self.ty(a).with_scalar(Scalar::U32) } else { self.ty(a) };
        let b = self.splat(ty, bits);
        self.binary(op, a, b)
    }

    pub fn compare(&mut self, op: Op, a: Value, b: Value) -> Value {
        self.emit_folded(op, self.ty(a).with_scalar(Scalar::Bool), &[a, b])
    }

    pub fn compare_with(&mut self, op: Op, a: Value, bits: u64) -> Value {
        let ty = self.ty(a);
        let b = self.splat(ty, bits);
        self.compare(op, a, b)
    }

    pub fn select(&mut self, condition: Value, if_true: Value, if_false: Value) -> Value {
        self.emit_folded(Op::Select, self.ty(if_true), &[if_false, if_true, condition])
    }

    /// Converts each lane to `scalar` by value, unless it has that type already.
    pub fn convert(&mut self, value: Value, scalar: Scalar) -> Value {
        let ty = self.ty(value).with_scalar(scalar);
        if ty == self.ty(value) { value } else { self.emit_folded(Op::Convert, ty, &[value]) }
    }

    /// The same bits with the given sign, if they are an integer.
    pub fn cast_sign(&mut self, value: Value, signed: bool) -> Value {
        match self.ty(value).scalar() {
            Some(scalar) => self.convert(value, scalar.with_sign(signed)),
            None => value,
        }
    }

    pub fn bitcast(&mut self, value: Value, ty: Type) -> Value {
        if ty == self.ty(value) { value } else { self.emit_folded(Op::Bitcast, ty, &[value]) }
    }

    /// A composite of these parts; a lone part of that type is the composite itself.
    pub fn construct(&mut self, ty: Type, parts: &[Value]) -> Value {
        match *parts {
            [only] if self.ty(only) == ty => only,
            _ => self.emit_folded(Op::Construct, ty, parts),
        }
    }

    /// A part of a composite, or the pointer to it. The index must fit the type.
    #[inline(never)]
    pub fn access(&mut self, base: Value, index: Value) -> Value {
        if self.is_constant(base)
            && let Some(part) = self.index(index).and_then(|index| self.constant_part(base, index))
        {
            return part;
        }
        self.try_access(base, index).unwrap_or_default()
    }

    /// Emits an access, if the integer `index` can select a part of `base`.
    #[inline]
    pub fn try_access(&mut self, base: Value, index: Value) -> Option<Value> {
        let (whole, known) = (self.pointee(base), self.index(index));
        let (part, imm) = match known.and_then(|index| Some((self.types.fixed_part(whole, index)?, index + 1))) {
            Some(fixed) => fixed,
            None => (self.types.part(whole, known)?, 0),
        };
        let ty = self.space(base).map_or(part, |space| part.pointer(space));
        Some(self.emit_with(Op::Access, ty, &[base, index], imm))
    }

    /// Emits an access to a part of a value, if the index is in range.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn try_extract(&mut self, composite: Value, index: u32) -> Option<Value> {
        let (whole, operand) = (self.ty(composite), self.u32(index));
        match self.types.fixed_part(whole, index) {
            Some(part) => Some(self.emit_with(Op::Access, part, &[composite, operand], index + 1)),
            None if index < self.types.part_count(whole) => Some(self.access(composite, operand)),
            None => None,
        }
    }

    /// [`Self::access`] at a fixed index. A scalar is its own only lane.
    pub fn part(&mut self, base: Value, index: u32) -> Value {
        if self.pointee(base).lanes() == 1 {
            return base;
        }
        let index = self.u32(index);
        self.access(base, index)
    }

    pub fn access_path(&mut self, base: Value, indices: &[Value]) -> Value {
        indices.iter().fold(base, |base, &index| self.access(base, index))
    }

    /// `count` lanes of a vector from `first` on.
    pub fn lanes(&mut self, vector: Value, first: u32, count: u32) -> Value {
        let ty = self.ty(vector);
        if count == ty.lanes() {
            return vector;
        }
        self.emit_with(Op::Swizzle, ty.with_lanes(count), &[vector], Swizzle::new(first..first + count).0)
    }

    pub fn load(&mut self, pointer: Value) -> Value {
        self.emit(Op::Load, self.pointee(pointer), &[pointer])
    }

    pub fn store(&mut self, pointer: Value, value: Value) -> Value {
        self.emit(Op::Store, Type::VOID, &[pointer, value])
    }

    /// A function variable, with no initializer.
    pub fn var(&mut self, ty: Type, name: Name) -> Value {
        let pointer = ty.pointer(Space::Function);
        let var = self.emit(Op::Var, pointer, &[]);
        self[var].name = name;
        var
    }

    /// A struct like the result of a WGSL built-in function, with these names and types.
    pub fn predeclared(&mut self, members: [(&str, Type); 2]) -> Type {
        let members = members.map(|(name, ty)| Member { name: self.add_name(name), ty, ..Member::default() }).to_vec();
        self.types.new_struct(Struct { name: Name::NONE, members, predeclared: true })
    }
}
