//! The type rules of the operations on ray queries.

use crate::rays::TRANSFORM;
use crate::{Immediate, Inst, Module, Op, RayStruct, RayType, Type, Value};
use spv2wgsl_types::Feature;

pub(super) fn check(module: &Module, inst: &Inst) -> bool {
    let Some((&query, args)) = module.operands(inst).split_first() else { return false };
    Feature::RayQuery.is_built()
        && module.ty(query).is_pointer()
        && module.ray_type(module.ty(query)).is_some_and(RayType::is_query)
        && match inst.immediate {
            Immediate::RayQuery(op) => of_spirv(module, op, args, inst.ty),
            _ => of_wgsl(module, inst.op, args, inst.ty),
        }
}

fn is_structure(module: &Module, value: Value) -> bool {
    !module.ty(value).is_pointer() && module.ray_type(module.ty(value)).is_some_and(|ray| !ray.is_query())
}

fn is_triangle(module: &Module, ty: Type) -> bool {
    module
        .types
        .as_array(ty)
        .is_some_and(|array| (array.element, array.count, array.sized_by.get()) == (Type::VEC3F, 3, None))
}

fn of_wgsl(module: &Module, op: Op, args: &[Value], ty: Type) -> bool {
    match (op, args) {
        (Op::RayQueryInitialize, &[structure, ray]) => {
            ty == Type::VOID && is_structure(module, structure) && RayStruct::RAY.is(module, module.ty(ray))
        }
        (Op::RayQueryProceed, []) => ty == Type::BOOL,
        (Op::RayQueryGenerate, &[t]) => ty == Type::VOID && module.ty(t) == Type::F32,
        (Op::RayQueryConfirm | Op::RayQueryTerminate, []) => ty == Type::VOID,
        (Op::CommittedIntersection | Op::CandidateIntersection, []) => RayStruct::INTERSECTION.is(module, ty),
        (Op::CommittedVertices | Op::CandidateVertices, []) => is_triangle(module, ty),
        _ => false,
    }
}

/// An integer may have either sign.
fn of_spirv(module: &Module, op: spirv::Op, args: &[Value], ty: Type) -> bool {
    use spirv::Op::*;
    let are = |args: &[Value], types: &[Type]| {
        args.iter().map(|&arg| module.ty(arg).with_sign(false)).eq(types.iter().copied())
    };
    let result = match (op, args) {
        (RayQueryInitializeKHR, &[structure, ref ray @ ..])
            if is_structure(module, structure)
                && are(ray, &[Type::U32, Type::U32, Type::VEC3F, Type::F32, Type::VEC3F, Type::F32]) =>
        {
            Type::VOID
        }
        (RayQueryGenerateIntersectionKHR, _) if are(args, &[Type::F32]) => Type::VOID,
        (RayQueryConfirmIntersectionKHR | RayQueryTerminateKHR, []) => Type::VOID,
        (RayQueryProceedKHR, []) => Type::BOOL,
        (RayQueryGetRayTMinKHR, []) => Type::F32,
        (RayQueryGetRayFlagsKHR, []) => Type::U32,
        (RayQueryGetWorldRayOriginKHR | RayQueryGetWorldRayDirectionKHR, []) => Type::VEC3F,
        // The operand is 0 for the candidate intersection, and 1 for the committed one.
        (_, &[which]) if are(args, &[Type::U32]) && matches!(module.index(which), Some(0 | 1)) => match op {
            RayQueryGetIntersectionTypeKHR
            | RayQueryGetIntersectionInstanceCustomIndexKHR
            | RayQueryGetIntersectionInstanceIdKHR
            | RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR
            | RayQueryGetIntersectionGeometryIndexKHR
            | RayQueryGetIntersectionPrimitiveIndexKHR => Type::U32,
            RayQueryGetIntersectionTKHR => Type::F32,
            RayQueryGetIntersectionBarycentricsKHR => Type::VEC2F,
            RayQueryGetIntersectionFrontFaceKHR => Type::BOOL,
            RayQueryGetIntersectionObjectRayOriginKHR | RayQueryGetIntersectionObjectRayDirectionKHR => Type::VEC3F,
            RayQueryGetIntersectionObjectToWorldKHR | RayQueryGetIntersectionWorldToObjectKHR => TRANSFORM,
            RayQueryGetIntersectionTriangleVertexPositionsKHR => return is_triangle(module, ty),
            _ => return false,
        },
        _ => return false,
    };
    ty.with_sign(false) == result
}
