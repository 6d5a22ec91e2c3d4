//! Texel buffers, and the views that Vulkan needs of them.

use super::Builder;
use crate::compare::{Contents, Output};
use crate::format::Format;
use crate::job::{BufferView, Resource, add};
use crate::module::Image;
use crate::place::Place;
use anyhow::{Context, Result};

/// It is odd, so that a view of 1- or 2-byte texels ends inside a word.
const TEXELS: u32 = 1021;

impl Builder<'_> {
    pub(super) fn add_texel_buffer(&mut self, place: Place, image: Image) -> Result<Resource> {
        let format = self.subject.options_of(place).format.and_then(Format::from_storage);
        let format = format.or(Format::from_spirv(image.format)).context("a texel buffer has no format")?;
        let given = self.subject.test.buffers.get(&place).cloned();
        let mut bytes = given.unwrap_or_else(|| self.texels(format, [TEXELS, 1, 1]));
        let texels = (bytes.0.len() / format.texel_bytes()) as u32;
        bytes.0.resize(bytes.0.len().next_multiple_of(4), 0);
        let buffer = add(&mut self.scene.resources.buffers, bytes);
        self.scene.resources.buffer_views.push(BufferView { buffer, format, texels, storage: image.storage });
        let resource = Resource::Buffer(buffer);
        if image.storage {
            let contents = Contents::Texels { format, size: [texels, 1, 1] };
            self.scene.outputs.push(Output { label: format!("texel buffer {place}"), resource, contents });
        }
        Ok(resource)
    }
}
