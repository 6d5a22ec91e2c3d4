//! The instructions inside a block: dispatch, composites and calls.

use crate::binary::{self, Instruction};
use crate::ids::Definition;
use crate::{Parser, opcodes, rays, small_floats};
use spirv::Op as Spv;
use spv2wgsl_ir::{Class, Immediate, Op, Result, Swizzle, Type, Value, Values, check, malformed, untranslated};
use spv2wgsl_types::{Allowance, Error};
use std::ops::Range;

#[cold]
pub(crate) fn wrong_types() -> Error {
    malformed("the operands or the result do not have the types that the instruction needs")
}

impl<'a> Parser<'a> {
    pub(crate) fn instructions(&mut self, offsets: Range<usize>) -> Result {
        for inst in Instruction::each_in(self.words, offsets) {
            self.b.origin = inst.offset;
            if let Err(error) = self.instruction(inst) {
                self.tolerate(self.b.origin, error)?;
            }
        }
        Ok(())
    }

    fn instruction(&mut self, inst: Instruction<'a>) -> Result {
        if inst.opcode == small_floats::BITCAST_EXTRACT {
            return self.bitcast_extract(inst);
        }
        let op = inst.op()?;
        match op {
            Spv::Phi | Spv::SelectionMerge | Spv::LoopMerge | Spv::AssumeTrueKHR => Ok(()),
            Spv::Store => self.store(inst.operands),
            Spv::CooperativeMatrixStoreKHR => self.cooperative_store(inst.operands),
            Spv::CopyMemory => self.copy_memory(inst),
            Spv::CopyMemorySized => self.copy_bytes(inst),
            Spv::AtomicStore => self.atomic(Spv::AtomicStore, Type::VOID, inst.operands).map(drop),
            op @ (Spv::ControlBarrier | Spv::MemoryBarrier) => self.barrier(op, inst),
            Spv::ImageWrite => self.image_access(Spv::ImageWrite, Type::VOID, inst.operands).map(drop),
            Spv::ImageTexelPointer => self.ids.define(inst.word(1)?, Definition::TexelPointer(inst.offset)),
            Spv::DemoteToHelperInvocation => self.emit(Op::Demote, Type::VOID, &[]).map(drop),
            Spv::SetMeshOutputsEXT if self.allows_meshes() => self.set_mesh_outputs(inst),
            Spv::RayQueryInitializeKHR
            | Spv::RayQueryTerminateKHR
            | Spv::RayQueryGenerateIntersectionKHR
            | Spv::RayQueryConfirmIntersectionKHR => self.ray_query(op, Type::VOID, inst.operands).map(drop),
            Spv::Line | Spv::NoLine | Spv::Nop => Ok(()),
            Spv::ExtInst | Spv::ExtInstWithForwardRefsKHR if self.is_debug(inst) => Ok(()),
            op => match *inst.operands {
                [ty, id, ref operands @ ..] => {
                    let value = self.computation(op, ty, id, operands)?;
                    if self.annotations.has_no_contraction {
                        self.check_contraction(id, self.b.ty(value));
                    }
                    // A call that returns nothing has an id, but nothing may use it, so it stays undefined.
                    if self.b.ty(value) == Type::VOID { Ok(()) } else { self.bind(id, value) }
                }
                _ if opcodes::simple(inst.opcode).is_some() => Err(wrong_types()),
                _ => Err(untranslated(format_args!("Op{op:?}"))),
            },
        }
    }

    /// An instruction with a result.
    #[inline]
    pub(crate) fn computation(&mut self, op: Spv, type_id: u32, id: u32, operands: &'a [u32]) -> Result<Value> {
        use Spv::*;
        let ty = if op == CompositeConstruct && self.scope.depth == 0 {
            self.ty(type_id).and_then(|ty| self.check_table_type(ty).map(|()| ty))?
        } else {
            self.result_type(type_id)?
        };
        if self.has_cooperative()
            && self.b.types.as_cooperative(ty).is_some()
            && let Some(matrix) = self.cooperative(op, ty, operands)?
        {
            return Ok(matrix);
        }
        if !self.encodings.is_empty()
            && let Some(value) = self.small_float(op, [type_id, id], operands)?
        {
            return Ok(value);
        }
        if let Some((op, class)) = opcodes::simple(op as u16) {
            let casts_pointer = op == Op::Bitcast && ty.is_pointer();
            return if casts_pointer { self.cast_pointer(ty, operands) } else { self.simple(op, class, ty, operands) };
        }
        match op {
            Load => self.load(ty, operands),
            AccessChain | InBoundsAccessChain => self.access_chain(type_id, None, false, operands),
            PtrAccessChain | InBoundsPtrAccessChain => self.access_chain(type_id, None, true, operands),
            UntypedAccessChainKHR
            | UntypedInBoundsAccessChainKHR
            | UntypedPtrAccessChainKHR
            | UntypedInBoundsPtrAccessChainKHR => {
                let ([base_type], operands) = binary::split(operands)?;
                let has_element = matches!(op, UntypedPtrAccessChainKHR | UntypedInBoundsPtrAccessChainKHR);
                self.access_chain(type_id, Some(self.ty(base_type)?), has_element, operands)
            }
            ConvertUToPtr | ConvertPtrToU => self.simple(Op::Bitcast, opcodes::ANY, ty, operands),
            CompositeExtract => self.extract_path(ty, operands),
            CopyLogical => self.b.spend_on(ty).and_then(|()| self.simple(Op::CopyLogical, opcodes::ANY, ty, operands)),
            FmaKHR => {
                self.require_allowance(Allowance::Contraction, "OpFmaKHR, which must round only once");
                self.simple(Op::Fma, opcodes::FLOAT, ty, operands)
            }
            ExtInst => self.extended(ty, operands),
            VectorShuffle => self.shuffle(ty, operands),
            Variable => self.local_variable(ty, id, operands),
            ArrayLength => self.array_length(ty, Type::VOID, operands),
            UntypedArrayLengthKHR => {
                let ([block], operands) = binary::split(operands)?;
                self.array_length(ty, self.ty(block)?, operands)
            }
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
                (Select, &[condition, if_true, if_false]) => self.emit(Op::Select, ty, &[if_false, if_true, condition]),
                (VectorExtractDynamic, args @ [vector, _]) if self.b.ty(*vector).lanes() > 1 => {
                    self.emit(Op::Access, ty, args)
                }
                (VectorInsertDynamic, &[vector, lane, index]) if ty.lanes() > 1 => {
                    self.emit(Op::Insert, ty, &[vector, index, lane])
                }
                _ => Err(wrong_types()),
            },
            FunctionCall => {
                let ([callee], args) = binary::split(operands)?;
                let (callee, args) = (self.callee(callee)?, self.values(args)?);
                self.code.called[callee] = true;
                self.emit_with(Op::Call, ty, &args, Immediate::Callee(callee))
            }
            AtomicFAddEXT | AtomicFMinEXT | AtomicFMaxEXT => self.atomic(op, ty, operands),
            SDot | UDot | SUDot | SDotAccSat | UDotAccSat | SUDotAccSat => {
                let signs = Immediate::Signs([!matches!(op, UDot | UDotAccSat), matches!(op, SDot | SDotAccSat)]);
                // The optional last operand says that the factors are packed bytes. Their type shows that too, so it is
                // dropped.
                let count = operands.len().min(if matches!(op, SDot | UDot | SUDot) { 2 } else { 3 });
                self.emit_with(Op::IntegerDot, ty, &self.values(&operands[..count])?, signs)
            }
            SubgroupBallotKHR => self.simple(Op::SubgroupBallot, opcodes::ANY, ty, operands),
            SubgroupAllKHR => self.simple(Op::SubgroupAll, opcodes::ANY, ty, operands),
            SubgroupAnyKHR => self.simple(Op::SubgroupAny, opcodes::ANY, ty, operands),
            SubgroupAllEqualKHR => self.simple(Op::GroupAllEqual, opcodes::ANY, ty, operands),
            SubgroupReadInvocationKHR => self.simple(Op::GroupBroadcast, opcodes::ANY, ty, operands),
            SubgroupFirstInvocationKHR => self.group_move(Op::SubgroupBroadcastFirst, ty, operands),
            SampledImage => self.sampled_image(ty, operands),
            Image => self.simple(Op::ImageOf, opcodes::ANY, ty, operands),
            ImageQueryLod => self.level_query(ty, operands),
            ImageSparseTexelsResident => self.texels_resident(ty, operands),
            _ if op == ImageSparseRead || is_between(op, ImageSparseSampleImplicitLod, ImageSparseDrefGather) => {
                self.sparse_access(op, ty, operands)
            }
            IsHelperInvocationEXT => {
                let helper = self.b.builtin_input(spirv::BuiltIn::HelperInvocation, Type::BOOL);
                self.having_type(ty, helper)
            }
            _ if is_between(op, ImageSampleImplicitLod, ImageQuerySamples) => self.image_access(op, ty, operands),
            _ if is_between(op, AtomicLoad, AtomicXor) => self.atomic(op, ty, operands),
            _ if is_between(op, GroupNonUniformElect, GroupNonUniformQuadSwap) => self.subgroup(op, ty, operands),
            _ if rays::asks_query(op) => self.ray_query(op, ty, operands),
            _ => {
                let opposite =
                    opcodes::opposite_of_unordered(op).ok_or_else(|| untranslated(format_args!("Op{op:?}")))?;
                let ordered = self.simple(opposite, opcodes::FLOAT, ty, operands)?;
                self.emit(Op::Not, ty, &[ordered])
            }
        }
    }

    /// Emits an instruction and checks its types.
    pub(crate) fn emit(&mut self, op: Op, ty: Type, args: &[Value]) -> Result<Value> {
        self.emit_with(op, ty, args, Immediate::None)
    }

    #[inline]
    pub(crate) fn emit_with(&mut self, op: Op, ty: Type, args: &[Value], immediate: Immediate) -> Result<Value> {
        let value = self.b.emit_with(op, ty, args, immediate);
        self.keep_if_typed(value, true)
    }

    /// Takes back the last instruction if its types are wrong: parsing may go on, and no later stage may see it.
    #[inline]
    fn keep_if_typed(&mut self, value: Value, fits_opcode: bool) -> Result<Value> {
        if fits_opcode && check(&self.b, &self.b[value]) {
            return Ok(value);
        }
        self.b.emitted().pop();
        Err(wrong_types())
    }

    pub(crate) fn checked(&self, value: Value) -> Result<Value> {
        if check(&self.b, &self.b[value]) { Ok(value) } else { Err(wrong_types()) }
    }

    pub(crate) fn simple(&mut self, op: Op, class: Option<Class>, ty: Type, operands: &[u32]) -> Result<Value> {
        let value = match *operands {
            [a, b] => self.b.emit(op, ty, &[self.value(a)?, self.value(b)?]),
            _ => self.b.emit(op, ty, &self.values(operands)?),
        };
        let fits = class.is_none_or(|class| self.b.ty(self.b[value].first()).class() == class);
        self.keep_if_typed(value, fits)
    }

    pub(crate) fn having_type(&self, ty: Type, value: Value) -> Result<Value> {
        if self.b.ty(value) == ty && ty != Type::VOID { Ok(value) } else { Err(wrong_types()) }
    }

    fn extract_path(&mut self, ty: Type, operands: &[u32]) -> Result<Value> {
        let ([composite], indices) = binary::split(operands)?;
        let mut part = self.value(composite)?;
        for &index in indices {
            part = self.extract(part, index)?;
        }
        self.having_type(ty, part)
    }

    fn extract(&mut self, composite: Value, index: u32) -> Result<Value> {
        if index >= self.b.types.part_count(self.b.ty(composite)) {
            return Err(self.no_such_part(self.b.ty(composite), format!("index {index} is out of range")));
        }
        let index = self.b.u32(index);
        self.b.try_access(composite, index).ok_or_else(wrong_types)
    }

    /// The type's depth bounds the recursion.
    fn insert(&mut self, composite: Value, indices: &[u32], part: Value) -> Result<Value> {
        let Some((&index, inner)) = indices.split_first() else { return Ok(part) };
        let old = self.extract(composite, index)?;
        let new = self.insert(old, inner, part)?;
        let index = self.b.u32(index);
        self.emit(Op::Insert, self.b.ty(composite), &[composite, index, new])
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
            return self.emit_with(Op::Swizzle, ty, &[first], Immediate::Swizzle(Swizzle::new(picks.iter().copied())));
        }
        let mut lanes = Values::new();
        for &pick in picks {
            lanes.push(match pick {
                UNDEFINED => self.b.zero(ty.with_lanes(1)),
                _ if pick < split => self.extract(first, pick)?,
                _ => self.extract(second, pick - split)?,
            });
        }
        self.emit(Op::Construct, ty, &lanes)
    }
}

pub(crate) fn is_between(op: Spv, first: Spv, last: Spv) -> bool {
    (first as u32..=last as u32).contains(&(op as u32))
}
