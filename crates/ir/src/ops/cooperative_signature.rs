//! The type rules of the operations on cooperative matrices.

use crate::{CooperativeMatrix, Inst, MatrixRole, Module, Op, Space, Type};

pub(super) fn check(module: &Module, inst: &Inst) -> Option<bool> {
    let (args, ty) = (module.operands(inst), inst.ty);
    let arg = |index: usize| module.ty(args.get(index).copied().unwrap_or_default());
    let matrix = module.types.as_cooperative(if inst.op.stores_matrix() { arg(2) } else { ty })?;
    let element = Type::from(matrix.scalar);
    let finds_elements =
        [Space::Storage, Space::Workgroup].iter().any(|&space| arg(0) == element.pointer(space)) && arg(1) == Type::U32;
    Some(match (inst.op, args.len()) {
        (Op::CoopLoad | Op::CoopLoadRows, 2) => finds_elements,
        (Op::CoopStore | Op::CoopStoreRows, 3) => finds_elements && ty == Type::VOID,
        (Op::CoopAdd | Op::CoopSub, 2) => arg(0) == ty && arg(1) == ty,
        (Op::CoopScale, 2) => arg(0) == ty && arg(1) == element,
        (Op::CoopMultiplyAdd, 3) => {
            let (a, b) = (module.types.as_cooperative(arg(0))?, module.types.as_cooperative(arg(1))?);
            let factor = |role| CooperativeMatrix { scalar: a.scalar, size: matrix.size, role };
            (a, b, matrix.role) == (factor(MatrixRole::A), factor(MatrixRole::B), MatrixRole::C) && arg(2) == ty
        }
        _ => false,
    })
}
