//! The geometry and targets for a vertex or a fragment shader.

use super::textures::four_channels;
use super::{Builder, Subject, stage_of};
use crate::companion::scalar_of;
use crate::compare::{Contents, Output};
use crate::format::Format;
use crate::job::{Attribute, Bytes, Draw, Level, Resource, Shape, Target, Texture, Usage, VertexBuffer, Work, add};
use crate::module::Locations;
use crate::number::Class;
use anyhow::Result;
use spirv::{BuiltIn, StorageClass};
use spv2wgsl::{DrawParameters, ScalarType, Stage};

pub const TARGET_SIZE: u32 = 24;

/// Of eight targets, one holds the position.
const CAPTURED_PER_VIEW: usize = 7;

/// How many draws it takes to see every output.
pub fn views(subject: &Subject) -> Result<usize> {
    Ok(match stage_of(subject.entry_point)? {
        Stage::Vertex => {
            let outputs = subject.module.locations(subject.entry_point, StorageClass::Output)?;
            outputs.len().div_ceil(CAPTURED_PER_VIEW).max(1)
        }
        Stage::Fragment => {
            let mut outputs = subject.reflected.outputs.iter().filter(|output| output.location.is_some());
            1 + usize::from(outputs.any(|output| output.components == 3 && output.scalar == ScalarType::F32))
        }
        Stage::Compute => 1,
    })
}

impl Builder<'_> {
    /// Triangles from seeded attributes. A companion writes each interpolated output to a target.
    pub(super) fn draw_vertices(&mut self, view: usize) -> Result<()> {
        let Subject { module, entry_point, uses, options, .. } = self.subject;
        let outputs = module.locations(entry_point, StorageClass::Output)?;
        let captured: Locations = outputs.into_iter().skip(view * CAPTURED_PER_VIEW).take(CAPTURED_PER_VIEW).collect();
        let mut targets = vec![Some(self.add_target("position", Format::Rgba32Float, 0b1111))];
        for (number, location) in &captured {
            targets.push(Some(self.add_target(
                &format!("output {number}"),
                four_channels(location.class),
                location.mask,
            )));
        }
        self.scene.varyings = captured;
        self.scene.writes = true;

        let offsets = options.draw_parameters != DrawParameters::Zero;
        let first_vertex = if offsets && module.uses_builtin(uses, BuiltIn::BaseVertex) { 2 } else { 0 };
        // The index often picks from a table of three corners.
        let vertices = if module.uses_builtin(uses, BuiltIn::VertexIndex) { 3 } else { 12 };
        let inputs = module.locations(entry_point, StorageClass::Input)?;
        self.scene.work = Work::Draw(Draw {
            first_vertex,
            vertices,
            instance: offsets.into(),
            vertex_buffer: self.add_vertices(&inputs, first_vertex + vertices, 0.5),
            targets,
            depth: Some(self.add_depth()),
            dual_source: false,
            y_down: options.flip_y,
        });
        Ok(())
    }

    /// A companion covers the targets with a front and a back face, and passes on seeded attributes.
    pub(super) fn draw_fragments(&mut self, view: usize) -> Result<()> {
        let Subject { module, entry_point, reflected, .. } = self.subject;
        let outputs = module.locations(entry_point, StorageClass::Output)?;
        let mut targets = vec![None; outputs.last_key_value().map_or(0, |(last, _)| *last as usize + 1)];
        for (&number, location) in &outputs {
            // WebGPU wants no more channels than the output has components, and has no wide RGB format.
            let width = reflected.outputs.iter().find(|o| o.location == Some(number)).map_or(4, |o| o.components);
            let format = match (width, location.class) {
                (3, Class::Float) if view == 1 => Format::Rg11b10Ufloat,
                (1, Class::Float) => Format::R32Float,
                (1, Class::Signed) => Format::R32Sint,
                (1, Class::Unsigned) => Format::R32Uint,
                (2 | 3, Class::Float) => Format::Rg32Float,
                (2 | 3, Class::Signed) => Format::Rg32Sint,
                (2 | 3, Class::Unsigned) => Format::Rg32Uint,
                (_, class) => four_channels(class),
            };
            targets[number as usize] = Some(self.add_target(&format!("output {number}"), format, location.mask));
        }
        let written = |variable: &_| self.subject.uses.written.contains(variable);
        self.scene.writes |= module.variables.iter().any(|variable| {
            let is_builtin = module.decoration(variable.id, None, spirv::Decoration::BuiltIn).is_some();
            variable.class == StorageClass::Output && !is_builtin && written(&variable.id)
        });

        let inputs = module.locations(entry_point, StorageClass::Input)?;
        self.scene.work = Work::Draw(Draw {
            vertices: 6,
            vertex_buffer: self.add_vertices(&inputs, 6, self.negative_share),
            targets,
            depth: Some(self.add_depth()),
            dual_source: outputs.values().any(|location| location.dual_source),
            ..Draw::default()
        });
        self.scene.varyings = inputs;
        Ok(())
    }

    fn add_vertices(&mut self, inputs: &Locations, count: u32, negative_share: f32) -> Option<VertexBuffer> {
        if inputs.is_empty() {
            return None;
        }
        let mut words = Vec::new();
        for input in (0..count).flat_map(|_| inputs.values()) {
            for component in 0..4 {
                // A fourth component is often a homogeneous coordinate, which has to be positive.
                let negative = component < 3 && self.random.f32() < negative_share;
                words.push(match input.class {
                    Class::Float => self.float().copysign(if negative { -1.0 } else { 1.0 }).to_bits(),
                    _ => self.integer() as u32,
                });
            }
        }
        let attributes = (0..).step_by(16).zip(inputs);
        Some(VertexBuffer {
            buffer: add(&mut self.scene.resources.buffers, Bytes::from_words(&words)),
            stride: 16 * inputs.len() as u32,
            attributes: attributes
                .map(|(offset, (&location, input))| Attribute { location, offset, scalar: scalar_of(input.class) })
                .collect(),
        })
    }

    fn add_target(&mut self, label: &str, format: Format, write_mask: u32) -> Target {
        let row = self.texels(format, [TARGET_SIZE, 1, 1]);
        Target { texture: self.add_attachment(label, format, Bytes(row.0.repeat(TARGET_SIZE as usize))), write_mask }
    }

    fn add_depth(&mut self) -> usize {
        self.add_attachment("depth", Format::Depth32Float, Bytes::default())
    }

    fn add_attachment(&mut self, label: &str, format: Format, texels: Bytes) -> usize {
        let size = [TARGET_SIZE, TARGET_SIZE, 1];
        let levels = vec![Level { size, texels }];
        let texture = Texture { format, shape: Shape::D2, usage: Usage::Attachment, samples: 1, levels };
        let index = add(&mut self.scene.resources.textures, texture);
        let contents = Contents::Texels { format, size };
        self.scene.outputs.push(Output { label: label.to_owned(), resource: Resource::Texture(index), contents });
        index
    }
}
