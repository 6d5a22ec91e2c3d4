//! Sets of operations, and those that passes share.

use super::{Effect, Family, Op, Sign};

/// The set of the operations for which a constant expression holds.
macro_rules! ops_where {
    (|$op:ident| $test:expr) => {{
        let (mut set, mut index) = (OpSet::EMPTY, 0);
        while index < Op::ALL.len() {
            let $op = Op::ALL[index];
            if $test {
                set.insert($op);
            }
            index += 1;
        }
        set
    }};
}

const WORDS: usize = Op::ALL.len().div_ceil(64);

/// A set of operations.
#[derive(Clone, Copy, Debug, Default)]
pub struct OpSet([u64; WORDS]);

impl OpSet {
    pub const EMPTY: Self = Self([0; WORDS]);
    pub const ALL: Self = Self([u64::MAX; WORDS]);
    pub const IMAGE: Self = Self::family(Family::Image);
    pub const ATOMIC: Self = Self::family(Family::Atomic);
    /// WGSL's barriers.
    pub const BARRIER: Self = Self::of(&[Op::WorkgroupBarrier, Op::StorageBarrier, Op::TextureBarrier]);
    pub const SUBGROUP: Self = Self::family(Family::Subgroup);
    pub const CONSTRUCT: Self = ops_where!(|op| matches!(op.effect(), Effect::Construct));
    /// WGSL's functions that compute derivatives, for their result or for a level of detail.
    pub const DERIVATIVE: Self =
        ops_where!(|op| matches!((op.family(), op.effect()), (Family::Derivative | Family::Texel, Effect::Convergent)));
    /// The operations whose first operand can be a pointer into a variable.
    pub const THROUGH_POINTER: Self =
        Self::of(&[Op::Access, Op::Load, Op::Store, Op::ArrayLength, Op::AtOffset, Op::Element])
            .union(Self::ATOMIC)
            .union(Self::of(&[Op::CoopLoad, Op::CoopLoadRows, Op::CoopStore, Op::CoopStoreRows]));
    /// The operations whose integer operands may need a cast even if the result is not an integer, such as comparisons.
    pub const SIGNED_OPERANDS: Self = ops_where!(|op| !matches!(op.sign(), Sign::Any | Sign::Result));

    pub const fn of(ops: &[Op]) -> Self {
        let (mut set, mut index) = (Self::EMPTY, 0);
        while index < ops.len() {
            set.insert(ops[index]);
            index += 1;
        }
        set
    }

    pub const fn family(family: Family) -> Self {
        ops_where!(|op| op.family() as u8 == family as u8)
    }

    #[must_use]
    pub const fn union(mut self, other: Self) -> Self {
        let mut index = 0;
        while index < WORDS {
            self.0[index] |= other.0[index];
            index += 1;
        }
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

    pub fn has_any(&self, other: Self) -> bool {
        self.0.iter().zip(other.0).any(|(ours, theirs)| ours & theirs != 0)
    }
}
