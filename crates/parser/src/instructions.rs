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

impl<'a> Parser<'a, '_> {
    pub(crate) fn instructions(&mut self, mut offsets: Range<usize>) -> Result {
        while !offsets.is_empty() {
            let inst = Instruction::at(self.words, offsets.start)?;
            self.b.origin = inst.offset;
            offsets.start = inst.end();
            if let Err(error) = self.instruction(inst) {
                self.tolerate(self.b.origin, error)?;
            }
        }
        Ok(())
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn instruction(&mut self, inst: Instruction<'a>) -> Result {
        let op = inst.op()?;
        // Two in three instructions are one of these, so they skip the longer dispatch.
        if let [ty, id, ref operands @ ..] = *inst.operands {
            let value = match (op, opcodes::simple(op)) {
                (_, Some((op, class))) => Some(self.simple(op, class, self.result_type(ty)?, operands)?),
                (Spv::Load, _) => Some(self.load(self.result_type(ty)?, operands)?),
                (Spv::CompositeExtract, _) => Some(self.extract_path(self.result_type(ty)?, operands)?),
                _ => None,
            };
            if let Some(value) = value {
                return self.bind(id, value);
            }
        }
        match op {
            Spv::Phi | Spv::SelectionMerge | Spv::LoopMerge | Spv::AssumeTrueKHR => Ok(()),
            Spv::Store => self.store(inst),
            Spv::CopyMemory => self.copy_memory(inst),
            Spv::AtomicStore => self.atomic(Spv::AtomicStore, Type::VOID, inst.operands).map(drop),
            op @ (Spv::ControlBarrier | Spv::MemoryBarrier) => self.barrier(op, inst),
            Spv::ImageWrite => self.image_access(Spv::ImageWrite, Type::VOID, inst.operands).map(drop),
            Spv::DemoteToHelperInvocation => self.emit(Op::Discard, Type::VOID, &[], 0).map(drop),
            _ if self.is_debug(inst) => Ok(()),
            op => match *inst.operands {
                [ty, id, ref operands @ ..] => {
                    let value = self.computation(op, ty, id, operands)?;
                    self.bind(id, value)
                }
                _ if opcodes::simple(op).is_some() => Err(wrong_types()),
                _ => Err(unsupported(format_args!("Op{op:?}"))),
            },
        }
    }

    /// An instruction with a result.
    pub(crate) fn computation(&mut self, op: Spv, type_id: u32, id: u32, operands: &'a [u32]) -> Result<Value> {
        use Spv::*;
        let ty = self.result_type(type_id)?;
        if let Some((op, class)) = opcodes::simple(op) {
            return self.simple(op, class, ty, operands);
        }
        match op {
            Load => self.load(ty, operands),
            AccessChain | InBoundsAccessChain | PtrAccessChain | InBoundsPtrAccessChain => {
                self.access_chain(op, type_id, operands)
            }
            CompositeExtract => self.extract_path(ty, operands),
            CopyLogical => self.b.spend_on(ty).and_then(|()| self.simple(Op::CopyLogical, opcodes::ANY, ty, operands)),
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
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn emit(&mut self, op: Op, ty: Type, args: &[Value], imm: u32) -> Result<Value> {
        let value = self.b.emit_with(op, ty, args, imm);
        self.checked(value)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn checked(&self, value: Value) -> Result<Value> {
        if check(&self.b, value) { Ok(value) } else { Err(wrong_types()) }
    }

    #[inline]
    pub(crate) fn simple(&mut self, op: Op, class: Option<Class>, ty: Type, operands: &[u32]) -> Result<Value> {
        let value = match *operands {
            [a, b] => self.emit(op, ty, &[self.value(a)?, self.value(b)?], 0),
            _ => self.emit(op, ty, &self.values(operands)?, 0),
        }?;
        let first = self.b.ty(self.b[value].first());
        if class.is_none_or(|class| first.scalar().is_some_and(|scalar| scalar.class() == class)) {
            Ok(value)
        } else {
            Err(wrong_types())
        }
    }

    #[inline]
    pub(crate) fn having_type(&self, ty: Type, value: Value) -> Result<Value> {
        if self.b.ty(value) == ty && ty != Type::VOID { Ok(value) } else { Err(wrong_types()) }
    }

    #[inline]
    fn extract_path(&mut self, ty: Type, operands: &[u32]) -> Result<Value> {
        let ([composite], indices) = binary::split(operands)?;
        let part = indices.iter().try_fold(self.value(composite)?, |whole, &index| self.extract(whole, index))?;
        self.having_type(ty, part)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn extract(&mut self, composite: Value, index: u32) -> Result<Value> {
        let ty = self.b.ty(composite);
        match self.b.types.part(ty, Some(index)) {
            Some(part) if index < self.b.types.part_count(ty) => {
                let index = self.b.u32(index);
                Ok(self.b.emit(Op::Access, part, &[composite, index]))
            }
            _ => Err(malformed(format!("index {index} is out of range"))),
        }
    }

    /// The type's depth bounds the recursion.
    fn insert(&mut self, composite: Value, indices: &[u32], part: Value) -> Result<Value> {
        let Some((&index, inner)) = indices.split_first() else { return Ok(part) };
        let old = self.extract(composite, index)?;
        let new = self.insert(old, inner, part)?;
        let index = self.b.u32(index);
        self.emit(Op::Insert, self.b.ty(composite), &[composite, index, new], 0)
    }

    fn shuffle(&mut self, ty: Type, operands: &[u32]) -> Result<Value> {
        const UNDEFINED: u32 = u32::MAX;
        let ([first, second], picks) = binary::split(operands)?;
        let (first, second) = (self.value(first)?, self.value(second)?);
        let split = self.b.ty(first).lanes();
        if split < 2 || picks.len() != ty.lanes() as usize {
            return Err(wrong_types());
        }
        if picks.iter().all(|&pick| pick < split) {
            return self.emit(Op::Swizzle, ty, &[first], Swizzle::new(picks.iter().copied()).0);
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
