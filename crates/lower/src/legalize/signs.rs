//! Casts integer operands to the sign that each operation needs, and its result back.
//!
//! ```text
//! %r:u32 = spirv.s_div %a:u32, %b:i32          %r = convert (div (convert %a), %b)
//! ```
//!
//! In SPIR-V the opcode decides the sign; in WGSL the type does. The rule for each is in [`Op`]'s table.

use crate::Context;
use spv2wgsl_ir::traits::wanted_sign;
use spv2wgsl_ir::{Builder, Edit, Inst, Op, Result, Value, rewrite_region, rewrite_with, rule};

pub fn run(b: &mut Builder, _: Context<'_>) -> Result {
    let mut casts = rule(|module, inst| wanted_sign(module, inst).is_some(), |b, value| Ok(cast(b, value)));
    rewrite_region(b, b.root, &mut casts)?;
    rewrite_with(b, &mut casts)
}

fn cast(b: &mut Builder, value: Value) -> Edit {
    let Some((plain, signed)) = wanted_sign(b, &b[value]) else { return Edit::Keep };
    let (Inst { op, ty, .. }, mut args) = (b[value], b.copy_args(value));
    for (index, arg) in args.iter_mut().enumerate() {
        *arg = b.cast_sign(*arg, signed && index < op.signed_operands());
    }
    if op == Op::Bitcast || ty.with_sign(signed) == ty {
        b.redefine(value, plain, &args);
    } else {
        // The instruction becomes the cast of its own result, since an array's type may name it as a length.
        let result = b.emit(plain, ty.with_sign(signed), &args);
        b.redefine(value, Op::Convert, &[result]);
    }
    Edit::Keep
}
