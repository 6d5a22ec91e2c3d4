//! Casts and converts halves that are held as their bits.
//!
//! Vulkan lets `OpFConvert` flush a subnormal, as WGSL lets `unpack2x16float`. Nothing else touches the bits.

use super::{Operand, Retyper, bitcast, lanewise};
use spv2wgsl_ir::{Builder, Op, Result, Scalar, Type, Value, Values};

pub(super) fn is_half(ty: Type) -> bool {
    ty.scalar() == Some(Scalar::F16)
}

/// The two halves in a word, as floats.
pub(super) fn unpack(b: &mut Builder, word: Value) -> Value {
    b.emit(Op::Unpack2x16Float, Type::VEC2F, &[word])
}

impl Retyper {
    pub(super) fn cast_halves(&mut self, b: &mut Builder, cast: Value, source: Operand, ty: Type, held: Type) -> Value {
        if source.scalar() == Scalar::U32 {
            self.packed.insert(cast, source.value);
        }
        let as_bits = |ty: Type| if is_half(ty) { ty.with_scalar(Scalar::U16) } else { ty };
        bitcast(b, Operand { ty: as_bits(source.ty), ..source }, as_bits(ty), held)
    }

    /// Converts by way of `f32`, which holds every half, and every integer that does not overflow one. A double is
    /// rounded twice, and still ends at one of the two halves beside it, which is all that Vulkan asks.
    pub(super) fn convert_halves(&self, b: &mut Builder, op: Op, source: Operand, ty: Type) -> Result<Value> {
        let singles = ty.with_scalar(Scalar::F32);
        let value = match source.scalar() {
            Scalar::F16 => self.widen(b, source),
            Scalar::F32 => source.value,
            _ => lanewise(b, op, singles, &[source])?,
        };
        match ty.scalar() {
            Some(Scalar::F16) => Ok(b.emit_folded(Op::HalfBits, ty.with_scalar(Scalar::U32), &[value])),
            Some(Scalar::F32) => Ok(value),
            _ => lanewise(b, op, ty, &[Operand { value, ty: singles }]),
        }
    }

    fn widen(&self, b: &mut Builder, halves: Operand) -> Value {
        let (source, per_word) = self.packed.get(&halves.value).map_or((halves.value, 1), |&words| (words, 2));
        let parts = (0..halves.ty.lanes() / per_word).map(|index| {
            let word = b.part(source, index);
            let pair = unpack(b, word);
            if per_word == 2 { pair } else { b.part(pair, 0) }
        });
        let parts: Values = parts.collect();
        b.construct(halves.ty.with_scalar(Scalar::F32), &parts)
    }
}
