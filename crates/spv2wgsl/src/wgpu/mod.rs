//! What a pipeline needs of wgpu, from the reflections of its stages.
//!
//! The types come from `wgpu-types` 31, and are the same ones that `wgpu` 31 exports. Translate
//! with [`Target::Wgpu`](crate::Target::Wgpu).
//!
//! ```
//! use spv2wgsl::{Options, Target, wgpu::Layout};
//! # use wgpu_types as wgpu;
//!
//! # std::env::set_current_dir("../../examples/shaders")?;
//! let mut options = Options::default();
//! options.target = Target::Wgpu;
//! let (vertex, fragment) = (std::fs::read("quad.vert.spv")?, std::fs::read("quad.frag.spv")?);
//! let (vertex, fragment) = spv2wgsl::translate_pair(&vertex, &fragment, &options)?;
//!
//! let layout = Layout::new([&vertex.reflection, &fragment.reflection])?;
//! let entries: Vec<wgpu::BindGroupLayoutEntry> = layout.entries(0);
//! assert_eq!(entries[0].visibility, wgpu::ShaderStages::VERTEX_FRAGMENT);
//! assert_eq!(layout.features(), wgpu::Features::empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod convert;
mod limits;
mod merge;

pub use convert::{features_for, layout_entry, sampler_descriptor};

use crate::{EntryPoint, Error, Member, Reflection, ResourceKey};
use wgpu_types as wgpu;

/// The bind group layouts, features and limits that some entry points need together.
#[derive(Clone, Debug)]
pub struct Layout {
    bindings: Vec<Binding>,
    immediate_size: u32,
    features: wgpu::Features,
    limits: wgpu::Limits,
}

/// One binding of a [`Layout`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Binding {
    /// `@group`.
    pub group: u32,
    /// The entry for that group's layout.
    pub entry: wgpu::BindGroupLayoutEntry,
    /// What to bind here.
    pub origin: ResourceKey,
    /// Of a buffer, the members of the stage that sees most of it.
    pub members: Vec<Member>,
    /// Of a constant sampler, the descriptor to create it from. The host sets `compare` if the
    /// entry is a comparison sampler.
    pub sampler: Option<wgpu::SamplerDescriptor<Option<&'static str>>>,
}

impl Layout {
    /// The layout that suits every entry point of these modules.
    ///
    /// A binding that several use is visible to all their stages, and has the largest of their
    /// minimum sizes. A sampler filters if every stage allows it, and a texture is filterable if
    /// such a sampler samples it. Any other difference is an
    /// [`ErrorKind::BindingCollision`](crate::ErrorKind::BindingCollision).
    pub fn new<'a>(modules: impl IntoIterator<Item = &'a Reflection>) -> Result<Self, Error> {
        let entry_points = |module: &'a Reflection| module.entry_points.iter().map(move |entry| (module, entry));
        Self::of_entry_points(modules.into_iter().flat_map(entry_points))
    }

    /// Like [`Layout::new`], for chosen entry points, each with the reflection that it is part of.
    /// Features and limits are those of the whole modules.
    pub fn of_entry_points<'a>(
        entry_points: impl IntoIterator<Item = (&'a Reflection, &'a EntryPoint)>,
    ) -> Result<Self, Error> {
        let entry_points: Vec<_> = entry_points.into_iter().collect();
        let binding = |merged: merge::Merged<'_>| {
            Ok(Binding {
                group: merged.source.group,
                entry: layout_entry(&merged.layout)?,
                origin: merged.source.origin,
                members: merged.source.members.clone(),
                sampler: merged.source.sampler_descriptor.as_ref().map(sampler_descriptor),
            })
        };
        let bindings = merge::bindings(&entry_points)?.into_iter().map(binding).collect::<Result<Vec<_>, Error>>()?;

        let immediates = entry_points.iter().filter_map(|(_, entry)| entry.immediate.as_ref());
        let immediate_size = immediates.map(|immediate| immediate.size).max().unwrap_or(0);
        let mut features = wgpu::Features::empty();
        features.set(wgpu::Features::IMMEDIATES, immediate_size > 0);
        let mut limits = wgpu::Limits { max_immediate_size: immediate_size, ..wgpu::Limits::defaults() };
        for (module, _) in entry_points {
            for &feature in &module.features {
                features |= features_for(feature)?;
            }
            module.limits.iter().try_for_each(|(name, &needed)| limits::raise(&mut limits, name, needed))?;
        }
        limits::fit(&mut limits, &bindings);
        Ok(Self { bindings, immediate_size, features, limits })
    }

    /// One more than the highest group in use. Groups below that may be empty.
    pub fn group_count(&self) -> u32 {
        self.bindings.last().map_or(0, |last| last.group.saturating_add(1))
    }

    /// The bindings of a group, in order.
    pub fn bindings(&self, group: u32) -> impl Iterator<Item = &Binding> {
        self.bindings.iter().filter(move |binding| binding.group == group)
    }

    /// The `entries` of a group's `BindGroupLayoutDescriptor`.
    pub fn entries(&self, group: u32) -> Vec<wgpu::BindGroupLayoutEntry> {
        self.bindings(group).map(|binding| binding.entry).collect()
    }

    /// The `immediate_size` of the `PipelineLayoutDescriptor`.
    pub fn immediate_size(&self) -> u32 {
        self.immediate_size
    }

    /// The `required_features` of the `DeviceDescriptor`.
    pub fn features(&self) -> wgpu::Features {
        self.features
    }

    /// The `required_limits` of the `DeviceDescriptor`: wgpu's defaults, raised where need be.
    pub fn limits(&self) -> &wgpu::Limits {
        &self.limits
    }
}
