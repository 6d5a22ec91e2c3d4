//! The entry points, with their inputs and outputs.

use crate::{members, source_name};
use spv2wgsl_ir::{self as ir, Attributes, Global, Module, Scalar, Space, Table, Type};
use spv2wgsl_types::{EntryPoint, Immediate, Interpolation, Options, Varying};

/// `globals` are the variables that the entry point uses, and `indices` has the index of each in the list of bindings.
pub(crate) fn describe(
    module: &Module,
    entry: &ir::EntryPoint,
    name: String,
    options: &Options,
    globals: &[Global],
    indices: &Table<Global, Option<usize>>,
) -> EntryPoint {
    let result = module[entry.function].result;
    let inputs = module
        .params(entry.function)
        .iter()
        .zip(&entry.parameters)
        .map(|(&param, &attributes)| varying(module, module.ty(param), attributes));
    // The structs whose members are outputs: the result, or else a vertex and a primitive.
    let of_mesh = module.types.members(module.pointee(entry.mesh_output)).iter();
    let structs = of_mesh.map(|array| module.types.innermost(array.ty)).chain([result]);
    let members =
        structs.flat_map(|ty| module.types.members(ty)).filter_map(|member| Some((member.ty, member.attributes?)));
    let outputs = members
        .chain(entry.result.map(|attributes| (result, attributes)))
        .map(|(ty, attributes)| varying(module, ty, attributes));
    let mut bindings: Vec<usize> = globals.iter().filter_map(|&global| indices[global]).collect();
    bindings.sort_unstable();
    let immediate =
        globals.iter().copied().find(|&global| module.space(module[global].value) == Some(Space::Immediate));
    EntryPoint {
        name,
        source_name: module.text(entry.name).to_owned(),
        stage: entry.stage,
        workgroup_size: entry.stage.has_workgroups().then_some(entry.default_workgroup_size),
        inputs: inputs.collect(),
        outputs: outputs.collect(),
        bindings,
        flip_y: entry.stage.has_positions().then_some(options.flip_y),
        clip_depth: entry.stage.has_positions().then_some(options.clip_depth),
        subgroup_size: entry.subgroup_size,
        point_location: entry.point_location,
        payload_size: entry.payload.get().map(|payload| module.types.layout(module.pointee(payload)).size),
        immediate: immediate.map(|global| Immediate {
            size: module.types.layout(module.pointee(module[global].value)).size.next_multiple_of(4),
            members: module.resource_of(global).map(|resource| members::of(module, resource)).unwrap_or_default(),
        }),
    }
}

fn varying(module: &Module, ty: Type, attributes: Attributes) -> Varying {
    let Attributes { builtin, location, blend_src, interpolation, sampling, per_primitive, .. } = attributes;
    let ty = if interpolation == Some(Interpolation::PerVertex) { module.types.innermost(ty) } else { ty };
    let (scalar, components) = ty.shape().unwrap_or((Scalar::F32, module.types.part_count(ty)));
    let source_name = source_name(module, attributes.source_name);
    let scalar = scalar.wgsl();
    Varying { source_name, location, builtin, blend_src, scalar, components, interpolation, sampling, per_primitive }
}
