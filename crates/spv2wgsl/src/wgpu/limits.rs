//! Raises wgpu's limits to what a layout needs.

use super::{Binding, convert::lacks};
use crate::Error;
use wgpu_types::{BindingType, Limits, ShaderStages};

/// Raises the limit that WebGPU calls `name`.
pub(super) fn raise(limits: &mut Limits, name: &str, needed: u64) -> Result<(), Error> {
    macro_rules! by_name {
        ($($text:literal => $field:ident,)*) => {
            match name {
                $($text => limits.$field = limits.$field.max(needed.try_into().unwrap_or(!0)),)*
                _ => return Err(lacks(format_args!("the limit {name}"))),
            }
        };
    }
    by_name! {
        "maxAccelerationStructuresPerShaderStage" => max_acceleration_structures_per_shader_stage,
        "maxBindGroups" => max_bind_groups,
        "maxBindingArrayElementsPerShaderStage" => max_binding_array_elements_per_shader_stage,
        "maxBindingArraySamplerElementsPerShaderStage" => max_binding_array_sampler_elements_per_shader_stage,
        "maxBindingsPerBindGroup" => max_bindings_per_bind_group,
        "maxColorAttachments" => max_color_attachments,
        "maxComputeInvocationsPerWorkgroup" => max_compute_invocations_per_workgroup,
        "maxComputeWorkgroupSizeX" => max_compute_workgroup_size_x,
        "maxComputeWorkgroupSizeY" => max_compute_workgroup_size_y,
        "maxComputeWorkgroupSizeZ" => max_compute_workgroup_size_z,
        "maxComputeWorkgroupStorageSize" => max_compute_workgroup_storage_size,
        "maxDynamicStorageBuffersPerPipelineLayout" => max_dynamic_storage_buffers_per_pipeline_layout,
        "maxDynamicUniformBuffersPerPipelineLayout" => max_dynamic_uniform_buffers_per_pipeline_layout,
        "maxImmediateSize" => max_immediate_size,
        "maxInterStageShaderVariables" => max_inter_stage_shader_variables,
        "maxMeshInvocationsPerDimension" => max_mesh_invocations_per_dimension,
        "maxMeshInvocationsPerWorkgroup" => max_mesh_invocations_per_workgroup,
        "maxMeshOutputPrimitives" => max_mesh_output_primitives,
        "maxMeshOutputVertices" => max_mesh_output_vertices,
        "maxSampledTexturesPerShaderStage" => max_sampled_textures_per_shader_stage,
        "maxSamplersPerShaderStage" => max_samplers_per_shader_stage,
        "maxStorageBufferBindingSize" => max_storage_buffer_binding_size,
        "maxStorageBuffersInFragmentStage" => max_storage_buffers_in_fragment_stage,
        "maxStorageBuffersInVertexStage" => max_storage_buffers_in_vertex_stage,
        "maxStorageBuffersPerShaderStage" => max_storage_buffers_per_shader_stage,
        "maxStorageTexturesInFragmentStage" => max_storage_textures_in_fragment_stage,
        "maxStorageTexturesInVertexStage" => max_storage_textures_in_vertex_stage,
        "maxStorageTexturesPerShaderStage" => max_storage_textures_per_shader_stage,
        "maxTaskInvocationsPerDimension" => max_task_invocations_per_dimension,
        "maxTaskInvocationsPerWorkgroup" => max_task_invocations_per_workgroup,
        "maxTaskPayloadSize" => max_task_payload_size,
        "maxUniformBufferBindingSize" => max_uniform_buffer_binding_size,
        "maxUniformBuffersPerShaderStage" => max_uniform_buffers_per_shader_stage,
        "maxVertexAttributes" => max_vertex_attributes,
    }
    Ok(())
}

/// Raises the limits on the size of a grid, which no reflection can know, from zero to what every device with mesh
/// shaders has.
pub(super) fn allow_mesh_grids(limits: &mut Limits) {
    let common = Limits::defaults().using_recommended_minimum_mesh_shader_values();
    limits.max_task_workgroup_total_count = common.max_task_workgroup_total_count;
    limits.max_task_workgroups_per_dimension = common.max_task_workgroups_per_dimension;
    limits.max_mesh_workgroup_total_count = common.max_mesh_workgroup_total_count;
    limits.max_mesh_workgroups_per_dimension = common.max_mesh_workgroups_per_dimension;
}

/// Raises the limit on buffers of all kinds and acceleration structures in a stage, which only wgpu has.
pub(super) fn fit_buffers(limits: &mut Limits, bindings: &[Binding]) {
    for stage in ShaderStages::all().iter() {
        let single = bindings.iter().filter(|binding| binding.entry.count.is_none());
        let shown = single.filter(|binding| binding.entry.visibility.contains(stage));
        let buffers = shown
            .filter(|binding| {
                matches!(binding.entry.ty, BindingType::Buffer { .. } | BindingType::AccelerationStructure { .. })
            })
            .count();
        let limit = &mut limits.max_buffers_and_acceleration_structures_per_shader_stage;
        *limit = (buffers as u32).max(*limit);
    }
}
