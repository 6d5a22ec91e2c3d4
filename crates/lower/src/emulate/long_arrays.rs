//! Splits up the array constants and constructors that are too long for WGSL.
//!
//! ```text
//! access TABLE, %i          switch (%i / 2047) { 0: access FIRST_PART, (%i % 2047)   1: ... }
//! ```
//!
//! Any other use gets the array by way of a variable, which is filled a part at a time.

use crate::Context;
use spv2wgsl_ir::{
    Builder, Contains, Edit, Immediate, Name, Op, OpSet, Result, Scalar, Type, Value, fold, limits, rewrite,
};

const PART: u32 = limits::CONSTRUCTOR_ELEMENTS as u32;

pub fn run(b: &mut Builder, _: Context<'_>) -> Result {
    rewrite(b, &OpSet::ALL, |b, value| {
        let inst = b[value];
        if inst.op == Op::Access && b.is_long_constant(inst.first()) {
            let is_flat = !b.types.contains(inst.ty, Contains::LONG_ARRAY);
            match fold(b, inst.op, inst.ty, &[inst.first(), inst.second()], Immediate::None) {
                Some(part) => return Ok(Edit::Replace(part)),
                None if is_flat => return look_up(b, inst.first(), inst.second(), inst.ty).map(Edit::Replace),
                None => {}
            }
        }
        build_operands(b, value)?;
        if inst.op != Op::Construct || b.args(value).len() <= PART as usize || b.types.as_array(inst.ty).is_none() {
            return Ok(Edit::Keep);
        }
        let elements = b.copy_args(value);
        fill(b, inst.ty, &elements).map(Edit::Replace)
    })
}

/// An array of at most [`PART`] elements.
fn part(b: &mut Builder, elements: &[Value]) -> Value {
    let element = b.ty(elements[0]);
    let ty = b.types.array(element, elements.len() as u32);
    b.construct(ty, elements)
}

fn look_up(b: &mut Builder, table: Value, index: Value, ty: Type) -> Result<Value> {
    let (elements, index) = (b.copy_args(table), b.convert(index, Scalar::U32));
    let (which, within) = (b.binary_with(Op::Div, index, PART.into()), b.binary_with(Op::Rem, index, PART.into()));
    let parts: Vec<&[Value]> = elements.chunks(PART as usize).collect();
    b.dispatch(which, parts.len() as u32, ty, |b, number| {
        let part = part(b, parts[number as usize]);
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
    let array = b.var(ty, Name::NONE);
    for (first, elements) in (0..).step_by(PART as usize).zip(elements.chunks(PART as usize)) {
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
