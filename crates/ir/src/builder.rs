//! Changes a module: appends instructions to the region being built, and keeps what the stages need meanwhile.

mod control;
mod rewrite;

pub use rewrite::{Edit, Rewriter, Rule, rewrite, rewrite_region, rewrite_with, rule};

use crate::analysis::Uses;
use crate::{
    Immediate, Member, Module, Name, Op, Region, Result, Scalar, Space, Struct, Swizzle, Type, Value, fold, limit,
    limits,
};
use spv2wgsl_types::Error;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

/// A module that is being made or changed. It dereferences to that [`Module`].
#[derive(Clone, Debug)]
pub struct Builder {
    module: Module,
    /// The list in progress: the instructions emitted so far for the region being built.
    insts: Vec<Value>,
    /// The word offset given to new instructions.
    pub origin: u32,
    /// Reasons to refuse that were found so far. Translation goes on, to find the others too.
    pub refusals: Option<Error>,
    /// Whether an operand that the current rewrite has yet to visit may be an alias.
    has_aliases: bool,
    /// Emptied instruction lists, to be filled again.
    spare_lists: Vec<Vec<Value>>,
    /// How many values the module may grow to. Other costly work is added to `spent`, and counts against this too.
    budget: usize,
    spent: usize,
    /// Kept from the point where the code is final.
    final_uses: Option<Arc<Uses>>,
}

impl Deref for Builder {
    type Target = Module;

    #[inline]
    fn deref(&self) -> &Module {
        &self.module
    }
}

impl DerefMut for Builder {
    #[inline]
    fn deref_mut(&mut self) -> &mut Module {
        &mut self.module
    }
}

impl Builder {
    /// An empty module, which may grow as far as `words` words of SPIR-V justify.
    pub fn new(words: usize) -> Self {
        Self {
            module: Module::new(words),
            insts: Vec::new(),
            origin: 0,
            refusals: None,
            has_aliases: false,
            spare_lists: Vec::with_capacity(8),
            budget: limits::expanded_values(words),
            spent: 0,
            final_uses: None,
        }
    }

    /// Promises that no instruction changes from here on, so that all later calls of [`Self::uses`] share one answer.
    pub fn finish_code(&mut self) {
        self.final_uses = Some(self.uses());
    }

    /// What each function uses.
    pub fn uses(&self) -> Arc<Uses> {
        self.final_uses.clone().unwrap_or_else(|| Arc::new(Uses::of(self)))
    }

    /// Records a reason to refuse the module, and lets the work go on.
    pub fn refuse(&mut self, error: Error) {
        self.refusals = Some(match self.refusals.take() {
            Some(earlier) => earlier.and(error),
            None => error,
        });
    }

    /// Counts a walk over a whole type against the budget, since a small module can ask for many walks of a huge type.
    pub fn spend_on(&mut self, ty: Type) -> Result {
        self.spend(self.types.nodes(ty))
    }

    /// Counts steps of work that emit nothing against the budget.
    pub fn spend(&mut self, steps: usize) -> Result {
        self.spent += steps;
        self.check_budget()
    }

    /// Fails once expansion has made the module too large. Whatever multiplies code calls this.
    pub fn check_budget(&self) -> Result {
        if self.values.len().max(self.pool.len() / 4) + self.spent > self.budget {
            let what = "the number of values after expanding constants, arrays and specialized functions";
            Err(limit(what, self.budget))
        } else if self.types.interned().len() > limits::TYPES {
            Err(limit("the number of types", limits::TYPES))
        } else {
            Ok(())
        }
    }

    /// Makes `old` stand for `new`. The current rewrite, or else the next, redirects its uses.
    pub fn alias(&mut self, old: Value, new: Value) {
        (self[old].op, self[old].immediate) = (Op::Alias, Immediate::Alias(new));
        self.has_aliases = true;
    }

    fn spare_list(&mut self, capacity: usize) -> Vec<Value> {
        let mut list = self.spare_lists.pop().unwrap_or_default();
        list.reserve(capacity);
        list
    }

    /// Keeps the memory of a list that is no longer needed, for the next one.
    #[inline]
    pub fn recycle(&mut self, mut list: Vec<Value>) {
        list.clear();
        self.spare_lists.push(list);
    }

    /// Starts a new list, and returns the one in progress for [`Self::end`] to resume.
    #[inline]
    pub fn begin(&mut self) -> Vec<Value> {
        debug_assert!(self.final_uses.is_none(), "the code was promised to be final");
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
    pub fn refill<T>(&mut self, region: Region, build: impl FnOnce(&mut Self, &[Value]) -> T) -> T {
        let old = std::mem::take(&mut self[region].insts);
        let result = self.fill(region, |b| {
            b.insts.reserve(old.len());
            build(b, &old)
        });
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
        self.insts.extend_from_slice(values);
    }

    #[inline]
    pub fn emit_with(&mut self, op: Op, ty: Type, args: &[Value], immediate: Immediate) -> Value {
        let value = self.module.add_at(self.origin, op, ty, args, immediate);
        self.insts.push(value);
        value
    }

    #[inline]
    pub fn emit(&mut self, op: Op, ty: Type, args: &[Value]) -> Value {
        self.emit_with(op, ty, args, Immediate::None)
    }

    /// Like [`Self::emit`], but yields a constant where the operands allow.
    #[inline]
    pub fn emit_folded(&mut self, op: Op, ty: Type, args: &[Value]) -> Value {
        let may_fold = args.first().is_none_or(|&first| self.is_constant(first));
        may_fold.then(|| fold(self, op, ty, args, Immediate::None)).flatten().unwrap_or_else(|| self.emit(op, ty, args))
    }

    /// An operation whose result has the type of its first operand.
    pub fn unary(&mut self, op: Op, a: Value) -> Value {
        self.emit_folded(op, self.ty(a), &[a])
    }

    pub fn binary(&mut self, op: Op, a: Value, b: Value) -> Value {
        self.emit_folded(op, self.ty(a), &[a, b])
    }

    /// A binary operation whose second operand is a constant, with `bits` in every lane.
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

    /// [`Self::convert`] to the scalar of `ty`.
    pub fn convert_like(&mut self, value: Value, ty: Type) -> Value {
        ty.scalar().map_or(value, |scalar| self.convert(value, scalar))
    }

    /// Casts an integer to the signed or unsigned type of its width. Any other value is returned as it is.
    pub fn cast_sign(&mut self, value: Value, signed: bool) -> Value {
        match self.ty(value).scalar() {
            Some(scalar) => self.convert(value, scalar.with_sign(signed)),
            None => value,
        }
    }

    pub fn bitcast(&mut self, value: Value, ty: Type) -> Value {
        if ty == self.ty(value) { value } else { self.emit_folded(Op::Bitcast, ty, &[value]) }
    }

    /// A composite of these parts. A single part that already has the type `ty` is returned as it is.
    pub fn construct(&mut self, ty: Type, parts: &[Value]) -> Value {
        match *parts {
            [only] if self.ty(only) == ty => only,
            _ => self.emit_folded(Op::Construct, ty, parts),
        }
    }

    /// A part of a composite, or the pointer to it. The index must fit the type.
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
        let part = self.types.part(self.pointee(base), self.index(index))?;
        let ty = self.space(base).map_or(part, |space| part.pointer(space));
        Some(self.emit(Op::Access, ty, &[base, index]))
    }

    /// [`Self::access`] at a fixed index. A scalar is returned as it is, so that callers can treat it as a vector of
    /// one lane.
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
        self.swizzle(vector, Swizzle::new(first..first + count), count)
    }

    pub fn swizzle(&mut self, vector: Value, lanes: Swizzle, count: u32) -> Value {
        self.emit_with(Op::Swizzle, self.ty(vector).with_lanes(count), &[vector], Immediate::Swizzle(lanes))
    }

    /// The value of a built-in input, in the type that WGSL gives it.
    pub fn builtin_input(&mut self, builtin: spirv::BuiltIn, ty: Type) -> Value {
        self.emit_with(Op::BuiltinInput, ty, &[], Immediate::Builtin(builtin))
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
