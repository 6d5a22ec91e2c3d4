//! What each entry point uses, itself or through calls.
//!
//! Entry points may share any number of functions, so one look at each function serves 64 of them, with a bit for each
//! that reaches it.

use super::Uses;
use crate::{EntryPoint, Function, Global, Module, OpSet, Table};
use smallvec::{SmallVec, smallvec};

/// The variables and operations that some entry points use.
#[derive(Clone, Debug, Default)]
pub struct Reach {
    /// In order of declaration.
    pub globals: SmallVec<[Global; 16]>,
    pub ops: OpSet,
}

#[derive(Clone, Debug)]
pub(super) struct Reaches {
    pub each: SmallVec<[Reach; 1]>,
    pub together: Reach,
}

impl Reaches {
    pub fn of(module: &Module, uses: &Uses) -> Self {
        let mut each: SmallVec<[Reach; 1]> = smallvec![Reach::default(); module.entry_points.len()];
        let batch = u64::BITS as usize;
        for (entries, reaches) in module.entry_points.chunks(batch).zip(each.chunks_mut(batch)) {
            fill(module, uses, entries, reaches);
        }
        let mut together = Reach::default();
        for reach in &each {
            together.globals.extend_from_slice(&reach.globals);
            together.ops = together.ops.union(reach.ops);
        }
        together.globals.sort_unstable();
        together.globals.dedup();
        Self { each, together }
    }
}

fn fill(module: &Module, uses: &Uses, entries: &[EntryPoint], reaches: &mut [Reach]) {
    let (mut callers, mut users) =
        (Table::<Function, u64>::of(&module.functions), Table::<Global, u64>::of(&module.globals));
    for (index, entry) in entries.iter().enumerate() {
        callers[entry.function] |= 1 << index;
        entry.attached().filter_map(|value| module.as_global(value)).for_each(|global| users[global] |= 1 << index);
    }
    for &function in module.call_order.iter().rev() {
        let own = callers[function];
        uses[function].callees.iter().for_each(|&callee| callers[callee] |= own);
        uses[function].globals.iter().for_each(|&global| users[global] |= own);
    }
    module
        .globals
        .handles()
        .for_each(|global| bits(users[global]).for_each(|index| reaches[index].globals.push(global)));
    for alike in module.call_order.chunk_by(|&first, &second| callers[first] == callers[second]) {
        let ops = alike.iter().fold(OpSet::EMPTY, |ops, &function| ops.union(uses[function].ops));
        bits(callers[alike[0]]).for_each(|index| reaches[index].ops = reaches[index].ops.union(ops));
    }
}

/// The positions of the bits that are set.
fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then_some(word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}
