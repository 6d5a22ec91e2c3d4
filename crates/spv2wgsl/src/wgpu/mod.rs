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

#[cfg(feature = "wgpu-binder")]
mod binder;
mod convert;
mod limits;
pub mod point_quads;

#[cfg(feature = "wgpu-binder")]
pub use binder::{BindGroup, Binder, ImageBuffer, Pass, Place, Resource, device_descriptor};
pub use convert::{features_for, layout_entry, mesh_topology, options_for, sampler_descriptor};

use crate::{
    EntryPoint, Error, Group, Member, Pipeline, Reflection, ResourceKey, Texels, describe_pipeline,
    describe_pipeline_of,
};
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
    /// Of a buffer, the members that any stage declares.
    pub members: Vec<Member>,
    /// Of a sampler whose state is fixed, the descriptor to create it from. If the entry is a comparison sampler and
    /// this has no `compare`, the host sets it.
    pub sampler: Option<wgpu::SamplerDescriptor<Option<&'static str>>>,
    /// Of a buffer that stands for a texel buffer or an image, what it holds.
    pub texels: Option<Texels>,
}

impl Layout {
    /// What [`describe_pipeline`] gives for these modules, in wgpu's types.
    pub fn new<'a>(modules: impl IntoIterator<Item = &'a Reflection>) -> Result<Self, Error> {
        Self::of_pipeline(&describe_pipeline(modules)?)
    }

    /// Like [`Layout::new`], for chosen entry points, each with the reflection that it is part of.
    /// Features and limits are those of the whole modules.
    pub fn of_entry_points<'a>(
        entry_points: impl IntoIterator<Item = (&'a Reflection, &'a EntryPoint)>,
    ) -> Result<Self, Error> {
        Self::of_pipeline(&describe_pipeline_of(entry_points)?)
    }

    /// A pipeline in wgpu's types. It fails if wgpu lacks a feature, limit or format.
    pub fn of_pipeline(pipeline: &Pipeline) -> Result<Self, Error> {
        let mut bindings = Vec::new();
        for (group, Group { entries, resources }) in (0..).zip(&pipeline.groups) {
            for (entry, resource) in entries.iter().zip(resources) {
                bindings.push(Binding {
                    group,
                    entry: layout_entry(entry)?,
                    origin: resource.origin,
                    members: resource.block.as_ref().map(|block| block.members.clone()).unwrap_or_default(),
                    sampler: resource.sampler_descriptor.as_ref().map(sampler_descriptor),
                    texels: resource.texels,
                });
            }
        }
        let immediate_size = pipeline.immediate_size;
        let mut features = wgpu::Features::empty();
        features.set(wgpu::Features::IMMEDIATES, immediate_size > 0);
        for &feature in &pipeline.features {
            features |= features_for(feature)?;
        }
        let mut limits = wgpu::Limits { max_immediate_size: immediate_size, ..wgpu::Limits::defaults() };
        pipeline.limits.iter().try_for_each(|(name, &needed)| limits::raise(&mut limits, name, needed))?;
        if features.contains(wgpu::Features::EXPERIMENTAL_MESH_SHADER) {
            limits::allow_mesh_grids(&mut limits);
        }
        limits::fit_buffers(&mut limits, &bindings);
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
