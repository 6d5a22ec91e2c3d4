//! Lowers the instructions on one query, and keeps in variables what wgpu does not tell of it.
//!
//! ```text
//! confirm %query                store %committed, (candidate %query); confirm %query
//! %more = proceed %query        %more = proceed %query; if !%more { store %committed, (committed %query) }
//! get_t %query, committed       load (access %committed, t)
//! ```
//!
//! wgpu never gives the ray back, and gives the committed intersection only once the traversal has ended. Until then the
//! variable lacks the opaque triangles that the device has hit. That is what a device shows that comes to those last, as
//! Vulkan lets it, and so they must not turn up after the shader has ended the traversal itself.

use super::traversals::Traversal;
use spirv::Op as Spv;
use spirv::RayQueryCommittedIntersectionType::RayQueryCommittedIntersectionGeneratedKHR as GENERATED;
use spv2wgsl_ir::{
    Builder, Edit, Immediate, Inst, Module, Op, OpSet, RayStruct, RayType, Region, Result, Scalar, Table, Type,
    TypeKind, Value, internal, rewrite_region, rule,
};

/// The `kind` of a candidate that is a box.
const AABB: u64 = 3;

#[derive(Clone, Copy)]
pub(super) struct Structs {
    ray: Type,
    intersection: Type,
    triangle: Type,
}

impl Structs {
    pub fn declare(module: &mut Module) -> Self {
        let (ray, intersection) = (RayStruct::RAY.declare(module), RayStruct::INTERSECTION.declare(module));
        Self { ray, intersection, triangle: module.types.array(Type::VEC3F, 3) }
    }
}

/// The variables beside a query. The optimizer drops those that nothing reads.
struct State {
    structs: Structs,
    ray: Value,
    committed: Value,
    /// The corners of the committed triangle, if the shader asks for those of any.
    vertices: Option<Value>,
    /// Whether the shader has ended the traversal, if it can.
    terminated: Option<Value>,
}

/// Whether a value is an instruction on a query that those variables cannot serve.
pub(super) fn needs_variable(module: &Module, value: Value) -> bool {
    let Immediate::RayQuery(op) = module[value].immediate else { return false };
    match op {
        Spv::RayQueryProceedKHR => true,
        _ => module.ty(value) == Type::VOID || module.index(module.arg(value, 1)) == Some(0),
    }
}

pub(super) fn lower(b: &mut Builder, structs: Structs, body: Region, query: Value, all: &[Traversal]) -> Result {
    let mut ops = Vec::new();
    b.walk(body, &OpSet::of(&[Op::RayQuery]), &mut |_, inst| {
        ops.extend((inst.first() == query).then_some(inst.immediate))
    });
    let has = |op: Spv| ops.contains(&Immediate::RayQuery(op));
    let state = b.prepend(body, |b| {
        let mut variable = |ty: Type, name: &str| {
            let name = b.add_name(name);
            b.var(ty, name)
        };
        State {
            structs,
            ray: variable(structs.ray, "ray_desc"),
            committed: variable(structs.intersection, "committed"),
            vertices: has(Spv::RayQueryGetIntersectionTriangleVertexPositionsKHR)
                .then(|| variable(structs.triangle, "committed_vertices")),
            terminated: has(Spv::RayQueryTerminateKHR).then(|| variable(Type::BOOL, "terminated")),
        }
    });
    let ty = b.types.intern(TypeKind::Ray(state.vertices.map_or(RayType::Query, |_| RayType::QueryWithVertices)));
    let name = b[query].name.or(b.add_name("query"));

    let (mut declared_before, mut variables) =
        (Table::<Value, Vec<&Traversal>>::default(), Table::<Value, Value>::default());
    all.iter().for_each(|traversal| declared_before[traversal.start].push(traversal));
    let is_on_query = |inst: &Inst| inst.op == Op::RayQuery && inst.first() == query;
    let edit = |b: &mut Builder, value: Value| {
        for traversal in &declared_before[value] {
            let variable = b.var(ty, name);
            traversal.insts.iter().for_each(|&inst| variables[inst] = variable);
        }
        match b[value].immediate {
            Immediate::RayQuery(op) => state.instruction(b, op, value, variables[value]),
            _ => Ok(Edit::Keep),
        }
    };
    rewrite_region(b, body, &mut rule(|_, inst| inst.op.is_construct() || is_on_query(inst), edit))
}

/// A member of one of wgpu's structs, or the pointer to it.
fn member(b: &mut Builder, whole: Value, name: &str) -> Value {
    let index = b.types.members(b.pointee(whole)).iter().position(|member| b.text(member.name) == name);
    b.part(whole, index.unwrap_or_default() as u32)
}

fn read(b: &mut Builder, whole: Value, name: &str) -> Value {
    let part = member(b, whole, name);
    if b.ty(part).is_pointer() { b.load(part) } else { part }
}

impl State {
    fn instruction(&self, b: &mut Builder, op: Spv, value: Value, query: Value) -> Result<Edit> {
        let (ty, args) = (b.ty(value), b.copy_args(value));
        match (op, &args[1..]) {
            (Spv::RayQueryInitializeKHR, &[structure, flags, mask, origin, t_min, direction, t_max]) => {
                let [flags, mask] = [flags, mask].map(|bits| b.cast_sign(bits, false));
                let ray = b.construct(self.structs.ray, &[flags, mask, t_min, t_max, origin, direction]);
                b.store(self.ray, ray);
                b.emit(Op::RayQueryInitialize, ty, &[query, structure, ray]);
                for variable in [self.committed].into_iter().chain(self.terminated) {
                    let empty = b.pointee(variable);
                    let empty = b.zero(empty);
                    b.store(variable, empty);
                }
            }
            (Spv::RayQueryProceedKHR, _) => return Ok(Edit::Replace(self.proceed(b, query))),
            (Spv::RayQueryConfirmIntersectionKHR, _) => {
                self.commit(b, query, Op::CandidateIntersection, Op::CandidateVertices);
                b.emit(Op::RayQueryConfirm, ty, &[query]);
            }
            (Spv::RayQueryGenerateIntersectionKHR, &[t]) => {
                self.commit(b, query, Op::CandidateIntersection, Op::CandidateVertices);
                for (name, value) in [("kind", b.u32(GENERATED as u32)), ("t", t)] {
                    let pointer = member(b, self.committed, name);
                    b.store(pointer, value);
                }
                b.emit(Op::RayQueryGenerate, ty, &[query, t]);
            }
            (Spv::RayQueryTerminateKHR, _) => {
                let truth = b.bool(true);
                self.terminated.into_iter().for_each(|terminated| _ = b.store(terminated, truth));
                b.emit(Op::RayQueryTerminate, ty, &[query]);
            }
            (_, which) => {
                let candidate_of = which.first().filter(|&&which| b.is_zero(which)).map(|_| query);
                let answer = self.answer(b, op, ty, candidate_of)?;
                return Ok(Edit::Replace(b.cast_sign(answer, ty.is_signed())));
            }
        }
        Ok(Edit::Remove)
    }

    fn proceed(&self, b: &mut Builder, query: Value) -> Value {
        let more = b.emit(Op::RayQueryProceed, Type::BOOL, &[query]);
        let terminated = self.terminated.map(|variable| b.load(variable));
        let is_unfinished = terminated.map_or(more, |terminated| b.binary(Op::Or, more, terminated));
        let is_finished = b.unary(Op::Not, is_unfinished);
        b.if_then(is_finished, |b, _| self.commit(b, query, Op::CommittedIntersection, Op::CommittedVertices));
        // naga ignores a termination that comes before the first step.
        terminated.map_or(more, |terminated| {
            let goes_on = b.unary(Op::Not, terminated);
            b.binary(Op::And, more, goes_on)
        })
    }

    /// Records as committed what these two operations give.
    fn commit(&self, b: &mut Builder, query: Value, intersection: Op, vertices: Op) {
        for (variable, op) in [(self.committed, intersection)].into_iter().chain(self.vertices.zip(Some(vertices))) {
            let ty = b.pointee(variable);
            let value = b.emit(op, ty, &[query]);
            b.store(variable, value);
        }
    }

    /// What an instruction asks of the ray, of the candidate of a query, or else of the committed intersection.
    fn answer(&self, b: &mut Builder, op: Spv, ty: Type, candidate_of: Option<Value>) -> Result<Value> {
        use Spv::*;
        let hit = |b: &mut Builder, name: &str| {
            let candidate =
                candidate_of.map(|query| b.emit(Op::CandidateIntersection, self.structs.intersection, &[query]));
            read(b, candidate.unwrap_or(self.committed), name)
        };
        let in_object = |b: &mut Builder, name: &str, w: f64| {
            let (transform, xyz, w) = (hit(b, "world_to_object"), read(b, self.ray, name), b.float(Type::F32, w));
            let in_world = b.construct(Type::VEC4F, &[xyz, w]);
            b.emit(Op::Product, ty, &[transform, in_world])
        };
        Ok(match op {
            RayQueryGetRayFlagsKHR => read(b, self.ray, "flags"),
            RayQueryGetRayTMinKHR => read(b, self.ray, "tmin"),
            RayQueryGetWorldRayOriginKHR => read(b, self.ray, "origin"),
            RayQueryGetWorldRayDirectionKHR => read(b, self.ray, "dir"),
            // SPIR-V numbers the kinds of candidate apart: 0 for a triangle, and 1 for a box.
            RayQueryGetIntersectionTypeKHR if candidate_of.is_some() => {
                let kind = hit(b, "kind");
                let is_box = b.compare_with(Op::Equal, kind, AABB);
                b.convert(is_box, Scalar::U32)
            }
            RayQueryGetIntersectionTypeKHR => hit(b, "kind"),
            // With nothing committed, naga gives zero. Devices give the end of the ray, which HLSL promises.
            RayQueryGetIntersectionTKHR if candidate_of.is_none() => {
                let (kind, t, t_max) = (hit(b, "kind"), hit(b, "t"), read(b, self.ray, "tmax"));
                let is_miss = b.compare_with(Op::Equal, kind, 0);
                b.select(is_miss, t_max, t)
            }
            RayQueryGetIntersectionTKHR => hit(b, "t"),
            RayQueryGetIntersectionInstanceCustomIndexKHR => hit(b, "instance_custom_data"),
            RayQueryGetIntersectionInstanceIdKHR => hit(b, "instance_index"),
            RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR => hit(b, "sbt_record_offset"),
            RayQueryGetIntersectionGeometryIndexKHR => hit(b, "geometry_index"),
            RayQueryGetIntersectionPrimitiveIndexKHR => hit(b, "primitive_index"),
            RayQueryGetIntersectionBarycentricsKHR => hit(b, "barycentrics"),
            RayQueryGetIntersectionFrontFaceKHR => hit(b, "front_face"),
            RayQueryGetIntersectionObjectToWorldKHR => hit(b, "object_to_world"),
            RayQueryGetIntersectionWorldToObjectKHR => hit(b, "world_to_object"),
            RayQueryGetIntersectionObjectRayOriginKHR => in_object(b, "origin", 1.0),
            RayQueryGetIntersectionObjectRayDirectionKHR => in_object(b, "dir", 0.0),
            RayQueryGetIntersectionTriangleVertexPositionsKHR => {
                let corners = match candidate_of {
                    Some(query) => b.emit(Op::CandidateVertices, self.structs.triangle, &[query]),
                    None => b.load(self.vertices.unwrap_or_default()),
                };
                // The module's own type may have a stride.
                if b.ty(corners) == ty { corners } else { b.list_parts(ty, |b, index| Ok(b.access(corners, index)))? }
            }
            _ => return Err(internal(format_args!("Op{op:?} was not lowered"))),
        })
    }
}
