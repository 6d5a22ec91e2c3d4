//! The triangles or points of a draw.

use super::Builder;
use crate::job::{Attribute, Bytes, Draw, INDIRECT_DRAWS, Topology, VertexBuffer, add};
use crate::module::{Id, Purpose};
use crate::number::{Class, Number};
use crate::subject::Part;
use anyhow::Result;
use spirv::{BuiltIn, Decoration};
use spv2wgsl::{ClipDepth, DrawParameters, Feature, Points, Stage};

/// Where points are drawn. It is neither square nor the whole of a target, so that each of its numbers counts.
/// Half of each side is odd, so that a shader can put a point off every pixel's centre without knowing the size.
pub const POINT_VIEWPORT: [f32; 4] = [3.0, 1.0, 18.0, 22.0];

/// The workgroups of a task shader, or of a mesh shader that follows none.
const MESH_GRID: [u32; 3] = [2, 1, 1];

impl Builder<'_> {
    pub(super) fn add_geometry(&mut self, draw: &mut Draw) -> Result<()> {
        let (first, options) = (&self.subject.parts[0], self.subject.options);
        (draw.y_down, draw.negative_depths) = match first.stage {
            Stage::Fragment => (false, false),
            _ => (options.flip_y, options.clip_depth == ClipDepth::NegativeOneToOne),
        };
        let uses = |builtin| first.module.uses_builtin(&first.uses, builtin);
        // A host fills the bases in for each draw, so it cannot issue several at once.
        let reads_base = uses(BuiltIn::BaseVertex) || uses(BuiltIn::BaseInstance);
        let counts_draws =
            options.features.contains(&Feature::ShaderDrawIndex) && uses(BuiltIn::DrawIndex) && !reads_base;
        if self.subject.part(Stage::Mesh).is_some() {
            (draw.mesh_grid, draw.indirect) = (Some(MESH_GRID), counts_draws.then(|| self.add_commands(&MESH_GRID)));
            return Ok(());
        }
        let has_points = options.points == Points::Quads || uses(BuiltIn::PointCoord);
        if has_points {
            (draw.topology, draw.viewport) = (Topology::Points, Some(POINT_VIEWPORT));
        }
        if first.stage == Stage::Fragment {
            // A companion covers the targets with a front and a back face, or with points, and passes on the attributes.
            draw.vertices = 6;
            draw.vertex_buffer = self.add_vertices(first, draw.vertices, self.values.negative_share)?;
            self.scene.varyings = first.inputs()?;
            // Sampling an image that varies within a quad has to become sampling by gradients. A driver may take
            // those otherwise than it does for an implicit level, as lavapipe does. Without perspective they agree.
            let varies = |&id: &Id| first.module.decoration(id, None, Decoration::NonUniform).is_some();
            self.scene.perspective = !first.uses.filtered.iter().any(varies);
            return Ok(());
        }
        let offsets = options.draw_parameters != DrawParameters::Zero;
        draw.first_vertex = if offsets && (has_points || uses(BuiltIn::BaseVertex)) { 2 } else { 0 };
        // The index often picks from a table of three corners.
        draw.vertices = if uses(BuiltIn::VertexIndex) && !has_points { 3 } else { 12 };
        draw.instance = offsets.into();
        draw.vertex_buffer = self.add_vertices(first, draw.first_vertex + draw.vertices, 0.5)?;
        if counts_draws && !has_points {
            draw.indirect = Some(self.add_commands(&[draw.vertices, 1, draw.first_vertex, draw.instance]));
        }
        // Quads trade instances for vertices, so points with an attribute to spare take it from several instances.
        if let Some(buffer) = draw.vertex_buffer.as_mut().filter(|buffer| has_points && buffer.attributes.len() > 2) {
            let attributes = buffer.attributes.split_off(buffer.attributes.len() - 1);
            (draw.instance_buffer, draw.further_instances) = (Some(VertexBuffer { attributes, ..*buffer }), 2);
        }
        Ok(())
    }

    /// The buffer of an indirect draw, which has this command several times.
    fn add_commands(&mut self, command: &[u32]) -> usize {
        add(&mut self.scene.resources.buffers, Bytes::from_words(&command.repeat(INDIRECT_DRAWS as usize)))
    }

    /// An attribute of four components for each input of `part`.
    fn add_vertices(&mut self, part: &Part, count: u32, negative_share: f32) -> Result<Option<VertexBuffer>> {
        let inputs = part.inputs()?;
        if inputs.is_empty() {
            return Ok(None);
        }
        let purpose_of = |part: &Part, class, variable| part.purposes.of(class, variable, 0, &[]);
        // Any integer attribute may be handed on to the next stage, and steer there.
        let mut steers_later = false;
        for later in &self.subject.parts[1..] {
            let steers = |class, variable| purpose_of(later, class, variable) == Purpose::Steering;
            steers_later |= later.inputs()?.values().any(|input| steers(input.class, input.variable));
        }
        let mut words = Vec::new();
        for input in (0..count).flat_map(|_| inputs.values()) {
            let purpose = purpose_of(part, input.class, input.variable);
            for component in 0..4 {
                // A fourth component is often a homogeneous coordinate, which has to be positive.
                let negative = component < 3 && self.values.random.f32() < negative_share;
                words.push(match input.class {
                    Class::Float => {
                        self.values.float_for(purpose).copysign(if negative { -1.0 } else { 1.0 }).to_bits()
                    }
                    _ if steers_later => self.values.integer(Number::U32, Purpose::Steering) as u32,
                    _ => self.values.integer(Number::U32, purpose) as u32,
                });
            }
        }
        let attributes = (0..).step_by(16).zip(&inputs);
        Ok(Some(VertexBuffer {
            buffer: add(&mut self.scene.resources.buffers, Bytes::from_words(&words)),
            stride: 16 * inputs.len() as u32,
            attributes: attributes
                .map(|(offset, (&location, input))| Attribute { location, offset, scalar: input.class.scalar() })
                .collect(),
        }))
    }
}
