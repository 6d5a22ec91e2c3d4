//! Splits up the array constants and constructors that are too long for WGSL.
//!
//! ```text
//! access TABLE, %i          switch (%i / 1024) { 0: access FIRST_PART, (%i % 1024)   1: ... }
//! ```
//!
//! Any other use gets the array by way of a variable, which is filled a part at a time.

use crate::Context;
use crate::common::outlining::Outliner;
use spv2wgsl_ir::{
    Builder, Contains, Edit, Immediate, Module, Name, Op, OpSet, Result, Scalar, Type, Value, fold, limits, rewrite,
};

pub fn run(b: &mut Builder, _: Context<'_>) -> Result {
    let mut outliner = Outliner::default();
    b.walk_functions(&OpSet::of(&[Op::Access]), |value, inst| {
        if b.is_long_constant(inst.first()) {
            outliner.count_access(b, value);
        }
    });
    let outcome = rewrite(b, &OpSet::ALL, |b, value| {
        let inst = b[value];
        if inst.op == Op::Access && b.is_long_constant(inst.first()) {
            let is_flat = !b.types.contains(inst.ty, Contains::LONG_ARRAY);
            match fold(b, inst.op, inst.ty, &[inst.first(), inst.second()], Immediate::None) {
                Some(part) => return Ok(Edit::Replace(part)),
                None if is_flat => return outliner.expand_access(b, value, &mut look_up).map(Edit::Replace),
                None => {}
            }
        }
        build_operands(b, value)?;
        let is_array = inst.op == Op::Construct && b.types.as_array(inst.ty).is_some();
        if !is_array || b.args(value).len() <= limits::CONSTRUCTOR_ELEMENTS {
            return Ok(Edit::Keep);
        }
        let elements = b.copy_args(value);
        fill(b, inst.ty, &elements).map(Edit::Replace)
    });
    outliner.finish(b);
    outcome
}

/// The length of the fewest equal parts of an array that each fit a constructor.
fn part_length(module: &Module, array: Type) -> usize {
    let most = module.types.part(array, None).map_or(1, |element| module.types.most_in_constructor(element).max(1));
    let count = module.types.part_count(array).max(1) as usize;
    count.div_ceil(count.div_ceil(most))
}

/// An array of these elements.
fn part(b: &mut Builder, elements: &[Value]) -> Value {
    let element = b.ty(elements[0]);
    let ty = b.types.array(element, elements.len() as u32);
    b.construct(ty, elements)
}

fn look_up(b: &mut Builder, access: Value) -> Result<Value> {
    let (table, index) = (b.arg(access, 0), b.arg(access, 1));
    let index = b.convert(index, Scalar::U32);
    let (elements, length) = (b.copy_args(table), part_length(b, b.ty(table)));
    let (which, within) = (b.binary_with(Op::Div, index, length as u64), b.binary_with(Op::Rem, index, length as u64));
    let parts: Vec<&[Value]> = elements.chunks(length).collect();
    b.dispatch(which, parts.len() as u32, b.ty(access), |b, number| {
        let part = part(b, parts[number as usize]);
        b[part].name = b[table].name;
        Ok(b.access(part, within))
    })
}

fn build_operands(b: &mut Builder, user: Value) -> Result {
    for index in 0..b.args(user).len() {
        let constant = b.arg(user, index);
        if b.is_long_constant(constant) {
            b.check_budget()?;
            let (ty, parts) = (b.ty(constant), b.copy_args(constant));
            let whole = b.add(Op::Construct, ty, &parts, Immediate::None);
            build_operands(b, whole)?;
            let built = if b.types.as_array(ty).is_some() {
                let elements = b.copy_args(whole);
                fill(b, ty, &elements)?
            } else {
                b.keep(whole);
                whole
            };
            b.set_arg(user, index, built);
        }
    }
    Ok(())
}

fn fill(b: &mut Builder, ty: Type, elements: &[Value]) -> Result<Value> {
    let (array, length) = (b.var(ty, Name::NONE), part_length(b, ty));
    for (first, elements) in (0..).step_by(length).zip(elements.chunks(length)) {
        let part = part(b, elements);
        b.for_each_index(elements.len() as u32, |b, index| {
            let (element, position) = (b.access(part, index), b.binary_with(Op::Add, index, first));
            let target = b.access(array, position);
            b.store(target, element);
            Ok(())
        })?;
    }
    Ok(b.load(array))
}
