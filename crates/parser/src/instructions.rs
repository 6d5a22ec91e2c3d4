//! The instructions inside a block: dispatch, composites and calls.

use crate::binary::{self, Instruction};
use crate::{Parser, opcodes};
use spirv::Op as Spv;
use spv2wgsl_ir::*;
use spv2wgsl_types::Error;
use std::ops::Range;

#[cold]
pub(crate) fn wrong_types() -> Error {
    malformed("the operands or the result do not have the types that the instruction needs")
}

#[cold]
fn out_of_range(index: u32) -> Error {
    malformed(format!("index {index} is out of range"))
}

impl<'a> Parser<'a, '_> {
    #[inline(never)]
    pub(crate) fn instructions(&mut self, offsets: Range<usize>) -> Result {
        for inst in Instruction::each_in(self.words, offsets) {
            self.b.origin = inst.offset;
            if let Err(error) = self.instruction(inst) {
                self.tolerate(self.b.origin, error)?;
            }
        }
        Ok(())
    }

    /// Most instructions are one of these few, so they skip the longer dispatch.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn instruction(&mut self, inst: Instruction<'a>) -> Result {
        let [ty, id, ref operands @ ..] = *inst.operands else { return self.any_instruction(inst.offset) };
        let value = match opcodes::simple(inst.opcode) {
            Some((op, class)) => self.arithmetic(op, class, self.result_type(ty)?, operands)?,
            None if inst.is(Spv::CompositeExtract) => self.extract_path(self.result_type(ty)?, operands)?,
            None if inst.is(Spv::Load) => self.load(self.result_type(ty)?, operands)?,
            None if inst.is(Spv::Store) => return self.store(inst.operands),
            None if inst.is(Spv::AccessChain) => self.access_chain(Spv::AccessChain, ty, operands)?,
            None if inst.is(Spv::VectorShuffle) => self.shuffle(self.result_type(ty)?, operands)?,
            None => return self.any_instruction(inst.offset),
        };
        self.bind(id, value)
    }

    #[inline(never)]
    fn any_instruction(&mut self, offset: u32) -> Result {
        let inst = Instruction::at(self.words, offset as usize)?;
        let op = inst.op()?;
        match op {
            Spv::Phi | Spv::SelectionMerge | Spv::LoopMerge | Spv::AssumeTrueKHR => Ok(()),
            Spv::Store => self.store(inst.operands),
            Spv::CopyMemory => self.copy_memory(inst),
            Spv::AtomicStore => self.atomic(Spv::AtomicStore, Type::VOID, inst.operands).map(drop),
            op @ (Spv::ControlBarrier | Spv::MemoryBarrier) => self.barrier(op, inst),
            Spv::ImageWrite => self.image_access(Spv::ImageWrite, Type::VOID, inst.operands).map(drop),
            Spv::DemoteToHelperInvocation => self.emit(Op::Discard, Type::VOID, &[], 0).map(drop),
            _ if self.is_debug(inst) => Ok(()),
            op => match *inst.operands {
                [ty, id, ref operands @ ..] => {
                    let value = self.computation(op, ty, id, operands)?;
                    // The id of a call that returns nothing is no operand.
                    if self.b.ty(value) == Type::VOID { Ok(()) } else { self.bind(id, value) }
                }
                _ if opcodes::simple(inst.opcode).is_some() => Err(wrong_types()),
                _ => Err(unsupported(format_args!("Op{op:?}"))),
            },
        }
    }

    /// An instruction with a result.
    pub(crate) fn computation(&mut self, op: Spv, type_id: u32, id: u32, operands: &'a [u32]) -> Result<Value> {
        use Spv::*;
        let ty = self.result_type(type_id)?;
        if let Some((op, class)) = opcodes::simple(op as u16) {
            return self.simple(op, class, ty, operands);
        }
        match op {
            Load => self.load(ty, operands),
            AccessChain | InBoundsAccessChain | PtrAccessChain | InBoundsPtrAccessChain => {
                self.access_chain(op, type_id, operands)
            }
            CompositeExtract => self.extract_path(ty, operands),
            CopyLogical => self.b.spend_on(ty).and_then(|()| self.simple(Op::CopyLogical, opcodes::ANY, ty, operands)),
            FmaKHR => self.simple(Op::Fma, opcodes::FLOAT, ty, operands),
            ExtInst => self.extended(ty, operands),
            VectorShuffle => self.shuffle(ty, operands),
            Variable => self.local_variable(ty, id, operands),
            ArrayLength => self.array_length(ty, operands),
            PtrEqual | PtrNotEqual | PtrDiff => self.compare_pointers(op, ty, operands),
            Undef => self.null(ty),
            CopyObject | ExpectKHR => {
                let value = self.value(binary::split::<1>(operands)?.0[0])?;
                if self.b.space(value).is_some() { self.pointing_to(ty, value) } else { self.having_type(ty, value) }
            }
            CompositeInsert => {
                let ([part, composite], indices) = binary::split(operands)?;
                let whole = self.insert(self.value(composite)?, indices, self.value(part)?)?;
                self.having_type(ty, whole)
            }
            CompositeConstructReplicateEXT => {
                let (part, count) = (binary::split::<1>(operands)?.0[0], self.b.types.part_count(ty));
                self.b.check_budget()?;
                self.simple(Op::Construct, opcodes::ANY, ty, &vec![part; count as usize])
            }
            VectorExtractDynamic | VectorInsertDynamic | Select => match (op, &self.values(operands)?[..]) {
                (Select, &[condition, if_true, if_false]) => {
                    self.note_pointer_value(ty);
                    self.emit(Op::Select, ty, &[if_false, if_true, condition], 0)
                }
                (VectorExtractDynamic, args @ [vector, _]) if self.b.ty(*vector).lanes() > 1 => {
                    self.emit(Op::Access, ty, args, 0)
                }
                (VectorInsertDynamic, &[vector, lane, index]) if ty.lanes() > 1 => {
                    self.emit(Op::Insert, ty, &[vector, index, lane], 0)
                }
                _ => Err(wrong_types()),
            },
            FunctionCall => {
                let ([callee], args) = binary::split(operands)?;
                let (callee, args) = (self.callee(callee)?, self.values(args)?);
                self.code.called[callee] = true;
                self.emit(Op::Call, ty, &args, callee.0)
            }
            AtomicFAddEXT | AtomicFMinEXT | AtomicFMaxEXT => self.atomic(op, ty, operands),
            SDot | UDot | SUDot | SDotAccSat | UDotAccSat | SUDotAccSat => {
                let signs = match op {
                    SDot | SDotAccSat => 0b11,
                    SUDot | SUDotAccSat => 0b01,
                    _ => 0b00,
                };
                // A last operand says that words hold four bytes, which their type tells too.
                let count = operands.len().min(if matches!(op, SDot | UDot | SUDot) { 2 } else { 3 });
                self.emit(Op::IntegerDot, ty, &self.values(&operands[..count])?, signs)
            }
            SampledImage => self.sampled_image(ty, operands),
            Image => self.simple(Op::ImageOf, opcodes::ANY, ty, operands),
            ImageTexelPointer => Err(unsupported("image atomics")),
            _ if is_between(op, ImageSampleImplicitLod, ImageQuerySamples) => self.image_access(op, ty, operands),
            _ if is_between(op, AtomicLoad, AtomicXor) => self.atomic(op, ty, operands),
            _ if is_between(op, GroupNonUniformElect, GroupNonUniformQuadSwap) => self.subgroup(op, ty, operands),
            _ => {
                let opposite =
                    opcodes::opposite_of_unordered(op).ok_or_else(|| unsupported(format_args!("Op{op:?}")))?;
                let ordered = self.simple(opposite, opcodes::FLOAT, ty, operands)?;
                self.emit(Op::Not, ty, &[ordered], 0)
            }
        }
    }

    /// Emits an instruction and checks its types.
    #[inline(never)]
    pub(crate) fn emit(&mut self, op: Op, ty: Type, args: &[Value], imm: u32) -> Result<Value> {
        self.emit_in_line(op, ty, args, imm)
    }

    /// [`Self::emit`], for the commonest instructions.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn emit_in_line(&mut self, op: Op, ty: Type, args: &[Value], imm: u32) -> Result<Value> {
        self.b.emit_checked(op, ty, args, imm).ok_or_else(wrong_types)
    }

    pub(crate) fn checked(&self, value: Value) -> Result<Value> {
        if check(&self.b, &self.b[value]) { Ok(value) } else { Err(wrong_types()) }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn arithmetic(&mut self, op: Op, class: Option<Class>, ty: Type, operands: &[u32]) -> Result<Value> {
        if let &[a, b] = operands {
            let args = [self.value(a)?, self.value(b)?];
            if self.b.ty(args[0]) == ty && self.b.ty(args[1]) == ty && class == Some(ty.class()) && op.combines(ty) {
                return Ok(self.b.emit_with(op, ty, &args, 0));
            }
        }
        self.simple(op, class, ty, operands)
    }

    #[inline(never)]
    pub(crate) fn simple(&mut self, op: Op, class: Option<Class>, ty: Type, operands: &[u32]) -> Result<Value> {
        let (mut few, many) = ([Value::NONE; 4], operands.len() > 4);
        let args = if many { &self.values(operands)?[..] } else { self.fill_values(operands, &mut few)? };
        let first = self.b.ty(args.first().copied().unwrap_or_default());
        if class.is_none_or(|class| first.class() == class) {
            self.emit_in_line(op, ty, args, 0)
        } else {
            Err(wrong_types())
        }
    }

    #[inline]
    pub(crate) fn having_type(&self, ty: Type, value: Value) -> Result<Value> {
        if self.b.ty(value) == ty && ty != Type::VOID { Ok(value) } else { Err(wrong_types()) }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn extract_path(&mut self, ty: Type, operands: &[u32]) -> Result<Value> {
        let ([composite], indices) = binary::split(operands)?;
        let mut part = self.value(composite)?;
        for &index in indices {
            part = self.extract(part, index)?;
        }
        self.having_type(ty, part)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn extract(&mut self, composite: Value, index: u32) -> Result<Value> {
        self.b.try_extract(composite, index).ok_or_else(|| out_of_range(index))
    }

    /// The type's depth bounds the recursion.
    fn insert(&mut self, composite: Value, indices: &[u32], part: Value) -> Result<Value> {
        let Some((&index, inner)) = indices.split_first() else { return Ok(part) };
        let old = self.extract(composite, index)?;
        let new = self.insert(old, inner, part)?;
        let index = self.b.u32(index);
        self.emit(Op::Insert, self.b.ty(composite), &[composite, index, new], 0)
    }

    #[inline(never)]
    fn shuffle(&mut self, ty: Type, operands: &[u32]) -> Result<Value> {
        const UNDEFINED: u32 = u32::MAX;
        let ([first, second], picks) = binary::split(operands)?;
        let (first, second) = (self.value(first)?, self.value(second)?);
        let split = self.b.ty(first).lanes();
        if split < 2 || picks.len() != ty.lanes() as usize {
            return Err(wrong_types());
        }
        if picks.iter().all(|&pick| pick < split) {
            return self.emit_in_line(Op::Swizzle, ty, &[first], Swizzle::new(picks.iter().copied()).0);
        }
        let mut lanes = Values::new();
        for &pick in picks {
            lanes.push(match pick {
                UNDEFINED => self.b.zero(ty.with_lanes(1)),
                _ if pick < split => self.extract(first, pick)?,
                _ => self.extract(second, pick - split)?,
            });
        }
        self.emit(Op::Construct, ty, &lanes, 0)
    }
}

fn is_between(op: Spv, first: Spv, last: Spv) -> bool {
    (first as u32..=last as u32).contains(&(op as u32))
}
