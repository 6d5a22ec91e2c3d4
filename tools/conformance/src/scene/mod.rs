//! Seeded inputs for one pipeline, and the outputs to compare. They are made from the SPIR-V and the
//! user's options alone, so that no fault of the translator can shape what Vulkan is asked to do.

mod addresses;
mod buffers;
mod constants;
mod descriptors;
mod geometry;
mod structures;
mod targets;
mod texel_buffers;
mod textures;
mod values;
mod views;

pub use geometry::POINT_VIEWPORT;
pub use values::Integers;
pub use views::{View, views};

use crate::compare::{Output, Trace};
use crate::job::{Bytes, Constant, Descriptor, Draw, Resource, Resources, Topology, Work};
use crate::module::Locations;
use crate::multisample::Spread;
use crate::subject::Subject;
use anyhow::Result;
use spv2wgsl::Stage;
use values::Values;

/// The width and height of what is drawn to.
const TARGET_SIZE: u32 = 24;
/// The only number of samples besides one that WebGPU has.
pub const SAMPLES: u32 = 4;

/// What tells one scene of a subject from another.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    pub view: View,
    pub integers: Integers,
    pub seed: u64,
    /// How many scenes did not serve before this one. Later ones take fewer risks.
    pub attempt: u64,
}

#[derive(Clone, Debug)]
pub struct Scene {
    pub resources: Resources,
    pub descriptors: Vec<Descriptor>,
    pub push_constants: Bytes,
    /// The specialization constants that do not keep their defaults.
    pub constants: Vec<Constant>,
    pub work: Work,
    /// What passes between a shader and its companion: the outputs of a vertex shader that this
    /// scene captures, or the inputs of a fragment shader.
    pub varyings: Locations,
    /// Whether the triangles that a companion makes are seen in perspective.
    pub perspective: bool,
    pub outputs: Vec<Output>,
    /// The multisampled targets, each with the output that shows its samples.
    pub spreads: Vec<Spread>,
    /// Whether the shader has anything to write besides coverage.
    writes: bool,
    /// Whether any input is a wide integer.
    pub has_wide_integers: bool,
}

struct Builder<'a> {
    /// With its constants specialized.
    subject: &'a Subject<'a>,
    view: View,
    values: Values,
    memory: addresses::Memory,
    scene: Scene,
}

impl Scene {
    pub fn new(subject: &Subject, recipe: Recipe) -> Result<Self> {
        let mut values = Values::new(subject, recipe);
        let (subject, constants) = constants::specialize(subject, &mut values, recipe.attempt);
        let scene = Self {
            resources: Resources::default(),
            descriptors: Vec::new(),
            push_constants: Bytes::default(),
            constants,
            work: Work::Dispatch(subject.test.workgroups.unwrap_or([1; 3])),
            varyings: Locations::new(),
            perspective: true,
            outputs: Vec::new(),
            spreads: Vec::new(),
            writes: false,
            has_wide_integers: false,
        };
        let mut builder = Builder { subject: &subject, view: recipe.view, values, memory: Default::default(), scene };
        builder.add_descriptors()?;
        if subject.part(Stage::Compute).is_none() {
            let mut draw = Draw::default();
            builder.add_geometry(&mut draw)?;
            builder.add_targets(&mut draw)?;
            builder.scene.work = Work::Draw(draw);
        }
        Ok(Self { has_wide_integers: builder.values.gave_wide_integers, ..builder.scene })
    }

    pub fn has_points(&self) -> bool {
        matches!(self.work, Work::Draw(Draw { topology: Topology::Points, .. }))
    }

    /// What `results`, one for each output, show of the shader's work. One output of NaNs spoils the whole.
    pub fn trace(&self, results: &[Bytes]) -> Trace {
        let trace = |(output, result): (&Output, &Bytes)| match output.resource {
            Resource::Buffer(index) => output.trace(&self.resources.buffers[index].0, &result.0),
            Resource::Texture(index) => match &self.resources.textures[index] {
                texture if !texture.format.is_depth() => output.trace(&texture.levels[0].texels.0, &result.0),
                _ if self.writes => Trace::Nothing,
                _ => output.trace(&1_f32.to_le_bytes().repeat(result.0.len() / 4), &result.0),
            },
            Resource::Sampler(_) | Resource::Structure(_) => Trace::Nothing,
        };
        let traces = self.outputs.iter().zip(results).map(trace);
        traces.filter(|&trace| trace != Trace::Nothing).min().unwrap_or(Trace::Nothing)
    }
}
