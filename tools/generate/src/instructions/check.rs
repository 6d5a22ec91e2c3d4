//! One instruction with its types, and operand values for which it is defined.

use crate::ty::{Bits, Type};
use fastrand::Rng;

/// How many cases each check has.
pub const CASES: usize = 128;

pub struct Check {
    /// An opcode, or a name from GLSL.std.450.
    pub name: &'static str,
    /// Literal operands, which follow the others.
    pub literals: String,
    pub result: Outcome,
    pub operands: Vec<Type>,
    /// By case, operand and component.
    pub cases: Vec<Vec<Vec<Bits>>>,
    pub tolerance: f32,
}

#[derive(Clone, Copy)]
pub enum Outcome {
    Value(Type),
    Struct(Type, Type),
    /// The second part is written through a last, pointer operand.
    ValueAndPointer(Type, Type),
}

impl Check {
    /// For an instruction that works lane by lane. Its lanes run through the combinations of one value from each pool
    /// for which it is `defined`. A scalar operand beside vectors has the value that goes with the first lane.
    pub fn lanewise(
        name: &'static str,
        result: Type,
        operands: &[(Type, &[Bits])],
        defined: impl Fn(&[Bits]) -> bool,
    ) -> Self {
        let mut tuples = vec![Vec::new()];
        for (_, pool) in operands {
            tuples = tuples.iter().flat_map(|tuple| pool.iter().map(|&last| [&tuple[..], &[last]].concat())).collect();
        }
        tuples.retain(|tuple| defined(tuple));
        let mut rng = rng(name, result, operands);
        for end in 1..tuples.len() {
            tuples.swap(end, rng.u32(..=end as u32) as usize);
        }
        let lanes = operands.iter().map(|(ty, _)| ty.components()).fold(1, usize::max);
        let value = |case: usize, operand: usize, lane: usize| tuples[(case * lanes + lane) % tuples.len()][operand];
        let cases = (0..CASES).map(|case| {
            let operand = |(index, (ty, _)): (usize, &(Type, _))| {
                (0..ty.components()).map(|lane| value(case, index, lane)).collect()
            };
            operands.iter().enumerate().map(operand).collect()
        });
        Self::new(name, result, operands, cases.collect())
    }

    /// For an instruction that mixes lanes. Each case is drawn from the pools until it is `defined`.
    pub fn sampled(
        name: &'static str,
        result: Type,
        operands: &[(Type, &[Bits])],
        defined: impl Fn(&[Vec<Bits>]) -> bool,
    ) -> Self {
        let mut rng = rng(name, result, operands);
        let mut draw =
            |&(ty, pool): &(Type, &[Bits])| (0..ty.components()).map(|_| crate::pick(&mut rng, pool)).collect();
        let cases = std::iter::repeat_with(|| operands.iter().map(&mut draw).collect::<Vec<_>>());
        Self::new(name, result, operands, cases.filter(|case| defined(case)).take(CASES).collect())
    }

    fn new(name: &'static str, result: Type, operands: &[(Type, &[Bits])], cases: Vec<Vec<Vec<Bits>>>) -> Self {
        let operands = operands.iter().map(|&(ty, _)| ty).collect();
        Self { name, literals: String::new(), result: Outcome::Value(result), operands, cases, tolerance: 0.0 }
    }

    pub fn literals(self, literals: impl ToString) -> Self {
        Self { literals: literals.to_string(), ..self }
    }

    pub fn returning(self, result: Outcome) -> Self {
        Self { result, ..self }
    }

    /// Allows for the rounding of a few operations at this float width.
    pub fn inexact(self, width: u32) -> Self {
        Self { tolerance: if width == 16 { 3e-2 } else { 1e-3 }, ..self }
    }
}

/// Seeded by the check alone, so that adding one check leaves the cases of the others as they were.
fn rng(name: &str, result: Type, operands: &[(Type, &[Bits])]) -> Rng {
    let text = operands.iter().fold(format!("{name}{result}"), |text, (ty, _)| format!("{text}{ty}"));
    Rng::with_seed(text.bytes().fold(0, |hash: u64, byte| hash.wrapping_mul(131).wrapping_add(byte.into())))
}
