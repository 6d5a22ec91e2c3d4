//! Shrinking. Any tree of a model gives a valid program, so a step may delete or replace whatever it likes.

use crate::Program;

pub trait Model: Simplify + Clone {
    fn random(seed: u64) -> Self;
    fn program(&self) -> Program;
}

pub trait Simplify {
    /// Walks the possible steps in a fixed order, and takes the one at `cursor`. False if there are too few.
    fn simplify(&mut self, cursor: &mut Cursor) -> bool;
}

/// The number of steps still to pass over.
pub struct Cursor(usize);

impl Cursor {
    /// Offers one step: to put `simpler` in `place`.
    pub fn replace<T>(&mut self, place: &mut T, simpler: T) -> bool {
        let taken = self.arrive();
        if taken {
            *place = simpler;
        }
        taken
    }

    /// Offers to reset `place`, unless it already has its default.
    pub fn reset<T: Default + PartialEq>(&mut self, place: &mut T) -> bool {
        *place != T::default() && self.replace(place, T::default())
    }

    /// Offers to remove each item while more than `keep` are left.
    pub fn remove<T>(&mut self, items: &mut Vec<T>, keep: usize) -> bool {
        items.len() > keep && (0..items.len()).find(|_| self.arrive()).map(|index| items.remove(index)).is_some()
    }

    /// Offers to put each of an item's `sequences` in its place.
    pub fn unnest<T: Clone>(&mut self, items: &mut Vec<T>, sequences: fn(&T) -> Vec<&Vec<T>>) -> bool {
        for index in 0..items.len() {
            if let Some(inner) = sequences(&items[index]).into_iter().find(|_| self.arrive()).cloned() {
                items.splice(index..=index, inner);
                return true;
            }
        }
        false
    }

    pub fn arrive(&mut self) -> bool {
        let arrived = self.0 == 0;
        self.0 = self.0.saturating_sub(1);
        arrived
    }
}

pub fn minimize<M: Model>(mut model: M, still_fails: &mut dyn FnMut(&Program) -> bool) -> Program {
    let mut program = model.program();
    let (mut step, mut progressed) = (0, false);
    loop {
        let mut candidate = model.clone();
        if candidate.simplify(&mut Cursor(step)) {
            let simpler = candidate.program();
            if simpler == program || still_fails(&simpler) {
                (model, program, progressed) = (candidate, simpler, true);
            } else {
                step += 1;
            }
        } else if progressed {
            (step, progressed) = (0, false);
        } else {
            return program;
        }
    }
}
