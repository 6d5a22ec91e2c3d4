//! The atomics that wgpu has on textures.

use spv2wgsl_ir::{Op, Scalar};

/// The function for an atomic on texels of a type, if there is one. It has no result. That for a subtraction adds.
pub(crate) fn function(atomic: Op, texel: Scalar) -> Option<Op> {
    Some(match (atomic, texel) {
        (Op::AtomicUMin, Scalar::U32 | Scalar::U64) | (Op::AtomicSMin, Scalar::I32) => Op::TextureAtomicMin,
        (Op::AtomicUMax, Scalar::U32 | Scalar::U64) | (Op::AtomicSMax, Scalar::I32) => Op::TextureAtomicMax,
        _ if !matches!(texel, Scalar::U32 | Scalar::I32) => return None,
        (Op::AtomicAdd | Op::AtomicSub, _) => Op::TextureAtomicAdd,
        (Op::AtomicAnd, _) => Op::TextureAtomicAnd,
        (Op::AtomicOr, _) => Op::TextureAtomicOr,
        (Op::AtomicXor, _) => Op::TextureAtomicXor,
        _ => return None,
    })
}
