//! Compares what two runs left in a buffer or texture.

use crate::format::{Encoding, Format, float_channel};
use crate::job::Resource;
use crate::number::Number;
use crate::place::Place;

/// Two floats agree if they differ by no more than either bound.
#[derive(Clone, Copy, Debug)]
pub struct Tolerance {
    pub relative: f64,
    pub absolute: f64,
}

impl Tolerance {
    pub const SINGLE: Self = Self { relative: 1e-4, absolute: 1e-5 };
    /// Interpolation and filtering add error of their own.
    const TEXEL: Self = Self { relative: 1e-3, absolute: 1e-4 };

    /// For floats of fewer than 32 bits: two units in the last place.
    pub fn narrow(width: u32) -> Self {
        let mantissa = if width == 16 { 10 } else { width - 5 };
        Self { relative: 2.0 / f64::from(1 << mantissa), absolute: 1e-3 }
    }

    pub fn admits(self, a: f64, b: f64) -> bool {
        let near = (a - b).is_finite() && (a - b).abs() <= self.absolute.max(self.relative * a.abs().max(b.abs()));
        near || a == b || (a.is_nan() && b.is_nan())
    }
}

/// A float in a buffer.
#[derive(Clone, Copy, Debug)]
pub struct FloatSpan {
    pub offset: usize,
    pub number: Number,
    pub tolerance: Tolerance,
}

/// A resource that the shader may write.
#[derive(Clone, Debug)]
pub struct Output {
    pub label: String,
    pub resource: Resource,
    pub contents: Contents,
}

#[derive(Clone, Debug)]
pub enum Contents {
    /// Every byte outside `floats` compares exactly, padding too.
    Buffer {
        place: Place,
        floats: Vec<FloatSpan>,
    },
    Texels {
        format: Format,
        size: [u32; 3],
    },
}

/// What a run left in an output, from least to most telling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trace {
    Nothing,
    /// Any two NaNs agree, so they show nothing of how they were computed.
    OnlyNan,
    Numbers,
}

impl Output {
    /// A line for each word or texel that differs. `found` may be padded.
    pub fn differences(&self, expected: &[u8], found: &[u8]) -> Vec<String> {
        let lines = match (found.get(..expected.len()), &self.contents) {
            (None, _) => vec![format!("{} bytes, not {}", found.len(), expected.len())],
            (Some(found), _) if found == expected => Vec::new(),
            (Some(found), Contents::Buffer { floats, .. }) => buffer_differences(floats, expected, found),
            (Some(found), &Contents::Texels { format, size }) => texel_differences(format, size, expected, found),
        };
        lines.into_iter().map(|line| format!("{}: {line}", self.label)).collect()
    }

    pub fn trace(&self, before: &[u8], after: &[u8]) -> Trace {
        let has_numbers = match &self.contents {
            _ if before == after => return Trace::Nothing,
            Contents::Buffer { floats, .. } => {
                let mut numbers = after.to_vec();
                for &FloatSpan { offset, number, .. } in
                    floats.iter().filter(|f| f.offset + f.number.bytes <= after.len())
                {
                    if number.value_of(number.load(&after[offset..])).is_nan() {
                        number.store(&mut numbers[offset..], number.load(&before[offset..]));
                    }
                }
                numbers != before
            }
            &Contents::Texels { format, .. } => {
                let mut texels = before.chunks(format.texel_bytes()).zip(after.chunks(format.texel_bytes()));
                texels.any(|(old, new)| old != new && gained_a_number(format, old, new))
            }
        };
        if has_numbers { Trace::Numbers } else { Trace::OnlyNan }
    }
}

/// Alpha is often a constant, so it does not make up for a colour of NaNs.
fn gained_a_number(format: Format, old: &[u8], new: &[u8]) -> bool {
    let mut changed = format.channels(old).zip(format.channels(new)).filter(|(old, new)| old != new).take(3);
    format.encoding() != Encoding::Float || changed.any(|(_, (width, bits))| !float_channel(width, bits).is_nan())
}

pub fn buffer_differences(floats: &[FloatSpan], expected: &[u8], found: &[u8]) -> Vec<String> {
    let mut settled = found.to_vec();
    for &FloatSpan { offset, number, tolerance } in floats {
        let range = offset..offset + number.bytes;
        let value = |bytes| number.value_of(number.load(bytes));
        if let (Some(a), Some(b)) = (expected.get(range.clone()), found.get(range.clone()))
            && a != b
            && tolerance.admits(value(a), value(b))
        {
            settled[range].copy_from_slice(a);
        }
    }
    let show = |bytes: &[u8]| {
        let bits = Number { bytes: bytes.len(), ..Number::U32 }.load(bytes) as u32;
        format!("{bits:#010x} ({}, {:e})", bits as i32, f32::from_bits(bits))
    };
    let words = expected.chunks(4).zip(settled.chunks(4)).enumerate().filter(|(_, (a, b))| a != b);
    words.map(|(index, (a, b))| format!("word {index} is {}, not {}", show(b), show(a))).collect()
}

fn texel_differences(format: Format, [width, height, _]: [u32; 3], expected: &[u8], found: &[u8]) -> Vec<String> {
    let value = |(width, bits): (u32, u32)| match format.encoding() {
        Encoding::Float => float_channel(width, bits),
        Encoding::Sint | Encoding::Snorm => ((bits << (32 - width)) as i32 >> (32 - width)).into(),
        Encoding::Uint | Encoding::Unorm => bits.into(),
    };
    let tolerance = |width| match format.encoding() {
        Encoding::Float if width == 32 => Tolerance::TEXEL,
        Encoding::Float => Tolerance::narrow(width),
        Encoding::Unorm | Encoding::Snorm => Tolerance { relative: 0.0, absolute: 1.0 },
        Encoding::Uint | Encoding::Sint => Tolerance { relative: 0.0, absolute: 0.0 },
    };
    let agree =
        |a, b| format.channels(a).zip(format.channels(b)).all(|(a, b)| tolerance(a.0).admits(value(a), value(b)));
    let show = |texel| format.channels(texel).map(value).collect::<Vec<_>>();
    let texels = (0..).zip(expected.chunks(format.texel_bytes()).zip(found.chunks(format.texel_bytes())));
    let line = |(index, (a, b)): (u32, _)| {
        let position = (index % width, index / width % height, index / width / height);
        format!("texel {position:?} is {:?}, not {:?}", show(b), show(a))
    };
    texels.filter(|&(_, (a, b))| a != b && !agree(a, b)).map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::job::Bytes;

    #[test]
    fn only_finite_floats_are_near() {
        assert!(Tolerance::SINGLE.admits(1000.0, 1000.05));
        assert!(Tolerance::SINGLE.admits(f64::NAN, f64::NAN));
        assert!(!Tolerance::SINGLE.admits(1000.0, 1000.5));
        assert!(!Tolerance::SINGLE.admits(f64::INFINITY, 1e38));
        assert!(!Tolerance::SINGLE.admits(f64::NAN, 0.0));
    }

    #[test]
    fn a_last_bit_matters_only_outside_floats() {
        let one = 1.0_f32.to_bits();
        let floats = [FloatSpan { offset: 0, number: Number::F32, tolerance: Tolerance::SINGLE }];
        let lines = buffer_differences(&floats, &Bytes::from_words(&[one; 2]).0, &Bytes::from_words(&[one + 1; 2]).0);
        assert!(matches!(&lines[..], [line] if line.starts_with("word 1 ")), "{lines:?}");
    }

    #[test]
    fn an_output_of_nans_is_told_from_one_of_numbers() {
        let [nan, one, two] = [f32::NAN, 1.0, 2.0].map(f32::to_bits);
        let floats = [0, 4].map(|offset| FloatSpan { offset, number: Number::F32, tolerance: Tolerance::SINGLE });
        let trace = |contents: &Contents, after: [u32; 4]| {
            let output = Output { label: String::new(), resource: Resource::Buffer(0), contents: contents.clone() };
            output.trace(&Bytes::from_words(&[one; 4]).0, &Bytes::from_words(&after).0)
        };
        let buffer = Contents::Buffer { place: Place::in_set_0(0), floats: floats.to_vec() };
        assert_eq!(trace(&buffer, [one; 4]), Trace::Nothing);
        assert_eq!(trace(&buffer, [nan, nan, one, one]), Trace::OnlyNan);
        assert_eq!(trace(&buffer, [nan, nan, nan, one]), Trace::Numbers);
        let target = Contents::Texels { format: Format::Rgba32Float, size: [1; 3] };
        assert_eq!(trace(&target, [nan, one, one, one]), Trace::OnlyNan);
        assert_eq!(trace(&target, [nan, nan, nan, two]), Trace::OnlyNan);
        assert_eq!(trace(&target, [nan, two, nan, one]), Trace::Numbers);
    }

    #[test]
    fn normalized_texels_may_differ_by_one_step_and_integers_by_none() {
        let count = |format, found: &[u8]| texel_differences(format, [2, 1, 1], &[0, 9], found).len();
        assert_eq!(count(Format::R8Snorm, &[255, 10]), 0);
        assert_eq!(count(Format::R8Unorm, &[255, 10]), 1);
        assert_eq!(count(Format::R8Uint, &[1, 10]), 2);
    }
}
