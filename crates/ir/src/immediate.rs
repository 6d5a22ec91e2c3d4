//! What an instruction carries besides its operands.

use crate::{Control, Function, Global, ImageFlags, Op, Value};
use spv2wgsl_types::{AddressMode, FilterMode};

/// The data of an instruction that is not an operand, such as the lanes of a swizzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Immediate {
    #[default]
    None,
    /// The bits of a scalar constant, with the low word first.
    Bits([u32; 2]),
    /// The value that an alias stands for.
    Alias(Value),
    Global(Global),
    /// The construct that the instruction is, or that it jumps to.
    Control(Control),
    Callee(Function),
    Swizzle(Swizzle),
    /// For pointer arithmetic, the bytes between elements, or 0 if the module does not say.
    Stride(u32),
    /// For an integer dot product, whether each factor is signed.
    Signs([bool; 2]),
    Image(ImageFlags),
    /// For an atomic on a texel, the operation that does the same through a pointer.
    Atomic(Op),
    Sampler(ConstantSampler),
    Barrier(BarrierFlags),
    Scan(Scan),
    /// For a count of the bits in a ballot, which lanes of the subgroup are counted.
    Span(Span),
    /// For a move between the lanes of a subgroup, the WGSL function that does the same.
    Move(Op),
    Builtin(spirv::BuiltIn),
    RayQuery(spirv::Op),
}

impl Immediate {
    /// Whether it is the kind that an operation carries.
    pub fn fits(self, op: Op) -> bool {
        match op {
            Op::Constant => matches!(self, Self::Bits(_)),
            Op::Alias => matches!(self, Self::Alias(_)),
            Op::Global => matches!(self, Self::Global(_)),
            Op::Call => matches!(self, Self::Callee(_)),
            Op::Swizzle => matches!(self, Self::Swizzle(_)),
            Op::PointerOffset | Op::PointerDifference => matches!(self, Self::Stride(_)),
            Op::IntegerDot => matches!(self, Self::Signs(_)),
            Op::ConstantSampler => matches!(self, Self::Sampler(_)),
            Op::Barrier => matches!(self, Self::Barrier(_)),
            Op::GroupScan => matches!(self, Self::Scan(_)),
            Op::BallotCount => matches!(self, Self::Span(_)),
            Op::GroupMove => matches!(self, Self::Move(_)),
            Op::ImageAtomic => matches!(self, Self::Atomic(_)),
            Op::BuiltinInput => matches!(self, Self::Builtin(_)),
            Op::RayQuery => matches!(self, Self::RayQuery(_)),
            _ if op.is_construct() || op.is_jump() => matches!(self, Self::Control(_)),
            _ if op.family() == crate::Family::Image => matches!(self, Self::Image(_)),
            _ => self == Self::None,
        }
    }
}

/// The source lane of each lane of a result. A narrower result uses the first few.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Swizzle([u8; 4]);

impl Swizzle {
    /// The letter of each lane.
    pub const LETTERS: [char; 4] = ['x', 'y', 'z', 'w'];

    pub fn new(lanes: impl IntoIterator<Item = u32>) -> Self {
        let mut lanes = lanes.into_iter();
        Self(std::array::from_fn(|_| lanes.next().unwrap_or(0) as u8))
    }

    #[inline]
    pub fn lane(self, index: u32) -> u32 {
        self.0[index as usize].into()
    }

    /// The letters of the first `count` lanes.
    pub fn letters(self, count: u32) -> impl Iterator<Item = char> {
        self.0.into_iter().take(count as usize).map(|lane| Self::LETTERS[usize::from(lane)])
    }
}

/// What `OpConstantSampler` says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ConstantSampler {
    /// None if it clamps to a border colour.
    pub address: Option<AddressMode>,
    pub filter: FilterMode,
    /// Whether its coordinates run from 0 to 1, and do not count texels.
    pub normalized: bool,
}

bitflags::bitflags! {
    /// What a SPIR-V barrier waits for and orders.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct BarrierFlags: u8 {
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
pub struct Scan {
    /// The operation that joins two values.
    pub combine: Op,
    pub span: Span,
}

named_enum! {
    /// The lanes of a subgroup whose values go into an invocation's result.
    pub enum Span {
        All = "reduce",
        /// The lanes up to and including its own.
        Inclusive = "inclusive",
        /// The lanes before its own.
        Exclusive = "exclusive",
        /// The lanes of its cluster, which is an aligned group of a given size.
        Cluster = "clustered",
    }
}
