//! Instructions with an integer of a native width, which stay as they are if every back end of naga gets them right.
//!
//! ```text
//! %r:u64 = add %a, %b                  %r:u64 = add %a, %b
//! %r:u64 = reverseBits %a              %r:u64 = the two words of %a, reversed and joined again
//! %r:u16 = add %a, %b                  %r:u16 = convert (add (convert %a), (convert %b))
//! ```
//!
//! | Emulated | Since |
//! |---|---|
//! | Bit counts, searches, fields and reversal | Vulkan has them only for 32 bits |
//! | Arithmetic on a 16-bit scalar | Metal promotes it to 32 bits, and naga does not cut the result |
//! | A conversion from a float to 16 bits | naga has none for Metal |
//! | `sign`, `abs`, and shifts of 16 bits | HLSL gives them another type, or need not wrap |
//! | A bit cast to another number of lanes | naga has none |
//! | Indices, selectors and the operands of images | WGSL wants 32 bits |

use super::wide::WIDE;
use super::{Operand, Retyper, in_words, is_wide, lanewise};
use spv2wgsl_ir::{Builder, Family, ImageOperands, Op, OpSet, Result, Scalar, Sign, Type, Value, Values};

impl Retyper {
    /// The result of an instruction of type `ty`, or `None` if the instruction can stay.
    pub(super) fn with_native(
        &mut self,
        b: &mut Builder,
        value: Value,
        ty: Type,
        args: &mut [Operand],
    ) -> Result<Option<Value>> {
        let op = b.op(value);
        let emulated = match op {
            Op::Access => &mut args[1..],
            _ if moves_wide_texel(b, value) => return Ok(None),
            Op::Bitcast if ty.lanes() == args[0].ty.lanes() && !ty.is_half() && !args[0].ty.is_half() => {
                return Ok(None);
            }
            _ if op.is_lanewise() && self.can_keep(b, op, ty, args[0].ty) => return keep(b, op, ty, args).map(Some),
            _ if op.is_lanewise() || matches!(op, Op::Bitcast | Op::Switch) || OpSet::IMAGE.has(op) => &mut *args,
            _ => return Ok(None),
        };
        emulated.iter_mut().for_each(|arg| arg.value = to_words(b, arg.value));
        b.set_args(value, &args.iter().map(|arg| arg.value).collect::<Values>());
        let held = if b.types.is_native(ty) { in_words(b, ty) } else { b.ty(value) };
        Ok(self.emulate(b, value, ty, held, args)?.map(|result| from_words(b, result, ty)))
    }

    fn can_keep(&self, b: &Builder, op: Op, ty: Type, first: Type) -> bool {
        use Op::*;
        match plain(op) {
            Convert if first.is_float() && !is_wide(ty) => false,
            Convert => !b.types.contains(first, self.emulated) && !b.types.contains(ty, self.emulated),
            _ if !b.types.is_native(first) => false,
            Min | Max | Clamp => true,
            Add | Sub | Mul | Negate | And | Or | Xor | Complement => is_wide(ty) || ty.lanes() > 1,
            Div | Rem | SMod | ShiftLeft | ShiftRight => is_wide(ty),
            other => other.family() == Family::Comparison,
        }
    }
}

/// Whether it is an access to a texture of 64-bit integers, at coordinates that WGSL takes.
fn moves_wide_texel(b: &Builder, value: Value) -> bool {
    let is_access = matches!(b.op(value), Op::ImageRead | Op::ImageWrite | Op::ImageAtomic);
    let operands = ImageOperands::from_args(b.args(value));
    is_access
        && b.types.as_texture(b.ty(operands.image)).is_some_and(|texture| texture.channel() == Scalar::U64)
        && [operands.coords, operands.offset].iter().all(|&operand| !b.types.is_native(b.ty(operand)))
}

/// What an operation becomes once its operands have the right sign.
fn plain(op: Op) -> Op {
    if let Sign::Signed(plain) | Sign::Unsigned(plain) = op.sign() { plain } else { op }
}

/// Repeats an operation on native integers, in a form that is safe in every back end.
fn keep(b: &mut Builder, op: Op, ty: Type, args: &[Operand]) -> Result<Value> {
    let mut values: Values = args.iter().map(|arg| arg.value).collect();
    Ok(match plain(op) {
        // naga's SPIR-V extends by the sign of the result, so the width and the sign must change in separate steps.
        Op::Convert if op == Op::Convert && ty.is_int() && args[0].ty.is_int() => {
            b.emit(if args[0].ty.is_signed() { Op::SConvert } else { Op::UConvert }, ty, &values)
        }
        // naga's HLSL makes only 32-bit signed integers wrap.
        Op::Add | Op::Sub | Op::Mul | Op::Negate => {
            if op == Op::Negate {
                values.insert(0, b.zero(ty));
            }
            let result = b.emit(if op == Op::Negate { Op::Sub } else { op }, ty.with_sign(false), &values);
            b.cast_sign(result, ty.is_signed())
        }
        Op::ShiftLeft | Op::ShiftRight => {
            let (count, words) = (args[1], ty.with_scalar(Scalar::U32));
            values[1] = if b.types.is_native(count.ty) {
                b.emit_folded(Op::UConvert, words, &[count.value])
            } else {
                lanewise(b, Op::UConvert, words, &[count])?
            };
            b.emit(op, ty, &values)
        }
        _ => b.emit(op, ty, &values),
    })
}

/// A native integer as it would be held if it were emulated. Any other value is returned as it is.
pub(super) fn to_words(b: &mut Builder, value: Value) -> Value {
    let ty = b.ty(value);
    if !b.types.is_native(ty) {
        return value;
    }
    let held = in_words(b, ty);
    if !is_wide(ty) {
        return b.emit_folded(Op::Convert, held, &[value]);
    }
    let bits = b.cast_sign(value, false);
    let words = [bits, b.binary_with(Op::ShiftRight, bits, 32)].map(|word| b.convert(word, Scalar::U32));
    let lanes = (0..ty.lanes()).map(|lane| {
        let pair = words.map(|word| b.part(word, lane));
        b.construct(WIDE, &pair)
    });
    let lanes: Values = lanes.collect();
    b.construct(held, &lanes)
}

/// The reverse of [`to_words`], for a value that stands for a `ty`.
pub(super) fn from_words(b: &mut Builder, value: Value, ty: Type) -> Value {
    if !b.types.is_native(ty) {
        return value;
    } else if !is_wide(ty) {
        return b.emit_folded(Op::Convert, ty, &[value]);
    }
    let pairs: Values = (0..ty.lanes()).map(|lane| Operand { value, ty }.lane(b, lane).value).collect();
    let [low, high] = [0, 1].map(|word| {
        let lanes: Values = pairs.iter().map(|&pair| b.part(pair, word)).collect();
        let words = b.construct(ty.with_scalar(Scalar::U32), &lanes);
        b.convert(words, Scalar::U64)
    });
    let upper = b.binary_with(Op::ShiftLeft, high, 32);
    let bits = b.binary(Op::Or, upper, low);
    b.cast_sign(bits, ty.is_signed())
}
