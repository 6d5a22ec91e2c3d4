//! The buffers that device addresses lead into, and the addresses among the other inputs.
//!
//! Each type of pointer has a row of objects in each buffer. An address in such an object leads to one with a higher
//! index, or is null, so every list or tree ends.

use super::Builder;
use super::buffers::{Block, floats_of};
use crate::compare::{Contents, FloatSpan, Output};
use crate::job::{Bytes, Resource, add};
use crate::module::{Field, Id, Type};
use crate::number::{Class, Number};
use crate::place::Place;
use crate::subject::Part;
use anyhow::{Result, bail};
use spirv::Decoration;
use spv2wgsl::{Stage, device_address};

/// A row takes about this many bytes, so that an address can be moved along it, but has at least `FEWEST_OBJECTS`.
const ROW_BYTES: usize = 4096;
const FEWEST_OBJECTS: usize = 8;

#[derive(Default)]
pub(super) struct Memory {
    buffers: Vec<(Vec<u8>, Vec<FloatSpan>)>,
    rows: Vec<Row>,
    /// How many addresses have been given out from other memory.
    given: usize,
}

#[derive(Clone, Copy)]
struct Row {
    /// The stage and id of the type of pointer, and the number of the buffer.
    key: (Stage, Id, usize),
    start: usize,
    stride: usize,
    count: usize,
}

/// The type of the device address that starts at a field, if one does.
pub(super) fn pointer_type(block: &Block, field: &Field) -> Option<Id> {
    let starts_64_bits = match block.part.module.ty(field.ty) {
        Type::Pointer(..) => return Some(field.ty),
        Type::Number(number) => number.bytes == 8 && number.class != Class::Float,
        Type::Vector(Number::U32, 2) => field.path.last() == Some(&0),
        _ => false,
    };
    block.part.purposes.pointer_type(block.variable, block.depth, &field.path).filter(|_| starts_64_bits)
}

impl Builder<'_> {
    fn address_buffer_count(&self) -> usize {
        let options = self.subject.options;
        let listed = options.layout.as_ref().map_or(0, |layout| layout.address_buffers.len());
        options.address_buffers.map_or(listed.max(1), |count| count as usize)
    }

    /// An address for a field of this type. `holder` is the index of the object that it is in, if it is in one.
    pub(super) fn address(&mut self, part: &Part, pointer_type: Id, holder: Option<usize>) -> Result<u64> {
        let (count, given) = (self.address_buffer_count(), self.memory.given);
        // Addresses from other memory take turns, so that what is read is seldom what is written.
        let (buffer, index) = match holder {
            Some(holder) => (self.values.random.usize(..count), holder + self.values.random.usize(1..3)),
            None => (given % count, given % (FEWEST_OBJECTS / 2)),
        };
        self.memory.given += usize::from(holder.is_none());
        let row = self.row(part, pointer_type, buffer)?;
        let offset = (row.start + index * row.stride).next_multiple_of(if row.stride < 16 { 16 } else { 1 });
        Ok(if index < row.count { device_address(buffer as u32, offset as u32) } else { 0 })
    }

    fn row(&mut self, part: &Part, pointer_type: Id, buffer: usize) -> Result<Row> {
        let key = (part.stage, pointer_type, buffer);
        if let Some(&row) = self.memory.rows.iter().find(|row| row.key == key) {
            return Ok(row);
        }
        let Type::Pointer(_, ty) = part.module.ty(pointer_type) else { bail!("%{pointer_type} is no pointer") };
        let blocks = [Block { part, variable: 0, ty, depth: 0 }];
        let size = super::buffers::size_of(&blocks)?;
        let declared = part.module.decoration(pointer_type, None, Decoration::ArrayStride);
        let stride = declared.map_or(size, |stride| stride as usize).max(1);
        let count = (ROW_BYTES / stride).max(FEWEST_OBJECTS);

        self.memory.buffers.resize_with(self.address_buffer_count(), Default::default);
        let bytes = &mut self.memory.buffers[buffer].0;
        let row = Row { key, start: bytes.len(), stride, count };
        bytes.resize((row.start + count * stride + size).next_multiple_of(256), 0);
        self.memory.rows.push(row);
        let floats = floats_of(&blocks, size)?;
        for index in 0..count {
            let (object, start) = (self.contents(&blocks, Some(index))?, row.start + index * stride);
            let (bytes, spans) = &mut self.memory.buffers[buffer];
            bytes[start..start + size].copy_from_slice(&object.0);
            spans.extend(floats.iter().map(|&span| FloatSpan { offset: start + span.offset, ..span }));
        }
        Ok(row)
    }

    /// Comes after all other buffers, which decide what these hold.
    pub(super) fn add_address_buffers(&mut self) {
        if !self.subject.parts.iter().any(|part| part.module.has_device_addresses()) {
            return;
        }
        let mut seeded = std::mem::take(&mut self.memory.buffers).into_iter();
        for number in 0..self.address_buffer_count() as u32 {
            let (place, (mut bytes, mut floats)) =
                (Place::of_address_buffer(number), seeded.next().unwrap_or_default());
            if let Some(given) = self.subject.test.buffers.get(&place) {
                (bytes, floats) = (given.0.clone(), Vec::new());
            }
            bytes.resize(bytes.len().max(16), 0);
            let index = add(&mut self.scene.resources.buffers, Bytes(bytes));
            self.scene.resources.address_buffers.push(index);
            let (label, contents) = (format!("address buffer {number}"), Contents::Buffer { place, floats });
            self.scene.outputs.push(Output { label, resource: Resource::Buffer(index), contents });
        }
    }
}
