//! What the immediate of a swizzle, barrier or subgroup scan holds.

use crate::Op;

/// The source lane of each lane of a result, two bits each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swizzle(pub u32);

impl Swizzle {
    pub const LETTERS: [u8; 4] = *b"xyzw";

    pub fn new(lanes: impl IntoIterator<Item = u32>) -> Self {
        Self(lanes.into_iter().enumerate().map(|(index, lane)| lane << (2 * index)).sum())
    }

    #[inline]
    pub fn lane(self, index: u32) -> u32 {
        self.0 >> (2 * index) & 3
    }

    /// The ASCII letter of each lane; a narrower result has the first few.
    #[inline]
    pub fn letters(self) -> [u8; 4] {
        [0, 1, 2, 3].map(|index| Self::LETTERS[self.lane(index) as usize])
    }
}

bitflags::bitflags! {
    /// What a SPIR-V barrier waits for and orders.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct BarrierFlags: u32 {
        /// Invocations wait for one another.
        const EXECUTION = 1;
        const WORKGROUP_MEMORY = 2;
        const BUFFER_MEMORY = 4;
        const IMAGE_MEMORY = 8;
        /// It orders memory for other workgroups too.
        const DEVICE_SCOPE = 16;
    }
}

/// A reduction or scan over a subgroup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GroupScan {
    /// One of [`Self::COMBINERS`].
    pub combine: Op,
    pub operation: spirv::GroupOperation,
}

impl GroupScan {
    pub const COMBINERS: [Op; 12] = {
        use Op::*;
        [Add, Mul, SMin, UMin, NMin, SMax, UMax, NMax, And, Or, Xor, NotEqual]
    };

    pub fn to_immediate(self) -> u32 {
        (self.operation as u32) << 8 | self.combine as u32
    }

    pub fn from_immediate(immediate: u32) -> Option<Self> {
        let combine = Self::COMBINERS.into_iter().find(|&op| op as u32 == immediate & 0xff)?;
        Some(Self { combine, operation: spirv::GroupOperation::from_u32(immediate >> 8)? })
    }
}
