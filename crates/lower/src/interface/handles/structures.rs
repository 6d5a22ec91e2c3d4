//! Declares a variable for each acceleration structure in which a ray query starts.

use super::{trace, untraceable};
use crate::Context;
use crate::common::descriptors;
use rustc_hash::FxHashMap;
use spv2wgsl_ir::{
    Builder, Edit, Global, GlobalData, Module, Op, OpSet, RayType, ResourceKind, Result, Space, Table, Type, TypeKind,
    Value, rewrite,
};
use spv2wgsl_types::Feature;

const STARTS: OpSet = OpSet::of(&[Op::RayQueryInitialize]);

pub(super) fn connect(b: &mut Builder, context: Context<'_>) -> Result {
    if !context.options.target.has(Feature::RayQuery) || b.types.interned().all(|ty| b.ray_type(ty).is_none()) {
        return Ok(());
    }
    let mut has_vertices = Table::<Value, bool>::default();
    rewrite(b, &STARTS, |b, value| {
        let root = trace(b, b.arg(value, 1), 0)?.root;
        has_vertices[root] |= b.ray_type(b.ty(b.arg(value, 0))).is_some_and(RayType::has_vertices);
        Ok(Edit::Keep)
    })?;
    let mut made: FxHashMap<(Global, u32), Value> = FxHashMap::default();
    rewrite(b, &STARTS, |b, value| {
        let (source, mut args) = (trace(b, b.arg(value, 1), 0)?, b.copy_args(value));
        let global = b.as_global(source.root).ok_or_else(untraceable)?;
        let dimensions = descriptors::unrolled_dimensions(b, context, global)?;
        descriptors::element(b, &dimensions, &source.indices).dispatch(b, Type::VOID, |b, element| {
            let variable = match made.get(&(global, element)) {
                Some(&variable) => variable,
                None => declare(b, context, global, element, has_vertices[source.root])?,
            };
            made.insert((global, element), variable);
            args[1] = b.load(variable);
            Ok(b.emit(Op::RayQueryInitialize, Type::VOID, &args))
        })?;
        Ok(Edit::Remove)
    })
}

fn declare(
    module: &mut Module,
    context: Context<'_>,
    global: Global,
    element: u32,
    has_vertices: bool,
) -> Result<Value> {
    let (root, descriptor) = (module[global].value, descriptors::descriptor(module, global, element)?);
    // wgpu wants the type to say what the layout does, whether or not this shader asks for vertices.
    let is_listed = descriptors::in_layout(module, context, descriptor).is_some_and(|binding| binding.vertex_return);
    let ray = if has_vertices || is_listed { RayType::StructureWithVertices } else { RayType::Structure };
    let resource = Some(module.add_resource(ResourceKind::AccelerationStructure { descriptor }, module[root].name));
    let (ty, name) = (module.types.intern(TypeKind::Ray(ray)), descriptors::element_name(module, root, element));
    let data = GlobalData { resource, descriptor: module[global].descriptor, ..GlobalData::default() };
    let variable = module.add_global(Space::Handle, ty, name, data);
    module[variable].origin = module[root].origin;
    Ok(variable)
}
