//! Finds whether a module can do without WGSL's `f16`, which many devices lack.

use crate::Context;
use spv2wgsl_ir::{Contains, EntryPoint, Function, Inst, Module, Op, OpSet, Space, Type, Value, limits};
use spv2wgsl_types::Feature;

/// The operations that keep the bits of a half, and those that convert it.
const MOVES: OpSet = {
    use Op::*;
    OpSet::of(&[Var, Let, Construct, Swizzle, Insert, CopyLogical, Select, Bitcast, Convert, SConvert, UConvert])
        .union(OpSet::of(&[Access, AtOffset, Element, Load, Store, ArrayLength]))
};

/// What a module does with its halves.
#[derive(Clone, Copy, Default)]
pub(crate) struct HalfUses {
    /// They must be `f16`: the module computes with them, has them in its interface or as overrides, a variable of
    /// them would be too large with a word for each, or the device has `f16` anyway.
    pub need_f16: bool,
    /// A buffer has them as part of its type.
    pub in_buffers: bool,
}

impl HalfUses {
    pub fn of(module: &Module, context: Context<'_>) -> Self {
        let has_half = |ty: Type| module.types.contains(ty.pointee(), Contains::F16);
        let holds_half = |&value: &Value| has_half(module.ty(value));
        let in_interface =
            |function: Function| has_half(module[function].result) || module.params(function).iter().any(holds_half);
        let need_f16 = context.options.device_has(Feature::ShaderF16)
            || module.overrides.iter().any(|constant| constant.fixed.is_none() && holds_half(&constant.value))
            || module.entry_points.iter().any(|entry| in_interface(entry.function))
            || module.entry_points.iter().flat_map(EntryPoint::attached).any(|variable| holds_half(&variable));
        let outgrows = |pointer: Value| {
            let is_variable = module.space(pointer).is_some_and(|space| !space.is_buffer());
            is_variable && module.types.held_bytes(module.pointee(pointer)) > limits::VALUE_BYTES
        };
        let mut uses = Self { need_f16, in_buffers: false };
        module.visit_functions(|_, inst @ &Inst { op, ty, .. }| {
            if has_half(ty) || module.operands(inst).iter().any(holds_half) {
                uses.need_f16 |= !MOVES.has(op) && !op.is_control_flow() || outgrows(inst.first());
                uses.in_buffers |= module.space(inst.first()).is_some_and(Space::is_buffer);
            }
        });
        uses
    }
}
