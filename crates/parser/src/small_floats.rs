//! `bfloat16`, and the floats of 4 to 8 bits. SPIR-V can only move and convert them, so in the IR each is an unsigned
//! integer with its bits, and each conversion goes by way of `f32`, which holds them all.

use crate::Parser;
use crate::binary::{self, Instruction};
use crate::instructions::wrong_types;
use crate::opcodes::{self, FLOAT, INT};
use spirv::{Decoration, Op as Spv};
use spv2wgsl_ir::{Op, Result, Scalar, Type, Value, Values, unsupported, untranslated};
use std::ops::RangeInclusive;

/// These are of `SPV_EXT_ocp_microscaling_types`, which the `spirv` crate has yet to learn.
pub(crate) const MICROSCALING_CAPABILITIES: RangeInclusive<u32> = 4228..=4232;
pub(crate) const BITCAST_EXTRACT: u16 = 4195;

#[derive(Clone, Copy)]
pub(crate) struct Encoding {
    /// Its `FP Encoding` in SPIR-V.
    number: u32,
    bits: u32,
    decode: Op,
    fields: Option<Fields>,
}

/// A sign, an exponent and a fraction, as in IEEE 754.
#[derive(Clone, Copy)]
struct Fields {
    exponent: u32,
    fraction: u32,
    /// The bits of the largest finite number.
    largest: u32,
}

const BFLOAT16: Encoding = Encoding { decode: Op::DecodeBFloat16, ..Encoding::with_fields(0, 8, 7, 0x7f7f) };

const ENCODINGS: [Encoding; 8] = [
    BFLOAT16,
    Encoding::with_fields(4214, 4, 3, 0x7e),
    Encoding::with_fields(4215, 5, 2, 0x7b),
    Encoding::with_fields(4223, 2, 3, 0x1f),
    Encoding::with_fields(4224, 3, 2, 0x1f),
    Encoding::with_fields(4225, 2, 1, 0x7),
    Encoding { number: 4226, bits: 8, decode: Op::DecodeE8M0, fields: None },
    Encoding { number: 4227, bits: 8, decode: Op::DecodeMxInt8, fields: None },
];

impl Encoding {
    const fn with_fields(number: u32, exponent: u32, fraction: u32, largest: u32) -> Self {
        let fields = Some(Fields { exponent, fraction, largest });
        Self { number, bits: 1 + exponent + fraction, decode: Op::DecodeFloat, fields }
    }
}

impl Parser<'_> {
    /// The type that holds a float with these operands of `OpTypeFloat`.
    pub(crate) fn small_float_type(&mut self, id: u32, bits: u32, number: u32) -> Result<Type> {
        let index = ENCODINGS.iter().position(|encoding| (encoding.bits, encoding.number) == (bits, number));
        let index = index.ok_or_else(|| unsupported(format_args!("{bits}-bit floats in the encoding {number}")))?;
        self.encodings.insert(id, index as u32);
        Ok(if bits > 8 { Scalar::U16 } else { Scalar::U8 }.into())
    }

    /// Notes that `id` is made of small floats, if the type `type_id` is.
    pub(crate) fn inherit_encoding(&mut self, type_id: u32, id: u32) {
        if let Some(&index) = self.encodings.get(&type_id) {
            self.encodings.insert(id, index);
        }
    }

    fn encoding(&self, id: u32) -> Option<Encoding> {
        self.encodings.get(&id).map(|&index| ENCODINGS[index as usize])
    }

    /// An instruction, if it does more with small floats than an integer of their bits would do.
    pub(crate) fn small_float(&mut self, op: Spv, [type_id, id]: [u32; 2], operands: &[u32]) -> Result<Option<Value>> {
        use Spv::{Bitcast, ConvertFToS, ConvertFToU, ConvertSToF, ConvertUToF, Dot, FConvert};
        if !matches!(op, Bitcast | Dot | FConvert | ConvertFToS | ConvertFToU | ConvertSToF | ConvertUToF) {
            return Ok(None);
        }
        let ([first], rest) = binary::split(operands)?;
        let (from, to, ty) = (self.encoding(first), self.encoding(type_id), self.ty(type_id)?);
        if from.or(to).is_none() {
            return Ok(None);
        } else if self.scope.depth == 0 {
            return Err(specialized());
        } else if op == Bitcast {
            return self.recast(self.value(first)?, [from, to], ty).map(Some);
        }
        let mut args = Values::new();
        for &operand in std::iter::once(&first).chain(rest) {
            args.push(self.decoded(operand)?);
        }
        let (op, class) = opcodes::simple(op as u16).ok_or_else(wrong_types)?;
        let wide = if to.is_some() { ty.with_scalar(Scalar::F32) } else { ty };
        if Some(self.b.ty(args[0]).class()) != class {
            return Err(wrong_types());
        }
        let is_done = class == FLOAT && op != Op::Dot && self.b.ty(args[0]) == wide;
        let result = if is_done { args[0] } else { self.emit(op, wide, &args)? };
        to.map_or(Ok(result), |to| self.encode(result, to, ty, id)).map(Some)
    }

    /// An operand, as `f32` if it is a small float.
    fn decoded(&mut self, id: u32) -> Result<Value> {
        let value = self.value(id)?;
        let Some(Encoding { decode, fields, .. }) = self.encoding(id) else { return Ok(value) };
        let ty = self.b.ty(value);
        let mut args = Values::from_slice(&[self.emit(Op::UConvert, ty.with_scalar(Scalar::U32), &[value])?]);
        if let Some(Fields { exponent, fraction, largest }) = fields.filter(|_| decode == Op::DecodeFloat) {
            args.extend([exponent, fraction, largest].map(|number| self.b.u32(number)));
        }
        self.emit(decode, ty.with_scalar(Scalar::F32), &args)
    }

    /// `id` is that of the result.
    fn encode(&mut self, value: Value, to: Encoding, ty: Type, id: u32) -> Result<Value> {
        let Some(Fields { exponent, fraction, largest }) = to.fields.filter(|_| to.bits >= 8) else {
            return Err(untranslated("a conversion to a microscaling type, which Vulkan forbids"));
        };
        // What follows the largest number is infinity, or NaN in an encoding that has none.
        let saturates = self.decoration(id, Decoration::SaturatedToLargestFloat8NormalConversionEXT).is_some();
        let [exponent, fraction, overflow] =
            [exponent, fraction, largest + u32::from(!saturates)].map(|number| self.b.u32(number));
        let bits = self.emit(Op::EncodeFloat, ty.with_scalar(Scalar::U32), &[value, exponent, fraction, overflow])?;
        self.emit(Op::UConvert, ty, &[bits])
    }

    /// `OpBitcast`. A float of four bits has a byte to itself in the IR, and shares one in what it is cast to or from.
    fn recast(&mut self, value: Value, encodings: [Option<Encoding>; 2], ty: Type) -> Result<Value> {
        let (lanes, mut parts) = (self.b.ty(value).lanes(), Values::new());
        match encodings.map(|encoding| encoding.map_or(8, |encoding| encoding.bits.min(8))) {
            [from, to] if from == to => self.emit(Op::Bitcast, ty, &[value]),
            [4, 8] if lanes.is_multiple_of(2) => {
                for lane in (0..lanes).step_by(2) {
                    let [low, high] = [lane, lane + 1].map(|lane| self.b.part(value, lane));
                    let high = self.b.binary_with(Op::ShiftLeft, high, 4);
                    parts.push(self.b.binary(Op::Or, low, high));
                }
                let bytes = self.b.construct(Type::from(Scalar::U8).with_lanes(lanes / 2), &parts);
                self.emit(Op::Bitcast, ty, &[bytes])
            }
            [8, 4] if ty.lanes().is_multiple_of(2) => {
                let bytes = self.emit(Op::Bitcast, ty.with_lanes(ty.lanes() / 2), &[value])?;
                for lane in 0..ty.lanes() / 2 {
                    let byte = self.b.part(bytes, lane);
                    parts.push(self.b.binary_with(Op::And, byte, 0xf));
                    parts.push(self.b.binary_with(Op::ShiftRightLogical, byte, 4));
                }
                self.emit(Op::Construct, ty, &parts)
            }
            _ => Err(wrong_types()),
        }
    }

    /// `OpBitcastExtractEXT`: the floats whose bits start at an offset in each lane of an integer.
    pub(crate) fn bitcast_extract(&mut self, inst: Instruction<'_>) -> Result {
        let ([type_id, id, base, offset], _) = inst.split()?;
        let (ty, base, offset) = (self.ty(type_id)?, self.value(base)?, self.value(offset)?);
        let (whole, Some(Encoding { bits, .. })) = (self.b.ty(base), self.encoding(type_id)) else {
            return Err(untranslated("OpBitcastExtractEXT to another type than a small float"));
        };
        if Some(whole.class()) != INT {
            return Err(wrong_types());
        }
        let offset = self.emit(Op::UConvert, Type::U32, &[offset])?;
        let offsets = self.b.construct(whole.with_scalar(Scalar::U32), &[offset; 4][..whole.lanes() as usize]);
        let shifted = self.emit(Op::ShiftRightLogical, whole, &[base, offsets])?;
        let narrowed = self.emit(Op::UConvert, ty, &[shifted])?;
        let field = self.b.binary_with(Op::And, narrowed, (1 << bits) - 1);
        self.bind(id, field)
    }
}

/// As an override, a host would set it to a number, and it would take that for bits.
pub(crate) fn specialized() -> spv2wgsl_types::Error {
    untranslated("a specialization constant that is a `bfloat16` or a float of 4 to 8 bits, or is made from one")
}
