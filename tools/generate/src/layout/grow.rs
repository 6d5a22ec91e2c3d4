//! Grows a random buffer type and the operations on it.

use super::{Action, Data, Member, Operation, Placement, Route, Rules, Step, Tree, U32};
use crate::pick;
use crate::ty::{F32, I32, Scalar};
use fastrand::Rng;

/// Roughly the most scalars in a buffer. Each costs the driver a load and a store in a whole copy.
const BUDGET: u32 = 64;

pub fn tree(seed: u64) -> Tree {
    let mut rng = Rng::with_seed(seed);
    let mut scalars = vec![F32, F32, U32, I32];
    if rng.u32(..3) == 0 {
        use Scalar::*;
        let others = [Unsigned(8), Signed(8), Unsigned(16), Signed(16), Float(16), Float(16), Unsigned(64), Signed(64)];
        scalars.extend((0..3).map(|_| pick(&mut rng, &others)));
    }
    // Tidy programs look like compiler output, which translators declare as plain structs.
    let untidiness = pick(&mut rng, &[0, 1, 4]);
    let mut grower = Grower { rng, scalars, untidiness };
    let mut members = grower.members(3, BUDGET);
    let runtime_array = grower.rng.u32(..3) == 0;
    if runtime_array {
        members.truncate(grower.rng.u32(..4) as usize);
        members.push(Member { data: grower.array(2, BUDGET / 2), placement: grower.placements() });
    }
    let operations = (0..grower.rng.u32(4..10)).map(|_| grower.operation()).collect();
    let rng = &mut grower.rng;
    let rules = [(); 2].map(|()| pick(rng, &[Rules::Std140, Rules::Std430, Rules::Relaxed, Rules::Scalar]));
    let source_is_uniform = rng.bool();
    let route =
        if rng.u32(..5) < 3 { Route::Typed } else { pick(rng, &[Route::Addresses, Route::Untyped, Route::Workgroup]) };
    Tree { seed, source_is_uniform, route, rules, members, runtime_array, operations }
}

struct Grower {
    rng: Rng,
    scalars: Vec<Scalar>,
    /// In how many of ten cases a choice departs from the tightest layout.
    untidiness: u32,
}

impl Grower {
    fn departure(&mut self) -> u32 {
        if self.rng.u32(..10) < self.untidiness { self.rng.u32(1..4) } else { 0 }
    }

    fn placements(&mut self) -> [Placement; 2] {
        [(); 2].map(|()| Placement {
            order: self.departure(),
            gap: self.departure(),
            row_major: self.rng.bool(),
            matrix_slack: self.departure(),
        })
    }

    fn members(&mut self, depth: u32, budget: u32) -> Vec<Member> {
        let count = self.rng.u32(1..=budget.clamp(1, 5));
        (0..count).map(|_| Member { data: self.data(depth, budget / count), placement: self.placements() }).collect()
    }

    fn array(&mut self, depth: u32, budget: u32) -> Data {
        let length = self.rng.u32(1..5);
        let element = Box::new(self.data(depth, budget / length));
        Data::Array { element, length, slack: [self.departure(), self.departure()] }
    }

    fn data(&mut self, depth: u32, budget: u32) -> Data {
        let scalar = pick(&mut self.rng, &self.scalars);
        match self.rng.u32(..12) {
            0..3 if depth > 0 && budget > 2 => self.array(depth - 1, budget),
            3..5 if depth > 0 && budget > 2 => Data::Struct(self.members(depth - 1, budget)),
            5..7 if budget > 3 => {
                let float = if scalar == Scalar::Float(16) { scalar } else { F32 };
                Data::Numbers(float.matrix(self.rng.u32(2..5), self.rng.u32(2..5)))
            }
            _ => Data::Numbers(scalar.lanes(pick(&mut self.rng, &[1, 1, 2, 3, 3, 4]))),
        }
    }

    fn operation(&mut self) -> Operation {
        use Action::*;
        let action = pick(&mut self.rng, &[ReadSource, ReadSource, ReadTarget, Write, Copy, CopyMemory, Shift, Atomic]);
        let length = if action == Atomic { 8 } else { pick(&mut self.rng, &[0, 1, 1, 1, 2, 2, 2, 3, 3, 4, 8]) };
        let path = (0..length).map(|_| Step { choice: self.rng.u32(..60), dynamic: self.rng.bool() }).collect();
        Operation { action, path }
    }
}
