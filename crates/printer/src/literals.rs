//! Constants. Every literal has a suffix, so that none has one of WGSL's abstract types.

use crate::names::Kind;
use crate::printer::Printer;
use spv2wgsl_ir::{Scalar, Value, write_float};
use std::fmt::Write;

/// A large number that is not round is nearly always a mask, which reads better in hexadecimal.
fn is_mask(bits: u64) -> bool {
    bits > 0xffff && !bits.is_multiple_of(1000)
}

impl Printer<'_> {
    /// Whether a constant is printed with a leading minus.
    pub(crate) fn is_negative(&self, constant: Value) -> bool {
        let scalar = self.module.ty(constant).scalar().filter(|scalar| scalar.is_signed() || scalar.is_float());
        scalar.zip(self.module.bits(constant)).is_some_and(|(scalar, bits)| scalar.sign_extend(bits) < 0)
    }

    pub(crate) fn scalar_constant(&mut self, constant: Value) {
        let all_bits = self.module.bits(constant).unwrap_or(0);
        let bits = all_bits as u32;
        match self.module.ty(constant).scalar().unwrap_or(Scalar::Bool) {
            Scalar::Bool => self.push(if bits != 0 { "true" } else { "false" }),
            // As a literal, the minus would apply to a number that is out of range.
            Scalar::I32 if bits as i32 == i32::MIN => self.push("i32(-2147483648)"),
            Scalar::I32 => {
                self.push(itoa::Buffer::new().format(bits as i32));
                self.push("i");
            }
            Scalar::U32 if is_mask(all_bits) => _ = write!(self.out, "{bits:#x}u"),
            Scalar::U32 => {
                self.push_number(bits);
                self.push("u");
            }
            scalar if scalar.is_double() || self.module.types.is_native(scalar.into()) => {
                self.nonstandard_constant(scalar, all_bits)
            }
            scalar => {
                write_float(&mut self.out, scalar, all_bits);
                self.suffix(scalar);
            }
        }
    }

    fn nonstandard_constant(&mut self, scalar: Scalar, bits: u64) {
        self.note_scalar(scalar);
        let signed = scalar.sign_extend(bits);
        // Writing to a string cannot fail.
        let _ = match scalar {
            Scalar::I16 => write!(self.out, "i16({signed})"),
            Scalar::U16 => write!(self.out, "u16({bits})"),
            Scalar::I64 if signed == i64::MIN => write!(self.out, "i64({} - 1)", signed + 1),
            Scalar::I64 => write!(self.out, "{signed}li"),
            Scalar::U64 if is_mask(bits) => write!(self.out, "{bits:#x}lu"),
            Scalar::U64 => write!(self.out, "{bits}lu"),
            _ => {
                write_float(&mut self.out, scalar, bits);
                self.out.write_str("lf")
            }
        };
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
