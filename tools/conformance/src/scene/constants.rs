//! Values for specialization constants.

use super::Builder;
use crate::job::{Bytes, Constant};
use crate::module::SpecConstant;
use crate::number::Class;

impl Builder<'_> {
    pub(super) fn add_constants(&mut self) {
        let subject = self.subject;
        for &constant in &subject.module.spec_constants {
            if self.scene.constants.iter().any(|known| known.id == constant.id) {
                continue;
            }
            let SpecConstant { id, number, .. } = constant;
            let fixed = subject.reflection.overrides.iter().any(|known| known.id == id && known.fixed.is_some());
            let given = fixed || subject.test.constants.is_some();
            let bits = if given { constant.bits } else { number.bits_of(self.specialization(constant)) };
            let bytes = Bytes(bits.to_le_bytes()[..number.bytes].to_vec());
            let value = Some(number.value_of(bits)).filter(|value| value.is_finite());
            // A constant that is infinite or NaN keeps its default: no pipeline can say so.
            self.scene.constants.extend(value.map(|value| Constant { id, bytes, value }));
        }
    }

    /// Sizes grow and counts shrink, so that indices stay in range.
    fn specialization(&mut self, constant: SpecConstant) -> f64 {
        let default = constant.number.value_of(constant.bits);
        if constant.boolean {
            self.random.bool().into()
        } else if constant.number.class == Class::Float {
            let scale = if default == 0.0 || !default.is_finite() { 1.0 } else { default };
            scale * f64::from(self.float().abs())
        } else if self.subject.uses.sizes.contains(&constant.result) {
            if default < 32.0 { default + 1.0 } else { default }
        } else if default >= 2.0 {
            self.random.u32(1..=default.min(8.0) as u32).into()
        } else {
            self.random.u32(0..=2).into()
        }
    }
}
