//! Seeded inputs for one entry point, made from the SPIR-V, and the outputs to compare.

mod buffers;
mod constants;
mod descriptors;
mod draw;
mod textures;

pub use draw::{View, views};

use crate::compare::Output;
use crate::job::{Bytes, Constant, Descriptor, Resource, Resources, Work};
use crate::module::{EntryPoint, Locations, Module, Uses};
use crate::test::{Place, Test};
use anyhow::{Result, bail};
use fastrand::Rng;
use spirv::ExecutionModel;
use spv2wgsl::{Binding, Options, Reflection, ResourceKey, Stage};

/// One entry point of a test. A host must obey a few things that only the reflection says, on
/// Vulkan too if the two are to agree: constants that were fixed, samplers that may not filter,
/// 1D textures that have one level, and outputs too narrow for four channels.
pub struct Subject<'a> {
    pub test: &'a Test<'a>,
    pub options: &'a Options,
    pub module: &'a Module<'a>,
    pub entry_point: &'a EntryPoint,
    pub uses: Uses,
    pub reflection: &'a Reflection,
    pub reflected: &'a spv2wgsl::EntryPoint,
}

impl Subject<'_> {
    /// The WebGPU bindings that stand for a descriptor.
    fn bindings_of(&self, place: Place) -> impl Iterator<Item = &Binding> {
        self.reflection.bindings.iter().filter(move |binding| place_of(binding.origin) == Some(place))
    }
}

pub fn place_of(key: ResourceKey) -> Option<Place> {
    match key {
        ResourceKey::Descriptor { set, binding, element, .. } => Some(Place { set, binding, element }),
        _ => None,
    }
}

pub fn stage_of(entry_point: &EntryPoint) -> Result<Stage> {
    Ok(match entry_point.model {
        ExecutionModel::Vertex => Stage::Vertex,
        ExecutionModel::Fragment => Stage::Fragment,
        ExecutionModel::GLCompute => Stage::Compute,
        model => bail!("WebGPU has no {model:?} stage"),
    })
}

#[derive(Debug)]
pub struct Scene {
    pub resources: Resources,
    pub descriptors: Vec<Descriptor>,
    pub push_constants: Bytes,
    pub constants: Vec<Constant>,
    pub work: Work,
    /// What passes between the shader and its companion: the outputs of a vertex shader that this
    /// scene captures, or the inputs of a fragment shader.
    pub varyings: Locations,
    pub outputs: Vec<Output>,
    /// Whether the shader has anything to write besides coverage.
    pub writes: bool,
}

struct Builder<'a> {
    subject: &'a Subject<'a>,
    random: Rng,
    /// How often a float is negative.
    negative_share: f32,
    /// No seeded integer is above this, so that any of them can index any array.
    largest_index: u64,
    scene: Scene,
}

impl Scene {
    pub fn new(subject: &Subject, seed: u64, view: View) -> Result<Self> {
        let scene = Self {
            resources: Resources::default(),
            descriptors: Vec::new(),
            push_constants: Bytes::default(),
            constants: Vec::new(),
            work: Work::Dispatch(subject.test.workgroups.unwrap_or([1; 3])),
            varyings: Locations::new(),
            outputs: Vec::new(),
            writes: false,
        };
        // Signs find more faults, and their absence fewer NaNs, so seeds alternate.
        let negative_share = if seed.is_multiple_of(2) { 0.25 } else { 0.0 };
        let largest_index = subject.module.shortest_array().map_or(u64::MAX, |length| length - 1);
        let mut builder = Builder { subject, random: Rng::with_seed(seed), negative_share, largest_index, scene };
        builder.add_constants();
        builder.add_descriptors()?;
        match (stage_of(subject.entry_point)?, view) {
            (Stage::Vertex, View::Plain { first_output }) => builder.draw_vertices(first_output)?,
            (Stage::Fragment, _) => builder.draw_fragments(view)?,
            _ => {}
        }
        Ok(builder.scene)
    }

    /// Whether `results`, one for each output, show that the shader did its work.
    pub fn was_written(&self, results: &[Bytes]) -> bool {
        let mut outputs = self.outputs.iter().zip(results);
        outputs.any(|(output, result)| match output.resource {
            Resource::Buffer(index) => output.was_written(&self.resources.buffers[index].0, &result.0),
            Resource::Texture(index) => match &self.resources.textures[index] {
                texture if texture.format.is_depth() => {
                    !self.writes && result.words().iter().any(|&d| d != 1f32.to_bits())
                }
                texture => output.was_written(&texture.levels[0].texels.0, &result.0),
            },
            Resource::Sampler(_) => false,
        })
    }
}

impl Builder<'_> {
    /// A float of magnitude 0.1 to 1.
    fn float(&mut self) -> f32 {
        let magnitude = 0.1 + 0.9 * self.random.f32();
        if self.random.f32() < self.negative_share { -magnitude } else { magnitude }
    }
}
