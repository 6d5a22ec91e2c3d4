//! Numeric literals, whose words depend on their type.

use crate::float::Float;
use std::fmt;

#[derive(Clone, Copy)]
pub(crate) enum Number {
    /// Of 1 to 64 bits.
    Integer {
        width: u32,
        signed: bool,
    },
    Float(Float),
}

impl Number {
    pub const U32: Self = Self::Integer { width: 32, signed: false };
    pub const F32: Self = Self::Float(Float::F32);

    /// The type of a literal that has no context but its spelling.
    pub fn guess(text: &str) -> Self {
        if text.contains('.') { Self::F32 } else { Self::Integer { width: 32, signed: text.starts_with('-') } }
    }

    fn width(self) -> u32 {
        match self {
            Self::Integer { width, .. } => width,
            Self::Float(float) => float.width(),
        }
    }

    pub fn word_count(self) -> usize {
        self.width().div_ceil(32) as usize
    }

    /// The words of a literal, low first.
    pub fn parse(self, text: &str) -> Option<impl Iterator<Item = u32> + use<>> {
        let bits = match self {
            Self::Integer { width, signed } => parse_integer(text, width, signed)?,
            Self::Float(float) => float.parse(text)?,
        };
        Some([bits as u32, (bits >> 32) as u32].into_iter().take(self.word_count()))
    }

    /// The literal that starts `words`, unless they are too few or have stray high bits.
    pub fn print(self, words: &[u32]) -> Option<String> {
        let words = words.get(..self.word_count())?;
        let bits = words.iter().rev().fold(0, |high, &word| high << 32 | u64::from(word));
        let text = match self {
            Self::Integer { width, signed: true } => sign_extend(bits, width).to_string(),
            Self::Integer { .. } => bits.to_string(),
            Self::Float(float) => float.print(bits),
        };
        self.parse(&text)?.eq(words.iter().copied()).then_some(text)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer { width, signed: true } => write!(f, "a signed {width}-bit integer"),
            Self::Integer { width, signed: false } => write!(f, "an unsigned {width}-bit integer"),
            Self::Float(float) => write!(f, "a float of {} bits", float.width()),
        }
    }
}

fn sign_extend(bits: u64, width: u32) -> i64 {
    (bits << (64 - width)) as i64 >> (64 - width)
}

/// Reads C's notation. Hexadecimal gives the bits, so it may set the sign of a signed integer.
fn parse_integer(text: &str, width: u32, signed: bool) -> Option<u64> {
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let (digits, radix) = match unsigned.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&unsigned[2..], 16),
        [b'0', ..] => (unsigned, 8),
        _ => (unsigned, 10),
    };
    let magnitude = u64::from_str_radix(digits, radix).ok().filter(|_| !digits.starts_with('+'))?;
    let all_ones = u64::MAX >> (64 - width);
    match (signed, text.starts_with('-')) {
        (false, true) => None,
        (false, false) => (magnitude <= all_ones).then_some(magnitude),
        (true, true) => (magnitude <= all_ones / 2 + 1).then_some(magnitude.wrapping_neg()),
        (true, false) if radix == 16 => (magnitude <= all_ones).then_some(sign_extend(magnitude, width) as u64),
        (true, false) => (magnitude <= all_ones / 2).then_some(magnitude),
    }
}
