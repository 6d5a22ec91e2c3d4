//! Turns the blocks of a function into nested regions, without copying any.
//!
//! A branch either continues inline, or is a jump out of an enclosing construct whose results are
//! the target's phis. Sequences are followed in a loop; only nesting recurses.

use crate::Parser;
use crate::binary::Instruction;
use crate::cfg::{BlockId, Cfg};
use crate::chains::{CHAIN_DEPTH, Mentions};
use crate::functions::{Block, SEARCHED_PARENTS};
use crate::ids::Definition;
use spirv::Op as Spv;
use spv2wgsl_ir::{
    Control, Function, FunctionData, List, Op, Region, Result, Type, Value, Values, limit, limits, malformed,
    untranslated,
};
use spv2wgsl_types::Error;
use std::ops::Range;

/// The state of the function being parsed.
#[derive(Default)]
pub(crate) struct Scope {
    pub cfg: Cfg,
    /// The values of the functions parsed earlier, which this one must not use.
    pub foreign: Range<Value>,
    result: Type,
    pub depth: usize,
    /// Empty until a long chain needs it.
    pub mentions: Mentions,
    innermost_loop: Option<Control>,
    /// Inside a continue construct: its loop, and the depth of its region.
    continuing: Option<(Control, usize)>,
}

/// The block that comes next in the region being built; none once that has its terminator.
pub(crate) type Next = Result<Option<BlockId>>;

fn unstructured() -> Error {
    malformed("this branch breaks the rules of structured control flow")
}

impl<'a> Parser<'a> {
    pub(crate) fn structurize(&mut self, function: Function, blocks: Range<usize>) -> Result {
        let FunctionData { result, body, .. } = self.b[function];
        (self.scope.result, self.scope.innermost_loop, self.scope.continuing) = (result, None, None);
        self.scope.mentions = Mentions::default();
        let first = self.code.blocks[blocks.start].clone();
        self.analyze(blocks)?;
        // The body will reuse this list, so that it need not grow during the first block.
        self.b.recycle(Vec::with_capacity((first.terminator - first.start) as usize / 3 + 32));
        self.region(body, |_| Ok(Some(0)))
    }

    pub(crate) fn block(&self, id: BlockId) -> &Block {
        &self.code.blocks[self.scope.cfg.blocks.start + id as usize]
    }

    /// Fills a region with what `start` emits, and then with the blocks that follow.
    pub(crate) fn region(&mut self, region: Region, start: impl FnOnce(&mut Self) -> Next) -> Result {
        if self.scope.depth >= limits::CONTROL_DEPTH {
            return Err(limit("the nesting of control flow", limits::CONTROL_DEPTH).at(self.b.origin));
        }
        let (outer, origin) = (self.b.begin(), self.b.origin);
        self.scope.depth += 1;
        let outcome = start(self).and_then(|next| self.sequence(next));
        self.scope.depth -= 1;
        self.b[region].insts = self.b.end(outer);
        self.b.origin = origin;
        outcome
    }

    fn sequence(&mut self, mut next: Option<BlockId>) -> Result {
        while let Some(block) = next {
            if std::mem::replace(&mut self.scope.cfg[block].emitted, true) {
                return Err(unstructured().at(self.b.origin));
            }
            let node = &self.scope.cfg[block];
            next = if node.is_loop { self.loop_construct(block) } else { self.block_and_exit(block, node.merge) }?;
        }
        Ok(())
    }

    fn block_and_exit(&mut self, block: BlockId, merge: Option<BlockId>) -> Next {
        let Block { start, terminator, .. } = *self.block(block);
        self.instructions(start as usize..terminator as usize)?;
        self.b.origin = terminator;
        let cfg = &self.scope.cfg;
        let joins = std::iter::successors(cfg[block].last_join, |&join| cfg[join].previous_join);
        let outcome = match cfg[block].last_join {
            None => self.wrap(block, merge.as_slice()),
            Some(_) => self.wrap(block, &merge.into_iter().chain(joins).collect::<Vec<_>>()),
        };
        outcome.map_err(|error| error.at(terminator))
    }

    /// Emits a block's terminator inside nested constructs, one for each target, so that a branch to a target can be an
    /// exit. The last target gets the innermost.
    fn wrap(&mut self, block: BlockId, targets: &[BlockId]) -> Next {
        let terminator = Instruction::at(self.words, self.block(block).terminator as usize)?;
        let branches = terminator.is(Spv::BranchConditional) || terminator.is(Spv::Switch);
        match *targets {
            [] => self.terminator(block, terminator, None),
            [target] if branches => self.terminator(block, terminator, Some(target)),
            [target, ref inner @ ..] => {
                let control = self.open(Op::Block, 1, Some(target))?;
                self.region(self.b[control].region(0), |parser| parser.wrap(block, inner))?;
                self.close(control, &[], Some(target))
            }
        }
    }

    fn terminator(&mut self, block: BlockId, inst: Instruction<'a>, merge: Option<BlockId>) -> Next {
        let (op, value) = match inst.op()? {
            Spv::Branch => return self.branch(block, self.block_id(inst.word(0)?)?),
            Spv::BranchConditional => return self.conditional(block, inst, merge),
            Spv::Switch => return self.switch(block, inst, merge),
            Spv::Return => (Op::Return, None),
            Spv::ReturnValue => (Op::Return, Some(self.value(inst.word(0)?)?)),
            Spv::Kill | Spv::TerminateInvocation => (Op::Kill, None),
            Spv::EmitMeshTasksEXT if self.allows_meshes() => (Op::EmitMeshTasks, Some(self.mesh_grid(inst)?)),
            Spv::Unreachable => (Op::Unreachable, None),
            other => return Err(untranslated(format_args!("Op{other:?}"))),
        };
        if op == Op::Return && self.b.ty(value.unwrap_or_default()) != self.scope.result {
            return Err(malformed("the value returned does not have the function's type"));
        }
        if op != Op::Unreachable && self.scope.continuing.is_some() {
            return Err(malformed("a continue construct must end at its loop's back edge"));
        }
        self.b.emit(op, Type::VOID, value.as_slice());
        Ok(None)
    }

    /// Makes a construct. Until it is closed, a branch to `target` becomes an exit from it.
    pub(crate) fn open(&mut self, op: Op, regions: usize, target: Option<BlockId>) -> Result<Control> {
        let results = target.map(|target| self.phi_parameters(target)).transpose()?.unwrap_or_default();
        let control = self.b.add_control(op, regions, &results);
        if let Some(target) = target {
            self.scope.cfg[target].jump = Some((Op::Exit, control));
        }
        Ok(control)
    }

    /// Places a construct made by [`Self::open`], and goes on at its target.
    pub(crate) fn close(&mut self, control: Control, args: &[Value], target: Option<BlockId>) -> Next {
        let placed = self.b.place(control, args);
        self.checked(placed)?;
        match target {
            Some(target) => {
                self.scope.cfg[target].jump = None;
                self.bind_phis(target, self.b[control].results)?;
            }
            None => _ = self.b.emit(Op::Unreachable, Type::VOID, &[]),
        }
        Ok(target)
    }

    /// The phi with this index in the module.
    pub(crate) fn phi(&self, index: u32) -> Result<Instruction<'a>> {
        Instruction::at(self.words, self.code.phis[index as usize] as usize)
    }

    fn phis(&self, block: BlockId) -> impl Iterator<Item = Result<Instruction<'a>>> + '_ {
        self.block(block).phis.clone().map(|index| self.phi(index))
    }

    /// Whether a block's phis need parameters. With one predecessor, each phi is just another name for its only value.
    pub(crate) fn has_parameters(&self, block: BlockId) -> bool {
        self.scope.cfg[block].predecessors > 1
    }

    fn phi_parameters(&mut self, block: BlockId) -> Result<Values> {
        if self.has_parameters(block) { self.new_phi_parameters(block) } else { Ok(Values::new()) }
    }

    fn new_phi_parameters(&mut self, block: BlockId) -> Result<Values> {
        let mut params = Values::new();
        for index in self.block(block).phis.clone() {
            let phi = self.phi(index)?;
            params.push(self.unbound(Op::Phi, phi).map_err(|error| error.at(phi.offset))?);
        }
        Ok(params)
    }

    fn bind_phis(&mut self, block: BlockId, values: List) -> Result {
        let values = Values::from_slice(self.b.list(values));
        self.define_phis(block, &values)
    }

    /// Defines the ids of a block's phis. Those of a loop header are defined twice: as their first values on entry, and
    /// then as the loop's parameters.
    fn define_phis(&mut self, block: BlockId, values: &[Value]) -> Result {
        for (index, &value) in self.block(block).phis.clone().zip(values) {
            let phi = self.phi(index)?;
            let earlier = self.ids.redefine(phi.word(1)?, Definition::Value(value))?;
            if !matches!(earlier, Definition::None | Definition::Value(_)) {
                return Err(malformed("the id of a phi is defined twice").at(phi.offset));
            }
        }
        Ok(())
    }

    /// The id of what a phi gets when control comes from `source`.
    pub(crate) fn incoming_id(&self, phi: Instruction<'_>, source: BlockId) -> Result<u32> {
        let (([_, id], pairs), label) = (phi.split()?, self.block(source).label);
        let found = if pairs.len() > 2 * SEARCHED_PARENTS || self.scope.cfg[source].forwards_to.is_some() {
            self.code.phi_values.get(&(id, label)).copied()
        } else {
            pairs.as_chunks().0.iter().find(|&&[_, parent]| parent == label).map(|&[value, _]| value)
        };
        found.ok_or_else(|| malformed(format!("the phi has no value for %{label}")).at(phi.offset))
    }

    /// What the phis of `target` get when control comes from `source`.
    pub(crate) fn phi_arguments(&self, source: BlockId, target: BlockId) -> Result<Values> {
        let argument = |phi: Instruction<'_>| {
            let value = self.value(self.incoming_id(phi, source)?)?;
            if self.b.ty(value) == self.ty(phi.word(0)?)? {
                Ok(value)
            } else {
                Err(malformed("a value does not have the phi's type"))
            }
        };
        let mut args = Values::new();
        for phi in self.phis(target) {
            args.push(phi.and_then(|phi| argument(phi).map_err(|error| error.at(phi.offset)))?);
        }
        Ok(args)
    }

    /// The operands of a jump along an edge.
    fn jump_arguments(&mut self, op: Op, source: BlockId, target: BlockId) -> Result<Values> {
        let args = self.phi_arguments(source, target)?;
        if op == Op::NextIteration || self.has_parameters(target) {
            return Ok(args);
        }
        self.define_phis(target, &args).map(|()| Values::new())
    }

    pub(crate) fn branch(&mut self, mut source: BlockId, mut target: BlockId) -> Next {
        if let Some(onward) = self.scope.cfg[target].forwards_to {
            let args = self.phi_arguments(source, target)?;
            self.define_phis(target, &args)?;
            (source, target) = (target, onward);
        }
        let node = &self.scope.cfg[target];
        let Some((op, control)) = node.jump else {
            if node.declared || node.predecessors != 1 || node.emitted {
                return Err(unstructured());
            }
            self.jump_arguments(Op::Exit, source, target)?;
            return Ok(Some(target));
        };
        // Only the back edge may leave a continue construct. Constructs inside the loop have higher numbers than it.
        let stays_in_continuing = self.scope.continuing.is_none_or(|(own_loop, depth)| {
            control > own_loop || (op, control, self.scope.depth) == (Op::NextIteration, own_loop, depth)
        });
        if !stays_in_continuing || op != Op::Exit && self.scope.innermost_loop != Some(control) {
            return Err(unstructured());
        }
        let args = self.jump_arguments(op, source, target)?;
        self.b.jump(op, control, &args);
        Ok(None)
    }

    fn conditional(&mut self, block: BlockId, inst: Instruction<'_>, merge: Option<BlockId>) -> Next {
        let ([condition, if_true, if_false], _) = inst.split()?;
        let (condition, targets) = (self.value(condition)?, [self.block_id(if_true)?, self.block_id(if_false)?]);
        if targets[0] == targets[1] {
            return self.only_way(block, targets[0], merge);
        }
        let jumps = targets.map(|target| self.scope.cfg[target].jump);
        let is_selection = self.block(block).merge != 0 && !self.scope.cfg[block].is_loop;
        let leaving = match merge {
            Some(merge) => self.unnest(merge, targets)?,
            None if self.try_break_if(block, condition, targets)? => return Ok(None),
            // Of two jumps, the one that leaves the loop reads better under the `if`.
            None if matches!(jumps[1], Some((Op::Exit, _))) && !matches!(jumps[0], Some((Op::Exit, _))) => Some(1),
            // With no merge, neither arm comes back.
            None => jumps
                .iter()
                .position(Option::is_some)
                .or((is_selection || self.scope.depth >= CHAIN_DEPTH).then_some(0)),
        };
        // Where one arm only leaves, the other follows the `if` rather than nesting in it.
        let control = self.open(Op::If, 2, merge.filter(|_| leaving.is_none()))?;
        for (arm, region) in self.b[control].regions().enumerate() {
            self.region(region, |parser| match leaving {
                Some(leaving) if leaving != arm => {
                    parser.b.jump(Op::Exit, control, &[]);
                    Ok(None)
                }
                _ => parser.branch(block, targets[arm]),
            })?;
        }
        let Some(leaving) = leaving else { return self.close(control, &[condition], merge) };
        let placed = self.b.place(control, &[condition]);
        self.checked(placed)?;
        self.branch(block, targets[1 - leaving])
    }

    /// A branch or switch whose targets are all one block. If it has a merge, later blocks may branch there, so it
    /// still needs a construct.
    pub(crate) fn only_way(&mut self, block: BlockId, target: BlockId, merge: Option<BlockId>) -> Next {
        if merge.is_none() {
            return self.branch(block, target);
        }
        let control = self.open(Op::Block, 1, merge)?;
        self.region(self.b[control].region(0), |parser| parser.branch(block, target))?;
        self.close(control, &[], merge)
    }

    /// Emits the conditional back edge of a continue construct, if this is one.
    fn try_break_if(&mut self, block: BlockId, mut condition: Value, targets: [BlockId; 2]) -> Result<bool> {
        let Some((control, _)) = self.scope.continuing.filter(|&(_, depth)| depth == self.scope.depth) else {
            return Ok(false);
        };
        let (repeat, exit) = (Some((Op::NextIteration, control)), Some((Op::Exit, control)));
        let [merge, header] = match targets.map(|target| self.scope.cfg[target].jump) {
            jumps if jumps == [exit, repeat] => targets,
            jumps if jumps == [repeat, exit] => {
                condition = self.emit(Op::Not, Type::BOOL, &[condition])?;
                [targets[1], targets[0]]
            }
            _ => return Ok(false),
        };
        let mut args = Values::from_slice(&[condition]);
        args.extend(self.jump_arguments(Op::NextIteration, block, header)?);
        args.extend(self.jump_arguments(Op::Exit, block, merge)?);
        let break_if = self.b.jump(Op::BreakIf, control, &args);
        self.checked(break_if).map(|_| true)
    }

    fn loop_construct(&mut self, header: BlockId) -> Next {
        let (merge, continue_target) = (self.scope.cfg[header].merge, self.scope.cfg[header].continue_target);
        self.b.origin = self.block(header).merge;
        // The edge that led here has defined each phi as its first value.
        let first_values: Values = self.phis(header).map(|phi| self.value(phi?.word(1)?)).collect::<Result<_>>()?;
        let control = self.open(Op::Loop, 2, merge)?;
        let (body, continuing) = (self.b[control].region(0), self.b[control].region(1));
        let params = self.new_phi_parameters(header)?;
        self.b[body].params = self.b.new_list(&params);
        self.define_phis(header, &params)?;

        let outer_loop = self.scope.innermost_loop.replace(control);
        match continue_target {
            Some(target) => {
                let params = self.phi_parameters(target)?;
                self.b[continuing].params = self.b.new_list(&params);
                self.scope.cfg[target].jump = Some((Op::Continue, control));
            }
            None => self.scope.cfg[header].jump = Some((Op::NextIteration, control)),
        }
        self.region(body, |parser| parser.block_and_exit(header, None))?;

        self.scope.cfg[header].jump = Some((Op::NextIteration, control));
        let outer_continuing = self.scope.continuing.replace((control, self.scope.depth + 1));
        self.region(continuing, |parser| {
            match continue_target {
                Some(target) => {
                    parser.scope.cfg[target].jump = None;
                    parser.bind_phis(target, parser.b[continuing].params)?;
                }
                None => _ = parser.b.emit(Op::Unreachable, Type::VOID, &[]),
            }
            Ok(continue_target)
        })?;
        self.scope.cfg[header].jump = None;
        (self.scope.innermost_loop, self.scope.continuing) = (outer_loop, outer_continuing);
        self.close(control, &first_values, merge)
    }
}
