//! Undoes what compilers, and the passes before this one, spell out: pairs of casts, vectors taken
//! apart and put together, constant arithmetic, and branches that only choose a value.
//!
//! ```text
//! construct (access %v, 2u), (access %v, 0u)          swizzle %v, zx
//! ```
//!
//! Every rule is exact. None looks through a named value, so that the name stays in use.

mod composites;
pub(super) mod conditions;
pub(super) mod loads;
mod stores;
pub(super) mod vectors;

pub(super) use stores::LaneStores;

use crate::common::lanes::shape;
use spv2wgsl_ir::{Builder, Inst, Module, Op, Type, Value, fold};

fn is_foldable(module: &Module, inst: &Inst) -> bool {
    module.is_constant(inst.first()) && (!inst.second().is_some() || module.is_constant(inst.second()))
}

/// A part of a composite, taken from where the composite got it if that is known.
pub(super) fn part_of(b: &mut Builder, whole: Value, index: Value) -> Value {
    composites::access(b, whole, index).unwrap_or_else(|| b.access(whole, index))
}

/// A composite of these parts, in the shortest way.
pub(super) fn constructed(b: &mut Builder, ty: Type, parts: &[Value]) -> Value {
    let built = b.emit_folded(Op::Construct, ty, parts);
    if b.is_constant(built) { built } else { composites::construct(b, built).unwrap_or(built) }
}

/// A simpler value than this one, if there is one. It may also change the instruction in place.
pub(super) fn simplified(b: &mut Builder, value: Value) -> Option<Value> {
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
        Op::Construct if !y.is_some() && b.ty(x) == ty => Some(x),
        Op::Construct => composites::construct(b, value).or_else(|| loads::loaded_lanes(b, value)),
        Op::Swizzle => composites::swizzle(b, value),
        Op::Product => composites::product(b, ty, x, y),
        Op::Transpose if shape(b, x) == Op::Transpose => Some(b.arg(x, 0)),
        Op::Let if !name.is_some() => Some(x),
        Op::Convert | Op::Bitcast => cast(b, value, x),
        Op::Add | Op::Or | Op::Xor if ty.is_int() && b.is_zero(x) => Some(y),
        Op::Add | Op::Sub | Op::Or | Op::Xor | Op::ShiftLeft | Op::ShiftRight if ty.is_int() && b.is_zero(y) => Some(x),
        Op::Add | Op::Sub => {
            drop_negation(b, value);
            None
        }
        Op::Mul | Op::Div if ty.is_int() && b.bits(y) == Some(1) => Some(x),
        Op::Mul if ty.is_int() && b.bits(x) == Some(1) => Some(y),
        // WGSL takes a scalar for all the lanes of a blend factor or a condition.
        Op::Mix | Op::Select if shape(b, b.arg(value, 2)) == Op::Construct && b.args(b.arg(value, 2)).len() == 1 => {
            let simpler = (op == Op::Select).then(|| conditions::simplified(b, value)).flatten();
            let scalar = b.arg(b.arg(value, 2), 0);
            b.set_arg(value, 2, scalar);
            simpler
        }
        Op::Not | Op::Equal | Op::NotEqual | Op::Select | Op::And | Op::Or => conditions::simplified(b, value),
        _ => None,
    }
}

/// Turns `x + -y` and `-y + x` into `x - y`, and `x - -y` into `x + y`. IEEE 754 defines them to be the same.
fn drop_negation(b: &mut Builder, value: Value) {
    let (op, x, y) = (b.op(value), b[value].first(), b[value].second());
    if let Some(y) = without_minus(b, y) {
        b.redefine(value, if op == Op::Add { Op::Sub } else { Op::Add }, &[x, y]);
    } else if op == Op::Add && shape(b, x) == Op::Negate {
        let x = b[x].first();
        b.redefine(value, Op::Sub, &[y, x]);
    }
}

/// The opposite of a negation or of a negative constant. Compilers write `u - 1u` as `u + 0xffffffffu`.
fn without_minus(b: &mut Builder, value: Value) -> Option<Value> {
    if !b.is_constant(value) {
        return (shape(b, value) == Op::Negate).then(|| b[value].first());
    }
    let (ty, scalar) = (b.ty(value), b.ty(value).scalar()?);
    let lane = b[value].first().get().unwrap_or(value);
    let bits = b.bits(lane).filter(|_| b.args(value).iter().all(|&other| other == lane))?;
    let opposite =
        if scalar.is_float() { bits ^ 1 << (scalar.bits() - 1) } else { bits.wrapping_neg() & scalar.mask() };
    let is_negative = opposite < bits && (scalar.is_float() || scalar.is_signed() || opposite <= 0xffff);
    (is_negative && !b.is_non_finite(value)).then(|| b.splat(ty, opposite))
}

/// Whether a value is another's bits under a different type.
fn keeps_bits(module: &Module, value: Value) -> bool {
    let inst @ &Inst { op, ty, .. } = &module[value];
    op == Op::Bitcast
        || op == Op::Convert && ty.is_int() && ty.with_sign(false) == module.ty(inst.first()).with_sign(false)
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
