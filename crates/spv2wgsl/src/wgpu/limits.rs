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
        "maxBindGroups" => max_bind_groups,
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
        "maxSampledTexturesPerShaderStage" => max_sampled_textures_per_shader_stage,
        "maxSamplersPerShaderStage" => max_samplers_per_shader_stage,
        "maxStorageBufferBindingSize" => max_storage_buffer_binding_size,
        "maxStorageBuffersInFragmentStage" => max_storage_buffers_in_fragment_stage,
        "maxStorageBuffersInVertexStage" => max_storage_buffers_in_vertex_stage,
        "maxStorageBuffersPerShaderStage" => max_storage_buffers_per_shader_stage,
        "maxStorageTexturesInFragmentStage" => max_storage_textures_in_fragment_stage,
        "maxStorageTexturesInVertexStage" => max_storage_textures_in_vertex_stage,
        "maxStorageTexturesPerShaderStage" => max_storage_textures_per_shader_stage,
        "maxUniformBufferBindingSize" => max_uniform_buffer_binding_size,
        "maxUniformBuffersPerShaderStage" => max_uniform_buffers_per_shader_stage,
        "maxVertexAttributes" => max_vertex_attributes,
    }
    Ok(())
}

/// Raises the limit on buffers of all kinds in a stage, which only wgpu has.
pub(super) fn fit_buffers(limits: &mut Limits, bindings: &[Binding]) {
    for stage in [ShaderStages::VERTEX, ShaderStages::FRAGMENT, ShaderStages::COMPUTE] {
        let shown = bindings.iter().filter(|binding| binding.entry.visibility.contains(stage));
        let buffers = shown.filter(|binding| matches!(binding.entry.ty, BindingType::Buffer { .. })).count();
        let limit = &mut limits.max_buffers_and_acceleration_structures_per_shader_stage;
        *limit = (buffers as u32).max(*limit);
    }
}
