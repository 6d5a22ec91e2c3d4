//! Casts integer operands to the sign that each operation needs, and its result back.
//!
//! ```text
//! %r:u32 = spirv.s_div %a:u32, %b:i32          %r = convert (div (convert %a), %b)
//! ```
//!
//! In SPIR-V the opcode decides the sign; in WGSL the type does. The rule for each is in [`Op`]'s table.

use crate::Context;
use spv2wgsl_ir::*;

pub fn run(module: &mut Module, _: Context<'_>) -> Result {
    const ON_ANY_RESULT: OpSet = OpSet::SIGNED_OTHERWISE.without(Op::Negate).without(Op::Abs).without(Op::Sign);
    if !module.integer_arithmetic && !module.emulated_ints && !module.ops.has_any(ON_ANY_RESULT) {
        return Ok(());
    }
    let mut pass = rule(has_sign_rule, |b, value| {
        cast(b, value);
        Ok(Edit::Keep)
    });
    let root = module.root;
    rewrite_region(&mut Builder::new(module), root, &mut pass)?;
    rewrite_with(module, &mut pass)
}

#[inline]
fn has_sign_rule(_: &Module, inst: &Inst) -> bool {
    // Most of these operations serve floats as well, which need nothing.
    const ON_INTEGERS: OpSet = OpSet::SIGNED_AS_RESULT.union(OpSet::of(&[Op::Bitcast]));
    OpSet::SIGNED_OTHERWISE.has(inst.op) || inst.ty.is_int() && ON_INTEGERS.has(inst.op)
}

fn cast(b: &mut Builder<'_>, value: Value) {
    let Inst { op, ty, .. } = b[value];
    let (first, second) = (b.arg(value, 0), b.arg(value, 1));
    let (new_op, signed) = match op.sign() {
        Sign::Any if op == Op::Bitcast && ty.is_int() && b.ty(first).is_int() => (Op::Convert, b.ty(first).is_signed()),
        Sign::Any => return,
        Sign::Result => (op, ty.is_signed()),
        // A constant takes the other's sign for free.
        Sign::Alike => (op, b.ty(if b.is_constant(first) { second } else { first }).is_signed()),
        Sign::Signed(plain) => (plain, true),
        Sign::Unsigned(plain) => (plain, false),
    };
    for index in 0..b.args(value).len() {
        let arg = b.arg(value, index);
        let cast = b.cast_sign(arg, signed && index < op.signed_operands());
        b.set_arg(value, index, cast);
    }
    b.set_op(value, new_op);
    if op == Op::Bitcast || ty.with_sign(signed) == ty {
        return;
    }
    // The instruction becomes the cast of its own result.
    let inner = b.emit(new_op, ty.with_sign(signed), &b.copy_args(value));
    b.set_op(value, Op::Convert);
    b.set_args(value, &[inner]);
}
