//! The contents of buffers and push constants.

use super::Builder;
use super::addresses::pointer_type;
use crate::compare::{Contents, FloatSpan, Output, Tolerance};
use crate::job::{Bytes, Resource, add};
use crate::module::{Field, Id};
use crate::number::{Class, Number};
use crate::place::Place;
use crate::subject::Part;
use anyhow::Result;

/// A runtime array has this many elements, if they fit in [`RUNTIME_BYTES`].
const RUNTIME_LENGTH: usize = 1024;
const RUNTIME_BYTES: usize = 32 << 10;

/// The struct that one variable sees a buffer as.
pub(super) struct Block<'a> {
    pub part: &'a Part<'a>,
    /// 0 behind a device address.
    pub variable: Id,
    pub ty: Id,
    /// How many descriptor arrays lie between the variable and the struct.
    pub depth: usize,
}

impl Block<'_> {
    fn fields(&self) -> Result<Vec<Field>> {
        // What an address leads to has no length to go by, so the shader may read far into it.
        let longest = if self.variable == 0 { usize::MAX } else { RUNTIME_LENGTH };
        self.part.module.fields(self.ty, &|_, stride| (RUNTIME_BYTES / stride.max(1)).clamp(8, longest))
    }
}

impl Builder<'_> {
    /// A buffer that is seen as each of `blocks`.
    pub(super) fn add_buffer(&mut self, place: Place, blocks: &[Block], storage: bool) -> Result<Resource> {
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
                _ => floats_of(blocks, size)?,
            };
            let contents = Contents::Buffer { place, floats };
            self.scene.outputs.push(Output { label: format!("buffer {place}"), resource, contents });
        }
        Ok(resource)
    }

    pub(super) fn block_contents(&mut self, blocks: &[Block]) -> Result<Bytes> {
        self.contents(blocks, None)
    }

    /// Matrices are near the identity, which keeps geometry in view. Padding is noise, so that a
    /// wrong offset shows. `holder` is as for [`Self::address`].
    pub(super) fn contents(&mut self, blocks: &[Block], holder: Option<usize>) -> Result<Bytes> {
        let (mut fields, mut addresses) = (Vec::new(), Vec::new());
        for block in blocks {
            let purpose =
                |field: &Field| block.part.purposes.of(field.number.class, block.variable, block.depth, &field.path);
            for field in block.fields()? {
                addresses.extend(pointer_type(block, &field).map(|ty| (block.part, ty, field.offset)));
                fields.push((purpose(&field), field));
            }
        }
        let words = size_of(blocks)? / 4;
        let mut bytes: Vec<u8> = (0..words).flat_map(|_| (self.values.float() * 64.0).to_le_bytes()).collect();

        // Where blocks overlap, the purpose that is hardest to please comes last and prevails.
        fields.sort_by_key(|&(purpose, _)| purpose);
        for (purpose, Field { offset, number, diagonal, .. }) in fields {
            let values = &mut self.values;
            let bits = match (number.class, diagonal) {
                (Class::Float, None) => number.bits_of(values.float_for(purpose).into()),
                (Class::Float, Some(true)) => number.bits_of((0.8 + 0.2 * values.float()).into()),
                (Class::Float, Some(false)) => number.bits_of(0.25 * (values.random.f64() - 0.5)),
                _ => values.integer(number, purpose),
            };
            number.store(&mut bytes[offset..], bits);
        }
        for (part, ty, offset) in addresses {
            Number::U64.store(&mut bytes[offset..], self.address(part, ty, holder)?);
        }
        Ok(Bytes(bytes))
    }
}

pub(super) fn size_of(blocks: &[Block]) -> Result<usize> {
    let mut end = blocks.len().min(1);
    for block in blocks {
        end = block.fields()?.iter().map(|field| field.offset + field.number.bytes).fold(end, usize::max);
    }
    Ok(end.next_multiple_of(16))
}

pub(super) fn floats_of(blocks: &[Block], size: usize) -> Result<Vec<FloatSpan>> {
    let mut floats = Vec::new();
    for block in blocks {
        let length = |offset, stride: usize| size.saturating_sub(offset).div_ceil(stride.max(1));
        let fields = block.part.module.fields(block.ty, &length)?;
        floats.extend(fields.iter().filter(|field| field.number.class == Class::Float).map(|field| {
            let tolerance = if field.number.bytes == 2 { Tolerance::narrow(16) } else { Tolerance::SINGLE };
            FloatSpan { offset: field.offset, number: field.number, tolerance }
        }));
    }
    Ok(floats)
}
