//! Refuses the ray flags that naga does not pass on to Metal.
//!
//! They cannot be emulated: a shader can drop only a triangle that is not opaque, and once it forces them all to be so,
//! nothing tells it which were.

use crate::Context;
use spirv::RayFlags;
use spv2wgsl_ir::analysis::Constancy;
use spv2wgsl_ir::{Builder, Immediate, Module, Op, OpSet, Table, Value, lossy};
use spv2wgsl_types::Allowance;

const CULLING: RayFlags = RayFlags::CULL_BACK_FACING_TRIANGLES_KHR
    .union(RayFlags::CULL_FRONT_FACING_TRIANGLES_KHR)
    .union(RayFlags::SKIP_TRIANGLES_KHR)
    .union(RayFlags::SKIP_AAB_BS_KHR);

pub(super) fn check(b: &mut Builder, context: Context<'_>) {
    if context.options.allow.contains(&Allowance::RayCulling) {
        return;
    }
    let (constancy, mut is_seen, mut culled_at) = (Constancy::of(b), Table::default(), None);
    b.walk_functions(&OpSet::of(&[Op::RayQuery]), |value, inst| {
        let starts = inst.immediate == Immediate::RayQuery(spirv::Op::RayQueryInitializeKHR);
        if starts && culled_at.is_none() && may_cull(b, &constancy, b.arg(value, 2), &mut is_seen) {
            culled_at = Some(inst.origin);
        }
    });
    if let Some(origin) = culled_at {
        let error = lossy("ray flags that may cull by facing or by kind of geometry, on Metal", Allowance::RayCulling);
        b.refuse(error.with_help("allow `ray-culling` if the device is one of Vulkan or Direct3D").at(origin));
    }
}

/// `is_seen` has the values that are known not to cull, or are being looked at.
fn may_cull(module: &Module, constancy: &Constancy<'_>, flags: Value, is_seen: &mut Table<Value, bool>) -> bool {
    let mut pending = vec![flags];
    while let Some(part) = pending.pop() {
        let mut is_harmless = |origin: Value, _: &_| match module.op(origin) {
            Op::Or | Op::Bitcast => {
                pending.extend(module.args(origin));
                true
            }
            op => op == Op::Zero || module.index(origin).is_some_and(|bits| bits & CULLING.bits() == 0),
        };
        if !std::mem::replace(&mut is_seen[part], true) && !constancy.all_origins(part, &mut is_harmless) {
            return true;
        }
    }
    false
}
