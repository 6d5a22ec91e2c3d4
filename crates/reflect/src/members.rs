//! The members of a buffer, as SPIR-V lays them out, without the structs that compilers wrap them in.

use crate::source_name;
use spv2wgsl_ir::{self as ir, Module, Resource, Scalar, Type, TypeKind};
use spv2wgsl_types::{ArrayDimension, Member, StoredScalar};

pub(super) fn of(module: &Module, resource: &Resource) -> Vec<Member> {
    let Some(block) = resource.kind.block().filter(|_| resource.texels.is_none()) else { return Vec::new() };
    let mut members = of_struct(module, block);
    let [only] = &mut members[..] else { return members };
    let variable = module.text(resource.source_name);
    let has_own_name = only.name.as_deref().is_some_and(|name| name != "__member0");
    let is_plain_struct = only.scalar.is_none() && only.array.is_empty() && only.offset == 0;
    if is_plain_struct && (!has_own_name || is_added_block(type_name(module, block), variable, only)) {
        return std::mem::take(&mut only.members);
    }
    if !has_own_name {
        // A structured buffer is its array, so the source calls that by the variable's name.
        only.name = source_name(module, resource.source_name);
    }
    members
}

/// Whether a block stands for HLSL's `cbuffer ubo { UBO ubo; }`, or for the one `uniform` parameter of a Slang entry
/// point. GLSL would declare the inner struct as the block.
fn is_added_block(block: &str, variable: &str, only: &Member) -> bool {
    let is_cbuffer = block.starts_with("type.") || block.starts_with("SLANG_ParameterGroup_");
    is_cbuffer && only.name.as_deref() == Some(variable) || block.starts_with("EntryPointParams_")
}

fn type_name(module: &Module, ty: Type) -> &str {
    module.text(module.types.name(ty))
}

fn of_struct(module: &Module, ty: Type) -> Vec<Member> {
    module.types.members(ty).iter().map(|member| describe(module, member)).collect()
}

fn describe(module: &Module, member: &ir::Member) -> Member {
    let (mut ty, mut matrix, mut array, mut wrapper) = (member.ty, member.matrix, Vec::new(), "");
    let mut is_address = member.is_address;
    loop {
        if let Some(level) = module.types.as_array(ty) {
            array.push(ArrayDimension { count: Some(level.count).filter(|&count| count > 0), stride: level.stride });
            ty = level.element;
        } else if let Some(data) = slang_data(module, ty) {
            (wrapper, ty, matrix, is_address) = (type_name(module, ty), data.ty, data.matrix, data.is_address);
        } else {
            break;
        }
    }
    let (scalar, mut columns, mut rows) = match module.types.kind(ty) {
        TypeKind::Matrix { scalar, columns, rows } => (Some(scalar), columns, rows),
        _ => (ty.scalar(), 1, ty.lanes().max(1)),
    };
    let holds_float_vectors = scalar.is_some_and(Scalar::is_float) && columns == 1 && rows > 1;
    if wrapper.starts_with(SLANG_MATRIX)
        && holds_float_vectors
        && let Some(&ArrayDimension { count: Some(vectors @ 2..=4), stride }) = array.last()
    {
        // What HLSL calls a column is a row to SPIR-V, so this is what DXC gives for the same declaration.
        matrix = ir::MatrixLayout { stride, row_major: wrapper.contains("_ColMajor") };
        (columns, rows) = if matrix.row_major { (rows, vectors) } else { (vectors, rows) };
        array.pop();
    }
    Member {
        name: source_name(module, member.name),
        offset: member.offset.unwrap_or(0),
        scalar: if is_address { Some(StoredScalar::Address) } else { scalar.map(Scalar::stored) },
        rows: if is_address { 1 } else { rows },
        columns,
        matrix_stride: (columns > 1).then_some(matrix.stride),
        row_major: columns > 1 && matrix.row_major,
        array,
        members: of_struct(module, ty),
    }
}

const SLANG_MATRIX: &str = "_MatrixStorage_";

/// The array inside a struct that Slang makes of a matrix or an array.
fn slang_data(module: &Module, ty: Type) -> Option<&ir::Member> {
    let [data] = module.types.members(ty) else { return None };
    let name = type_name(module, ty);
    let is_wrapper = name.starts_with(SLANG_MATRIX) || name.starts_with("_Array_");
    (is_wrapper && data.offset == Some(0) && module.types.as_array(data.ty).is_some()).then_some(data)
}

/// Adds what another stage declares of the same buffer. Each often declares only the members that it reads.
pub(crate) fn join(members: &mut Vec<Member>, others: Vec<Member>) {
    for member in others {
        if !members.iter().any(|known| known.offset == member.offset && known.name == member.name) {
            let place = members.iter().position(|known| known.offset > member.offset);
            members.insert(place.unwrap_or(members.len()), member);
        }
    }
}
