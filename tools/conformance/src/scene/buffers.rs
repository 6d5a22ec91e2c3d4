//! The contents of buffers and push constants.

use super::Builder;
use crate::compare::{Contents, FloatSpan, Output, Tolerance};
use crate::job::{Bytes, Resource, add};
use crate::module::Id;
use crate::number::Class;
use crate::test::Place;
use anyhow::Result;

/// A runtime array has this many elements, if they fit in [`RUNTIME_BYTES`].
const RUNTIME_LENGTH: usize = 1024;
const RUNTIME_BYTES: usize = 32 << 10;

impl Builder<'_> {
    /// A buffer that is seen as each of `blocks`.
    pub(super) fn add_buffer(&mut self, place: Place, blocks: &[Id], storage: bool) -> Result<Resource> {
        let test = self.subject.test;
        let mut bytes = match test.buffers.get(&place) {
            Some(bytes) => bytes.clone(),
            None => self.block_contents(blocks)?,
        };
        bytes.0.resize(bytes.0.len().next_multiple_of(4), 0);
        let size = bytes.0.len();
        let resource = Resource::Buffer(add(&mut self.scene.resources.buffers, bytes));
        if storage {
            let floats = match &test.floats {
                Some(floats) if test.buffers.contains_key(&place) => floats.get(&place).cloned().unwrap_or_default(),
                _ => self.floats_of(blocks, size)?,
            };
            let contents = Contents::Buffer { place, floats };
            self.scene.outputs.push(Output { label: format!("buffer {place}"), resource, contents });
        }
        Ok(resource)
    }

    /// Integers are small, as they bound loops and index arrays. Matrices are near the identity,
    /// which keeps geometry in view. Padding is noise, so that a wrong offset shows.
    pub(super) fn block_contents(&mut self, blocks: &[Id]) -> Result<Bytes> {
        let mut bytes = Vec::new();
        for &block in blocks {
            let length = |_, stride: usize| (RUNTIME_BYTES / stride.max(1)).clamp(8, RUNTIME_LENGTH);
            let fields = self.subject.module.fields(block, &length)?;
            let end = fields.iter().map(|field| field.offset + field.number.bytes).max().unwrap_or(1);
            while bytes.len() < end.next_multiple_of(16) {
                bytes.extend((self.float() * 64.0).to_le_bytes());
            }
            for field in fields {
                let value = match (field.number.class, field.diagonal) {
                    (Class::Float, None) => self.float(),
                    (Class::Float, Some(true)) => 0.8 + 0.2 * self.float(),
                    (Class::Float, Some(false)) => 0.25 * (self.random.f32() - 0.5),
                    _ => self.integer(),
                };
                field.number.store(&mut bytes[field.offset..], field.number.bits_of(value.into()));
            }
        }
        Ok(Bytes(bytes))
    }

    /// 0 to 3, and seldom 0: that turns loops and features off.
    pub(super) fn integer(&mut self) -> f32 {
        [0, 1, 1, 1, 2, 2, 2, 3, 3][self.random.usize(..9)].min(self.largest_index) as f32
    }

    fn floats_of(&self, blocks: &[Id], size: usize) -> Result<Vec<FloatSpan>> {
        let mut floats = Vec::new();
        for &block in blocks {
            let length = |offset, stride: usize| size.saturating_sub(offset).div_ceil(stride.max(1));
            let fields = self.subject.module.fields(block, &length)?;
            floats.extend(fields.iter().filter(|field| field.number.class == Class::Float).map(|field| {
                let tolerance = if field.number.bytes == 2 { Tolerance::narrow(16) } else { Tolerance::SINGLE };
                FloatSpan { offset: field.offset, number: field.number, tolerance }
            }));
        }
        Ok(floats)
    }
}
