//! Makes a module define what SPIR-V leaves undefined and WGSL makes zero: the first value of a
//! variable, and `OpUndef`. If that changes what the module writes, it depends on such a value.

use super::{Id, Instruction, Module, Type};
use spirv::{Decoration, Op, StorageClass};
use std::collections::HashMap;

const BOUND: usize = 3;

impl Module<'_> {
    pub fn zeroed(&self) -> Vec<u32> {
        let mut words = self.header.to_vec();
        let mut zeros = HashMap::new();
        for ty in self.instructions.iter().filter_map(|&instruction| self.undefined_type(instruction)) {
            zeros.entry(ty).or_insert_with(|| {
                words[BOUND] += 1;
                words[BOUND] - 1
            });
        }

        let mut emit = |op: Op, operands: &[u32]| {
            words.push((operands.len() as u32 + 1) << 16 | op as u32);
            words.extend(operands);
        };
        let mut in_function = false;
        for &instruction in &self.instructions {
            let Instruction { op, operands } = instruction;
            in_function |= op == Op::Function;
            match self.undefined_type(instruction).map(|ty| zeros[&ty]) {
                Some(_) if op == Op::Undef && !in_function => emit(Op::ConstantNull, operands),
                Some(zero) if op == Op::Undef => emit(Op::CopyObject, &[operands, &[zero]].concat()),
                Some(zero) => emit(op, &[operands, &[zero]].concat()),
                None => emit(op, operands),
            }
            if let (true, Some(ty)) = ((Op::TypeBool..=Op::TypeStruct).contains(&op), operands.first())
                && let Some(&zero) = zeros.get(ty)
            {
                emit(Op::ConstantNull, &[*ty, zero]);
            }
        }
        words
    }

    /// The type of the undefined value that `instruction` makes, if it makes one.
    fn undefined_type(&self, Instruction { op, operands }: Instruction) -> Option<Id> {
        use StorageClass::{Function, Output, Private, Workgroup};
        let ty = match (op, operands) {
            (Op::Undef, &[ty, _]) => ty,
            (Op::Variable, &[pointer, id, class]) if self.decoration(id, None, Decoration::BuiltIn).is_none() => {
                match (self.ty(pointer), StorageClass::from_u32(class)?) {
                    (Type::Pointer(ty), Function | Output | Private | Workgroup) => ty,
                    _ => return None,
                }
            }
            _ => return None,
        };
        self.is_plain_data(ty).then_some(ty)
    }

    fn is_plain_data(&self, ty: Id) -> bool {
        match self.ty(ty) {
            Type::Bool | Type::Number(_) | Type::Vector(..) | Type::Matrix { .. } => true,
            Type::Array { element, length } => length.is_some() && self.is_plain_data(element),
            Type::Struct(members) => {
                self.decoration(ty, Some(0), Decoration::BuiltIn).is_none()
                    && members.iter().all(|&member| self.is_plain_data(member))
            }
            _ => false,
        }
    }
}
