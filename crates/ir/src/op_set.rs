//! Sets of operations, and those that passes share.

use crate::{Effect, Op, Sign};

/// The set of the operations whose column of the table matches a pattern.
macro_rules! ops_where {
    ($column:ident is $pattern:pat) => {{
        let (mut set, mut index) = (OpSet::EMPTY, 0);
        while index < Op::COUNT {
            if matches!(Op::ALL[index].$column(), $pattern) {
                set.insert(Op::ALL[index]);
            }
            index += 1;
        }
        set
    }};
}

/// A set of operations.
#[derive(Clone, Copy, Debug, Default)]
pub struct OpSet([u64; Op::COUNT.div_ceil(64)]);

impl OpSet {
    pub const EMPTY: Self = Self([0; Op::COUNT.div_ceil(64)]);
    pub const ALL: Self = Self([u64::MAX; Op::COUNT.div_ceil(64)]);
    /// The operations that reach memory through their first operand, atomics apart.
    pub const MEMORY: Self = Self::of(&[Op::Access, Op::Load, Op::Store]);
    pub const IMAGE: Self = Self::range(Op::ImageSample, Op::ImageSamples);
    pub const ATOMIC: Self = Self::range(Op::AtomicLoad, Op::AtomicCompareExchangeWeak);
    pub const BARRIER: Self = Self::range(Op::Barrier, Op::WorkgroupUniformLoad);
    pub const SUBGROUP: Self = Self::range(Op::GroupElect, Op::QuadSwapDiagonal);
    pub const CONSTRUCT: Self = Self::range(Op::If, Op::Block);
    /// The lowered operations that compute derivatives.
    pub const DERIVATIVE: Self =
        Self::range(Op::Dpdx, Op::FwidthCoarse).union(Self::range(Op::TextureSample, Op::TextureSampleCompare));

    pub const PURE: Self = ops_where!(effect is Effect::Pure);
    /// The operations whose integer operands take the sign of the result.
    pub const SIGNED_AS_RESULT: Self = ops_where!(sign is Sign::Result);
    /// Those with any other rule for the sign of their operands.
    pub const SIGNED_OTHERWISE: Self = ops_where!(sign is Sign::Alike | Sign::Signed(_) | Sign::Unsigned(_));

    pub const fn of(ops: &[Op]) -> Self {
        let mut set = Self::EMPTY;
        let mut index = 0;
        while index < ops.len() {
            set.insert(ops[index]);
            index += 1;
        }
        set
    }

    /// The operations from `first` to `last` in the table.
    pub const fn range(first: Op, last: Op) -> Self {
        let Self(mut words) = Self::EMPTY;
        let mut index = first as usize;
        while index <= last as usize {
            words[index / 64] |= 1 << (index % 64);
            index += 1;
        }
        Self(words)
    }

    #[inline]
    #[must_use]
    pub const fn union(mut self, other: Self) -> Self {
        let mut index = 0;
        while index < self.0.len() {
            self.0[index] |= other.0[index];
            index += 1;
        }
        self
    }

    #[inline]
    #[must_use]
    pub const fn without(mut self, op: Op) -> Self {
        self.0[op as usize / 64] &= !(1 << (op as usize % 64));
        self
    }

    #[inline]
    pub const fn insert(&mut self, op: Op) {
        self.0[op as usize / 64] |= 1 << (op as usize % 64);
    }

    #[inline]
    pub const fn has(&self, op: Op) -> bool {
        self.0[op as usize / 64] >> (op as usize % 64) & 1 != 0
    }

    #[inline]
    pub fn has_any(&self, other: Self) -> bool {
        self.0.iter().zip(other.0).fold(0, |common, (a, b)| common | a & b) != 0
    }
}
