//! Constants. Every literal has a suffix, so that none is abstract.

use super::Printer;
use crate::names::Kind;
use spv2wgsl_ir::*;
use std::fmt::Write;

/// Digits that both compilers read back as exactly this float.
pub(crate) fn push_float(out: &mut impl Write, number: f32, is_half: bool) {
    let (magnitude, exact) = (number.abs(), f64::from(number));
    // Writing to a string cannot fail.
    let _ = if magnitude < 1e7 && (magnitude as u32) as f32 == magnitude {
        let sign = if number.is_sign_negative() { out.write_char('-') } else { Ok(()) };
        sign.and_then(|()| out.write_str(itoa::Buffer::new().format(magnitude as u32)))
    } else if is_half {
        // Dawn truncates a literal to f16, so it must not fall short.
        write!(out, "{exact}")
    } else if (1e-5..1e7).contains(&magnitude) {
        write!(out, "{number}")
    } else if (1e-20..1e38).contains(&magnitude) {
        write!(out, "{number:e}")
    } else {
        // Dawn reads a literal as a double first. Out here, the shortest digits of a few floats then
        // round to a neighbour, or exceed the largest.
        write!(out, "{exact:e}")
    };
}

impl Printer<'_> {
    /// Whether a constant is printed with a leading minus.
    pub(super) fn is_negative(&self, constant: Value) -> bool {
        let inst = &self.module[constant];
        inst.op == Op::Constant
            && inst.ty != Type::U32
            && inst.ty.scalar().is_some_and(|scalar| inst.imm >> (scalar.bits().min(32) - 1) != 0)
    }

    pub(super) fn scalar_constant(&mut self, constant: Value) {
        let Inst { ty, imm: bits, .. } = self.module[constant];
        match ty.scalar().unwrap_or(Scalar::Bool) {
            Scalar::Bool => self.push(if bits != 0 { "true" } else { "false" }),
            // As a literal, the minus would apply to a number that is out of range.
            Scalar::I32 if bits as i32 == i32::MIN => self.push("i32(-2147483648)"),
            Scalar::I32 => {
                self.out.push_first(b"-", usize::from((bits as i32) < 0));
                self.push_number((bits as i32).unsigned_abs());
                self.push("i");
            }
            // A large one is nearly always a mask.
            Scalar::U32 if bits > 0xffff && !bits.is_multiple_of(1000) => _ = write!(self.out, "{bits:#x}u"),
            Scalar::U32 => {
                self.push_number(bits);
                self.push("u");
            }
            scalar => {
                self.note_scalar(scalar);
                push_float(&mut self.out, scalar.decode_float(bits.into()), scalar == Scalar::F16);
                self.out.push_ascii(if scalar == Scalar::F16 { *b"h" } else { *b"f" });
            }
        }
    }

    /// The one value in every lane of a vector constant.
    pub(super) fn splatted(&self, constant: Value) -> Option<Value> {
        let parts = self.module.args(constant);
        (self.module.ty(constant).lanes() > 1 && parts.iter().all(|&part| part == parts[0])).then(|| parts[0])
    }

    pub(super) fn composite_constant(&mut self, constant: Value) {
        let (module, ty) = (self.module, self.module.ty(constant));
        let parts = module.args(constant);
        if let Some(lane) = self.splatted(constant) {
            return self.constructor(ty, &[lane]);
        }
        // A large one is written out once where it is used, and once more for all its other uses.
        let small = ty.is_numeric() || parts.len() <= 4 && parts.iter().all(|&part| module.ty(part).lanes() > 0);
        if small || !std::mem::replace(&mut self.printed_constants[constant], true) {
            return self.constructor(ty, parts);
        }
        let name = self.declare(constant, Kind::Global, "constant");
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
