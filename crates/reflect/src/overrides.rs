//! The specialization constants.

use crate::source_name;
use spv2wgsl_ir::{self as ir, Module, Scalar};
use spv2wgsl_types::{ConstantValue, Override};

pub(crate) fn describe_all(module: &Module) -> Vec<Override> {
    let describe = |constant: &ir::Override| {
        let (scalar, bits) = (module.ty(constant.default).scalar()?, module.bits(constant.default)?);
        let value: ConstantValue = match scalar {
            _ if scalar.is_float() => scalar.decode_float(bits).into(),
            Scalar::I64 => (bits as i64).into(),
            Scalar::U64 => bits.into(),
            _ if scalar.is_signed() => (scalar.sign_extend(bits) as f64).into(),
            _ => (bits as f64).into(),
        };
        let &ir::Override { id, name, fixed, required, .. } = constant;
        let value = Some(value).filter(|value| value.to_f64().is_finite());
        Some(Override { id, source_name: source_name(module, name), scalar: scalar.wgsl(), value, fixed, required })
    };
    module.overrides.iter().filter_map(describe).collect()
}
