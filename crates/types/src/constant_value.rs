//! The value of a specialization constant, and its spellings.

use crate::ParseError;
use std::{fmt, str::FromStr};

/// Up to here, each integer has a 64-bit float that no other integer rounds to.
const SAFE_INTEGER: u64 = (1 << 53) - 1;

/// The value of a specialization constant, with every bit of any type that one can have.
///
/// Only the number counts, in a translation as in `==`: `true` is 1, and 16.0 is 16. In JSON it is a number
/// or a boolean. An integer beyond ±(2⁵³ − 1), which most readers of JSON would round, is written as a
/// string of its digits.
///
/// ```
/// # use spv2wgsl_types::{ConstantValue, Options};
/// let mut options = Options::default();
/// options.constants.insert("seed".into(), 6364136223846793005_u64.into());
/// options.constants.insert("gain".into(), 0.5.into());
/// assert_eq!("-0x10".parse(), Ok(ConstantValue::Integer(-16)));
/// ```
#[derive(Clone, Copy, Debug)]
pub enum ConstantValue {
    /// `true` or `false`.
    Bool(bool),
    /// A signed or unsigned integer.
    Integer(i128),
    /// A float.
    Float(f64),
}

impl ConstantValue {
    /// The nearest float, as a pipeline's `constants` take it. That is exact for whatever a pipeline can set.
    pub fn to_f64(self) -> f64 {
        match self {
            Self::Bool(value) => u8::from(value).into(),
            Self::Integer(value) => value as f64,
            Self::Float(value) => value,
        }
    }

    /// The value, if it is a whole number.
    pub fn to_integer(self) -> Option<i128> {
        match self {
            Self::Bool(value) => Some(value.into()),
            Self::Integer(value) => Some(value),
            Self::Float(value) => (value.fract() == 0.0 && value.abs() < i128::MAX as f64).then_some(value as i128),
        }
    }

    /// Reads a number that has a point or an exponent.
    fn from_float_text(text: &str) -> Result<Self, ParseError> {
        let nearest: f64 = text.parse().map_err(|_| ParseError("expected a number, true or false".into()))?;
        let whole = text.split_once('.').filter(|(_, fraction)| fraction.bytes().all(|digit| digit == b'0'));
        let integer = Self::from_integer_text(whole.map_or(text, |(whole, _)| whole));
        if let Some(integer) = integer.filter(|_| nearest.abs() > SAFE_INTEGER as f64) {
            return Ok(integer);
        }
        let digits = significant_digits(text);
        if !digits.is_empty() && (nearest == 0.0 || nearest.is_infinite()) {
            return Err(ParseError(format!("{text} is out of the range of a 64-bit float")));
        }
        // An integer constant would take this float, and could not tell that it was rounded.
        let passes_for_integer = nearest.fract() == 0.0 && nearest.abs() <= u64::MAX as f64;
        if passes_for_integer && digits != significant_digits(&format!("{nearest:e}")) {
            let problem = "has more digits than a 64-bit float holds; write an integer without a point or an exponent";
            return Err(ParseError(format!("{text} {problem}")));
        }
        Ok(Self::Float(nearest))
    }

    /// Reads a decimal or hexadecimal integer.
    fn from_integer_text(text: &str) -> Option<Self> {
        let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
        let (digits, radix) = unsigned.strip_prefix("0x").map_or((unsigned, 10), |digits| (digits, 16));
        let magnitude = i128::from_str_radix(digits, radix).ok().filter(|_| !digits.starts_with(['-', '+']))?;
        Some(match (text.starts_with('-'), magnitude) {
            // Only a float keeps the sign of zero.
            (true, 0) => Self::Float(-0.0),
            (true, _) => Self::Integer(-magnitude),
            (false, _) => Self::Integer(magnitude),
        })
    }
}

/// The digits before the exponent, without the zeros at either end.
fn significant_digits(number: &str) -> String {
    let mantissa = number.chars().take_while(|c| !matches!(c, 'e' | 'E'));
    mantissa.filter(char::is_ascii_digit).collect::<String>().trim_matches('0').into()
}

impl PartialEq for ConstantValue {
    fn eq(&self, other: &Self) -> bool {
        self.to_integer() == other.to_integer() && self.to_f64() == other.to_f64()
    }
}

impl FromStr for ConstantValue {
    type Err = ParseError;

    /// Reads `true`, `false`, a decimal or `0x` integer, or a float.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let exact = text.parse().ok().map(Self::Bool).or_else(|| Self::from_integer_text(text));
        exact.map_or_else(|| Self::from_float_text(text), Ok)
    }
}

impl fmt::Display for ConstantValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool(value) => value.fmt(f),
            Self::Integer(value) => value.fmt(f),
            Self::Float(value) if value.fract() != 0.0 && value.abs() >= 1e-5 => value.fmt(f),
            Self::Float(value) => write!(f, "{value:e}"),
        }
    }
}

macro_rules! convert {
    ($($variant:ident: $($source:ty),*;)*) => {$($(
        impl From<$source> for ConstantValue {
            fn from(value: $source) -> Self {
                Self::$variant(value.into())
            }
        }
    )*)*};
}

convert! {
    Bool: bool;
    Integer: i8, u8, i16, u16, i32, u32, i64, u64;
    Float: f32, f64;
}

#[cfg(feature = "serde")]
mod json {
    use super::{ConstantValue, SAFE_INTEGER, fmt};
    use serde::de::{Error, Unexpected, Visitor};

    impl serde::Serialize for ConstantValue {
        fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            match *self {
                Self::Bool(value) => serializer.serialize_bool(value),
                Self::Integer(value) if value.unsigned_abs() > SAFE_INTEGER.into() => {
                    serializer.serialize_str(&self.to_string())
                }
                Self::Integer(value) => serializer.serialize_i64(value as i64),
                Self::Float(value) => serializer.serialize_f64(value),
            }
        }
    }

    impl<'de> serde::Deserialize<'de> for ConstantValue {
        fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            deserializer.deserialize_any(AnySpelling)
        }
    }

    struct AnySpelling;

    impl Visitor<'_> for AnySpelling {
        type Value = ConstantValue;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a finite number, true, false, or an integer in a string")
        }

        fn visit_bool<E>(self, value: bool) -> Result<ConstantValue, E> {
            Ok(value.into())
        }

        fn visit_i64<E>(self, value: i64) -> Result<ConstantValue, E> {
            Ok(value.into())
        }

        fn visit_u64<E>(self, value: u64) -> Result<ConstantValue, E> {
            Ok(value.into())
        }

        fn visit_f64<E>(self, value: f64) -> Result<ConstantValue, E> {
            Ok(value.into())
        }

        fn visit_str<E: Error>(self, text: &str) -> Result<ConstantValue, E> {
            ConstantValue::from_integer_text(text).ok_or_else(|| E::invalid_value(Unexpected::Str(text), &self))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::ConstantValue::{self, *};

    #[test]
    fn text_keeps_every_bit() {
        for (text, value) in [
            ("false", Bool(false)),
            ("+7", Integer(7)),
            ("18446744073709551615", Integer(u64::MAX.into())),
            ("-0x8000000000000000", Integer(i64::MIN.into())),
            ("9007199254740993.0", Integer((1 << 53) + 1)),
            ("1e19", Float(1e19)),
            ("3.14159265358979323846", Float(std::f64::consts::PI)),
            ("-inf", Float(f64::NEG_INFINITY)),
        ] {
            assert_eq!(text.parse(), Ok(value));
        }
        assert_ne!(Integer((1 << 53) + 1), Float(9007199254740992.0));
        assert!("-0".parse::<ConstantValue>().unwrap().to_f64().is_sign_negative());
    }

    #[test]
    fn text_that_would_be_rounded_is_an_error() {
        for (text, cause) in [
            ("6.364136223846793005e18", "more digits"),
            ("9007199254740992.5", "more digits"),
            ("1e999", "out of the range"),
            ("1e-999", "out of the range"),
            ("0x-5", "expected a number"),
            ("--5", "expected a number"),
            ("", "expected a number"),
        ] {
            let error = text.parse::<ConstantValue>().unwrap_err().to_string();
            assert!(error.contains(cause), "{text}: {error}");
        }
    }
}
