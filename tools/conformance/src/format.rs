//! Texture formats: their channels, and their names in each API.

use crate::number::Class;
use serde::{Deserialize, Serialize};
use spv2wgsl::StorageFormat;

/// What the bits of a channel mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Unorm,
    Snorm,
    Uint,
    Sint,
    Float,
}

macro_rules! texture_format {
    (Rgb32Uint) => {
        None
    };
    (Rgb32Sint) => {
        None
    };
    (Rgb32Float) => {
        None
    };
    ($name:ident) => {
        Some(wgpu::TextureFormat::$name)
    };
}

macro_rules! formats {
    ($($name:ident = $text:literal, $vulkan:ident, $encoding:ident $bits:expr $(, $spirv:ident)?;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Format {
            $(#[serde(rename = $text)] $name,)*
        }

        impl Format {
            pub fn from_spirv(format: spirv::ImageFormat) -> Option<Self> {
                match format {
                    $($(spirv::ImageFormat::$spirv => Some(Self::$name),)?)*
                    _ => None,
                }
            }

            pub fn from_storage(format: StorageFormat) -> Option<Self> {
                match format.as_str() {
                    $($text => Some(Self::$name),)*
                    _ => None,
                }
            }

            pub fn vulkan(self) -> ash::vk::Format {
                match self {
                    $(Self::$name => ash::vk::Format::$vulkan,)*
                }
            }

            /// None if only a texel buffer can have it.
            pub fn wgpu(self) -> Option<wgpu::TextureFormat> {
                match self {
                    $(Self::$name => texture_format!($name),)*
                }
            }

            pub fn encoding(self) -> Encoding {
                match self {
                    $(Self::$name => Encoding::$encoding,)*
                }
            }

            /// The width of each channel, from the lowest bits of a texel up.
            pub fn channel_bits(self) -> &'static [u32] {
                match self {
                    $(Self::$name => &$bits,)*
                }
            }
        }
    };
}

formats! {
    R8Unorm = "r8unorm", R8_UNORM, Unorm [8; 1], R8;
    R8Snorm = "r8snorm", R8_SNORM, Snorm [8; 1], R8Snorm;
    R8Uint = "r8uint", R8_UINT, Uint [8; 1], R8ui;
    R8Sint = "r8sint", R8_SINT, Sint [8; 1], R8i;
    R16Unorm = "r16unorm", R16_UNORM, Unorm [16; 1], R16;
    R16Snorm = "r16snorm", R16_SNORM, Snorm [16; 1], R16Snorm;
    R16Uint = "r16uint", R16_UINT, Uint [16; 1], R16ui;
    R16Sint = "r16sint", R16_SINT, Sint [16; 1], R16i;
    R16Float = "r16float", R16_SFLOAT, Float [16; 1], R16f;
    R32Uint = "r32uint", R32_UINT, Uint [32; 1], R32ui;
    R32Sint = "r32sint", R32_SINT, Sint [32; 1], R32i;
    R32Float = "r32float", R32_SFLOAT, Float [32; 1], R32f;
    Rg8Unorm = "rg8unorm", R8G8_UNORM, Unorm [8; 2], Rg8;
    Rg8Snorm = "rg8snorm", R8G8_SNORM, Snorm [8; 2], Rg8Snorm;
    Rg8Uint = "rg8uint", R8G8_UINT, Uint [8; 2], Rg8ui;
    Rg8Sint = "rg8sint", R8G8_SINT, Sint [8; 2], Rg8i;
    Rg16Unorm = "rg16unorm", R16G16_UNORM, Unorm [16; 2], Rg16;
    Rg16Snorm = "rg16snorm", R16G16_SNORM, Snorm [16; 2], Rg16Snorm;
    Rg16Uint = "rg16uint", R16G16_UINT, Uint [16; 2], Rg16ui;
    Rg16Sint = "rg16sint", R16G16_SINT, Sint [16; 2], Rg16i;
    Rg16Float = "rg16float", R16G16_SFLOAT, Float [16; 2], Rg16f;
    Rg32Uint = "rg32uint", R32G32_UINT, Uint [32; 2], Rg32ui;
    Rg32Sint = "rg32sint", R32G32_SINT, Sint [32; 2], Rg32i;
    Rg32Float = "rg32float", R32G32_SFLOAT, Float [32; 2], Rg32f;
    Rgba8Unorm = "rgba8unorm", R8G8B8A8_UNORM, Unorm [8; 4], Rgba8;
    Rgba8Snorm = "rgba8snorm", R8G8B8A8_SNORM, Snorm [8; 4], Rgba8Snorm;
    Rgba8Uint = "rgba8uint", R8G8B8A8_UINT, Uint [8; 4], Rgba8ui;
    Rgba8Sint = "rgba8sint", R8G8B8A8_SINT, Sint [8; 4], Rgba8i;
    Rgba16Unorm = "rgba16unorm", R16G16B16A16_UNORM, Unorm [16; 4], Rgba16;
    Rgba16Snorm = "rgba16snorm", R16G16B16A16_SNORM, Snorm [16; 4], Rgba16Snorm;
    Rgba16Uint = "rgba16uint", R16G16B16A16_UINT, Uint [16; 4], Rgba16ui;
    Rgba16Sint = "rgba16sint", R16G16B16A16_SINT, Sint [16; 4], Rgba16i;
    Rgba16Float = "rgba16float", R16G16B16A16_SFLOAT, Float [16; 4], Rgba16f;
    Rgba32Uint = "rgba32uint", R32G32B32A32_UINT, Uint [32; 4], Rgba32ui;
    Rgba32Sint = "rgba32sint", R32G32B32A32_SINT, Sint [32; 4], Rgba32i;
    Rgba32Float = "rgba32float", R32G32B32A32_SFLOAT, Float [32; 4], Rgba32f;
    Rgb10a2Unorm = "rgb10a2unorm", A2B10G10R10_UNORM_PACK32, Unorm [10, 10, 10, 2], Rgb10A2;
    Rgb10a2Uint = "rgb10a2uint", A2B10G10R10_UINT_PACK32, Uint [10, 10, 10, 2], Rgb10a2ui;
    Rg11b10Ufloat = "rg11b10ufloat", B10G11R11_UFLOAT_PACK32, Float [11, 11, 10], R11fG11fB10f;
    R64Uint = "r64uint", R64_UINT, Uint [32; 2], R64ui;
    Bgra8Unorm = "bgra8unorm", B8G8R8A8_UNORM, Unorm [8; 4];
    Rgb32Uint = "rgb32uint", R32G32B32_UINT, Uint [32; 3];
    Rgb32Sint = "rgb32sint", R32G32B32_SINT, Sint [32; 3];
    Rgb32Float = "rgb32float", R32G32B32_SFLOAT, Float [32; 3];
    Depth16Unorm = "depth16unorm", D16_UNORM, Unorm [16];
    Depth32Float = "depth32float", D32_SFLOAT, Float [32];
}

impl Format {
    /// The format of four 32-bit channels.
    pub fn four_words(class: Class) -> Self {
        match class {
            Class::Unsigned => Self::Rgba32Uint,
            Class::Signed => Self::Rgba32Sint,
            Class::Float => Self::Rgba32Float,
        }
    }

    pub fn is_depth(self) -> bool {
        matches!(self, Self::Depth16Unorm | Self::Depth32Float)
    }

    pub fn texel_bytes(self) -> usize {
        self.channel_bits().iter().sum::<u32>() as usize / 8
    }

    /// The width and the bits of each channel of `texel`.
    pub fn channels(self, texel: &[u8]) -> impl Iterator<Item = (u32, u32)> {
        let mut rest = texel.iter().rev().fold(0_u128, |bits, &byte| bits << 8 | u128::from(byte));
        self.channel_bits().iter().map(move |&width| {
            let bits = rest & ((1 << width) - 1);
            rest >>= width;
            (width, bits as u32)
        })
    }
}

/// The value of a float channel. Those of 10 and 11 bits are the top of an unsigned half.
pub fn float_channel(width: u32, bits: u32) -> f64 {
    match width {
        32 => f32::from_bits(bits).into(),
        16 => half::f16::from_bits(bits as u16).into(),
        _ => half::f16::from_bits((bits << (15 - width)) as u16).into(),
    }
}

/// The inverse of [`float_channel`].
pub fn float_channel_bits(width: u32, value: f32) -> u32 {
    match width {
        32 => value.to_bits(),
        16 => half::f16::from_f32(value).to_bits().into(),
        _ => u32::from(half::f16::from_f32(value.abs()).to_bits()) >> (15 - width),
    }
}
