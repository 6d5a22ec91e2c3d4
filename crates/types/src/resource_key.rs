//! The name of a binding that does not depend on the number it gets.

use crate::{AddressMode, Descriptor, FilterMode, MAX_ADDRESS_BUFFERS, ParseError, SamplerDescriptor, SamplerState};
use arrayvec::ArrayString;
use std::{fmt, str::FromStr};

keyword_enum! {
    /// Which part of a Vulkan descriptor a WebGPU binding holds.
    #[non_exhaustive]
    pub enum Role {
        /// The resource itself; of a combined image sampler, the image.
        Resource = "resource",
        /// The sampler of a descriptor that also holds an image.
        Sampler = "sampler",
        /// The same texture again, as a depth texture: it is used with and without comparison.
        Depth = "depth",
        /// The same sampler again, as a comparison sampler: it is used with and without comparison.
        Comparison = "comparison",
        /// The same sampler again, with every filter `nearest`: it serves both a texture that WebGPU can filter, and a
        /// depth or integer texture, which WebGPU cannot.
        NonFiltering = "non-filtering",
        /// A uniform buffer with the number of texels in the buffer view, as a `u32`. The size of a storage buffer is a
        /// multiple of 4, and so does not give that of a view whose texels have 1 or 2 bytes.
        Size = "size",
    }
}

/// What a binding holds, in Vulkan's terms. It says why the binding exists, and names it in
/// [`Options::remap`](crate::Options::remap).
///
/// As text: `SET:BINDING`, then `[ELEMENT]` past the first element of an array, then `.ROLE`
/// unless that is `resource`; `push-constants`; `draw-parameters`; `point-viewport`; `address-buffer.NUMBER`; or
/// `constant-sampler.ADDRESS.FILTER`, with `.comparison` for a comparison sampler. In options, the name of a
/// variable can stand in place of `SET:BINDING`.
///
/// ```
/// use spv2wgsl_types::{ResourceKey, Role};
///
/// let key = ResourceKey::Descriptor { set: 0, binding: 3, element: 2, role: Role::Sampler };
/// assert_eq!("0:3[2].sampler".parse(), Ok(key));
/// assert_eq!(key.to_string(), "0:3[2].sampler");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(into = "String", try_from = "String")
)]
#[non_exhaustive]
pub enum ResourceKey {
    /// Part of a descriptor.
    Descriptor {
        /// The `DescriptorSet` decoration.
        set: u32,
        /// The `Binding` decoration.
        binding: u32,
        /// The index into a descriptor array; 0 if it is not an array.
        element: u32,
        /// The part.
        role: Role,
    },
    /// The uniform buffer that stands in for push constants.
    PushConstants,
    /// The uniform buffer that holds `BaseVertex`, `BaseInstance`, `DrawIndex` and `ViewIndex`.
    DrawParameters,
    /// The uniform buffer that holds the viewport's X, Y, width and height, for points that are drawn as quads.
    Viewport,
    /// One of the storage buffers that buffer device addresses lead into. They are numbered from 0.
    AddressBuffer(u32),
    /// The sampler that stands in for `OpConstantSampler`.
    ConstantSampler {
        /// Its address mode on every axis.
        address: AddressMode,
        /// Its filter.
        filter: FilterMode,
        /// Whether it is used for depth comparison.
        comparison: bool,
    },
    /// Part of the descriptor whose variable has this name. Only options use it; a reflection never does.
    Named {
        /// The name of the variable, or of the block if the variable has none.
        name: ResourceName,
        /// The index into a descriptor array; 0 if it is not an array.
        element: u32,
        /// The part.
        role: Role,
    },
}

/// The name in a [`ResourceKey::Named`]: an identifier of up to 96 bytes, which may have `.` and `$` in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ResourceName(ArrayString<96>);

impl ResourceName {
    /// `None` if the text is no such name.
    pub fn new(text: &str) -> Option<Self> {
        let is_identifier = text.starts_with(|c: char| !c.is_ascii_digit() && c != '.')
            && text.chars().all(|c| c.is_alphanumeric() || "_.$".contains(c));
        ArrayString::from(text).ok().filter(|_| is_identifier).map(Self)
    }

    /// The text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl ResourceKey {
    /// Its parts, if it is a descriptor.
    pub fn descriptor(self) -> Option<Descriptor> {
        match self {
            Self::Descriptor { set, binding, element, role } => Some(Descriptor { set, binding, element, role }),
            _ => None,
        }
    }

    /// The descriptor to create it from, if it is a constant sampler.
    pub fn constant_sampler(self) -> Option<SamplerDescriptor> {
        let Self::ConstantSampler { address, filter, .. } = self else { return None };
        Some(SamplerState::new(address.into(), filter).descriptor())
    }
}

impl fmt::Display for ResourceKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Descriptor { set, binding, element, role } => {
                write!(f, "{set}:{binding}")?;
                write_part(f, element, role)
            }
            Self::Named { name, element, role } => {
                f.write_str(name.as_str())?;
                write_part(f, element, role)
            }
            Self::PushConstants => f.write_str("push-constants"),
            Self::DrawParameters => f.write_str("draw-parameters"),
            Self::Viewport => f.write_str("point-viewport"),
            Self::AddressBuffer(number) => write!(f, "address-buffer.{number}"),
            Self::ConstantSampler { address, filter, comparison } => {
                write!(f, "constant-sampler.{address}.{filter}{}", if comparison { ".comparison" } else { "" })
            }
        }
    }
}

fn write_part(f: &mut fmt::Formatter<'_>, element: u32, role: Role) -> fmt::Result {
    if element != 0 {
        write!(f, "[{element}]")?;
    }
    if role != Role::Resource {
        write!(f, ".{role}")?;
    }
    Ok(())
}

fn parse_descriptor(text: &str) -> Option<ResourceKey> {
    let with_role = text.rsplit_once('.').and_then(|(rest, role)| Some((rest, role.parse().ok()?)));
    let (rest, role) = with_role.unwrap_or((text, Role::Resource));
    let (place, element) = match rest.split_once('[') {
        Some((place, element)) => (place, element.strip_suffix(']')?.parse().ok()?),
        None => (rest, 0),
    };
    Some(match place.split_once(':') {
        Some((set, binding)) => {
            ResourceKey::Descriptor { set: set.parse().ok()?, binding: binding.parse().ok()?, element, role }
        }
        None => ResourceKey::Named { name: ResourceName::new(place)?, element, role },
    })
}

impl FromStr for ResourceKey {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let key = match text.split('.').collect::<Vec<_>>()[..] {
            ["push-constants"] => Some(Self::PushConstants),
            ["draw-parameters"] => Some(Self::DrawParameters),
            ["point-viewport"] => Some(Self::Viewport),
            ["address-buffer", number] => {
                number.parse().ok().filter(|&it| it < MAX_ADDRESS_BUFFERS).map(Self::AddressBuffer)
            }
            ["constant-sampler", address, filter, ref rest @ ..] if matches!(rest, [] | ["comparison"]) => {
                let comparison = !rest.is_empty();
                Some(Self::ConstantSampler { address: address.parse()?, filter: filter.parse()?, comparison })
            }
            _ => parse_descriptor(text),
        };
        key.ok_or_else(|| {
            let examples = "0:1, 0:1[2], 0:1.sampler, push-constants or the name of a variable";
            ParseError(format!("{text:?} is not a resource such as {examples}"))
        })
    }
}

impl From<ResourceKey> for String {
    fn from(key: ResourceKey) -> String {
        key.to_string()
    }
}

impl TryFrom<String> for ResourceKey {
    type Error = ParseError;

    fn try_from(text: String) -> Result<Self, ParseError> {
        text.parse()
    }
}
