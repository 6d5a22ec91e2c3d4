//! The types of ray queries, and the structs that wgpu predeclares for them.

use crate::{Member, Module, Scalar, Struct, Type, TypeKind};

named_enum! {
    pub enum RayType {
        /// SPIR-V's acceleration structure. It is a handle, until the `handles` pass gives it one of the next two types.
        SpirvStructure = "spirv.acceleration_structure",
        Structure = "acceleration_structure",
        StructureWithVertices = "acceleration_structure<vertex_return>",
        Query = "ray_query",
        QueryWithVertices = "ray_query<vertex_return>",
    }
}

impl RayType {
    pub fn is_query(self) -> bool {
        matches!(self, Self::Query | Self::QueryWithVertices)
    }

    /// Whether it can tell the vertices of a triangle that is hit.
    pub fn has_vertices(self) -> bool {
        matches!(self, Self::StructureWithVertices | Self::QueryWithVertices)
    }
}

pub(crate) const TRANSFORM: Type = Type::matrix(Scalar::F32, 4, 3);

/// A struct that wgpu's WGSL predeclares.
#[derive(Clone, Copy)]
pub struct RayStruct {
    name: &'static str,
    members: &'static [(&'static str, Type)],
}

impl RayStruct {
    pub const RAY: Self = Self {
        name: "RayDesc",
        members: &[
            ("flags", Type::U32),
            ("cull_mask", Type::U32),
            ("tmin", Type::F32),
            ("tmax", Type::F32),
            ("origin", Type::VEC3F),
            ("dir", Type::VEC3F),
        ],
    };

    pub const INTERSECTION: Self = Self {
        name: "RayIntersection",
        members: &[
            ("kind", Type::U32),
            ("t", Type::F32),
            ("instance_custom_data", Type::U32),
            ("instance_index", Type::U32),
            ("sbt_record_offset", Type::U32),
            ("geometry_index", Type::U32),
            ("primitive_index", Type::U32),
            ("barycentrics", Type::VEC2F),
            ("front_face", Type::BOOL),
            ("object_to_world", TRANSFORM),
            ("world_to_object", TRANSFORM),
        ],
    };

    pub fn declare(self, module: &mut Module) -> Type {
        let member = |&(name, ty)| Member { name: module.add_name(name), ty, ..Member::default() };
        let members = self.members.iter().map(member).collect();
        let name = module.add_name(self.name);
        module.types.new_struct(Struct { name, members, predeclared: true })
    }

    pub(crate) fn is(self, module: &Module, ty: Type) -> bool {
        module.types.members(ty).iter().map(|member| member.ty).eq(self.members.iter().map(|&(_, ty)| ty))
    }
}

impl Module {
    /// Which of these types a type is, or points to.
    pub fn ray_type(&self, ty: Type) -> Option<RayType> {
        if let TypeKind::Ray(ray) = self.types.kind(ty.pointee()) { Some(ray) } else { None }
    }
}
