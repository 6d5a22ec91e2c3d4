//! Floating-point literals of every width.
//!
//! As in SPIRV-Tools, hexadecimal literals and decimal ones narrower than 32 bits round toward
//! zero, and infinity and NaN are hexadecimal with the exponent after the largest: `0x1p+128`.

use spirv::FPEncoding;

/// The number of bits in each field of a float.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Float {
    exponent: u32,
    fraction: u32,
}

impl Float {
    pub const F32: Self = Self { exponent: 8, fraction: 23 };
    const F64: Self = Self { exponent: 11, fraction: 52 };
    const E4M3: Self = Self { exponent: 4, fraction: 3 };

    /// The format that the operands of `OpTypeFloat` declare.
    pub fn declared(width: u32, encoding: Option<u32>) -> Option<Self> {
        Some(match (width, encoding.map(FPEncoding::from_u32)) {
            (16, None) => Self { exponent: 5, fraction: 10 },
            (32, None) => Self::F32,
            (64, None) => Self::F64,
            (16, Some(Some(FPEncoding::BFloat16KHR))) => Self { exponent: 8, fraction: 7 },
            (8, Some(Some(FPEncoding::Float8E4M3EXT))) => Self::E4M3,
            (8, Some(Some(FPEncoding::Float8E5M2EXT))) => Self { exponent: 5, fraction: 2 },
            _ => return None,
        })
    }

    pub fn width(self) -> u32 {
        1 + self.exponent + self.fraction
    }

    fn bias(self) -> i64 {
        (1 << (self.exponent - 1)) - 1
    }

    fn sign_bit(self) -> u64 {
        1 << (self.width() - 1)
    }

    fn infinity(self) -> u64 {
        self.sign_bit() - (1 << self.fraction)
    }

    fn largest_finite(self) -> u64 {
        // E4M3 has no infinity and one NaN.
        if self == Self::E4M3 { self.sign_bit() - 2 } else { self.infinity() - 1 }
    }

    /// The bits of `significand * 2^exponent`, rounded toward zero; none past the last exponent.
    fn encode(self, significand: u64, exponent: i64) -> Option<u64> {
        let Some(top_bit) = significand.checked_ilog2() else { return Some(0) };
        let biased = exponent + i64::from(top_bit) + self.bias();
        let with_leading_one = (significand << significand.leading_zeros()) >> (63 - self.fraction);
        if biased < 1 {
            return Some(with_leading_one >> (1 - biased).min(63));
        }
        // The leading one carries into the exponent field.
        (biased < 1 << self.exponent).then(|| (((biased - 1) as u64) << self.fraction) + with_leading_one)
    }

    /// The significand and exponent of a float without its sign.
    fn decode(self, magnitude: u64) -> (u64, i64) {
        let biased = (magnitude >> self.fraction).max(1);
        (magnitude - ((biased - 1) << self.fraction), biased as i64 - self.bias() - i64::from(self.fraction))
    }

    pub fn parse(self, text: &str) -> Option<u64> {
        let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
        let magnitude = match unsigned.strip_prefix("0x") {
            Some(digits) => {
                let (significand, exponent) = parse_hexadecimal(digits)?;
                self.encode(significand, exponent).unwrap_or(self.infinity())
            }
            None => self.parse_decimal(unsigned)?,
        };
        Some(if text.starts_with('-') { magnitude | self.sign_bit() } else { magnitude })
    }

    fn parse_decimal(self, text: &str) -> Option<u64> {
        if text.starts_with(['-', '+']) {
            return None;
        }
        let bits = if self == Self::F64 {
            text.parse::<f64>().ok()?.to_bits()
        } else {
            let (significand, exponent) = Self::F32.decode(text.parse::<f32>().ok()?.to_bits().into());
            self.encode(significand, exponent)?
        };
        (bits <= self.largest_finite()).then_some(bits)
    }

    /// Text that [`Self::parse`] reads back to the same bits.
    pub fn print(self, bits: u64) -> String {
        let sign = if bits & self.sign_bit() == 0 { "" } else { "-" };
        let magnitude = bits & (self.sign_bit() - 1);
        let is_plain = magnitude == 0 || (1 << self.fraction..self.infinity()).contains(&magnitude);
        let text = match self {
            Self::F32 if is_plain => format!("{:?}", f32::from_bits(magnitude as u32)),
            Self::F64 if is_plain => format!("{:?}", f64::from_bits(magnitude)),
            _ => self.print_hexadecimal(magnitude),
        };
        format!("{sign}{}", text.strip_suffix(".0").unwrap_or(&text))
    }

    fn print_hexadecimal(self, magnitude: u64) -> String {
        let (significand, exponent) = self.decode(magnitude);
        let Some(top_bit) = significand.checked_ilog2() else { return "0x0p+0".to_owned() };
        let fraction = format!(".{:016x}", significand << significand.leading_zeros() << 1);
        format!("0x1{}p{:+}", fraction.trim_end_matches(['0', '.']), exponent + i64::from(top_bit))
    }
}

/// The significand and exponent of text such as `1.8p-3`.
fn parse_hexadecimal(text: &str) -> Option<(u64, i64)> {
    let (digits, exponent) = text.split_once('p')?;
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let mut exponent = i64::from(exponent.parse::<i32>().ok()?) - 4 * fraction.len() as i64;
    let mut significand = 0u64;
    for digit in whole.chars().chain(fraction.chars()) {
        let digit = digit.to_digit(16)?;
        match significand.checked_mul(16) {
            Some(shifted) => significand = shifted | u64::from(digit),
            None => exponent += 4,
        }
    }
    Some((significand, exponent))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_narrow_float_prints_and_parses_back() {
        for (width, encoding) in [(16, None), (16, Some(0)), (8, Some(4214)), (8, Some(4215))] {
            let float = Float::declared(width, encoding).unwrap();
            for bits in 0..1 << width {
                assert_eq!(float.parse(&float.print(bits)), Some(bits), "{}", float.print(bits));
            }
        }
    }
}
