//! The seeded numbers that inputs hold.

use super::Recipe;
use crate::module::Purpose;
use crate::number::Number;
use crate::subject::Subject;
use fastrand::Rng;
use half::f16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Integers {
    /// From 0 to 3. They reach the branches that compare with a small number.
    Small,
    /// From the whole range where they only are computed with. They show faults of sign and overflow.
    Wide,
}

pub(super) struct Values {
    pub random: Rng,
    /// How often a float is negative.
    pub negative_share: f32,
    pub gave_wide_integers: bool,
    integers: Integers,
    gives_zeros: bool,
    /// No small integer is above this, so that any of them can index any array.
    largest_index: u64,
}

impl Values {
    pub fn new(subject: &Subject, Recipe { integers, seed, attempt, .. }: Recipe) -> Self {
        // Signs and zeros find more faults, and their absence fewer NaNs, so attempts alternate.
        let is_bold = attempt.is_multiple_of(2);
        let shortest_array = subject.parts.iter().filter_map(|part| part.module.shortest_array()).min();
        Self {
            random: Rng::with_seed(seed << 16 ^ (integers as u64) << 8 ^ attempt),
            negative_share: if is_bold { 0.25 } else { 0.0 },
            gave_wide_integers: false,
            integers,
            gives_zeros: is_bold,
            largest_index: shortest_array.map_or(u64::MAX, |length| length - 1),
        }
    }

    /// A float of magnitude 0.1 to 1.
    pub fn float(&mut self) -> f32 {
        let magnitude = 0.1 + 0.9 * self.random.f32();
        if self.random.f32() < self.negative_share { -magnitude } else { magnitude }
    }

    /// Like [`Self::float`], but up to 100 if it is to become a wide integer.
    pub fn float_for(&mut self, purpose: Purpose) -> f32 {
        let is_wide = (self.integers, purpose) == (Integers::Wide, Purpose::Truncated);
        self.gave_wide_integers |= is_wide;
        self.float() * if is_wide { 100.0 } else { 1.0 }
    }

    /// The bits of an integer that suits its purpose.
    pub fn integer(&mut self, number: Number, purpose: Purpose) -> u64 {
        match purpose {
            Purpose::Float | Purpose::Truncated => number.wrap(self.float_bits(purpose).into()),
            _ => self.wide_integer(number, purpose).unwrap_or_else(|| self.small_integer()),
        }
    }

    /// The bits of a wide integer, if this scene has those and the purpose allows one.
    pub fn wide_integer(&mut self, number: Number, purpose: Purpose) -> Option<u64> {
        if (self.integers, purpose) != (Integers::Wide, Purpose::Data) {
            return None;
        }
        self.gave_wide_integers = true;
        let sign = 1_i128 << (8 * number.bytes - 1);
        Some(number.wrap(match self.random.u8(..8) {
            0 => [sign, sign - 1, sign + 1, -1][self.random.usize(..4)],
            1 | 2 => self.random.i128(-300..0),
            3 => self.random.i128(4..70_000),
            _ => self.random.u64(..).into(),
        }))
    }

    /// Seldom 0, since that turns loops and features off.
    fn small_integer(&mut self) -> u64 {
        let choices = [0, 1, 1, 1, 2, 2, 2, 3, 3];
        choices[self.random.usize(usize::from(!self.gives_zeros)..choices.len())].min(self.largest_index)
    }

    /// Bits that are moderate whether they are read as floats, as halves or as normalized integers.
    fn float_bits(&mut self, purpose: Purpose) -> u64 {
        let mut word = || {
            u64::from(self.float_for(purpose).to_bits() & !0xffff | u32::from(f16::from_f32(self.float()).to_bits()))
        };
        word() << 32 | word()
    }
}
