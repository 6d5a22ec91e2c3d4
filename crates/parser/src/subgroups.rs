//! The `OpGroupNonUniform` instructions.

use crate::Parser;
use crate::binary::{self, known};
use crate::opcodes::ANY;
use spirv::{GroupOperation, Op as Spv, Scope};
use spv2wgsl_ir::*;

impl Parser<'_, '_> {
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
            Spv::GroupNonUniformShuffle => Op::SubgroupShuffle,
            Spv::GroupNonUniformBroadcastFirst => Op::SubgroupBroadcastFirst,
            Spv::GroupNonUniformBallot => Op::SubgroupBallot,
            Spv::GroupNonUniformInverseBallot | Spv::GroupNonUniformBallotBitExtract => Op::BallotBit,
            Spv::GroupNonUniformShuffleXor => Op::SubgroupShuffleXor,
            Spv::GroupNonUniformShuffleUp => Op::SubgroupShuffleUp,
            Spv::GroupNonUniformShuffleDown => Op::SubgroupShuffleDown,
            Spv::GroupNonUniformQuadBroadcast => Op::QuadBroadcast,
            Spv::GroupNonUniformQuadSwap => {
                let ([value, direction], _) = binary::split(operands)?;
                let swaps = [Op::QuadSwapX, Op::QuadSwapY, Op::QuadSwapDiagonal];
                let op = swaps.get(self.literal(direction)? as usize);
                return self.simple(*op.ok_or_else(|| malformed("a quad has three directions"))?, ANY, ty, &[value]);
            }
            Spv::GroupNonUniformBallotFindLSB | Spv::GroupNonUniformBallotFindMSB => {
                let args = self.values(operands)?;
                return self.emit(Op::BallotFind, ty, &args, (spv == Spv::GroupNonUniformBallotFindMSB).into());
            }
            _ => return self.scan(spv, ty, operands),
        };
        self.simple(op, ANY, ty, operands)
    }

    fn scan(&mut self, spv: Spv, ty: Type, operands: &[u32]) -> Result<Value> {
        let ([operation], operands) = binary::split(operands)?;
        let operation = known(GroupOperation::from_u32, operation, "group operation")?;
        if operation as u32 > GroupOperation::ClusteredReduce as u32 {
            return Err(unsupported(format_args!("the group operation {operation:?}")));
        }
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
            _ => return self.emit(Op::BallotCount, ty, &args, operation as u32),
        };
        if ty.scalar().map(Scalar::class) != Some(class) {
            return Err(crate::instructions::wrong_types());
        }
        self.emit(Op::GroupScan, ty, &args, GroupScan { combine, operation }.to_immediate())
    }
}
