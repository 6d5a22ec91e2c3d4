//! What a mesh pipeline needs of wgpu, with and without a shared layout.

use spv2wgsl::wgpu::{Layout, mesh_topology};
use spv2wgsl::*;
use wgpu_types::{Features, PrimitiveTopology, ShaderStages};

const TASK: &[u8] = include_bytes!("../../../tests/wgpu/meshes/meshlets.task.spvasm");
const MESH: &[u8] = include_bytes!("../../../tests/wgpu/meshes/meshlets.mesh.spvasm");
const FRAGMENT: &[u8] = include_bytes!("../../../tests/wgpu/meshes/lines.frag.spvasm");

fn binary(assembly: &[u8]) -> Vec<u8> {
    Input::new(assembly).binary().unwrap().to_vec()
}

fn reflect(assembly: &[u8], target: Target, layout: Option<&HostLayout>) -> Reflection {
    let mut options = Options::default();
    (options.target, options.layout) = (target, layout.cloned());
    translate(&binary(assembly), &options).unwrap().reflection
}

fn visibilities(layout: &Layout) -> Vec<ShaderStages> {
    (0..layout.group_count()).flat_map(|group| layout.entries(group)).map(|entry| entry.visibility).collect()
}

#[test]
fn a_layout_has_the_stages_the_feature_and_the_limits() {
    let [task, mesh] = [TASK, MESH].map(|stage| reflect(stage, Target::Wgpu, None));
    let topologies = [&task, &mesh].map(|stage| mesh_topology(&stage.entry_points[0]));
    assert_eq!(topologies, [None, Some(PrimitiveTopology::TriangleList)]);

    let layout = Layout::new([&task, &mesh]).unwrap();
    assert_eq!(visibilities(&layout), [ShaderStages::TASK, ShaderStages::MESH]);
    assert_eq!(layout.features(), Features::EXPERIMENTAL_MESH_SHADER | Features::PRIMITIVE_INDEX);
    let limits = layout.limits();
    assert_eq!([limits.max_task_invocations_per_dimension, limits.max_task_invocations_per_workgroup], [4, 4]);
    assert_eq!([limits.max_mesh_invocations_per_dimension, limits.max_mesh_invocations_per_workgroup], [2, 4]);
    assert_eq!([limits.max_mesh_output_vertices, limits.max_mesh_output_primitives], [6, 3]);
    assert_eq!([limits.max_task_payload_size, limits.max_mesh_workgroup_total_count], [32, 1024]);
}

#[test]
fn a_shared_layout_has_the_mesh_stages_only_for_wgpu() {
    let mut options = Options::default();
    options.target = Target::Wgpu;
    let mut shared = derive_layout(&[("task", &binary(TASK)), ("mesh", &binary(MESH))], &options).unwrap();
    shared.added.push(ResourceKey::DrawParameters);

    let layout = Layout::new([&reflect(FRAGMENT, Target::Wgpu, Some(&shared))]).unwrap();
    let all = ShaderStages::VERTEX_FRAGMENT | ShaderStages::TASK | ShaderStages::MESH;
    assert_eq!(visibilities(&layout), [ShaderStages::TASK, ShaderStages::MESH, all]);
    assert_eq!(layout.features(), Features::EXPERIMENTAL_MESH_SHADER);

    let layout = Layout::new([&reflect(FRAGMENT, Target::Standard, Some(&shared))]).unwrap();
    assert_eq!(visibilities(&layout), [ShaderStages::NONE, ShaderStages::NONE, ShaderStages::VERTEX_FRAGMENT]);
    assert_eq!(layout.features(), Features::empty());
}
