//! Seeded damage to modules: one word changed, or the end cut off.
//!
//! A random word seldom gets past the first check, so most changes are plausible ones.

use crate::{find_modules, words_of};
use anyhow::{Result, ensure};
use fastrand::Rng;
use std::path::PathBuf;

const HEADER_WORDS: usize = 5;
const ID_BOUND: usize = 3;
/// The edges of the integer types; then 1.0, the largest float, infinity and NaN.
const EXTREMES: [u32; 11] = [
    0,
    0xffff,
    0x1_0000,
    0x4000_0000,
    0x7fff_ffff,
    0x8000_0000,
    !0,
    0x3f80_0000,
    0x7f7f_ffff,
    0x7f80_0000,
    0x7fc0_0000,
];

/// A damaged module.
pub struct Mutant {
    /// The module.
    pub bytes: Vec<u8>,
    /// Which input it came from, and what was changed.
    pub description: String,
}

/// An endless supply of [`Mutant`]s.
pub struct Mutator {
    inputs: Vec<Input>,
    /// The first word of every instruction of every input.
    heads: Vec<u32>,
    rng: Rng,
}

struct Input {
    name: String,
    words: Vec<u32>,
    /// Where each instruction starts.
    starts: Vec<usize>,
}

impl Mutator {
    /// Damages the modules under `roots`. The same modules and seed give the same mutants.
    pub fn new(roots: &[PathBuf], seed: u64) -> Result<Self> {
        let mut inputs = Vec::new();
        for root in roots {
            for module in find_modules(root)? {
                let words = words_of(&module.bytes()?);
                ensure!(words.len() > HEADER_WORDS, "{} has no instruction", module.name);
                let next = |&start: &usize| Some(start + word_count(words[start]).max(1)).filter(|&n| n < words.len());
                let starts = std::iter::successors(Some(HEADER_WORDS), next).collect();
                inputs.push(Input { name: module.name, words, starts });
            }
        }
        let heads = inputs.iter().flat_map(|input| input.starts.iter().map(|&start| input.words[start])).collect();
        Ok(Self { inputs, heads, rng: Rng::with_seed(seed) })
    }
}

impl Iterator for Mutator {
    type Item = Mutant;

    fn next(&mut self) -> Option<Mutant> {
        let Self { inputs, heads, rng } = self;
        let input = rng.choice(&*inputs)?;
        let mut bytes: Vec<u8> = input.words.iter().flat_map(|word| word.to_le_bytes()).collect();
        let change = if rng.u8(..20) == 0 {
            let length = if rng.bool() { rng.choice(&input.starts)? * 4 } else { rng.usize(..bytes.len()) };
            bytes.truncate(length);
            format!("cut to {length} bytes")
        } else {
            let changes = std::iter::repeat_with(|| input.change(heads, rng));
            let (index, word) = changes.flatten().find(|&(index, word)| word != input.words[index])?;
            bytes[index * 4..][..4].copy_from_slice(&word.to_le_bytes());
            format!("word {index} changed from {:#x} to {word:#x}", input.words[index])
        };
        Some(Mutant { bytes, description: format!("{}, {change}", input.name) })
    }
}

impl Input {
    /// A place and a new word for it, unless the kind of change drawn does not fit the place drawn.
    fn change(&self, heads: &[u32], rng: &mut Rng) -> Option<(usize, u32)> {
        let start = *rng.choice(&self.starts)?;
        let head = self.words[start];
        let operand = rng.choice(start + 1..self.words.len().min(start + word_count(head)));
        let anywhere = rng.usize(..self.words.len());
        Some(match rng.u8(..12) {
            0 => (anywhere, rng.u32(..)),
            1 => (anywhere, self.words[anywhere] ^ (1 << rng.u32(..32))),
            2 => (operand?, rng.choice(EXTREMES)?),
            3 | 4 => (operand?, rng.u32(..64) >> rng.u32(..4)),
            5 => (operand?, self.words[operand?].wrapping_add_signed(rng.i32(-2..=2))),
            6 | 7 => (operand?, rng.choice(1..self.words[ID_BOUND])?),
            // What another instruction of the same form has there: often a type for a type.
            8 | 9 => {
                let alike: Vec<_> = self.starts.iter().filter(|&&other| self.words[other] == head).collect();
                (operand?, *self.words.get(rng.choice(alike)? + operand? - start)?)
            }
            // Opcodes that do similar things have neighbouring numbers.
            10 => (start, head.wrapping_add_signed(rng.i32(-8..=8))),
            _ => (start, *rng.choice(heads).filter(|&&other| word_count(other) == word_count(head))?),
        })
    }
}

fn word_count(head: u32) -> usize {
    (head >> 16) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mutant_is_one_repeatable_step_from_its_input() {
        let roots = [crate::workspace_root().join("tests/textures/fetch-offset.spvasm")];
        let original = find_modules(&roots[0]).unwrap()[0].bytes().unwrap();
        for (mutant, again) in Mutator::new(&roots, 1).unwrap().zip(Mutator::new(&roots, 1).unwrap()).take(500) {
            assert_eq!(mutant.bytes, again.bytes);
            let changed = words_of(&original).into_iter().zip(words_of(&mutant.bytes)).filter(|(a, b)| a != b).count();
            assert_eq!(changed, usize::from(mutant.bytes.len() == original.len()), "{}", mutant.description);
        }
    }
}
