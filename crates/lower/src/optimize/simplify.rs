//! Undoes what compilers, and the passes before this one, spell out: pairs of casts, vectors taken
//! apart and put together, constant arithmetic, and branches that only choose a value.
//!
//! ```text
//! construct (access %v, 2u), (access %v, 0u)          swizzle %v, zx
//! ```
//!
//! Every rule is exact. None looks through a named value, so that the name stays in use.

mod composites;
mod conditions;
mod stores;

use crate::Context;
use crate::common::lanes::shape;
use spv2wgsl_ir::{
    Builder, Edit, Effect, Handle, Inst, Module, Op, OpSet, Result, Rewriter, Value, fold, rewrite_region, rewrite_with,
};
use stores::LaneStores;

pub fn run(b: &mut Builder, _: Context<'_>) -> Result {
    rewrite_with(b, &mut Simplifier::default())
}

/// The operations that have a rule whatever their type. Those in `UNLESS_FLOAT` have one for integers and bools.
const ALWAYS: OpSet = {
    use Op::*;
    OpSet::of(&[If, Construct, Transpose, Let, Convert, Bitcast, Mix, Select])
};
const UNLESS_FLOAT: OpSet = {
    use Op::*;
    OpSet::of(&[Add, Sub, Mul, Div, And, Or, Xor, ShiftLeft, ShiftRight, Not, Equal, NotEqual])
};

#[derive(Default)]
struct Simplifier {
    stores: LaneStores,
}

impl Rewriter for Simplifier {
    #[inline]
    fn wants(&self, module: &Module, inst: &Inst) -> bool {
        let first = &module[inst.first()];
        match inst.op {
            Op::Access => {
                matches!(first.op, Op::Construct | Op::Swizzle | Op::Composite | Op::Zero)
                    || first.op == Op::Load && first.ty.lanes() == 0
            }
            Op::Swizzle => matches!(first.op, Op::Construct | Op::Swizzle | Op::Convert) || first.ty == inst.ty,
            Op::Product => {
                first.op == Op::Transpose || module.op(inst.second()) == Op::Transpose || is_foldable(module, inst)
            }
            op if ALWAYS.has(op) => true,
            op if op.effect() == Effect::Pure => {
                is_foldable(module, inst) || !inst.ty.is_float() && UNLESS_FLOAT.has(op)
            }
            Op::Var => false,
            op => self.stores.is_under_way() || op == Op::Store && first.ty.pointee().lanes() == 1,
        }
    }

    fn edit(&mut self, b: &mut Builder, value: Value) -> Result<Edit> {
        if b.op(value).effect() == Effect::Pure { Ok(apply_rules(b, value)) } else { self.with_effect(b, value) }
    }
}

impl Simplifier {
    fn with_effect(&mut self, b: &mut Builder, value: Value) -> Result<Edit> {
        let inst = b[value];
        if inst.op == Op::Store {
            self.stores.join(b, value);
            return Ok(Edit::Keep);
        }
        self.stores.interrupt();
        if inst.op != Op::If || b[inst.control()].results.len() != 1 {
            return Ok(Edit::Keep);
        }
        // The arms come first, so that nested conditions collapse from the inside.
        b[inst.control()].regions().try_for_each(|arm| rewrite_region(b, arm, self))?;
        Ok(if conditions::collapse(b, value) { Edit::Remove } else { Edit::Done })
    }
}

fn is_foldable(module: &Module, inst: &Inst) -> bool {
    module.is_constant(inst.first()) && (!inst.second().is_some() || module.is_constant(inst.second()))
}

fn apply_rules(b: &mut Builder, value: Value) -> Edit {
    let older = b.values.len();
    let Some(simpler) = simplified(b, value) else { return Edit::Keep };
    let can_take_name =
        simpler.index() >= older && b.op(simpler).effect() != Effect::Leaf && !b[simpler].name.is_some();
    if !b[value].name.is_some() || can_take_name {
        return Edit::Replace(simpler);
    }
    b.redefine(value, Op::Let, &[simpler]);
    Edit::Keep
}

/// A simpler value than this one, if there is one. It may also change the instruction in place.
fn simplified(b: &mut Builder, value: Value) -> Option<Value> {
    let Inst { op, ty, immediate, name, .. } = b[value];
    let (x, y) = (b.arg(value, 0), b.arg(value, 1));
    // Swizzles of constants are not folded, so the split of an image's coordinates stays visible in the output.
    if is_foldable(b, &b[value]) && op != Op::Swizzle {
        let args = b.copy_args(value);
        if let Some(constant) = fold(b, op, ty, &args, immediate) {
            return Some(constant);
        }
    }
    match op {
        Op::Access => composites::access(b, x, y),
        Op::Construct => composites::construct(b, value),
        Op::Swizzle => composites::swizzle(b, value),
        Op::Product => composites::product(b, ty, x, y),
        Op::Transpose if shape(b, x) == Op::Transpose => Some(b.arg(x, 0)),
        Op::Let if !name.is_some() => Some(x),
        Op::Convert | Op::Bitcast => cast(b, value, x),
        Op::Add | Op::Or | Op::Xor if ty.is_int() && b.is_zero(x) => Some(y),
        Op::Add | Op::Sub | Op::Or | Op::Xor | Op::ShiftLeft | Op::ShiftRight if ty.is_int() && b.is_zero(y) => Some(x),
        Op::Mul | Op::Div if ty.is_int() && b.bits(y) == Some(1) => Some(x),
        Op::Mix if shape(b, b.arg(value, 2)) == Op::Construct && b.args(b.arg(value, 2)).len() == 1 => {
            let blend = b.arg(b.arg(value, 2), 0);
            b.set_arg(value, 2, blend);
            None
        }
        Op::Not | Op::Equal | Op::NotEqual | Op::Select | Op::And | Op::Or => conditions::simplified(b, value),
        _ => None,
    }
}

/// Whether a value is another's bits under a different type.
fn keeps_bits(module: &Module, value: Value) -> bool {
    let op = module.op(value);
    op == Op::Bitcast || op == Op::Convert && module.ty(value).is_int() && module.ty(module.arg(value, 0)).is_int()
}

fn cast(b: &mut Builder, value: Value, mut source: Value) -> Option<Value> {
    let ty = b.ty(value);
    if keeps_bits(b, value) && keeps_bits(b, source) && !b[source].name.is_some() {
        source = b.arg(source, 0);
        let between_integers = ty.is_int() && b.ty(source).is_int();
        b.redefine(value, if between_integers { Op::Convert } else { Op::Bitcast }, &[source]);
    }
    (b.ty(source) == ty).then_some(source)
}
