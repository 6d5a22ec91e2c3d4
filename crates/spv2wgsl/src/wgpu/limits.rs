//! Raises wgpu's limits to what a layout needs.

use super::{Binding, convert::lacks};
use crate::Error;
use wgpu_types::{BindingType, BufferBindingType, Limits, ShaderStages};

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

/// Raises the limits on bindings in a stage. They count all that the layout shows to the stage,
/// which is more than a reflection says when entry points of one stage share the layout.
pub(super) fn fit(limits: &mut Limits, bindings: &[Binding]) {
    let at_least = |limit: &mut u32, needed: u32| *limit = needed.max(*limit);
    for stage in [ShaderStages::VERTEX, ShaderStages::FRAGMENT, ShaderStages::COMPUTE] {
        let [mut uniforms, mut buffers, mut samplers, mut images, mut textures] = [0; 5];
        for binding in bindings.iter().filter(|binding| binding.entry.visibility.contains(stage)) {
            *match binding.entry.ty {
                BindingType::Buffer { ty: BufferBindingType::Uniform, .. } => &mut uniforms,
                BindingType::Buffer { .. } => &mut buffers,
                BindingType::Sampler(_) => &mut samplers,
                BindingType::StorageTexture { .. } => &mut images,
                _ => &mut textures,
            } += 1;
        }
        at_least(&mut limits.max_uniform_buffers_per_shader_stage, uniforms);
        at_least(&mut limits.max_storage_buffers_per_shader_stage, buffers);
        at_least(&mut limits.max_buffers_and_acceleration_structures_per_shader_stage, uniforms + buffers);
        at_least(&mut limits.max_samplers_per_shader_stage, samplers);
        at_least(&mut limits.max_storage_textures_per_shader_stage, images);
        at_least(&mut limits.max_sampled_textures_per_shader_stage, textures);
        if stage == ShaderStages::VERTEX {
            at_least(&mut limits.max_storage_buffers_in_vertex_stage, buffers);
            at_least(&mut limits.max_storage_textures_in_vertex_stage, images);
        } else if stage == ShaderStages::FRAGMENT {
            at_least(&mut limits.max_storage_buffers_in_fragment_stage, buffers);
            at_least(&mut limits.max_storage_textures_in_fragment_stage, images);
        }
    }
}
