//! The `OpGroupNonUniform` instructions.

use crate::Parser;
use crate::binary::{self, known};
use crate::opcodes::ANY;
use spirv::{GroupOperation, Op as Spv, Scope};
use spv2wgsl_ir::{
    Class, Immediate, Op, Result, Scalar, Scan, Span, Type, Value, malformed, unsupported, untranslated,
};

impl Parser<'_> {
    pub(crate) fn subgroup(&mut self, spv: Spv, ty: Type, operands: &[u32]) -> Result<Value> {
        let ([scope], operands) = binary::split(operands)?;
        if self.literal(scope)? != Scope::Subgroup as u32 {
            return Err(unsupported("a group operation on more than a subgroup"));
        }
        let op = match spv {
            Spv::GroupNonUniformElect => Op::GroupElect,
            Spv::GroupNonUniformAll => Op::SubgroupAll,
            Spv::GroupNonUniformAny => Op::SubgroupAny,
            Spv::GroupNonUniformAllEqual => Op::GroupAllEqual,
            Spv::GroupNonUniformBroadcast => Op::GroupBroadcast,
            Spv::GroupNonUniformBallot => Op::SubgroupBallot,
            Spv::GroupNonUniformInverseBallot | Spv::GroupNonUniformBallotBitExtract => Op::BallotBit,
            Spv::GroupNonUniformBallotFindLSB => Op::BallotLowest,
            Spv::GroupNonUniformBallotFindMSB => Op::BallotHighest,
            Spv::GroupNonUniformBroadcastFirst => return self.group_move(Op::SubgroupBroadcastFirst, ty, operands),
            Spv::GroupNonUniformShuffle => return self.group_move(Op::SubgroupShuffle, ty, operands),
            Spv::GroupNonUniformShuffleXor => return self.group_move(Op::SubgroupShuffleXor, ty, operands),
            Spv::GroupNonUniformShuffleUp => return self.group_move(Op::SubgroupShuffleUp, ty, operands),
            Spv::GroupNonUniformShuffleDown => return self.group_move(Op::SubgroupShuffleDown, ty, operands),
            Spv::GroupNonUniformQuadBroadcast => return self.group_move(Op::QuadBroadcast, ty, operands),
            Spv::GroupNonUniformQuadSwap => {
                let ([value, direction], _) = binary::split(operands)?;
                let swaps = [Op::QuadSwapX, Op::QuadSwapY, Op::QuadSwapDiagonal];
                let op = swaps.get(self.literal(direction)? as usize);
                return self.group_move(*op.ok_or_else(|| malformed("a quad has three directions"))?, ty, &[value]);
            }
            _ => return self.scan(spv, ty, operands),
        };
        self.simple(op, ANY, ty, operands)
    }

    pub(crate) fn group_move(&mut self, op: Op, ty: Type, operands: &[u32]) -> Result<Value> {
        self.emit_with(Op::GroupMove, ty, &self.values(operands)?, Immediate::Move(op))
    }

    fn scan(&mut self, spv: Spv, ty: Type, operands: &[u32]) -> Result<Value> {
        let ([operation], operands) = binary::split(operands)?;
        let span = match known(GroupOperation::from_u32, operation, "group operation")? {
            GroupOperation::Reduce => Span::All,
            GroupOperation::InclusiveScan => Span::Inclusive,
            GroupOperation::ExclusiveScan => Span::Exclusive,
            GroupOperation::ClusteredReduce => Span::Cluster,
            other => return Err(untranslated(format_args!("the group operation {other:?}"))),
        };
        let args = self.values(operands)?;
        let (combine, class) = match spv {
            Spv::GroupNonUniformIAdd => (Op::Add, Class::INT),
            Spv::GroupNonUniformFAdd => (Op::Add, Class::FLOAT),
            Spv::GroupNonUniformIMul => (Op::Mul, Class::INT),
            Spv::GroupNonUniformFMul => (Op::Mul, Class::FLOAT),
            Spv::GroupNonUniformSMin => (Op::SMin, Class::INT),
            Spv::GroupNonUniformUMin => (Op::UMin, Class::INT),
            Spv::GroupNonUniformFMin => (Op::NMin, Class::FLOAT),
            Spv::GroupNonUniformSMax => (Op::SMax, Class::INT),
            Spv::GroupNonUniformUMax => (Op::UMax, Class::INT),
            Spv::GroupNonUniformFMax => (Op::NMax, Class::FLOAT),
            Spv::GroupNonUniformBitwiseAnd => (Op::And, Class::INT),
            Spv::GroupNonUniformBitwiseOr => (Op::Or, Class::INT),
            Spv::GroupNonUniformBitwiseXor => (Op::Xor, Class::INT),
            Spv::GroupNonUniformLogicalAnd => (Op::And, Class::BOOL),
            Spv::GroupNonUniformLogicalOr => (Op::Or, Class::BOOL),
            Spv::GroupNonUniformLogicalXor => (Op::NotEqual, Class::BOOL),
            _ => return self.emit_with(Op::BallotCount, ty, &args, Immediate::Span(span)),
        };
        if ty.scalar().map(Scalar::class) != Some(class) {
            return Err(crate::instructions::wrong_types());
        }
        self.emit_with(Op::GroupScan, ty, &args, Immediate::Scan(Scan { combine, span }))
    }
}
