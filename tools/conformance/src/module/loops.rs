//! Finds the conditions that end loops.

use super::{Id, Module};
use spirv::Op;
use std::collections::HashSet;

/// A conditional branch of which one side leaves a loop.
#[derive(Clone, Copy, Debug)]
pub struct LoopExit {
    /// The index of the branch among the module's instructions.
    pub index: usize,
    pub condition: Id,
    /// The value of the condition that leaves.
    pub leaves_on: bool,
}

impl Module<'_> {
    pub fn loop_exits(&self) -> Vec<LoopExit> {
        let merges = self.instructions.iter().filter(|instruction| instruction.op == Op::LoopMerge);
        let merges: HashSet<Id> = merges.map(|merge| merge.operands[0]).collect();

        // The body of `if (done) break;` is a block of its own.
        let (mut leaving, mut block) = (merges.clone(), 0);
        for instruction in &self.instructions {
            match (instruction.op, instruction.operands) {
                (Op::Label, &[label]) => block = label,
                (Op::Branch, [target]) if merges.contains(target) => drop(leaving.insert(block)),
                _ => {}
            }
        }

        let branches = self.instructions.iter().enumerate().filter(|(_, branch)| branch.op == Op::BranchConditional);
        let exits = branches.filter_map(|(index, branch)| {
            let &[condition, on_true, on_false, ..] = branch.operands else { return None };
            let side = |blocks: &HashSet<Id>| [on_false, on_true].iter().position(|target| blocks.contains(target));
            Some(LoopExit { index, condition, leaves_on: side(&merges).or(side(&leaving))? == 1 })
        });
        exits.collect()
    }
}
