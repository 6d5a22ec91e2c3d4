//! Converts between a texel as its format stores it, and the four channels that a shader sees.

use spv2wgsl_ir::{Builder, Op, Scalar, Swizzle, Type, Value, Values};
use spv2wgsl_types::StorageFormat;

/// What the bits of a channel mean.
#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Unorm,
    Snorm,
    Integer,
    Float,
}

/// Where a channel of less than a word lies.
#[derive(Clone, Copy)]
struct Field {
    word: u32,
    offset: u32,
    width: u32,
}

fn encoding(format: StorageFormat) -> Encoding {
    match format.as_str() {
        name if name.ends_with("unorm") => Encoding::Unorm,
        name if name.ends_with("snorm") => Encoding::Snorm,
        name if name.ends_with("float") => Encoding::Float,
        _ => Encoding::Integer,
    }
}

fn has_whole_words(format: StorageFormat) -> bool {
    format.channel_bits()[0] >= 32
}

fn fields(format: StorageFormat) -> impl Iterator<Item = Field> {
    format.channel_bits().iter().scan(0, |start, &width| {
        let field = Field { word: *start / 32, offset: *start % 32, width };
        *start += width;
        Some(field)
    })
}

/// The type of a decoded channel. A whole word keeps the sign that the shader declares, which its atomics need.
pub(super) fn channel(format: StorageFormat, sampled_type: Scalar) -> Scalar {
    if has_whole_words(format) { sampled_type } else { format.channel_type().into() }
}

/// The type of a texel in its buffer. The `memory` pass sees to it that a store of part of a word leaves the rest.
pub(super) fn stored_type(format: StorageFormat, sampled_type: Scalar) -> Type {
    match format.channel_bits().iter().sum() {
        bits if has_whole_words(format) => Type::vector(sampled_type, bits / sampled_type.bits()),
        8 => Scalar::U8.into(),
        16 => Scalar::U16.into(),
        bits => Type::vector(Scalar::U32, bits / 32),
    }
}

/// WGSL's functions that unpack and pack a word of the format, if it has any, and the channels in such a word.
fn built_in(format: StorageFormat) -> Option<(Op, Option<Op>, u32)> {
    Some(match (encoding(format), format.channel_bits()[0]) {
        (Encoding::Unorm, 8) => (Op::Unpack4x8Unorm, Some(Op::Pack4x8Unorm), 4),
        (Encoding::Snorm, 8) => (Op::Unpack4x8Snorm, Some(Op::Pack4x8Snorm), 4),
        (Encoding::Unorm, 16) => (Op::Unpack2x16Unorm, Some(Op::Pack2x16Unorm), 2),
        (Encoding::Snorm, 16) => (Op::Unpack2x16Snorm, Some(Op::Pack2x16Snorm), 2),
        // `pack2x16float` promises nothing for a float that no finite half is near.
        (Encoding::Float, 16) => (Op::Unpack2x16Float, None, 2),
        _ => return None,
    })
}

/// A constant vector of these numbers.
pub(super) fn lanes_of(b: &mut Builder, scalar: Scalar, numbers: impl IntoIterator<Item = u32>) -> Value {
    let bits = |number: u32| if scalar.is_float() { scalar.encode_float(number.into()) } else { number.into() };
    let lanes: Values = numbers.into_iter().map(|number| b.constant(scalar, bits(number))).collect();
    b.construct(Type::vector(scalar, lanes.len() as u32), &lanes)
}

/// What a texel whose bits are all zero reads as.
pub(super) fn of_zero_bits(b: &mut Builder, format: StorageFormat, channel: Scalar) -> Value {
    lanes_of(b, channel, [0, 0, 0, u32::from(format.channel_bits().len() < 4)])
}

/// The four channels of a stored texel. Those that the format lacks are 0, and 1 for alpha.
pub(super) fn decode(b: &mut Builder, format: StorageFormat, stored: Value) -> Value {
    let mut parts = Values::new();
    if has_whole_words(format) {
        parts.push(stored);
    } else {
        let words = b.convert(stored, Scalar::U32);
        match built_in(format) {
            Some((unpack, _, per_word)) => {
                for index in 0..b.ty(words).lanes() {
                    let word = b.part(words, index);
                    let channels = b.emit(unpack, Type::vector(Scalar::F32, per_word), &[word]);
                    parts.push(b.lanes(channels, 0, per_word.min(format.channel_bits().len() as u32)));
                }
            }
            None => parts.extend(fields(format).map(|field| decode_field(b, format, words, field))),
        }
    }
    let channel = b.ty(parts[0]).scalar().unwrap_or(Scalar::F32);
    parts.extend((format.channel_bits().len()..4).map(|lane| lanes_of(b, channel, [u32::from(lane == 3)])));
    let texel = b.construct(Type::vector(channel, 4), &parts);
    in_other_order(b, format, texel)
}

fn decode_field(b: &mut Builder, format: StorageFormat, words: Value, Field { word, offset, width }: Field) -> Value {
    let word = b.part(words, word);
    let word = b.cast_sign(word, Scalar::from(format.channel_type()).is_signed());
    let args = [word, b.u32(offset), b.u32(width)];
    let bits = b.emit(Op::ExtractBits, b.ty(word), &args);
    match encoding(format) {
        Encoding::Integer => bits,
        Encoding::Float => {
            // A float of 10 or 11 bits is a half without its sign and its lowest bits.
            let half = b.binary_with(Op::ShiftLeft, bits, (15 - width).into());
            let pair = b.emit(Op::Unpack2x16Float, Type::VEC2F, &[half]);
            b.part(pair, 0)
        }
        Encoding::Unorm | Encoding::Snorm => {
            let (number, most) = (b.convert(bits, Scalar::F32), b.float(Type::F32, largest(width).into()));
            b.binary(Op::Div, number, most)
        }
    }
}

/// The stored form of four channels.
pub(super) fn encode(b: &mut Builder, format: StorageFormat, texel: Value) -> Value {
    let stored = stored_type(format, b.ty(texel).scalar().unwrap_or(Scalar::F32));
    if has_whole_words(format) {
        return b.lanes(texel, 0, stored.lanes());
    }
    let (texel, mut words) = (in_other_order(b, format, texel), Values::new());
    match built_in(format) {
        Some((_, Some(pack), per_word)) => {
            for index in 0..stored.lanes() {
                let channels = b.lanes(texel, index * per_word, per_word);
                words.push(b.emit(pack, Type::U32, &[channels]));
            }
        }
        _ => {
            for (lane, Field { word, offset, width }) in (0..).zip(fields(format)) {
                let channel = b.part(texel, lane);
                let bits = encode_field(b, format, channel, width);
                match words.get_mut(word as usize) {
                    Some(word) => {
                        let args = [*word, bits, b.u32(offset), b.u32(width)];
                        *word = b.emit(Op::InsertBits, Type::U32, &args);
                    }
                    None => words.push(bits),
                }
            }
        }
    }
    let words = b.construct(stored.with_scalar(Scalar::U32), &words);
    b.convert(words, stored.scalar().unwrap_or(Scalar::U32))
}

/// A word whose low `width` bits hold a channel. An integer that does not fit saturates.
fn encode_field(b: &mut Builder, format: StorageFormat, channel: Value, width: u32) -> Value {
    match encoding(format) {
        Encoding::Integer if b.ty(channel).is_signed() => {
            let most = largest(width - 1) as i32;
            let args = [channel, b.i32(-most - 1), b.i32(most)];
            let fitted = b.emit(Op::Clamp, Type::I32, &args);
            b.convert(fitted, Scalar::U32)
        }
        Encoding::Integer => b.binary_with(Op::Min, channel, largest(width).into()),
        Encoding::Float => {
            let half = b.emit(Op::HalfBits, Type::U32, &[channel]);
            if width == 16 {
                return half;
            }
            // The negative halves run from 0x8000 to 0xfc00, and the NaNs with a sign follow.
            let magnitude = b.binary_with(Op::Xor, half, 0x8000);
            let (is_negative, zero) = (b.compare_with(Op::LessEqual, magnitude, 0x7c00), b.u32(0));
            let high_bits = b.binary_with(Op::ShiftRight, half, (15 - width).into());
            b.select(is_negative, zero, high_bits)
        }
        Encoding::Unorm | Encoding::Snorm => {
            let [zero, one, most] = [0, 1, largest(width)].map(|number| b.float(Type::F32, number.into()));
            let fitted = b.emit(Op::Clamp, Type::F32, &[channel, zero, one]);
            let scaled = b.binary(Op::Mul, fitted, most);
            let nearest = b.unary(Op::Round, scaled);
            b.convert(nearest, Scalar::U32)
        }
    }
}

fn largest(width: u32) -> u32 {
    (1 << width) - 1
}

/// Swaps red and blue, for the one format that stores blue first.
fn in_other_order(b: &mut Builder, format: StorageFormat, texel: Value) -> Value {
    if format == StorageFormat::Bgra8Unorm { b.swizzle(texel, Swizzle::new([2, 1, 0, 3]), 4) } else { texel }
}
