//! Whether the device can run a job. A driver need not say so: given what it lacks, it may do anything.

use super::Device;
use crate::job::{BufferView, Descriptor, Job, Texture, Usage, Work};
use ash::vk;
use spirv::{Capability, Op};

pub(super) struct Features<'a> {
    pub core_1_0: vk::PhysicalDeviceFeatures,
    pub core_1_1: vk::PhysicalDeviceVulkan11Features<'a>,
    pub core_1_2: vk::PhysicalDeviceVulkan12Features<'a>,
    pub core_1_3: vk::PhysicalDeviceVulkan13Features<'a>,
    pub atomics: vk::PhysicalDeviceShaderAtomicFloatFeaturesEXT<'a>,
    pub matrices: vk::PhysicalDeviceCooperativeMatrixFeaturesKHR<'a>,
    pub wide_images: vk::PhysicalDeviceShaderImageAtomicInt64FeaturesEXT<'a>,
    pub derivatives: vk::PhysicalDeviceComputeShaderDerivativesFeaturesNV<'a>,
    pub meshes: vk::PhysicalDeviceMeshShaderFeaturesEXT<'a>,
    pub rays: vk::PhysicalDeviceRayQueryFeaturesKHR<'a>,
    pub ray_vertices: vk::PhysicalDeviceRayTracingPositionFetchFeaturesKHR<'a>,
    pub barycentrics: vk::PhysicalDeviceFragmentShaderBarycentricFeaturesKHR<'a>,
    pub subgroups: vk::PhysicalDeviceSubgroupProperties<'a>,
    pub workgroup: vk::PhysicalDeviceWorkgroupMemoryExplicitLayoutFeaturesKHR<'a>,
    pub untyped: UntypedPointersFeatures,
}

/// `VkPhysicalDeviceShaderUntypedPointersFeaturesKHR`, which is newer than ash.
#[repr(C)]
pub(super) struct UntypedPointersFeatures {
    header: vk::BaseOutStructure<'static>,
    shader_untyped_pointers: vk::Bool32,
}

impl Default for UntypedPointersFeatures {
    fn default() -> Self {
        let header = vk::BaseOutStructure { s_type: vk::StructureType::from_raw(1_000_387_000), ..Default::default() };
        Self { header, shader_untyped_pointers: vk::FALSE }
    }
}

unsafe impl vk::ExtendsPhysicalDeviceFeatures2 for UntypedPointersFeatures {}

/// Of the optional capabilities that the translator takes, those that the device lacks.
pub(super) fn missing_capabilities(features: &Features) -> Vec<Capability> {
    use Capability::*;
    use vk::SubgroupFeatureFlags as Subgroup;
    let Features {
        core_1_0, core_1_1, core_1_2, core_1_3, atomics, derivatives, subgroups, workgroup, untyped, ..
    } = features;
    let subgroup = |operations| subgroups.supported_operations.contains(operations).into();
    let needs = [
        (LiteralSampler, vk::FALSE),
        (FragmentShadingRateKHR, vk::FALSE),
        (FragmentDensityEXT, vk::FALSE),
        (BFloat16TypeKHR, vk::FALSE),
        (Float8EXT, vk::FALSE),
        (Int8, core_1_2.shader_int8),
        (Int16, core_1_0.shader_int16),
        (Int64, core_1_0.shader_int64),
        (Int64Atomics, core_1_2.shader_buffer_int64_atomics),
        (CooperativeMatrixKHR, features.matrices.cooperative_matrix),
        (Int64ImageEXT, features.wide_images.shader_image_int64_atomics),
        (Float16, core_1_2.shader_float16),
        (Float64, core_1_0.shader_float64),
        (StorageBuffer8BitAccess, core_1_2.storage_buffer8_bit_access),
        (UniformAndStorageBuffer8BitAccess, core_1_2.uniform_and_storage_buffer8_bit_access),
        (StoragePushConstant8, core_1_2.storage_push_constant8),
        (StorageBuffer16BitAccess, core_1_1.storage_buffer16_bit_access),
        (UniformAndStorageBuffer16BitAccess, core_1_1.uniform_and_storage_buffer16_bit_access),
        (StoragePushConstant16, core_1_1.storage_push_constant16),
        (StorageInputOutput16, core_1_1.storage_input_output16),
        (VariablePointers, core_1_1.variable_pointers),
        (VariablePointersStorageBuffer, core_1_1.variable_pointers_storage_buffer),
        (PhysicalStorageBufferAddresses, core_1_2.buffer_device_address),
        (UntypedPointersKHR, untyped.shader_untyped_pointers),
        (WorkgroupMemoryExplicitLayoutKHR, workgroup.workgroup_memory_explicit_layout),
        (WorkgroupMemoryExplicitLayout8BitAccessKHR, workgroup.workgroup_memory_explicit_layout8_bit_access),
        (WorkgroupMemoryExplicitLayout16BitAccessKHR, workgroup.workgroup_memory_explicit_layout16_bit_access),
        (DrawParameters, core_1_1.shader_draw_parameters),
        (MultiView, core_1_1.multiview),
        (RayQueryKHR, features.rays.ray_query),
        (RayQueryPositionFetchKHR, features.ray_vertices.ray_tracing_position_fetch),
        (FragmentBarycentricKHR, features.barycentrics.fragment_shader_barycentric),
        (Geometry, core_1_0.geometry_shader),
        (ClipDistance, core_1_0.shader_clip_distance),
        (CullDistance, core_1_0.shader_cull_distance),
        (ImageGatherExtended, core_1_0.shader_image_gather_extended),
        (InterpolationFunction, core_1_0.sample_rate_shading),
        (ComputeDerivativeGroupQuadsKHR, derivatives.compute_derivative_group_quads),
        (ComputeDerivativeGroupLinearKHR, derivatives.compute_derivative_group_linear),
        (MeshShadingEXT, features.meshes.mesh_shader & features.meshes.task_shader),
        (SparseResidency, core_1_0.shader_resource_residency),
        (MinLod, core_1_0.shader_resource_min_lod),
        (VulkanMemoryModel, core_1_2.vulkan_memory_model),
        (DemoteToHelperInvocation, core_1_3.shader_demote_to_helper_invocation),
        (DotProduct, core_1_3.shader_integer_dot_product),
        (AtomicFloat32AddEXT, atomics.shader_buffer_float32_atomic_add),
        (AtomicFloat32MinMaxEXT, atomics.shader_buffer_float32_atomics),
        (GroupNonUniformArithmetic, subgroup(Subgroup::ARITHMETIC)),
        (GroupNonUniformClustered, subgroup(Subgroup::CLUSTERED)),
        (GroupNonUniformQuad, subgroup(Subgroup::QUAD)),
        (GroupNonUniformRotateKHR, subgroup(Subgroup::ROTATE_KHR)),
    ];
    needs.into_iter().filter(|&(_, present)| present == vk::FALSE).map(|(capability, _)| capability).collect()
}

/// What the shaders of a job declare.
pub(super) fn capabilities(job: &Job<Descriptor>) -> Vec<Capability> {
    let mut found = Vec::new();
    for shader in job.passes.iter().flat_map(|pass| &pass.shaders) {
        let words = shader.code.words();
        let declarations = spv2wgsl_asm::instructions(&words).filter(|i| i.op() == Some(Op::Capability));
        found.extend(declarations.filter_map(|i| Capability::from_u32(*i.operands().first()?)));
    }
    found
}

impl Device {
    /// The first thing that `job` needs and the device does not have.
    pub(super) fn lacks(&self, job: &Job<Descriptor>) -> Option<String> {
        if let Some(capability) = capabilities(job).iter().find(|needed| self.missing_capabilities.contains(needed)) {
            return Some(format!("the capability {capability:?}"));
        }
        let sets =
            unsafe { self.instance.get_physical_device_properties(self.physical) }.limits.max_bound_descriptor_sets;
        for pass in &job.passes {
            if pass.bindings.iter().any(|descriptor| descriptor.set >= sets) {
                return Some(format!("more than {sets} descriptor sets"));
            }
            let Work::Draw(draw) = &pass.work else { continue };
            if draw.dual_source && !self.has_dual_source {
                return Some("dual-source blending".to_owned());
            } else if draw.negative_depths && !self.has_negative_depths {
                return Some("depths from -1 to 1".to_owned());
            }
        }
        if let Some(view) = job.resources.buffer_views.iter().find(|view| !self.can_view(view)) {
            return Some(format!(
                "{} texel buffers of {:?}",
                if view.storage { "storage" } else { "uniform" },
                view.format
            ));
        }
        let texture = job.resources.textures.iter().find(|texture| !self.can_store_to(texture))?;
        Some(format!("storage images of {:?}", texture.format))
    }

    fn can_view(&self, view: &BufferView) -> bool {
        use vk::FormatFeatureFlags as F;
        let format =
            unsafe { self.instance.get_physical_device_format_properties(self.physical, view.format.vulkan()) };
        format.buffer_features.contains(if view.storage { F::STORAGE_TEXEL_BUFFER } else { F::UNIFORM_TEXEL_BUFFER })
    }

    fn can_store_to(&self, texture: &Texture) -> bool {
        let format =
            unsafe { self.instance.get_physical_device_format_properties(self.physical, texture.format.vulkan()) };
        texture.usage != Usage::Storage
            || format.optimal_tiling_features.contains(vk::FormatFeatureFlags::STORAGE_IMAGE)
    }
}
