//! What a draw writes to. A colour target has four channels whatever the width of its output, and
//! keeps what it held in those that the output lacks.

use super::views::{CAPTURED_PER_VIEW, shades_samples};
use super::{Builder, SAMPLES, TARGET_SIZE, View};
use crate::compare::{Contents, Output};
use crate::format::Format;
use crate::job::{Bytes, Draw, Level, Resource, Shape, Target, Texture, Topology, Usage, add};
use crate::module::{Location, Locations};
use crate::multisample::Spread;
use crate::number::Class;
use crate::subject::Part;
use anyhow::Result;
use spirv::BuiltIn;
use spv2wgsl::{Feature, Stage};

impl Builder<'_> {
    pub(super) fn add_targets(&mut self, draw: &mut Draw) -> Result<()> {
        match self.subject.part(Stage::Fragment) {
            Some(fragment) => self.add_colour_targets(fragment, draw)?,
            None => self.add_recording_targets(&self.subject.parts[0], draw)?,
        }
        draw.depth = Some(match self.view {
            View::Multisampled => self.add_attachment(Format::Depth32Float, TARGET_SIZE, SAMPLES, Bytes::default()),
            _ => self.add_output("depth", Format::Depth32Float, TARGET_SIZE),
        });
        Ok(())
    }

    /// A companion writes the position and each interpolated output of a vertex shader to a target.
    fn add_recording_targets(&mut self, vertex: &Part, draw: &mut Draw) -> Result<()> {
        let first_output = if let View::Plain { first_output } = self.view { first_output } else { 0 };
        let captured: Locations = vertex.outputs()?.into_iter().skip(first_output).take(CAPTURED_PER_VIEW).collect();
        draw.targets.push(Some(self.add_target("position", Format::Rgba32Float, 0b1111)));
        for (number, output) in &captured {
            let format = Format::four_words(output.class);
            draw.targets.push(Some(self.add_target(&format!("output {number}"), format, output.mask)));
        }
        self.scene.varyings = captured;
        self.scene.writes = true;
        Ok(())
    }

    fn add_colour_targets(&mut self, fragment: &Part, draw: &mut Draw) -> Result<()> {
        let multisampled = self.view == View::Multisampled;
        // Drivers round a point's corners, and `PointCoord` with them. Only our own tests place points where that is exact.
        let is_coarse =
            draw.topology == Topology::Points && self.subject.parts.len() > 1 && !self.subject.test.is_defined;
        for (number, output) in fragment.outputs()? {
            let label = format!("output {number}");
            let target = match multisampled {
                true => self.add_multisampled_target(&label, output),
                false if is_coarse && output.class == Class::Float => {
                    self.add_target(&label, Format::Rgba16Float, output.mask)
                }
                false => self.add_target(&label, Format::four_words(output.class), output.mask),
            };
            draw.targets.resize(number as usize, None);
            draw.targets.push(Some(target));
            draw.dual_source |= output.dual_source;
            self.scene.writes |= fragment.uses.written.contains(&output.variable);
        }
        draw.sample_shading = multisampled && shades_samples(fragment);
        Ok(())
    }

    fn add_target(&mut self, label: &str, format: Format, write_mask: u32) -> Target {
        Target { texture: self.add_output(label, format, TARGET_SIZE), write_mask }
    }

    fn add_multisampled_target(&mut self, label: &str, output: Location) -> Target {
        // WebGPU does not multisample four 32-bit channels.
        let format = match output.class {
            Class::Unsigned => Format::Rgba16Uint,
            Class::Signed => Format::Rgba16Sint,
            Class::Float => Format::Rgba16Float,
        };
        let samples = self.add_attachment(format, TARGET_SIZE, SAMPLES, Bytes::default());
        let texels = self.add_output(&format!("samples of {label}"), format, 2 * TARGET_SIZE);
        self.scene.spreads.push(Spread { samples, texels });
        Target { texture: samples, write_mask: output.mask }
    }

    /// A colour texture starts with noise, and a depth texture is cleared.
    fn add_output(&mut self, label: &str, format: Format, extent: u32) -> usize {
        let row = if format.is_depth() { Bytes::default() } else { self.texels(format, [extent, 1, 1]) };
        let index = self.add_attachment(format, extent, 1, Bytes(row.0.repeat((extent * self.layers()) as usize)));
        let contents = Contents::Texels { format, size: [extent, extent, self.layers()] };
        self.scene.outputs.push(Output { label: label.to_owned(), resource: Resource::Texture(index), contents });
        index
    }

    /// One for each view of the draw.
    fn layers(&self) -> u32 {
        let asks = |part: &Part| part.module.uses_builtin(&part.uses, BuiltIn::ViewIndex);
        let has_views = self.subject.options.features.contains(&Feature::Multiview) && self.view != View::Multisampled;
        if has_views && self.subject.parts.iter().any(asks) { 2 } else { 1 }
    }

    fn add_attachment(&mut self, format: Format, extent: u32, samples: u32, texels: Bytes) -> usize {
        let levels = vec![Level { size: [extent, extent, self.layers()], texels }];
        let shape = if self.layers() > 1 { Shape::D2Array } else { Shape::D2 };
        let texture = Texture { format, shape, usage: Usage::Attachment, samples, levels };
        add(&mut self.scene.resources.textures, texture)
    }
}
