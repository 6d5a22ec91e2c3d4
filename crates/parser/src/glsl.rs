//! The `GLSL.std.450` instructions.

use crate::Parser;
use crate::binary::{self, known};
use crate::ids::Definition;
use crate::instructions::wrong_types;
use crate::opcodes::{ANY, FLOAT, INT};
use spirv::GlslStd450Op as Glsl;
use spv2wgsl_ir::{Member, Op, Result, Struct, Type, Value, untranslated};

impl Parser<'_> {
    pub(crate) fn extended(&mut self, ty: Type, operands: &[u32]) -> Result<Value> {
        let ([set, number], operands) = binary::split(operands)?;
        if self.ids.get(set) != Definition::GlslSet {
            return Err(self.unusable(set, "an instruction set"));
        }
        let (op, class) = match known(Glsl::from_u32, number, "GLSL.std.450 instruction")? {
            Glsl::Round | Glsl::RoundEven => (Op::Round, ANY),
            Glsl::Trunc => (Op::Trunc, ANY),
            Glsl::FAbs => (Op::Abs, FLOAT),
            Glsl::SAbs => (Op::Abs, INT),
            Glsl::FSign => (Op::Sign, FLOAT),
            Glsl::SSign => (Op::Sign, INT),
            Glsl::Floor => (Op::Floor, ANY),
            Glsl::Ceil => (Op::Ceil, ANY),
            Glsl::Fract => (Op::Fract, ANY),
            Glsl::Radians => (Op::Radians, ANY),
            Glsl::Degrees => (Op::Degrees, ANY),
            Glsl::Sin => (Op::Sin, ANY),
            Glsl::Cos => (Op::Cos, ANY),
            Glsl::Tan => (Op::Tan, ANY),
            Glsl::Asin => (Op::Asin, ANY),
            Glsl::Acos => (Op::Acos, ANY),
            Glsl::Atan => (Op::Atan, ANY),
            Glsl::Sinh => (Op::Sinh, ANY),
            Glsl::Cosh => (Op::Cosh, ANY),
            Glsl::Tanh => (Op::Tanh, ANY),
            Glsl::Asinh => (Op::Asinh, ANY),
            Glsl::Acosh => (Op::Acosh, ANY),
            Glsl::Atanh => (Op::Atanh, ANY),
            Glsl::Atan2 => (Op::Atan2, ANY),
            Glsl::Pow => (Op::Pow, ANY),
            Glsl::Exp => (Op::Exp, ANY),
            Glsl::Log => (Op::Log, ANY),
            Glsl::Exp2 => (Op::Exp2, ANY),
            Glsl::Log2 => (Op::Log2, ANY),
            Glsl::Sqrt => (Op::Sqrt, ANY),
            Glsl::InverseSqrt => (Op::InverseSqrt, ANY),
            Glsl::Determinant => (Op::Determinant, ANY),
            Glsl::MatrixInverse => (Op::Inverse, ANY),
            Glsl::ModfStruct => (Op::ModfStruct, ANY),
            Glsl::FrexpStruct => (Op::FrexpStruct, ANY),
            Glsl::FMin => (Op::Min, FLOAT),
            Glsl::UMin => (Op::UMin, ANY),
            Glsl::SMin => (Op::SMin, ANY),
            Glsl::FMax => (Op::Max, FLOAT),
            Glsl::UMax => (Op::UMax, ANY),
            Glsl::SMax => (Op::SMax, ANY),
            Glsl::FClamp => (Op::Clamp, FLOAT),
            Glsl::UClamp => (Op::UClamp, ANY),
            Glsl::SClamp => (Op::SClamp, ANY),
            Glsl::NMin => (Op::NMin, ANY),
            Glsl::NMax => (Op::NMax, ANY),
            Glsl::NClamp => (Op::NClamp, ANY),
            Glsl::FMix => (Op::Mix, ANY),
            Glsl::Step => (Op::Step, ANY),
            Glsl::SmoothStep => (Op::SmoothStep, ANY),
            Glsl::Fma => (Op::Fma, ANY),
            Glsl::Ldexp => (Op::Ldexp, ANY),
            Glsl::PackSnorm4x8 => (Op::Pack4x8Snorm, ANY),
            Glsl::PackUnorm4x8 => (Op::Pack4x8Unorm, ANY),
            Glsl::PackSnorm2x16 => (Op::Pack2x16Snorm, ANY),
            Glsl::PackUnorm2x16 => (Op::Pack2x16Unorm, ANY),
            Glsl::PackHalf2x16 => (Op::Pack2x16Float, ANY),
            Glsl::UnpackSnorm2x16 => (Op::Unpack2x16Snorm, ANY),
            Glsl::UnpackUnorm2x16 => (Op::Unpack2x16Unorm, ANY),
            Glsl::UnpackHalf2x16 => (Op::Unpack2x16Float, ANY),
            Glsl::UnpackSnorm4x8 => (Op::Unpack4x8Snorm, ANY),
            Glsl::UnpackUnorm4x8 => (Op::Unpack4x8Unorm, ANY),
            Glsl::Length => (Op::Length, ANY),
            Glsl::Distance => (Op::Distance, ANY),
            Glsl::Cross => (Op::Cross, ANY),
            Glsl::Normalize => (Op::Normalize, ANY),
            Glsl::FaceForward => (Op::FaceForward, ANY),
            Glsl::Reflect => (Op::Reflect, ANY),
            Glsl::Refract => (Op::Refract, ANY),
            Glsl::FindILsb => (Op::FirstTrailingBit, ANY),
            Glsl::FindSMsb => (Op::FindSMsb, ANY),
            Glsl::FindUMsb => (Op::FindUMsb, ANY),
            Glsl::Modf => return self.split_through_pointer(Op::ModfStruct, ty, operands),
            Glsl::Frexp => return self.split_through_pointer(Op::FrexpStruct, ty, operands),
            Glsl::InterpolateAtCentroid => return self.interpolate(Op::InterpolateAtCentroid, ty, operands),
            Glsl::InterpolateAtSample => return self.interpolate(Op::InterpolateAtSample, ty, operands),
            Glsl::InterpolateAtOffset => return self.interpolate(Op::InterpolateAtOffset, ty, operands),
            Glsl::PackDouble2x32 if ty.is_double() => (Op::Bitcast, INT),
            Glsl::UnpackDouble2x32 if ty.is_int() => (Op::Bitcast, FLOAT),
            other => return Err(untranslated(format_args!("GLSL.std.450 {other:?}"))),
        };
        if ty.is_double() && (Glsl::Radians as u32..=Glsl::Log2 as u32).contains(&number) {
            return Err(wrong_types());
        }
        self.simple(op, class, ty, operands)
    }

    /// The input comes as a pointer, and is loaded, so that passes see no new use of a pointer.
    fn interpolate(&mut self, op: Op, ty: Type, operands: &[u32]) -> Result<Value> {
        let ([pointer], place) = binary::split(operands)?;
        let mut args = self.values(place)?;
        args.insert(0, self.emit(Op::Load, ty, &[self.value(pointer)?])?);
        self.emit(op, ty, &args)
    }

    /// The older form of `modf` or `frexp`, which stores its second result.
    fn split_through_pointer(&mut self, op: Op, ty: Type, operands: &[u32]) -> Result<Value> {
        let ([number, pointer], _) = binary::split(operands)?;
        let (number, pointer) = (self.value(number)?, self.pointer(pointer, Type::VOID)?);
        let members = [ty, self.b.pointee(pointer)].map(|ty| Member { ty, ..Member::default() }).to_vec();
        let pair_type = self.b.types.new_struct(Struct { members, ..Struct::default() });
        let pair = self.emit(op, pair_type, &[number])?;
        let second = self.b.part(pair, 1);
        self.emit(Op::Store, Type::VOID, &[pointer, second])?;
        Ok(self.b.part(pair, 0))
    }
}
