//! Guards for the indices of arrays and vectors, and the coordinates of texels.

use super::Hazard;
use super::editor::{Editor, Substitute, Value};
use crate::module::{Id, Type};
use crate::number::Number;
use spirv::{Capability, Decoration, Dim, ImageOperands, Op, StorageClass};
use std::collections::HashMap;

#[derive(Default)]
pub struct Addresses {
    /// For each pointer to a runtime array, the array's length.
    lengths: HashMap<Id, Value>,
}

impl Addresses {
    /// Replaces those `operands` that may be out of range.
    pub fn guard(&mut self, editor: &mut Editor, op: Op, operands: &mut [Id]) {
        match op {
            Op::AccessChain | Op::InBoundsAccessChain => self.guard_chain(editor, operands),
            Op::VectorExtractDynamic | Op::VectorInsertDynamic => guard_lane(editor, operands),
            Op::ImageFetch | Op::ImageRead => guard_texel(editor, operands),
            Op::ImageQuerySizeLod => guard_level(editor, operands[2], &mut operands[3]),
            _ => None,
        };
    }

    fn guard_chain(&mut self, e: &mut Editor, operands: &mut [Id]) -> Option<()> {
        let (module, result, base) = (e.module, operands[1], operands[2]);
        let Type::Pointer(class, mut ty) = module.type_of(base) else { return None };
        let mut runtime_length = self.lengths.get(&base).copied();
        for position in 3..operands.len() {
            let index = operands[position];
            let (length, element) = match module.ty(ty) {
                Type::Struct(members) => {
                    let member = module.constant(index).ok()? as u32;
                    let member_type = *members.get(member as usize)?;
                    // Behind a device address, an array has no length to ask for.
                    if let Type::Array { length: None, .. } = module.ty(member_type)
                        && class != StorageClass::PhysicalStorageBuffer
                    {
                        runtime_length = Some(array_length(e, class, ty, &operands[2..position], member));
                    }
                    (None, member_type)
                }
                Type::Array { element, length: Some(length) } => (e.value(length), element),
                Type::Array { element, length: None } => (runtime_length.take(), element),
                Type::Matrix { number, rows, columns } => (Some(e.word(columns)), e.value_type(Some(number), rows)),
                Type::Vector(_, lanes) | Type::Bool(lanes) => (Some(e.word(lanes)), 0),
                _ => return None,
            };
            let is_inside = |length: Value| match (module.literal_lanes(index), module.ty(ty)) {
                (Some(index), Type::Array { .. }) => {
                    module.literal_lanes(length.id).is_some_and(|length| (0.0..length[0]).contains(&index[0]))
                }
                (index, _) => index.is_some(),
            };
            if let Some(length) = length.filter(|&length| !is_inside(length)) {
                operands[position] = below(e, Hazard::Index, e.value(index)?, length).id;
                if module.decoration(index, None, Decoration::NonUniform).is_some() {
                    e.decorate(operands[position], Decoration::NonUniform, &[]);
                }
            }
            ty = element;
        }
        self.lengths.extend(runtime_length.map(|length| (result, length)));
        Some(())
    }
}

/// `index` if it is below `length`, and otherwise its substitute.
fn below(e: &mut Editor, hazard: Hazard, index: Value, length: Value) -> Value {
    let length = e.resize(length, index);
    let bad = e.compare(Op::UGreaterThanEqual, index, length);
    let safe = match e.substitute {
        Substitute::First => e.like(index, 0.0),
        Substitute::Last => {
            let one = e.like(index, 1.0);
            e.emit(Op::ISub, index.number, 1, &[length.id, one.id])
        }
    };
    e.replace(hazard, bad, safe, index)
}

/// The length of a member of the `block` that the base and indices of `chain` lead to.
fn array_length(e: &mut Editor, class: StorageClass, block: Id, chain: &[Id], member: u32) -> Value {
    let ty = e.pointer_type(class, block);
    let pointer = if let &[base] = chain { base } else { e.emit_typed(Op::AccessChain, ty, chain) };
    e.emit(Op::ArrayLength, Some(Number::U32), 1, &[pointer, member])
}

fn guard_lane(e: &mut Editor, operands: &mut [Id]) -> Option<()> {
    let lanes = e.word(e.value(operands[2])?.lanes);
    let index = operands.last_mut()?;
    *index = below(e, Hazard::Index, e.value(*index)?, lanes).id;
    Some(())
}

fn guard_level(e: &mut Editor, image: Id, level: &mut Id) -> Option<()> {
    if e.module.literal_lanes(*level).is_none_or(|level| level[0] != 0.0) {
        let levels = e.emit(Op::ImageQueryLevels, Some(Number::U32), 1, &[image]);
        *level = below(e, Hazard::Texel, e.value(*level)?, levels).id;
    }
    Some(())
}

fn guard_texel(e: &mut Editor, operands: &mut [Id]) -> Option<()> {
    let (image, mut coordinate) = (operands[2], e.value(operands[3])?);
    let Type::Image(ty) = e.module.type_of(image) else { return None };
    let axes = match ty.dim {
        Dim::Dim1D => 1,
        Dim::Dim2D | Dim::DimCube => 2,
        Dim::Dim3D => 3,
        _ => return None,
    };
    e.require(Capability::ImageQuery);

    // After the mask comes an operand for each of its bits. These are all that a fetch or read can have.
    let mask = ImageOperands::from_bits_truncate(operands.get(4).copied().unwrap_or(0));
    let mut positions = 5..;
    let kinds = [ImageOperands::LOD, ImageOperands::CONST_OFFSET | ImageOperands::OFFSET, ImageOperands::SAMPLE];
    let [level, offset, sample] = kinds.map(|kind| mask.intersects(kind).then(|| positions.next()).flatten());
    if let Some(position) = level {
        guard_level(e, image, &mut operands[position]);
    }
    if let Some(position) = sample {
        let samples = e.emit(Op::ImageQuerySamples, Some(Number::U32), 1, &[image]);
        operands[position] = below(e, Hazard::Texel, e.value(operands[position])?, samples).id;
    }

    let size_lanes = axes + u32::from(ty.arrayed);
    let size = if ty.storage || ty.multisampled {
        e.emit(Op::ImageQuerySize, coordinate.number, size_lanes, &[image])
    } else {
        let level = level.map_or_else(|| e.word(0).id, |position| operands[position]);
        e.emit(Op::ImageQuerySizeLod, coordinate.number, size_lanes, &[image, level])
    };
    // The third coordinate of a storage cube counts faces, which its size does not give.
    for axis in 0..if ty.dim == Dim::DimCube { axes } else { size_lanes } {
        let (mut place, extent) = (lane(e, coordinate, axis), lane(e, size, axis));
        let offset = offset.filter(|_| axis < axes).and_then(|position| e.value(operands[position]));
        let offset = offset.map(|offset| lane(e, offset, axis));
        place = offset.map_or(place, |offset| e.combine(Op::IAdd, place, offset));
        place = below(e, Hazard::Texel, place, extent);
        place = offset.map_or(place, |offset| e.combine(Op::ISub, place, offset));
        coordinate = match coordinate.lanes {
            1 => place,
            lanes => e.emit(Op::CompositeInsert, coordinate.number, lanes, &[place.id, coordinate.id, axis]),
        };
    }
    operands[3] = coordinate.id;
    Some(())
}

fn lane(e: &mut Editor, value: Value, index: u32) -> Value {
    if value.lanes == 1 { value } else { e.emit(Op::CompositeExtract, value.number, 1, &[value.id, index]) }
}
