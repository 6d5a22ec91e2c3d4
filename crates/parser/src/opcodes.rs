//! The SPIR-V instructions that are one IR operation on the same operands.

use spirv::Op as Spv;
use spv2wgsl_ir::{Class, Op};

pub(crate) const INT: Option<Class> = Some(Class::INT);
pub(crate) const FLOAT: Option<Class> = Some(Class::FLOAT);
const BOOL: Option<Class> = Some(Class::BOOL);
pub(crate) const ANY: Option<Class> = None;

/// Each opcode, its operation, and the class that its first operand must have. The class matters where one operation
/// stands for several opcodes, as `Add` does for `OpIAdd` and `OpFAdd`.
const SIMPLE: &[(Spv, Op, Option<Class>)] = &[
    (Spv::SNegate, Op::Negate, INT),
    (Spv::FNegate, Op::Negate, FLOAT),
    (Spv::IAdd, Op::Add, INT),
    (Spv::FAdd, Op::Add, FLOAT),
    (Spv::ISub, Op::Sub, INT),
    (Spv::FSub, Op::Sub, FLOAT),
    (Spv::IMul, Op::Mul, INT),
    (Spv::FMul, Op::Mul, FLOAT),
    (Spv::UDiv, Op::UDiv, INT),
    (Spv::SDiv, Op::SDiv, INT),
    (Spv::FDiv, Op::Div, FLOAT),
    (Spv::UMod, Op::UMod, INT),
    (Spv::SRem, Op::SRem, INT),
    (Spv::SMod, Op::SMod, INT),
    (Spv::FRem, Op::Rem, FLOAT),
    (Spv::FMod, Op::FMod, FLOAT),
    (Spv::VectorTimesScalar, Op::Product, ANY),
    (Spv::MatrixTimesScalar, Op::Product, ANY),
    (Spv::VectorTimesMatrix, Op::Product, ANY),
    (Spv::MatrixTimesVector, Op::Product, ANY),
    (Spv::MatrixTimesMatrix, Op::Product, ANY),
    (Spv::OuterProduct, Op::OuterProduct, FLOAT),
    (Spv::Dot, Op::Dot, FLOAT),
    (Spv::Transpose, Op::Transpose, ANY),
    (Spv::IAddCarry, Op::AddCarry, INT),
    (Spv::ISubBorrow, Op::SubBorrow, INT),
    (Spv::UMulExtended, Op::UMulExtended, INT),
    (Spv::SMulExtended, Op::SMulExtended, INT),
    (Spv::ShiftRightLogical, Op::ShiftRightLogical, INT),
    (Spv::ShiftRightArithmetic, Op::ShiftRightArithmetic, INT),
    (Spv::ShiftLeftLogical, Op::ShiftLeft, INT),
    (Spv::BitwiseOr, Op::Or, INT),
    (Spv::BitwiseXor, Op::Xor, INT),
    (Spv::BitwiseAnd, Op::And, INT),
    (Spv::Not, Op::Complement, INT),
    (Spv::BitFieldInsert, Op::InsertBits, INT),
    (Spv::BitFieldSExtract, Op::SExtractBits, INT),
    (Spv::BitFieldUExtract, Op::UExtractBits, INT),
    (Spv::BitReverse, Op::ReverseBits, INT),
    (Spv::BitCount, Op::CountOneBits, INT),
    (Spv::Any, Op::Any, BOOL),
    (Spv::All, Op::All, BOOL),
    (Spv::IsNan, Op::IsNan, FLOAT),
    (Spv::IsInf, Op::IsInf, FLOAT),
    (Spv::LogicalEqual, Op::Equal, BOOL),
    (Spv::LogicalNotEqual, Op::NotEqual, BOOL),
    (Spv::LogicalOr, Op::Or, BOOL),
    (Spv::LogicalAnd, Op::And, BOOL),
    (Spv::LogicalNot, Op::Not, BOOL),
    (Spv::IEqual, Op::Equal, INT),
    (Spv::INotEqual, Op::NotEqual, INT),
    (Spv::UGreaterThan, Op::UGreater, INT),
    (Spv::SGreaterThan, Op::SGreater, INT),
    (Spv::UGreaterThanEqual, Op::UGreaterEqual, INT),
    (Spv::SGreaterThanEqual, Op::SGreaterEqual, INT),
    (Spv::ULessThan, Op::ULess, INT),
    (Spv::SLessThan, Op::SLess, INT),
    (Spv::ULessThanEqual, Op::ULessEqual, INT),
    (Spv::SLessThanEqual, Op::SLessEqual, INT),
    (Spv::FOrdEqual, Op::Equal, FLOAT),
    (Spv::FOrdNotEqual, Op::LessOrGreater, FLOAT),
    (Spv::FOrdLessThan, Op::Less, FLOAT),
    (Spv::FOrdGreaterThan, Op::Greater, FLOAT),
    (Spv::FOrdLessThanEqual, Op::LessEqual, FLOAT),
    (Spv::FOrdGreaterThanEqual, Op::GreaterEqual, FLOAT),
    (Spv::ConvertFToU, Op::UConvert, FLOAT),
    (Spv::ConvertFToS, Op::SConvert, FLOAT),
    (Spv::ConvertSToF, Op::SConvert, INT),
    (Spv::SConvert, Op::SConvert, INT),
    (Spv::ConvertUToF, Op::UConvert, INT),
    (Spv::UConvert, Op::UConvert, INT),
    (Spv::FConvert, Op::Convert, FLOAT),
    (Spv::QuantizeToF16, Op::QuantizeToF16, FLOAT),
    (Spv::Bitcast, Op::Bitcast, ANY),
    (Spv::CompositeConstruct, Op::Construct, ANY),
    (Spv::DPdx, Op::Dpdx, FLOAT),
    (Spv::DPdy, Op::Dpdy, FLOAT),
    (Spv::Fwidth, Op::Fwidth, FLOAT),
    (Spv::DPdxFine, Op::DpdxFine, FLOAT),
    (Spv::DPdyFine, Op::DpdyFine, FLOAT),
    (Spv::FwidthFine, Op::FwidthFine, FLOAT),
    (Spv::DPdxCoarse, Op::DpdxCoarse, FLOAT),
    (Spv::DPdyCoarse, Op::DpdyCoarse, FLOAT),
    (Spv::FwidthCoarse, Op::FwidthCoarse, FLOAT),
];

pub(crate) fn simple(opcode: u16) -> Option<(Op, Option<Class>)> {
    static BY_OPCODE: [Option<(Op, Option<Class>)>; 256] = {
        let (mut table, mut index) = ([None; 256], 0);
        while index < SIMPLE.len() {
            let (opcode, op, class) = SIMPLE[index];
            table[opcode as usize] = Some((op, class));
            index += 1;
        }
        table
    };
    *BY_OPCODE.get(usize::from(opcode))?
}

/// An unordered comparison is true on NaN, so it is the negation of an ordered one. Returns that ordered one.
pub(crate) fn opposite_of_unordered(op: Spv) -> Option<Op> {
    Some(match op {
        Spv::FUnordEqual => Op::LessOrGreater,
        // Dawn and naga both compile WGSL's `!=` to a comparison that is false on NaN.
        Spv::FUnordNotEqual => Op::Equal,
        Spv::FUnordLessThan => Op::GreaterEqual,
        Spv::FUnordGreaterThan => Op::LessEqual,
        Spv::FUnordLessThanEqual => Op::Greater,
        Spv::FUnordGreaterThanEqual => Op::Less,
        _ => return None,
    })
}
