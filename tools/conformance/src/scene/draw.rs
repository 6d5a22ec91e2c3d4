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
use spirv::{BuiltIn, Decoration, StorageClass};
use spv2wgsl::{DrawParameters, ScalarType, Stage};
use std::mem;

pub const TARGET_SIZE: u32 = 24;
pub const SAMPLES: u32 = 4;

/// Of eight targets, one holds the position.
const CAPTURED_PER_VIEW: usize = 7;

/// One of the runs that it takes to see all that a shader does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// Of a vertex shader, the outputs from this one on.
    Plain { first_output: usize },
    /// The third component of fragment outputs that have no fourth. WebGPU wants no more channels
    /// than components, and its only format of three is narrow.
    ThirdChannel,
    /// Targets of four samples, resolved.
    Multisampled,
}

pub fn views(subject: &Subject) -> Result<Vec<View>> {
    let Subject { module, entry_point, uses, reflected, .. } = subject;
    let outputs = module.locations(entry_point, StorageClass::Output)?;
    let mut views = vec![View::Plain { first_output: 0 }];
    match stage_of(entry_point)? {
        Stage::Vertex => {
            let rest = (0..outputs.len()).step_by(CAPTURED_PER_VIEW).skip(1);
            views.extend(rest.map(|first_output| View::Plain { first_output }));
        }
        Stage::Fragment => {
            if reflected.outputs.iter().any(|output| output.components == 3 && output.scalar == ScalarType::F32) {
                views.push(View::ThirdChannel);
            }
            let sees_samples = [BuiltIn::SampleId, BuiltIn::SampleMask].iter().any(|&b| module.uses_builtin(uses, b))
                || [Decoration::Sample, Decoration::Centroid].iter().any(|&d| module.has_decoration(d));
            let resolves = !outputs.is_empty() && outputs.values().all(|output| output.class == Class::Float);
            if sees_samples && resolves {
                views.push(View::Multisampled);
            }
        }
        Stage::Compute => {}
    }
    Ok(views)
}

impl Builder<'_> {
    /// Triangles from seeded attributes. A companion writes each interpolated output to a target.
    pub(super) fn draw_vertices(&mut self, first_output: usize) -> Result<()> {
        let Subject { module, entry_point, uses, options, .. } = self.subject;
        let outputs = module.locations(entry_point, StorageClass::Output)?;
        let captured: Locations = outputs.into_iter().skip(first_output).take(CAPTURED_PER_VIEW).collect();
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
    pub(super) fn draw_fragments(&mut self, view: View) -> Result<()> {
        let Subject { module, entry_point, reflected, .. } = self.subject;
        let outputs = module.locations(entry_point, StorageClass::Output)?;
        let mut targets = vec![None; outputs.last_key_value().map_or(0, |(last, _)| *last as usize + 1)];
        for (&number, location) in &outputs {
            let width = reflected.outputs.iter().find(|o| o.location == Some(number)).map_or(4, |o| o.components);
            let format = target_format(view, location.class, width);
            let mut target = self.add_target(&format!("output {number}"), format, location.mask);
            if view == View::Multisampled {
                target.resolve =
                    Some(mem::replace(&mut target.texture, self.add_attachment(format, SAMPLES, Bytes::default())));
            }
            targets[number as usize] = Some(target);
        }
        let depth = match view {
            View::Multisampled => self.add_attachment(Format::Depth32Float, SAMPLES, Bytes::default()),
            _ => self.add_depth(),
        };
        let written = |variable: &_| self.subject.uses.written.contains(variable);
        self.scene.writes |= module.variables.iter().any(|variable| {
            let is_builtin = module.decoration(variable.id, None, Decoration::BuiltIn).is_some();
            variable.class == StorageClass::Output && !is_builtin && written(&variable.id)
        });

        let inputs = module.locations(entry_point, StorageClass::Input)?;
        self.scene.work = Work::Draw(Draw {
            vertices: 6,
            vertex_buffer: self.add_vertices(&inputs, 6, self.negative_share),
            targets,
            depth: Some(depth),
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
        let texture = self.add_output(label, format, Bytes(row.0.repeat(TARGET_SIZE as usize)));
        Target { texture, resolve: None, write_mask }
    }

    fn add_depth(&mut self) -> usize {
        self.add_output("depth", Format::Depth32Float, Bytes::default())
    }

    fn add_output(&mut self, label: &str, format: Format, texels: Bytes) -> usize {
        let index = self.add_attachment(format, 1, texels);
        let contents = Contents::Texels { format, size: [TARGET_SIZE, TARGET_SIZE, 1] };
        self.scene.outputs.push(Output { label: label.to_owned(), resource: Resource::Texture(index), contents });
        index
    }

    fn add_attachment(&mut self, format: Format, samples: u32, texels: Bytes) -> usize {
        let levels = vec![Level { size: [TARGET_SIZE, TARGET_SIZE, 1], texels }];
        let texture = Texture { format, shape: Shape::D2, usage: Usage::Attachment, samples, levels };
        add(&mut self.scene.resources.textures, texture)
    }
}

fn target_format(view: View, class: Class, components: u32) -> Format {
    let [one, two, four] = match class {
        Class::Float if view == View::ThirdChannel && components == 3 => return Format::Rg11b10Ufloat,
        // WebGPU does not resolve 32-bit channels.
        Class::Float if view == View::Multisampled => [Format::R16Float, Format::Rg16Float, Format::Rgba16Float],
        Class::Float => [Format::R32Float, Format::Rg32Float, Format::Rgba32Float],
        Class::Signed => [Format::R32Sint, Format::Rg32Sint, Format::Rgba32Sint],
        Class::Unsigned => [Format::R32Uint, Format::Rg32Uint, Format::Rgba32Uint],
    };
    [one, two, two, four][components as usize - 1]
}
