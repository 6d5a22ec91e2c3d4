//! Keeps a long chain of `else if` or `?:` from nesting.
//!
//! ```text
//! if a { A } else { if b { B } else { C } }          if a { A; exit }  if b { B; exit }  C; exit
//! ```
//!
//! In SPIR-V each link of a chain lies in the `else` of the one before, and has a merge block of its own. A link needs
//! no construct if its merge block only hands values on to the next one, or if only one of its arms gets there.

use crate::Parser;
use crate::binary::Instruction;
use crate::cfg::BlockId;
use crate::functions::Block;
use crate::ids::Definition;
use rustc_hash::FxHashMap;
use spirv::Op as Spv;
use spv2wgsl_ir::{Op, Result};

/// From this depth on, a chain is parsed as a sequence. Up to it, the output keeps the shape of the source.
pub(crate) const CHAIN_DEPTH: usize = 24;

/// How often the instructions of a function have each word as an operand, by that word and [`ANYWHERE`]. With a label
/// instead, how many blocks end by storing to that id and branching to that label.
pub(crate) type Mentions = FxHashMap<(u32, u32), u32>;

const ANYWHERE: u32 = 0;

impl<'a> Parser<'a> {
    /// Tries to do without a construct for the selection that ends at `merge`. If that works, returns the arm that goes
    /// under an `if`; the other follows it.
    pub(crate) fn unnest(&mut self, merge: BlockId, targets: [BlockId; 2]) -> Result<Option<usize>> {
        if self.scope.depth < CHAIN_DEPTH {
            return Ok(None);
        } else if self.skip_merge(merge)? {
            return Ok(Some(0));
        }
        let cfg = &mut self.scope.cfg;
        let Some(arrival) = cfg[merge].last_predecessor.filter(|_| cfg[merge].predecessors == 1) else {
            return Ok(None);
        };
        // It becomes a block like any other, which follows its predecessor.
        cfg[merge].declared = false;
        let second_arrives =
            targets[1] == merge || cfg[targets[1]].jump.is_none() && !cfg.precedes(arrival, targets[1]);
        Ok(Some(usize::from(!second_arrives)))
    }

    /// Makes the branches to a merge block go where it leads, if it does nothing on the way. Returns whether it could.
    fn skip_merge(&mut self, merge: BlockId) -> Result<bool> {
        let mut work = self.work_of(merge).filter(|inst| !inst.is(Spv::Phi));
        let (relay, branch) = match [work.next(), work.next(), work.next()] {
            [Some(branch), None, _] => (None, branch),
            [Some(load), Some(store), Some(branch)] if load.is(Spv::Load) && store.is(Spv::Store) => {
                (Some((load, store)), branch)
            }
            _ => return Ok(false),
        };
        drop(work);
        if !branch.is(Spv::Branch) || self.scope.cfg[merge].is_loop {
            return Ok(false);
        }
        let (onward, cfg) = (self.block_id(branch.word(0)?)?, &self.scope.cfg);
        let target = cfg[onward].forwards_to.unwrap_or(onward);
        // With several predecessors, the target can use nothing of a skipped block but through its phis.
        let is_open = matches!(cfg[target].jump, Some((Op::Exit, _))) && self.has_parameters(target);
        if !is_open || !relay.map_or(Ok(true), |(load, store)| self.share_variable(merge, load, store))? {
            return Ok(false);
        }
        self.forward_phis(merge, onward, target)?;
        self.scope.cfg[merge].forwards_to = Some(target);
        Ok(true)
    }

    /// The instructions of a block, with its terminator and without debug information.
    fn work_of(&self, block: BlockId) -> impl Iterator<Item = Instruction<'a>> + '_ {
        let &Block { start, terminator, .. } = self.block(block);
        let onward = Instruction::each_in(self.words, start as usize..self.words.len());
        onward.take_while(move |inst| inst.offset <= terminator).filter(|&inst| !self.is_debug(inst))
    }

    /// Records what the phis of `target` get from `merge`, as if it branched there and not to `onward`. So each branch
    /// takes one step, however many blocks it skips.
    fn forward_phis(&mut self, merge: BlockId, onward: BlockId, target: BlockId) -> Result {
        let label = self.block(merge).label;
        for index in self.block(onward).phis.clone() {
            let phi = self.phi(index)?;
            let id = self.incoming_id(phi, merge)?;
            self.code.phi_values.insert((phi.word(1)?, label), id);
        }
        for index in self.block(target).phis.clone().filter(|_| onward != target) {
            let phi = self.phi(index)?;
            let passed = self.incoming_id(phi, onward)?;
            let id = self.code.phi_values.get(&(passed, label)).copied().unwrap_or(passed);
            self.code.phi_values.insert((phi.word(1)?, label), id);
        }
        self.b.spend(self.block(target).phis.len())
    }

    /// Unoptimized code gives each `?:` a variable, which both arms store last and the merge block copies to the next
    /// one. If that is all that the variable does, this makes the arms store to the next one. Returns whether it did.
    fn share_variable(&mut self, merge: BlockId, load: Instruction<'_>, store: Instruction<'_>) -> Result<bool> {
        let (([_, loaded, source], _), ([destination, stored], _)) = (load.split()?, store.split()?);
        let variable = |id| self.value(id).ok().filter(|&value| self.b.op(value) == Op::Var);
        let (Some(own), Some(next)) = (variable(source), variable(destination)) else { return Ok(false) };
        if self.scope.mentions.is_empty() {
            self.scope.mentions = self.count_mentions();
        }
        let count = |id, label| self.scope.mentions.get(&(id, label)).copied().unwrap_or(0);
        let arms = self.scope.cfg[merge].predecessors;
        // Besides the arms, only its declaration and the load name the variable.
        let only_relays = count(source, self.block(merge).label) == arms && count(source, ANYWHERE) == arms + 2;
        let is_shared =
            only_relays && stored == loaded && count(loaded, ANYWHERE) == 2 && self.b.ty(own) == self.b.ty(next);
        if is_shared {
            self.ids.redefine(source, Definition::Value(next))?;
        }
        Ok(is_shared)
    }

    /// A literal that equals an id counts too, which only costs the chain one level of nesting.
    fn count_mentions(&self) -> Mentions {
        let (mut mentions, cfg) = (Mentions::default(), &self.scope.cfg);
        let mut count = |id, label| *mentions.entry((id, label)).or_default() += 1;
        for block in cfg.reachable_blocks() {
            let mut stored = None;
            for inst in self.work_of(block) {
                inst.operands.iter().for_each(|&word| count(word, ANYWHERE));
                if let (Some(variable), &[label]) = (stored.filter(|_| inst.is(Spv::Branch)), inst.operands) {
                    count(variable, label);
                }
                stored = inst.operands.first().copied().filter(|_| inst.is(Spv::Store));
            }
        }
        mentions
    }
}
