//! Gives a type its offsets and strides, declares it, and fills a buffer with it.

use super::{Data, Member, Placement, Rules, Type};
use crate::module::{Id, Module};
use crate::ty::Scalar;
use fastrand::Rng;

/// A declared type and where its parts lie.
#[derive(Clone)]
pub struct Placed {
    pub id: Id,
    pub shape: Shape,
    /// Each member, element, column or lane, with its offset.
    pub parts: Vec<(u32, Placed)>,
    pub size: u32,
    alignment: u32,
    matrix_stride: Option<u32>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Numbers(Type),
    Array,
    RuntimeArray,
    Struct,
}

/// Declares the types of one buffer, or with no `side` the same types without a layout.
pub struct Placer<'a> {
    pub module: &'a mut Module,
    pub side: Option<usize>,
    pub rules: Rules,
}

impl Placer<'_> {
    pub fn structure(&mut self, members: &[Member], runtime_array: bool) -> Placed {
        let id = self.module.fresh("Struct");
        let placement = |index: usize| self.side.map_or_else(Placement::default, |side| members[index].placement[side]);
        let placements: Vec<_> = (0..members.len()).map(placement).collect();
        let mut parts = Vec::new();
        for (index, member) in members.iter().enumerate() {
            parts.push((0, self.data(&member.data, placements[index], runtime_array && index + 1 == members.len())));
        }
        let ids: Vec<_> = parts.iter().map(|(_, part)| part.id.as_str()).collect();
        self.module.global(format!("{id} = OpTypeStruct {}", ids.join(" ")));

        let mut order: Vec<_> = (0..members.len()).collect();
        order.sort_by_key(|&index| (parts[index].1.shape == Shape::RuntimeArray, placements[index].order));
        let mut size = 0;
        for index in order {
            let (offset, part) = &mut parts[index];
            *offset = self.offset(size, part, placements[index].gap);
            size = *offset + part.size;
            if self.side.is_some() {
                self.module.decorate_member(&id, index, format!("Offset {offset}"));
                if let Some(stride) = part.matrix_stride {
                    let majorness = if placements[index].row_major { "RowMajor" } else { "ColMajor" };
                    self.module.decorate_member(&id, index, majorness);
                    self.module.decorate_member(&id, index, format!("MatrixStride {stride}"));
                }
            }
        }
        // Whether a relaxed vector straddles depends on where its struct starts, so start that on 16 bytes.
        let least = if matches!(self.rules, Rules::Std140 | Rules::Relaxed) { 16 } else { 1 };
        let alignment = parts.iter().map(|(_, part)| part.alignment).fold(least, u32::max);
        Placed {
            id,
            shape: Shape::Struct,
            parts,
            size: size.next_multiple_of(alignment),
            alignment,
            matrix_stride: None,
        }
    }

    fn offset(&self, free: u32, part: &Placed, gap: u32) -> u32 {
        match part.shape {
            Shape::Numbers(ty) if self.rules == Rules::Relaxed && ty.columns == 1 => {
                let bytes = ty.scalar.width() / 8;
                let offset = free.next_multiple_of(bytes) + gap * bytes;
                if offset % 16 + part.size > 16 { offset.next_multiple_of(16) } else { offset }
            }
            _ => free.next_multiple_of(part.alignment) + gap * part.alignment,
        }
    }

    /// The alignment and stride of an array of `element`, or of a matrix of such vectors.
    fn repeat(&self, element: &Placed, slack: u32) -> (u32, u32) {
        let alignment = element.alignment.max(if self.rules == Rules::Std140 { 16 } else { 1 });
        (alignment, element.size.next_multiple_of(alignment) + slack * alignment)
    }

    fn data(&mut self, data: &Data, placement: Placement, unsized_array: bool) -> Placed {
        match data {
            Data::Struct(members) => self.structure(members, false),
            Data::Numbers(ty) if ty.columns > 1 => self.matrix(*ty, placement),
            Data::Numbers(ty) => self.vector(*ty, ty.scalar.width() / 8),
            Data::Array { element, length, slack } => {
                let element = self.data(element, placement, false);
                let (alignment, stride) = self.repeat(&element, self.side.map_or(0, |side| slack[side]));
                let id = self.module.fresh("Array");
                let (shape, definition) = if unsized_array {
                    (Shape::RuntimeArray, format!("OpTypeRuntimeArray {}", element.id))
                } else {
                    (Shape::Array, format!("OpTypeArray {} %u32_{length}", element.id))
                };
                self.module.global(format!("{id} = {definition}"));
                if self.side.is_some() {
                    self.module.decorate(&id, format!("ArrayStride {stride}"));
                }
                // As in HLSL's constant buffers, a member may follow the last element at once.
                let last = if self.rules == Rules::Scalar && !unsized_array { element.size } else { stride };
                let parts = (0..*length).map(|index| (index * stride, element.clone())).collect();
                let size = (length - 1) * stride + last;
                Placed { id, shape, parts, size, alignment, matrix_stride: element.matrix_stride }
            }
        }
    }

    /// A scalar, or a vector whose lanes are `step` bytes apart.
    fn vector(&self, ty: Type, step: u32) -> Placed {
        let bytes = ty.scalar.width() / 8;
        let lanes = ty.parts().into_iter().flat_map(|(lane, count)| (0..count).map(move |index| (index, lane)));
        Placed {
            id: ty.to_string(),
            shape: Shape::Numbers(ty),
            parts: lanes.map(|(index, lane)| (index * step, self.vector(lane, 0))).collect(),
            size: bytes * ty.lanes,
            alignment: if self.rules == Rules::Scalar { bytes } else { bytes * ty.lanes.next_power_of_two() },
            matrix_stride: None,
        }
    }

    fn matrix(&self, ty: Type, placement: Placement) -> Placed {
        let bytes = ty.scalar.width() / 8;
        let (count, lanes) = if placement.row_major { (ty.lanes, ty.columns) } else { (ty.columns, ty.lanes) };
        let (alignment, stride) = self.repeat(&self.vector(ty.scalar.lanes(lanes), bytes), placement.matrix_slack);
        let (column_step, lane_step) = if placement.row_major { (bytes, stride) } else { (stride, bytes) };
        let column = self.vector(ty.scalar.lanes(ty.lanes), lane_step);
        Placed {
            id: ty.to_string(),
            shape: Shape::Numbers(ty),
            parts: (0..ty.columns).map(|index| (index * column_step, column.clone())).collect(),
            size: count * stride,
            alignment,
            matrix_stride: Some(stride),
        }
    }
}

impl Placed {
    /// Whether it can be loaded and stored whole.
    pub fn is_sized(&self) -> bool {
        self.shape != Shape::RuntimeArray && self.parts.iter().all(|(_, part)| part.is_sized())
    }

    /// Whether a pointer to it says where its parts are. For a matrix or a column, only a member's decorations do.
    pub fn stands_alone(&self) -> bool {
        match (self.shape, &self.parts[..]) {
            (Shape::Numbers(ty), [_, (step, _), ..]) if ty.columns == 1 => *step == ty.scalar.width() / 8,
            _ => self.matrix_stride.is_none(),
        }
    }

    /// The bytes of each kind of scalar in it, as a set of bits.
    pub fn scalar_sizes(&self) -> u32 {
        match self.shape {
            Shape::Numbers(ty) => ty.scalar.width() / 8,
            _ => self.parts.iter().fold(0, |sizes, (_, part)| sizes | part.scalar_sizes()),
        }
    }

    /// The words of a buffer of this type: ordinary values in the members, and a pattern in the padding.
    pub fn contents(&self, rng: &mut Rng) -> Vec<u32> {
        let mut bytes: Vec<u8> = (0..self.size.next_multiple_of(16)).map(|index| 0x40 + (index % 7) as u8).collect();
        self.fill(&mut bytes, rng);
        bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect()
    }

    fn fill(&self, bytes: &mut [u8], rng: &mut Rng) {
        for (offset, part) in &self.parts {
            part.fill(&mut bytes[*offset as usize..], rng);
        }
        if let Shape::Numbers(Type { scalar, lanes: 1, .. }) = self.shape {
            let bits = match scalar {
                Scalar::Float(16) => rng.u64(0x3000..0x5000) | rng.u64(..2) << 15,
                Scalar::Float(_) => rng.u64(0x3e00_0000..0x4400_0000) | rng.u64(..2) << 31,
                _ => rng.u64(..),
            };
            let size = self.size as usize;
            bytes[..size].copy_from_slice(&bits.to_le_bytes()[..size]);
        }
    }
}
