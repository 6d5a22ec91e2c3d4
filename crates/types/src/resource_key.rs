//! The name of a binding that does not depend on the number it gets.

use crate::{AddressMode, Descriptor, FilterMode, ParseError};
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
    }
}

/// What a binding holds, in Vulkan's terms. It says why the binding exists, and names it in
/// [`Options::remap`](crate::Options::remap).
///
/// As text: `SET:BINDING`, then `[ELEMENT]` past the first element of an array, then `.ROLE`
/// unless that is `resource`; `push-constants`; `draw-parameters`; or
/// `constant-sampler.ADDRESS.FILTER`, with `.comparison` for a comparison sampler.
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
    /// The sampler that stands in for `OpConstantSampler`.
    ConstantSampler {
        /// Its address mode on every axis.
        address: AddressMode,
        /// Its filter.
        filter: FilterMode,
        /// Whether it is used for depth comparison.
        comparison: bool,
    },
}

impl ResourceKey {
    /// Its parts, if it is a descriptor.
    pub fn descriptor(self) -> Option<Descriptor> {
        match self {
            Self::Descriptor { set, binding, element, role } => Some(Descriptor { set, binding, element, role }),
            _ => None,
        }
    }
}

impl fmt::Display for ResourceKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Descriptor { set, binding, element, role } => {
                write!(f, "{set}:{binding}")?;
                if element != 0 {
                    write!(f, "[{element}]")?;
                }
                if role != Role::Resource {
                    write!(f, ".{role}")?;
                }
                Ok(())
            }
            Self::PushConstants => f.write_str("push-constants"),
            Self::DrawParameters => f.write_str("draw-parameters"),
            Self::ConstantSampler { address, filter, comparison } => {
                write!(f, "constant-sampler.{address}.{filter}{}", if comparison { ".comparison" } else { "" })
            }
        }
    }
}

fn parse_descriptor(place: &str, role: Role) -> Option<ResourceKey> {
    let (set, rest) = place.split_once(':')?;
    let (binding, element) = match rest.split_once('[') {
        Some((binding, element)) => (binding, element.strip_suffix(']')?),
        None => (rest, "0"),
    };
    let (set, binding, element) = (set.parse().ok()?, binding.parse().ok()?, element.parse().ok()?);
    Some(ResourceKey::Descriptor { set, binding, element, role })
}

impl FromStr for ResourceKey {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let key = match text.split('.').collect::<Vec<_>>()[..] {
            ["push-constants"] => Some(Self::PushConstants),
            ["draw-parameters"] => Some(Self::DrawParameters),
            ["constant-sampler", address, filter, ref rest @ ..] if matches!(rest, [] | ["comparison"]) => {
                let comparison = !rest.is_empty();
                Some(Self::ConstantSampler { address: address.parse()?, filter: filter.parse()?, comparison })
            }
            [place] => parse_descriptor(place, Role::Resource),
            [place, role] => parse_descriptor(place, role.parse()?),
            _ => None,
        };
        key.ok_or_else(|| {
            ParseError(format!("{text:?} is not a resource such as 0:1, 0:1[2], 0:1.sampler or push-constants"))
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
