//! Ray queries and acceleration structures.

use crate::Parser;
use crate::instructions::is_between;
use spirv::Op as Spv;
use spv2wgsl_ir::{Immediate, Op, RayType, Result, Type, TypeKind, Value, unsupported, untranslated};
use spv2wgsl_types::{Error, Feature};

/// Whether an instruction is one on a ray query that has a result.
pub(crate) fn asks_query(op: Spv) -> bool {
    is_between(op, Spv::RayQueryGetRayTMinKHR, Spv::RayQueryGetIntersectionWorldToObjectKHR)
        || matches!(
            op,
            Spv::RayQueryProceedKHR
                | Spv::RayQueryGetIntersectionTypeKHR
                | Spv::RayQueryGetIntersectionTriangleVertexPositionsKHR
        )
}

/// wgpu has a query only as a whole variable.
pub(crate) fn query_as_data() -> Error {
    untranslated("a ray query that is copied, or is part of an array or struct")
}

impl Parser<'_> {
    pub(crate) fn ray_type(&mut self, ray: RayType) -> Result<Type> {
        if !self.options.target.has(Feature::RayQuery) {
            return Err(unsupported("ray queries and acceleration structures"));
        }
        Ok(self.b.types.intern(TypeKind::Ray(ray)))
    }

    pub(crate) fn ray_query(&mut self, op: Spv, ty: Type, operands: &[u32]) -> Result<Value> {
        let args = self.values(operands)?;
        if op == Spv::RayQueryGetIntersectionCandidateAABBOpaqueKHR {
            return Err(unsupported(format_args!("Op{op:?}")));
        }
        self.emit_with(Op::RayQuery, ty, &args, Immediate::RayQuery(op))
    }
}
