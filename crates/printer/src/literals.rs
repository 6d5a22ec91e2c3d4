//! Constants. Every literal has a suffix, so that none has one of WGSL's abstract types.

use crate::names::Kind;
use crate::printer::Printer;
use spv2wgsl_ir::{Scalar, Value, write_float};
use std::fmt::Write;

impl Printer<'_> {
    /// Whether a constant is printed with a leading minus.
    pub(crate) fn is_negative(&self, constant: Value) -> bool {
        let scalar = self.module.ty(constant).scalar().filter(|scalar| scalar.is_signed() || scalar.is_float());
        scalar.zip(self.module.bits(constant)).is_some_and(|(scalar, bits)| scalar.sign_extend(bits) < 0)
    }

    pub(crate) fn scalar_constant(&mut self, constant: Value) {
        let bits = self.module.bits(constant).unwrap_or(0) as u32;
        match self.module.ty(constant).scalar().unwrap_or(Scalar::Bool) {
            Scalar::Bool => self.push(if bits != 0 { "true" } else { "false" }),
            // As a literal, the minus would apply to a number that is out of range.
            Scalar::I32 if bits as i32 == i32::MIN => self.push("i32(-2147483648)"),
            Scalar::I32 => {
                self.push(itoa::Buffer::new().format(bits as i32));
                self.push("i");
            }
            // A large number that is not round is nearly always a mask, which reads better in hexadecimal.
            Scalar::U32 if bits > 0xffff && !bits.is_multiple_of(1000) => _ = write!(self.out, "{bits:#x}u"),
            Scalar::U32 => {
                self.push_number(bits);
                self.push("u");
            }
            scalar => {
                let suffix = self.suffix(scalar);
                write_float(&mut self.out, scalar, bits.into());
                self.out.push(suffix);
            }
        }
    }

    /// The one value in every lane of a vector constant.
    pub(crate) fn splatted(&self, constant: Value) -> Option<Value> {
        let parts = self.module.args(constant);
        (self.module.ty(constant).lanes() > 1 && parts.iter().all(|&part| part == parts[0])).then(|| parts[0])
    }

    pub(crate) fn composite_constant(&mut self, constant: Value) {
        let (module, ty) = (self.module, self.module.ty(constant));
        let parts = module.args(constant);
        if let Some(lane) = self.splatted(constant) {
            return self.constructor(ty, &[lane]);
        }
        // A table is a `const`. Any other large constant is written in place at its first use, and becomes one at its
        // second.
        let is_table = module.types.is_table(ty);
        let small = ty.is_numeric() || parts.len() <= 4 && parts.iter().all(|&part| module.ty(part).lanes() > 0);
        if !is_table && (small || !std::mem::replace(&mut self.printed_constants[constant], true)) {
            return self.constructor(ty, parts);
        }
        let name = self.declare(constant, Kind::Global, if is_table { "table" } else { "constant" });
        self.aside(
            |p| &mut p.constants,
            |p| {
                p.push("const ");
                p.push_identifier(name);
                p.push(" = ");
                p.constructor(ty, parts);
                p.push(";\n\n");
            },
        );

        self.push_identifier(name);
    }
}
