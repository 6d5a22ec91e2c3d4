//! Describes a lowered module to the host, in WebGPU's terms.

mod bindings;
mod duplicates;
mod entry_points;
mod filtering;
mod language;
mod limits;
mod members;
mod overrides;
mod pipeline;

pub use pipeline::{check_entries, describe_pipeline, describe_pipeline_of};

use spv2wgsl_ir::analysis::Uses;
use spv2wgsl_ir::{Family, Function, Global, Module, Name, OpSet, Table};
use spv2wgsl_types::{
    Binding, Error, Feature, Options, REFLECTION_VERSION, Reflection, ResourceLayout, Stage, StorageFormat,
    TextureAccess,
};

/// What the reflection needs to know of the WGSL text.
pub struct Printed<'a> {
    pub function_name: &'a dyn Fn(Function) -> String,
    pub variable_name: &'a dyn Fn(Global) -> String,
    /// The features that it enables.
    pub features: &'a [Feature],
}

pub fn reflect(module: &Module, uses: &Uses, printed: &Printed<'_>, options: &Options) -> Reflection {
    let used = uses.of_entry_points(module);
    let mut bound = used.globals.clone();
    bound.retain(|&mut global| module.slot_of(global).is_some());
    bound.sort_by_key(|&global| module.slot_of(global));
    let (mut bindings, mut indices) = (Vec::with_capacity(bound.len()), Table::<Global, Option<usize>>::default());
    bound.retain(|&mut global| {
        let Some(binding) = bindings::describe(module, global, (printed.variable_name)(global)) else { return false };
        indices[global] = Some(bindings.len());
        bindings.push(binding);
        true
    });
    if used.ops.has_any(const { OpSet::family(Family::Texel) }) {
        filtering::settle(module, &mut bindings, &bound, &indices);
    }
    duplicates::merge(module, &mut bindings, &mut indices);

    let (mut entry_points, mut limits) = (Vec::new(), limits::Needs::of_bindings(&bindings));
    let mut of_code = printed.features.to_vec();
    for (index, entry) in module.entry_points.iter().enumerate() {
        let (name, globals) = ((printed.function_name)(entry.function), &uses.of_entry_point(module, index).globals);
        let described = entry_points::describe(module, entry, name, options, globals, &indices);
        described.bindings.iter().for_each(|&index| bindings[index].layout.visibility |= entry.stage.flag());
        limits.add_entry_point(module, &described, globals, &bindings);
        if entry.stage == Stage::Compute {
            limits.add_workgroup(module, entry);
        } else if entry.stage.is_of_meshes() {
            limits.add_mesh_stage(module, entry, &described);
        }
        if entry.stage == Stage::Vertex && uses.of_entry_point(module, index).ops.has_any(OpSet::SUBGROUP) {
            of_code.push(Feature::SubgroupVertex);
        }
        entry_points.push(described);
    }
    Reflection {
        version: REFLECTION_VERSION,
        overrides: overrides::describe_all(module),
        features: features(&of_code, &bindings),
        language_features: language::extensions(used.ops, &entry_points, &bindings),
        limits: limits.0,
        entry_points,
        bindings,
        shared_layout: false,
    }
}

/// Raises the features and limits to what the entries of a shared layout need, whether the module uses them or not.
pub fn count_unused(reflection: &mut Reflection) -> Result<(), Error> {
    reflection.features = features(&reflection.features, &reflection.bindings);
    let entry_points: Vec<_> = reflection.entry_points.iter().map(|entry| (&*reflection, entry)).collect();
    reflection.limits = pipeline::join(&entry_points)?.limits;
    Ok(())
}

/// The device features that the WGSL enables, and those that its layout entries need.
fn features(printed: &[Feature], bindings: &[Binding]) -> Vec<Feature> {
    let mut features = printed.to_vec();
    for Binding { layout, .. } in bindings {
        let is_of_meshes = Stage::ALL.iter().any(|&stage| stage.is_of_meshes() && layout.is_shown_to(stage));
        features.extend(is_of_meshes.then_some(Feature::MeshShader));
        features.extend(layout.is_writable_in_vertex().then_some(Feature::VertexWritableStorage));
        features.extend_from_slice(layout.array_features());
        match layout.resource {
            ResourceLayout::StorageTexture { access, format, .. } => {
                features.extend(format.feature(access));
                features.extend((format == StorageFormat::R64Uint).then_some(Feature::ShaderInt64));
                features.extend((access == TextureAccess::Atomic).then_some(Feature::TextureAtomic));
            }
            ResourceLayout::AccelerationStructure { vertex_return } => {
                features.push(Feature::RayQuery);
                features.extend(vertex_return.then_some(Feature::RayHitVertexReturn));
            }
            _ => {}
        }
    }
    features.sort_unstable();
    features.dedup();
    features
}

fn source_name(module: &Module, name: Name) -> Option<String> {
    name.is_some().then(|| module.text(name).to_owned())
}
