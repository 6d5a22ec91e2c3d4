//! What the root computes from overrides, and which of that WGSL can evaluate at module scope.

use rustc_hash::FxHashMap;
use spv2wgsl_ir::{Family, Inst, Module, Op, Table, Type, Value, Values, fold};

/// The constant that each override, and each instruction of the root, is at the overrides' defaults.
pub(super) fn values_at_defaults(module: &mut Module) -> FxHashMap<Value, Value> {
    let mut defaults: FxHashMap<Value, Value> =
        module.overrides.iter().map(|constant| (constant.value, constant.default)).collect();
    for value in module[module.root].insts.clone() {
        let Inst { op, ty, immediate, .. } = module[value];
        let args: Values = module.args(value).iter().map(|arg| *defaults.get(arg).unwrap_or(arg)).collect();
        defaults.extend(fold(module, op, ty, &args, immediate).map(|default| (value, default)));
    }
    defaults
}

/// The instructions of the root that are, or depend on, more than plain integer arithmetic.
///
/// WGSL rejects a pipeline over a zero divisor, a shift count that is too large, and bits that are shifted out. Such a
/// size is useless in SPIR-V too, unless a selection discards it, or a mask what has overflowed, or the defaults
/// themselves overflow.
pub(super) fn unfit_for_root(module: &mut Module) -> Table<Value, bool> {
    use Op::{
        Add, And, Mul, Not, Or, SDiv, SRem, Select, ShiftLeft, ShiftRightArithmetic, ShiftRightLogical, Sub, UDiv,
        UMod, Xor,
    };
    let defaults = values_at_defaults(module);
    let [mut is_unfit, mut may_be_undefined, mut may_overflow]: [Table<Value, bool>; 3] = Default::default();
    for &value in &module[module.root].insts {
        let (op, second) = (module.op(value), module.index(module[value].second()));
        let divides = matches!(op, SDiv | UDiv | SRem | UMod);
        let shifts = matches!(op, ShiftLeft | ShiftRightLogical | ShiftRightArithmetic);
        let [takes_undefined, takes_overflow] =
            [&may_be_undefined, &may_overflow].map(|marks| module.args(value).iter().any(|&arg| marks[arg]));
        may_be_undefined[value] = takes_undefined || (divides || shifts) && second.is_none();
        may_overflow[value] = takes_overflow || op == ShiftLeft && module.index(module[value].first()) != Some(1);
        let is_fit =
            |&value: &Value| matches!(module.ty(value), Type::I32 | Type::U32 | Type::BOOL) && !is_unfit[value];
        let is_plain = match op {
            Select if takes_undefined => false,
            Select | And | Xor | SRem | UMod | ShiftRightLogical | ShiftRightArithmetic if takes_overflow => false,
            ShiftLeft if loses_bits(module, &defaults, value) => false,
            Add | Sub | Mul | And | Or | Xor | Not | Select => true,
            _ if divides => second != Some(0),
            _ if shifts => second.is_none_or(|count| count < 32),
            op => op.family() == Family::Comparison,
        };
        is_unfit[value] = !(is_plain && is_fit(&value) && module.args(value).iter().all(is_fit));
    }
    is_unfit
}

/// Whether a left shift overflows at the defaults. For WGSL a signed one does as soon as its sign changes.
fn loses_bits(module: &Module, defaults: &FxHashMap<Value, Value>, shift: Value) -> bool {
    let at_default = |arg: Value| module.bits(*defaults.get(&arg).unwrap_or(&arg)).map(|bits| bits as u32);
    let (Some(bits), Some(count @ ..32)) = (at_default(module[shift].first()), at_default(module[shift].second()))
    else {
        return false;
    };
    match module.ty(shift).is_signed() {
        true => count >= bits.leading_zeros().max(bits.leading_ones()),
        false => count > bits.leading_zeros(),
    }
}
