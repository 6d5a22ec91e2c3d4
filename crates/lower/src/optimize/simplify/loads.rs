//! Rules for what was just loaded from memory that only this invocation can write.

use crate::common::lanes::shape;
use spv2wgsl_ir::analysis::Location;
use spv2wgsl_ir::{Builder, Effect, Module, Op, Swizzle, Value};

/// How many instructions back a load is looked for.
const WINDOW: usize = 24;

/// Whether a store writes what its place holds already.
pub(in crate::optimize) fn changes_nothing(b: &mut Builder, store: Value) -> bool {
    let (pointer, value) = (b[store].first(), b[store].second());
    b.op(value) == Op::Load && same_place(b, pointer, b[value].first()) && is_current(b, value)
}

/// Turns `vec3(v.x, v.y, v.z)`, where each lane is loaded alone, into one load.
pub(super) fn loaded_lanes(b: &mut Builder, value: Value) -> Option<Value> {
    let lane_of = |&part: &Value| {
        let pointer = Some(b[part].first()).filter(|&at| shape(b, part) == Op::Load && b.op(at) == Op::Access)?;
        let vector = b[pointer].first();
        Some((vector, b.index(b[pointer].second()).filter(|&lane| lane < b.pointee(vector).lanes())?))
    };
    let (vector, _) = lane_of(&b[value].first())?;
    let (parts, count) = (b.copy_args(value), b.ty(value).lanes());
    let lanes = parts.iter().map_while(lane_of).take_while(|&(of, _)| same_place(b, of, vector)).map(|(_, lane)| lane);
    let picks = (lanes.clone().count() == count as usize).then(|| Swizzle::new(lanes))?;
    parts.iter().all(|&part| is_current(b, part)).then(|| {
        let whole = b.load(vector);
        let is_all = b.ty(whole).lanes() == count && picks == Swizzle::new(0..count);
        if is_all { whole } else { b.swizzle(whole, picks, count) }
    })
}

/// Whether the same load would give the same value at the end of the list in progress.
fn is_current(b: &mut Builder, load: Value) -> bool {
    let location = Location::of(b, b[load].first());
    let Some(age) = b.emitted().iter().rev().take(WINDOW).position(|&value| value == load) else { return false };
    (0..age).all(|back| {
        let since = b.emitted();
        let value = since[since.len() - 1 - back];
        match (b.op(value).effect(), location) {
            (Effect::Construct, _) => false,
            (Effect::Write, Location::Private(_)) if b.op(value) == Op::Call => false,
            (Effect::Write, _) => b.args(value).iter().all(|&arg| Location::of(b, arg) != location),
            _ => true,
        }
    }) && location != Location::Shared
}

pub(super) fn same_place(module: &Module, a: Value, b: Value) -> bool {
    let (x, y) = (&module[a], &module[b]);
    let same_index =
        || x.second() == y.second() || module.index(x.second()).is_some_and(|at| module.index(y.second()) == Some(at));
    a == b || (x.op, y.op) == (Op::Access, Op::Access) && same_index() && same_place(module, x.first(), y.first())
}
