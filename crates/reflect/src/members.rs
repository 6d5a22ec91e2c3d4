//! The members of a buffer, as SPIR-V lays them out.

use spv2wgsl_ir::{Module, Scalar, Type, TypeKind};
use spv2wgsl_types::{ArrayDimension, Member};

pub(super) fn of(module: &Module, block: Type) -> Vec<Member> {
    module.types.members(block).iter().map(|member| describe(module, member)).collect()
}

fn describe(module: &Module, member: &spv2wgsl_ir::Member) -> Member {
    let (mut ty, mut array) = (member.ty, Vec::new());
    while let Some(level) = module.types.as_array(ty) {
        array.push(ArrayDimension { count: Some(level.count).filter(|&count| count > 0), stride: level.stride });
        ty = level.element;
    }
    let (scalar, columns, rows) = match module.types.kind(ty) {
        TypeKind::Matrix { scalar, columns, rows } => (Some(scalar), columns, rows),
        _ => (ty.scalar(), 1, ty.lanes().max(1)),
    };
    Member {
        name: super::source_name(module, member.name),
        offset: member.offset.unwrap_or(0),
        scalar: scalar.map(Scalar::stored),
        rows,
        columns,
        matrix_stride: (columns > 1).then_some(member.matrix.stride),
        row_major: columns > 1 && member.matrix.row_major,
        array,
        members: of(module, ty),
    }
}
