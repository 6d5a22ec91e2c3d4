//! What a host gives for a descriptor, and how a binding finds it.

use super::ImageBuffer;
use crate::{BoundResource, ResourceKey};
use std::fmt;

/// How a host names a resource. Make one from `(set, binding)`, `(set, binding, element)`, a variable's name,
/// `(name, element)` or a [`ResourceKey`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place<'a> {
    /// A set, a binding and an element: every part of that descriptor.
    Descriptor(u32, u32, u32),
    /// A variable of the SPIR-V, and an element. It tells apart those that share a descriptor, as HLSL's `t0` and `u0`.
    Name(&'a str, u32),
    /// Exactly one binding, such as the draw parameters.
    Origin(ResourceKey),
}

macro_rules! places {
    ($($parts:pat, $source:ty => $place:expr;)*) => {$(
        impl<'a> From<$source> for Place<'a> {
            fn from($parts: $source) -> Self {
                $place
            }
        }
    )*};
}

places! {
    (set, binding), (u32, u32) => Self::Descriptor(set, binding, 0);
    (set, binding, element), (u32, u32, u32) => Self::Descriptor(set, binding, element);
    name, &'a str => Self::Name(name, 0);
    (name, element), (&'a str, u32) => Self::Name(name, element);
    origin, ResourceKey => Self::Origin(origin);
}

impl Place<'_> {
    pub(super) fn element(self) -> u32 {
        match self {
            Self::Descriptor(.., element) | Self::Name(_, element) => element,
            Self::Origin(origin) => origin.descriptor().map_or(0, |part| part.element),
        }
    }

    pub(super) fn names(self, bound: &BoundResource) -> bool {
        match (self, bound.descriptor) {
            (Self::Origin(origin), _) => origin == bound.origin,
            (Self::Descriptor(set, binding, element), Some(its)) => {
                (set, binding, element) == (its.set, its.binding, its.element)
            }
            (Self::Name(name, element), Some(its)) => {
                element == its.element && bound.source_names.iter().any(|its| its == name)
            }
            (_, None) => false,
        }
    }
}

impl fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Descriptor(set, binding, element) => write!(f, "{set}:{binding}[{element}]"),
            Self::Name(name, element) => write!(f, "{name}[{element}]"),
            Self::Origin(origin) => origin.fmt(f),
        }
    }
}

/// What Vulkan would have in one descriptor: a buffer, a texture, a sampler, a texture and a sampler, or an
/// acceleration structure.
#[derive(Clone, Debug)]
#[must_use]
pub struct Resource<'a> {
    pub(super) place: Place<'a>,
    pub(super) buffer: Option<wgpu::BufferBinding<'a>>,
    pub(super) texture: Option<(&'a wgpu::Texture, wgpu::TextureViewDescriptor<'a>)>,
    pub(super) image: Option<&'a ImageBuffer>,
    pub(super) sampler: Option<wgpu::SamplerDescriptor<'a>>,
    pub(super) structure: Option<&'a wgpu::Tlas>,
}

impl<'a> Resource<'a> {
    /// A descriptor with nothing in it yet.
    pub fn at(place: impl Into<Place<'a>>) -> Self {
        Self { place: place.into(), buffer: None, texture: None, image: None, sampler: None, structure: None }
    }

    /// Adds a whole buffer.
    pub fn buffer(self, buffer: &'a wgpu::Buffer) -> Self {
        Self { buffer: Some(buffer.as_entire_buffer_binding()), ..self }
    }

    /// Adds `size` bytes of a buffer, from `offset`. A size of 0 stands for the rest. Of a texel buffer, it is the range
    /// of the view, and need not be a multiple of 4.
    pub fn buffer_range(self, buffer: &'a wgpu::Buffer, offset: u64, size: u64) -> Self {
        Self { buffer: Some(wgpu::BufferBinding { buffer, offset, size: size.try_into().ok() }), ..self }
    }

    /// Adds a whole texture; as a storage image, its first level.
    pub fn texture(self, texture: &'a wgpu::Texture) -> Self {
        self.texture_part(texture, Default::default())
    }

    /// Adds some levels or layers of a texture. The binding decides the view's dimension.
    pub fn texture_part(self, texture: &'a wgpu::Texture, part: wgpu::TextureViewDescriptor<'a>) -> Self {
        Self { texture: Some((texture, part)), ..self }
    }

    /// Adds the buffer of a storage image, for the pipelines where it lives in one. The others take its texture.
    pub fn image(self, image: &'a ImageBuffer) -> Self {
        Self { image: Some(image), ..self }
    }

    /// Adds a sampler. It is a descriptor, because WebGPU may need several samplers where Vulkan has one.
    pub fn sampler(self, state: wgpu::SamplerDescriptor<'a>) -> Self {
        Self { sampler: Some(state), ..self }
    }

    /// Adds a top-level acceleration structure.
    pub fn acceleration_structure(self, structure: &'a wgpu::Tlas) -> Self {
        Self { structure: Some(structure), ..self }
    }
}

/// The `part` of the resource that is meant for a binding.
pub(super) fn find<'g, 'a, T>(
    given: &'g [Resource<'a>],
    bound: &BoundResource,
    part: impl Fn(&'g Resource<'a>) -> Option<T>,
) -> Result<Option<T>, String> {
    best(given.iter().filter_map(|resource| Some((resource.place, part(resource)?))), bound)
}

/// The value whose place names a binding. A name or an origin says more than a set and binding, and so prevails.
pub(super) fn best<'a, T>(
    given: impl Iterator<Item = (Place<'a>, T)>,
    bound: &BoundResource,
) -> Result<Option<T>, String> {
    let named = given.filter(|(place, _)| place.names(bound));
    let (by_number, exact): (Vec<_>, Vec<_>) = named.partition(|(place, _)| matches!(place, Place::Descriptor(..)));
    let mut found = if exact.is_empty() { by_number } else { exact };
    if found.len() > 1 {
        return Err("several were given; name each by its variable".into());
    }
    Ok(found.pop().map(|(_, value)| value))
}
