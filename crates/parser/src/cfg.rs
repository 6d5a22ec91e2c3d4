//! The control-flow graph of one function, and what the structurizer needs to know of each block.
//!
//! A *header* is a block with a merge instruction, and a *join* is a block that several others branch forward to. Each
//! block is placed once, in one of four ways:
//!
//! - A merge block or continue target goes with the construct of its header.
//! - A case that another falls into goes in the same region as that case.
//! - A block with one predecessor follows that predecessor.
//! - Any other join follows a `block` construct that is opened at its immediate dominator.

use crate::Parser;
use crate::binary::Instruction;
use crate::ids::{Definition, is_not};
use smallvec::SmallVec;
use spirv::Op as Spv;
use spv2wgsl_ir::{Control, Op, Result, limit, malformed};
use std::ops::Range;

/// The index of a block within its function.
pub(crate) type BlockId = u32;

#[derive(Clone, Default)]
pub(crate) struct Node {
    successors: Range<u32>,
    /// Its place in reverse postorder, from 1; 0 if it is unreachable.
    order: u32,
    dominator: BlockId,
    /// How many blocks branch forward to it.
    pub predecessors: u32,
    pub last_predecessor: Option<BlockId>,
    /// Whether it is some header's merge or continue target.
    pub declared: bool,
    pub is_loop: bool,
    /// For a header, its merge block and continue target, if [`Cfg::claim`] gave them to it.
    pub merge: Option<BlockId>,
    pub continue_target: Option<BlockId>,
    /// The joins that no header declares and that this block immediately dominates, as a linked list: it starts at the
    /// last of them, and `previous_join` leads from each to the one before.
    pub last_join: Option<BlockId>,
    pub previous_join: Option<BlockId>,
    /// For the first block of a case, the block that ends in the switch.
    case_of: Option<BlockId>,
    /// The first block of the innermost case that holds it.
    in_case: Option<BlockId>,
    pub falls_into: Option<BlockId>,
    pub fallen_from: Option<BlockId>,
    /// For a block that ends in a switch, whether its cases join in ways other than plain fallthrough.
    pub irregular: bool,
    /// The jump that a branch to this block becomes. It is set while the construct that leads here is being built.
    pub jump: Option<(Op, Control)>,
    /// For a merge block that is skipped, where branches to it go instead.
    pub forwards_to: Option<BlockId>,
    pub emitted: bool,
}

#[derive(Default)]
pub(crate) struct Cfg {
    /// The range of this function's blocks in the list of all the module's.
    pub blocks: Range<usize>,
    pub nodes: Vec<Node>,
    successors: SmallVec<[BlockId; 16]>,
    postorder: SmallVec<[BlockId; 16]>,
}

impl<'a> Parser<'a> {
    pub(crate) fn block_id(&self, label: u32) -> Result<BlockId> {
        let blocks = &self.scope.cfg.blocks;
        match self.ids.get(label) {
            Definition::Label(index) if blocks.contains(&(index as usize)) => Ok(index - blocks.start as u32),
            _ => Err(is_not(label, "a block of this function")),
        }
    }

    /// The literal words and the label of each case of an `OpSwitch`.
    pub(crate) fn cases(&self, inst: Instruction<'a>) -> Result<impl Iterator<Item = (&'a [u32], u32)> + use<'a>> {
        let ([selector, _], cases) = inst.split()?;
        let wide = match self.ids.get(selector) {
            Definition::Value(value) => self.b.ty(value).scalar().is_some_and(|scalar| scalar.bits() == 64),
            _ => self.code.wide_ids.contains(&selector),
        };
        let words = 1 + usize::from(wide);
        if cases.len() % (words + 1) != 0 {
            return Err(malformed("a case has no label"));
        }
        Ok(cases.chunks(words + 1).map(move |case| (&case[..words], case[words])))
    }

    pub(crate) fn analyze(&mut self, blocks: Range<usize>) -> Result {
        let cfg = &mut self.scope.cfg;
        cfg.nodes.clear();
        cfg.nodes.resize(blocks.len(), Node::default());
        cfg.successors.clear();
        cfg.blocks = blocks.clone();
        for (id, index) in blocks.enumerate() {
            let terminator = Instruction::at(self.words, self.code.blocks[index].terminator as usize)?;
            let first = self.scope.cfg.successors.len() as u32;
            self.add_successors(terminator).map_err(|error| error.at(terminator.offset))?;
            self.scope.cfg.nodes[id].successors = first..self.scope.cfg.successors.len() as u32;
        }
        // Most functions are one block.
        if self.scope.cfg.successors.is_empty() && self.block(0).merge == 0 {
            return Ok(());
        }
        self.scope.cfg.number_blocks();

        // A budget that keeps the search for dominators from taking quadratic time. Real functions stay far below it.
        let mut steps = 1_000_000 + 64 * self.scope.cfg.successors.len();
        for position in (0..self.scope.cfg.postorder.len()).rev() {
            let id = self.scope.cfg.postorder[position];
            let block = self.block(id).clone();
            if block.merge != 0 {
                self.declare_construct(id, block.merge).map_err(|error| error.at(block.merge))?;
            }
            let is_switch = Instruction::at(self.words, block.terminator as usize)?.is(Spv::Switch);
            self.scope.cfg.follow_edges(id, is_switch, &mut steps)?;
        }
        self.scope.cfg.list_joins();
        Ok(())
    }

    fn add_successors(&mut self, inst: Instruction<'a>) -> Result {
        let labels = match inst.op() {
            Ok(Spv::Branch) => 0..1,
            Ok(Spv::BranchConditional) => 1..3,
            Ok(Spv::Switch) => 1..2,
            _ => 0..0,
        };
        let cases = inst.is(Spv::Switch).then(|| self.cases(inst)).transpose()?.into_iter().flatten();
        for label in labels.map(|index| inst.word(index)).chain(cases.map(|(_, label)| Ok(label))) {
            let successor = self.block_id(label?)?;
            self.scope.cfg.successors.push(successor);
        }
        Ok(())
    }

    fn declare_construct(&mut self, header: BlockId, offset: u32) -> Result {
        let inst = Instruction::at(self.words, offset as usize)?;
        let merge = self.block_id(inst.word(0)?)?;
        let continue_target = inst.is(Spv::LoopMerge).then(|| self.block_id(inst.word(1)?)).transpose()?;
        let cfg = &mut self.scope.cfg;
        cfg[header].is_loop = continue_target.is_some();
        cfg[header].merge = cfg.claim(header, merge);
        cfg[header].continue_target = continue_target.and_then(|target| cfg.claim(header, target));
        Ok(())
    }
}

impl Cfg {
    pub fn reachable_blocks(&self) -> impl Iterator<Item = BlockId> {
        self.postorder.iter().copied()
    }

    /// Whether `a` comes before `b` in reverse postorder, where the first arm of a branch precedes the second.
    pub fn precedes(&self, a: BlockId, b: BlockId) -> bool {
        self[a].order < self[b].order
    }

    /// Numbers the reachable blocks in reverse postorder.
    fn number_blocks(&mut self) {
        self.postorder.clear();
        let mut stack = SmallVec::<[_; 16]>::from_elem((0, self[0].successors.clone()), 1);
        self[0].order = u32::MAX;
        while let Some((block, successors)) = stack.last_mut() {
            match successors.next_back().map(|index| self.successors[index as usize]) {
                Some(next) if self[next].order == 0 => {
                    self[next].order = u32::MAX;
                    stack.push((next, self[next].successors.clone()));
                }
                Some(_) => {}
                None => {
                    self.postorder.push(*block);
                    stack.pop();
                }
            }
        }
        for (order, &block) in (1..).zip(self.postorder.iter().rev()) {
            self.nodes[block as usize].order = order;
        }
    }

    /// Makes `target` the merge block or continue target of `header`. Returns `None` if it is unreachable, or if an
    /// earlier block already branches to it or has claimed it.
    fn claim(&mut self, header: BlockId, target: BlockId) -> Option<BlockId> {
        let free = self[target].order > self[header].order && self[target].predecessors == 0 && !self[target].declared;
        free.then(|| {
            (self[target].declared, self[target].dominator) = (true, header);
            target
        })
    }

    /// Passes what is known of a block on to its successors. Its predecessors have all done so.
    fn follow_edges(&mut self, block: BlockId, is_switch: bool, steps: &mut usize) -> Result {
        self[block].in_case = self[block].case_of.map(|_| block).or(self[self[block].dominator].in_case);
        for index in self[block].successors.clone() {
            let next = self.successors[index as usize];
            if self[next].order <= self[block].order || self[next].last_predecessor.replace(block) == Some(block) {
                continue;
            }
            self[next].predecessors += 1;
            if self[next].declared {
                continue;
            }
            if self[next].predecessors == 1 {
                (self[next].dominator, self[next].case_of) = (block, is_switch.then_some(block));
                continue;
            }
            let switch = self[next].case_of;
            if !switch.is_some_and(|switch| self.record_fallthrough(switch, block, next)) {
                self[next].dominator = self.common_dominator(self[next].dominator, block, steps)?;
            }
        }
        Ok(())
    }

    /// Returns whether the branch from `block` to `case` is a plain fallthrough.
    fn record_fallthrough(&mut self, switch: BlockId, block: BlockId, case: BlockId) -> bool {
        let plain = self[block].in_case.is_some_and(|source| {
            self[source].case_of == Some(switch)
                && *self[source].falls_into.get_or_insert(case) == case
                && *self[case].fallen_from.get_or_insert(source) == source
        });
        self[switch].irregular |= !plain;
        plain
    }

    fn common_dominator(&self, mut a: BlockId, mut b: BlockId, steps: &mut usize) -> Result<BlockId> {
        while a != b {
            *steps = steps.checked_sub(1).ok_or_else(|| limit("the work to find a function's joins", 1_000_000))?;
            let later = if self[a].order > self[b].order { &mut a } else { &mut b };
            *later = self[*later].dominator;
        }
        Ok(a)
    }

    fn list_joins(&mut self) {
        for position in (0..self.postorder.len()).rev() {
            let block = self.postorder[position];
            let in_chain = self[block].case_of.is_some_and(|switch| !self[switch].irregular);
            if self[block].predecessors > 1 && !self[block].declared && !in_chain {
                let dominator = self[block].dominator;
                self[block].previous_join = self[dominator].last_join.replace(block);
            }
        }
    }
}

impl std::ops::Index<BlockId> for Cfg {
    type Output = Node;

    fn index(&self, block: BlockId) -> &Node {
        &self.nodes[block as usize]
    }
}

impl std::ops::IndexMut<BlockId> for Cfg {
    fn index_mut(&mut self, block: BlockId) -> &mut Node {
        &mut self.nodes[block as usize]
    }
}
