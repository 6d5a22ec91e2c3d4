//! The operations of the IR, and what passes can ask about each.

mod cooperative_signature;
mod image_signature;
mod ray_signature;
mod set;
mod signature;
mod table;
mod texture_signature;

pub use set::OpSet;
pub use signature::check;
pub use table::Op;

use crate::{Traits, Type};
use signature::Signature;
use spv2wgsl_types::Feature;
use table::ROWS;

/// The group that an operation belongs to in the table of operations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// A constant, a parameter or another value that no region lists.
    Leaf,
    /// A construct, a terminator, a discard or a call.
    Control,
    /// Operations that move values about, in variables, pointers and composites.
    Data,
    Arithmetic,
    /// Comparisons. On floats, each is false if an operand is NaN, and `LessOrGreater` takes the place of `NotEqual`.
    Comparison,
    Conversion,
    Math,
    /// Arithmetic on 64-bit integers that are held as `vec2<u32>`, with the low word first.
    WideInteger,
    Derivative,
    /// Operations that combine an image with a sampler, or take the two apart.
    Handle,
    /// One of SPIR-V's image instructions. Its operands are [`ImageOperands`](crate::ImageOperands).
    Image,
    /// One of WGSL's functions that read or write texels, with the same arguments.
    Texel,
    /// One of WGSL's functions that measure a texture.
    TextureQuery,
    Atomic,
    Barrier,
    /// Operations on cooperative matrices.
    Cooperative,
    Subgroup,
    /// An operation whose first operand points to a ray query.
    RayQuery,
}

/// What an instruction does besides yielding its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Not an instruction: a constant, parameter or other value that no region lists.
    Leaf,
    Pure,
    /// Makes a new variable each time that it runs.
    Declares,
    /// Reads memory that may change.
    Read,
    /// Depends on which neighbouring invocations execute it too, so it must stay where it is.
    Convergent,
    Write,
    /// Holds regions.
    Construct,
    Terminator,
}

/// Which sign integer operands must have. SPIR-V lets the opcode decide, and WGSL the type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// No operand needs a cast.
    Any,
    /// The operands need the sign of the result.
    Result,
    /// Either sign will do, if all operands have the same.
    Alike,
    /// The operands must be signed. Once they are, the instruction becomes the given operation.
    Signed(Op),
    /// The operands must be unsigned. Once they are, the instruction becomes the given operation.
    Unsigned(Op),
}

/// WGSL's operator groups. Only some may be mixed without parentheses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precedence {
    Multiplicative,
    Additive,
    Shift,
    Relational,
    Bitwise,
    ShortCircuit,
}

/// How WGSL writes an operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// WGSL lacks it. A module with the operation has this trait, so the pass that removes the trait must replace it.
    Lowered(Traits),
    /// With syntax of its own.
    Syntax,
    Prefix(&'static str),
    Infix(&'static str, Precedence),
    /// As the built-in function of the operation's name.
    Builtin,
    /// As a call of a helper function, which the printer adds to the output.
    Helper,
}

impl Op {
    /// Its name in the IR text, which for a built-in or helper is its name in WGSL.
    pub const fn name(self) -> &'static str {
        ROWS[self as usize].name
    }

    #[inline]
    pub const fn family(self) -> Family {
        ROWS[self as usize].family
    }

    #[inline]
    pub const fn effect(self) -> Effect {
        ROWS[self as usize].effect
    }

    #[inline]
    const fn signature(self) -> Signature {
        ROWS[self as usize].signature
    }

    #[inline]
    pub const fn sign(self) -> Sign {
        ROWS[self as usize].sign
    }

    #[inline]
    pub const fn spelling(self) -> Spelling {
        ROWS[self as usize].spelling
    }

    /// How many operands, from the first, the sign rule covers. The rest are bit counts or offsets, which are unsigned.
    pub fn signed_operands(self) -> usize {
        match self.signature() {
            Signature::Shift => 1,
            Signature::BitField(values) => values.into(),
            _ => usize::MAX,
        }
    }

    /// Whether each lane of the result depends on that lane of the operands alone.
    pub fn is_lanewise(self) -> bool {
        use Signature::{BitField, Converts, Like, Shift, Tests};
        matches!(self.signature(), Like(..) | Tests(..) | Converts(..) | Shift | BitField(_))
            && !matches!(self, Op::Normalize | Op::FaceForward | Op::Reflect)
    }

    /// The comparison of operands of this type that is true exactly when this one is false.
    pub fn negated(self, operands: Type) -> Option<Op> {
        Some(match self {
            // With a NaN, a comparison and its opposite are both false.
            _ if operands.is_float() => return None,
            Op::Equal => Op::NotEqual,
            Op::NotEqual => Op::Equal,
            Op::Less => Op::GreaterEqual,
            Op::LessEqual => Op::Greater,
            Op::Greater => Op::LessEqual,
            Op::GreaterEqual => Op::Less,
            _ => return None,
        })
    }

    /// Whether it loads a cooperative matrix.
    #[inline]
    pub fn loads_matrix(self) -> bool {
        Feature::CooperativeMatrix.is_built() && matches!(self, Op::CoopLoad | Op::CoopLoadRows)
    }

    /// Whether it stores a cooperative matrix.
    #[inline]
    pub fn stores_matrix(self) -> bool {
        Feature::CooperativeMatrix.is_built() && matches!(self, Op::CoopStore | Op::CoopStoreRows)
    }

    #[inline]
    pub fn moves_matrix(self) -> bool {
        self.loads_matrix() || self.stores_matrix()
    }

    #[inline]
    pub fn is_constant(self) -> bool {
        matches!(self, Op::Constant | Op::Composite | Op::Zero)
    }

    #[inline]
    pub fn is_construct(self) -> bool {
        matches!(self, Op::If | Op::Switch | Op::Loop | Op::Block)
    }

    /// Whether it is a terminator that names a [`Control`](crate::Control).
    #[inline]
    pub fn is_jump(self) -> bool {
        matches!(self, Op::Exit | Op::Continue | Op::NextIteration | Op::BreakIf)
    }

    #[inline]
    pub fn is_control_flow(self) -> bool {
        self.family() == Family::Control
    }
}
