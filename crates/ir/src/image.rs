//! Images as SPIR-V has them, textures as WGSL has them, and the operands of image instructions.

use crate::{Scalar, Value, Values};
use spv2wgsl_types::{StorageFormat, TextureAccess, ViewDimension};

named_enum! {
    pub enum Dim {
        D1 = "1d",
        D2 = "2d",
        D3 = "3d",
        Cube = "cube",
        /// An input attachment.
        Subpass = "subpass",
        /// A texel buffer.
        Buffer = "buffer",
    }
}

/// `OpTypeImage` without its Depth operand, which Vulkan ignores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Image {
    pub sampled_type: Scalar,
    pub dim: Dim,
    pub arrayed: bool,
    pub multisampled: bool,
    pub storage: bool,
    pub format: Option<StorageFormat>,
}

impl Image {
    /// How many lanes of a coordinate locate a texel within one layer.
    pub fn axes(self) -> u32 {
        match self.dim {
            Dim::D1 | Dim::Buffer => 1,
            Dim::D2 | Dim::Subpass => 2,
            Dim::D3 | Dim::Cube => 3,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Texture {
    pub dimension: ViewDimension,
    pub multisampled: bool,
    pub class: TextureClass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TextureClass {
    Sampled(Scalar),
    Depth,
    Storage(StorageFormat, TextureAccess),
}

impl Texture {
    pub fn is_arrayed(self) -> bool {
        matches!(self.dimension, ViewDimension::D2Array | ViewDimension::CubeArray)
    }

    /// The type of one channel of a texel.
    pub fn channel(self) -> Scalar {
        match self.class {
            TextureClass::Sampled(scalar) => scalar,
            TextureClass::Depth => Scalar::F32,
            TextureClass::Storage(format, _) => format.channel_type().into(),
        }
    }
}

bitflags::bitflags! {
    /// The immediate of an image instruction.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct ImageFlags: u8 {
        /// The sampling is projective: the coordinate has one more lane, by which the others are divided.
        const PROJ = 1;
        const SIGN_EXTEND = 2;
        const ZERO_EXTEND = 4;
        /// The sampler is an `OpConstantSampler` whose coordinates are in texels, and do not run from 0 to 1. The
        /// `samplers` pass clears this, and `BORDER`.
        const TEXEL_COORDS = 8;
        /// Neighbouring invocations may use different elements of a descriptor array.
        const NON_UNIFORM = 16;
        /// The sampler is an `OpConstantSampler` that clamps to a border. The one that is bound clamps to the edge.
        const BORDER = 32;
        /// It is one of several that stand for an instruction whose image is chosen at run time.
        const CHOSEN = 64;
    }
}

macro_rules! image_operands {
    ($($(#[$doc:meta])* $field:ident,)*) => {
        /// The operands of any `spirv.image_*` instruction. Those it lacks are [`Value::NONE`].
        #[derive(Clone, Copy, Debug, Default)]
        pub struct ImageOperands {
            $($(#[$doc])* pub $field: Value,)*
        }

        impl ImageOperands {
            pub const NAMES: &[&str] = &[$(stringify!($field)),*];

            pub fn to_args(self) -> [Value; Self::NAMES.len()] {
                [$(self.$field),*]
            }

            pub fn from_args(args: &[Value]) -> Self {
                let mut args = args.iter().copied();
                Self { $($field: args.next().unwrap_or_default(),)* }
            }
        }
    };
}

image_operands! {
    /// An image or sampled image; after the `handles` pass, a texture.
    image,
    /// Set by the `handles` pass. Until then the sampler is part of `image`.
    sampler,
    coords,
    /// The depth to compare against.
    dref,
    /// The channel to gather.
    component,
    /// The value to write, or the operand of an atomic.
    texel,
    /// Of a compare-exchange, what the texel must hold to be replaced.
    expected,
    bias,
    lod,
    ddx,
    ddy,
    /// `Offset` or `ConstOffset`.
    offset,
    /// `Offsets` or `ConstOffsets`: an array of four.
    offsets,
    sample,
    /// The least level of detail.
    min_lod,
}

impl ImageOperands {
    /// Of a sampling instruction, whether the level of detail comes from derivatives of the coordinates.
    pub fn has_implicit_level(&self) -> bool {
        !self.lod.is_some() && !self.ddx.is_some()
    }

    /// Of an atomic, what follows the pointer in the same atomic on a buffer.
    pub fn of_atomic(&self) -> Values {
        [self.expected, self.texel].into_iter().filter(|operand| operand.is_some()).collect()
    }
}

/// The type as WGSL spells it.
impl std::fmt::Display for Texture {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let shape = match self.dimension {
            _ if self.multisampled => "multisampled_2d",
            ViewDimension::D2Array => "2d_array",
            ViewDimension::CubeArray => "cube_array",
            other => other.as_str(),
        };
        match self.class {
            TextureClass::Sampled(scalar) => write!(f, "texture_{shape}<{}>", scalar.name()),
            TextureClass::Depth => write!(f, "texture_depth_{shape}"),
            TextureClass::Storage(format, access) => {
                let access = match access {
                    TextureAccess::ReadOnly => "read",
                    TextureAccess::WriteOnly => "write",
                    TextureAccess::ReadWrite => "read_write",
                    TextureAccess::Atomic => "atomic",
                };
                write!(f, "texture_storage_{shape}<{format}, {access}>")
            }
        }
    }
}
