//! Finds the functions and their blocks, and parses those in use, callees first.

use crate::Parser;
use crate::binary::{Instruction, cut_short};
use crate::ids::{Definition, is_not};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::{SmallVec, smallvec};
use spirv::Op as Spv;
use spv2wgsl_ir::analysis::Uses;
use spv2wgsl_ir::{Function, Handle, Op, Result, Table, Type, Value, Values, limit, limits, malformed, untranslated};
use std::ops::Range;

/// A phi with more parents than this has them indexed, rather than searched for each edge.
pub(crate) const SEARCHED_PARENTS: usize = 8;

/// Where the parts of a block are, as word offsets.
#[derive(Clone, Default)]
pub(crate) struct Block {
    pub label: u32,
    pub start: u32,
    /// Its `OpSelectionMerge` or `OpLoopMerge`, or 0.
    pub merge: u32,
    pub terminator: u32,
    /// Its phis, as a range of [`Code::phis`].
    pub phis: Range<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Unseen,
    /// Its callees are being parsed.
    Waiting,
    Parsed(Function),
}

struct Outline {
    offset: u32,
    blocks: Range<usize>,
    calls: Range<usize>,
    progress: Progress,
}

/// What one walk over all functions finds.
#[derive(Default)]
pub(crate) struct Code {
    outlines: SmallVec<[Outline; 2]>,
    pub blocks: SmallVec<[Block; 8]>,
    /// The offset of each phi.
    pub phis: Vec<u32>,
    /// For phis with many parents, and for parents that are skipped, the id of each incoming value, by the ids of the
    /// phi and of the parent block.
    pub phi_values: FxHashMap<(u32, u32), u32>,
    pub has_wide_type: bool,
    /// The ids that are 64-bit integers: a switch on one has longer literals.
    pub wide_ids: FxHashSet<u32>,
    /// The offset of each call.
    calls: Vec<u32>,
    pub called: Table<Function, bool>,
}

/// What an instruction is to the outline of its block.
enum Role {
    Work,
    Phi,
    Call,
    Merge,
    Terminator,
    /// It starts a block, or starts or ends a function.
    Boundary,
}

impl Role {
    fn of(inst: Instruction<'_>) -> Self {
        use Spv::*;
        let is_any = |ops: &[Spv]| ops.iter().any(|&op| inst.is(op));
        match inst.opcode {
            // Most instructions lie between the opcodes of functions and those of control flow.
            opcode if (FunctionCall as u16 + 1..Phi as u16).contains(&opcode) => Self::Work,
            _ if inst.is(Phi) => Self::Phi,
            _ if inst.is(FunctionCall) => Self::Call,
            _ if is_any(&[SelectionMerge, LoopMerge]) => Self::Merge,
            opcode if (Branch as u16..=Unreachable as u16).contains(&opcode) => Self::Terminator,
            _ if is_any(&[TerminateInvocation, IgnoreIntersectionKHR, TerminateRayKHR, EmitMeshTasksEXT]) => {
                Self::Terminator
            }
            _ if is_any(&[Label, Function, FunctionEnd]) => Self::Boundary,
            _ => Self::Work,
        }
    }
}

impl Parser<'_> {
    pub(crate) fn index_functions(&mut self, mut offset: usize) -> Result {
        let first_local = Value::new(self.b.values.len());
        self.scope.foreign = first_local..first_local;
        while offset < self.words.len() {
            let inst = Instruction::at(self.words, offset)?;
            offset = if inst.is(Spv::Function) {
                self.index_function(inst)?
            } else if self.is_debug(inst) {
                inst.end()
            } else {
                return Err(malformed("only functions can follow the first function").at(inst.offset));
            };
        }
        Ok(())
    }

    /// Returns the offset after the function.
    fn index_function(&mut self, header: Instruction<'_>) -> Result<usize> {
        let (first_block, first_call) = (self.code.blocks.len(), self.code.calls.len());
        let mut open: Option<Block> = None;
        let mut inst = header;
        let notes_types = self.code.has_wide_type
            || !self.annotations.pointer_strides.is_empty()
            || self.pointers.has_addresses()
            || !self.encodings.is_empty();
        loop {
            let offset = inst.end();
            if offset >= self.words.len() {
                return Err(cut_short("inside a function").at(inst.offset));
            }
            inst = Instruction::at(self.words, offset)?;
            if notes_types {
                self.note_result_type(inst);
            }
            if inst.is(Spv::FunctionEnd) && open.is_none() {
                break;
            }
            self.index_instruction(inst, &mut open, first_block).map_err(|error| error.at(inst.offset))?;
        }
        let (blocks, calls) = (first_block..self.code.blocks.len(), first_call..self.code.calls.len());
        let definition = Definition::Function(self.code.outlines.len() as u32);
        self.code.outlines.push(Outline { offset: header.offset, blocks, calls, progress: Progress::Unseen });
        header.word(1).and_then(|id| self.ids.define(id, definition)).map_err(|error| error.at(header.offset))?;
        Ok(inst.end())
    }

    fn index_instruction(&mut self, inst: Instruction<'_>, open: &mut Option<Block>, first_block: usize) -> Result {
        let code = &mut self.code;
        let Some(block) = open else {
            return if inst.is(Spv::Label) {
                let (label, phis) = (inst.word(0)?, code.phis.len() as u32);
                *open = Some(Block { label, start: inst.end() as u32, phis: phis..phis, ..Block::default() });
                self.ids.define(label, Definition::Label(code.blocks.len() as u32))
            } else if inst.is(Spv::FunctionParameter) && code.blocks.len() == first_block || self.is_debug(inst) {
                Ok(())
            } else {
                Err(malformed("this instruction is outside any block"))
            };
        };
        match Role::of(inst) {
            Role::Work => {}
            Role::Phi => {
                code.phis.push(inst.offset);
                block.phis.end += 1;
                let ([_, id], pairs) = inst.split()?;
                if pairs.len() > 2 * SEARCHED_PARENTS {
                    code.phi_values.extend(pairs.as_chunks().0.iter().map(|&[value, parent]| ((id, parent), value)));
                }
            }
            Role::Call => code.calls.push(inst.offset),
            Role::Merge => block.merge = inst.offset,
            Role::Terminator => {
                block.terminator = inst.offset;
                code.blocks.push(std::mem::take(block));
                *open = None;
            }
            Role::Boundary => return Err(malformed("the block before this instruction has no terminator")),
        }
        Ok(())
    }

    /// Notes whether a result is 64 bits wide, which a switch needs before the result is parsed, and what else the type
    /// of a pointer or of a small float says.
    fn note_result_type(&mut self, inst: Instruction<'_>) {
        let [type_id, id, ..] = *inst.operands else { return };
        let Definition::Type(ty) = self.ids.get(type_id) else { return };
        if ty.scalar().is_some_and(|scalar| scalar.bits() == 64) {
            self.code.wide_ids.insert(id);
        } else if ty == Type::ADDRESS || ty.is_pointer() {
            self.note_pointer(type_id, id);
        } else {
            self.inherit_encoding(type_id, id);
        }
    }

    fn outline_of(&self, id: u32) -> Result<usize> {
        match self.ids.get(id) {
            Definition::Function(index) => Ok(index as usize),
            _ => Err(is_not(id, "a function")),
        }
    }

    /// A function that has been parsed.
    pub(crate) fn callee(&self, id: u32) -> Result<Function> {
        match self.code.outlines[self.outline_of(id)?].progress {
            Progress::Parsed(function) => Ok(function),
            _ => Err(malformed("a function calls itself, directly or not")),
        }
    }

    /// Parses a function after all that it calls, with a stack of our own: calls nest without limit.
    pub(crate) fn function_and_callees(&mut self, id: u32) -> Result<Function> {
        let mut stack: SmallVec<[usize; 8]> = smallvec![self.outline_of(id)?];
        while let Some(&index) = stack.last() {
            let outline = &mut self.code.outlines[index];
            match outline.progress {
                Progress::Unseen => outline.progress = Progress::Waiting,
                Progress::Parsed(_) => _ = stack.pop(),
                Progress::Waiting => match outline.calls.next() {
                    Some(call) => {
                        let call = Instruction::at(self.words, self.code.calls[call] as usize)?;
                        let callee = call.word(2).and_then(|id| self.outline_of(id)).map_err(|e| e.at(call.offset))?;
                        if self.code.outlines[callee].progress == Progress::Unseen {
                            stack.push(callee);
                        }
                    }
                    None => {
                        let (offset, blocks) = (outline.offset, outline.blocks.clone());
                        let function = self.function(offset, blocks).map_err(|error| error.at(offset))?;
                        self.code.outlines[index].progress = Progress::Parsed(function);
                    }
                },
            }
        }
        self.callee(id)
    }

    /// Forgets the functions that were parsed for a call which turned out to be in an unreachable block.
    pub(crate) fn drop_uncalled_functions(&mut self) {
        let uncalled = self.b.call_order.iter().filter(|&&function| !self.code.called[function]).count();
        if uncalled > 1 && self.b.refusals.is_none() {
            let mut is_reached = Table::<Function, bool>::default();
            let entries = self.b.entry_points.iter().map(|entry| entry.function);
            Uses::of(&self.b).callees_first(entries).into_iter().for_each(|function| is_reached[function] = true);
            self.b.call_order.retain(|&function| is_reached[function]);
        }
    }

    fn function(&mut self, offset: u32, blocks: Range<usize>) -> Result<Function> {
        if blocks.is_empty() {
            return Err(untranslated("a function that is declared but not defined").with_help("link the module first"));
        }
        let header = Instruction::at(self.words, offset as usize)?;
        let ([result, id], _) = header.split()?;
        let mut params = Values::new();
        let mut inst = Instruction::at(self.words, header.end())?;
        while !inst.is(Spv::Label) {
            if inst.is(Spv::FunctionParameter) {
                params.push(self.parameter(inst).map_err(|error| error.at(inst.offset))?);
            }
            inst = Instruction::at(self.words, inst.end())?;
        }
        if params.len() > limits::PARAMETERS {
            return Err(limit("the number of parameters of a function", limits::PARAMETERS));
        }
        let (name, result) = (self.ids.entry(id).name, self.result_type(result)?);
        let function = self.b.add_function(name, result, &params);
        let outcome = self.with_untyped_variables(self.b[function].body, |parser| parser.structurize(function, blocks));
        self.scope.foreign.end = Value::new(self.b.values.len());
        self.b.call_order.push(function);
        outcome.map(|()| function)
    }

    fn parameter(&mut self, inst: Instruction<'_>) -> Result<Value> {
        let param = self.unbound(Op::Parameter, inst)?;
        self.ids.define(inst.word(1)?, Definition::Value(param))?;
        Ok(param)
    }

    /// A new parameter or phi for the result of an instruction. The caller still has to define the result's id.
    pub(crate) fn unbound(&mut self, op: Op, inst: Instruction<'_>) -> Result<Value> {
        let ([type_id, id], _) = inst.split()?;
        let ty = self.result_type(type_id)?;
        if ty == Type::VOID {
            return Err(malformed("a value cannot be void"));
        }
        let param = self.b.add_named(op, ty, self.ids.entry(id).name);
        self.b[param].origin = inst.offset;
        Ok(param)
    }
}
