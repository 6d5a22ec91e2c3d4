//! Makes a module define what SPIR-V leaves undefined and WGSL makes zero: the first value of a
//! variable, `OpUndef`, and a lane that a shuffle leaves out. If that changes what the module
//! writes, it depends on such a value.

use super::editor::{BOUND, encode};
use crate::module::{Id, Instruction, Module, Type};
use spirv::{Decoration, Op, StorageClass};
use std::collections::HashMap;

const NO_LANE: u32 = u32::MAX;

pub fn zeroed(module: &Module) -> Vec<u32> {
    let mut words = module.header.to_vec();
    let mut zeros = HashMap::new();
    for ty in module.instructions.iter().filter_map(|&instruction| undefined_type(module, instruction)) {
        zeros.entry(ty).or_insert_with(|| {
            words[BOUND] += 1;
            words[BOUND] - 1
        });
    }

    let mut bound = words[BOUND];
    let mut emit = |op: Op, operands: &[u32]| encode(&mut words, op, operands);
    let mut in_function = false;
    for &instruction in &module.instructions {
        let Instruction { op, operands } = instruction;
        in_function |= op == Op::Function;
        match undefined_type(module, instruction).map(|ty| zeros[&ty]) {
            Some(_) if op == Op::Undef && !in_function => emit(Op::ConstantNull, operands),
            Some(zero) if op == Op::Undef => emit(Op::CopyObject, &[operands, &[zero]].concat()),
            Some(zero) if op == Op::VectorShuffle => {
                // A second shuffle takes each missing lane from the zero, whose lanes follow those of the first.
                let (head, lanes) = operands.split_at(4);
                let kept = (0..).zip(lanes).map(|(i, &lane)| if lane == NO_LANE { lanes.len() as u32 } else { i });
                emit(op, &[&[head[0], bound], &operands[2..]].concat());
                emit(op, &[head[0], head[1], bound, zero].into_iter().chain(kept).collect::<Vec<_>>());
                bound += 1;
            }
            Some(zero) => emit(op, &[operands, &[zero]].concat()),
            None => emit(op, operands),
        }
        if let (true, Some(ty)) = ((Op::TypeBool..=Op::TypeStruct).contains(&op), operands.first())
            && let Some(&zero) = zeros.get(ty)
        {
            emit(Op::ConstantNull, &[*ty, zero]);
        }
    }
    words[BOUND] = bound;
    words
}

/// The type of the undefined value that `instruction` makes, if it makes one.
fn undefined_type(module: &Module, Instruction { op, operands }: Instruction) -> Option<Id> {
    use StorageClass::{Function, Output, Private, Workgroup};
    let ty = match (op, operands) {
        (Op::Undef, &[ty, _]) => ty,
        (Op::VectorShuffle, &[ty, _, _, _, ref lanes @ ..]) if lanes.contains(&NO_LANE) => ty,
        (Op::Variable, &[pointer, id, class]) if module.decoration(id, None, Decoration::BuiltIn).is_none() => {
            match (module.ty(pointer), StorageClass::from_u32(class)?) {
                (Type::Pointer(_, ty), Function | Output | Private | Workgroup) => ty,
                _ => return None,
            }
        }
        _ => return None,
    };
    is_plain_data(module, ty).then_some(ty)
}

fn is_plain_data(module: &Module, ty: Id) -> bool {
    match module.ty(ty) {
        Type::Bool(_) | Type::Number(_) | Type::Vector(..) | Type::Matrix { .. } => true,
        Type::Array { element, length } => length.is_some() && is_plain_data(module, element),
        Type::Struct(members) => {
            module.decoration(ty, Some(0), Decoration::BuiltIn).is_none()
                && members.iter().all(|&member| is_plain_data(module, member))
        }
        _ => false,
    }
}
