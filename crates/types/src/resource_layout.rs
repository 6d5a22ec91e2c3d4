//! What the translator's own crates ask of a layout entry.

use crate::{BufferType, LayoutEntry, ResourceLayout, SampleType, SamplerType, Stage, TextureAccess};
use std::fmt;

#[doc(hidden)]
impl LayoutEntry {
    /// Whether a stage sees it.
    pub fn is_shown_to(&self, stage: Stage) -> bool {
        self.visibility & stage.flag() != 0
    }

    /// Whether a vertex shader may write it, as only wgpu allows.
    pub fn is_writable_in_vertex(&self) -> bool {
        self.resource.is_writable() && self.is_shown_to(Stage::Vertex)
    }
}

#[doc(hidden)]
impl ResourceLayout {
    /// Whether a shader may write what is bound.
    pub fn is_writable(self) -> bool {
        match self {
            Self::Buffer { ty, .. } => ty == BufferType::Storage,
            Self::StorageTexture { access, .. } => access != TextureAccess::ReadOnly,
            _ => false,
        }
    }

    /// The same without filtering.
    #[must_use]
    pub fn unfiltered(mut self) -> Self {
        match &mut self {
            Self::Sampler { ty: ty @ SamplerType::Filtering } => *ty = SamplerType::NonFiltering,
            Self::Texture { sample_type: ty @ SampleType::Float, .. } => *ty = SampleType::UnfilterableFloat,
            _ => {}
        }
        self
    }

    /// The same without a minimum size.
    #[must_use]
    pub fn without_size(self) -> Self {
        if let Self::Buffer { ty, .. } = self { Self::Buffer { ty, min_binding_size: 0 } } else { self }
    }

    /// The part that the WGSL fixes, and on which stages must therefore agree: all but filtering and size.
    #[must_use]
    pub fn essence(self) -> Self {
        self.without_size().unfiltered()
    }
}

/// In words, such as `a 2d depth texture`.
impl fmt::Display for ResourceLayout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Buffer { ty, .. } => write!(f, "a {ty} buffer"),
            Self::Sampler { ty } => write!(f, "a {ty} sampler"),
            Self::Texture { sample_type, view_dimension, multisampled } => {
                write!(f, "a {view_dimension} {}{sample_type} texture", if multisampled { "multisampled " } else { "" })
            }
            Self::StorageTexture { access, format, view_dimension } => {
                write!(f, "a {view_dimension} {access} {format} storage texture")
            }
            Self::AccelerationStructure { vertex_return } => {
                write!(f, "an acceleration structure{}", if vertex_return { " that returns vertices" } else { "" })
            }
        }
    }
}
