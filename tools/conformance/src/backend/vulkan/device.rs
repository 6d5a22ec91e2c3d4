//! Opens the first Vulkan device, with every feature that a shader may ask for.

use super::support::{Features, UntypedPointersFeatures, missing_capabilities};
use anyhow::{Context, Result};
use ash::{ext, khr, nv, vk};

pub struct Device {
    pub(super) raw: ash::Device,
    pub(super) queue: vk::Queue,
    pub(super) queue_family: u32,
    pub(super) instance: ash::Instance,
    pub(super) physical: vk::PhysicalDevice,
    pub(super) missing_capabilities: Vec<spirv::Capability>,
    pub(super) has_addresses: bool,
    pub(super) has_dual_source: bool,
    pub(super) has_negative_depths: bool,
    pub(super) has_ray_queries: bool,
    memory: vk::PhysicalDeviceMemoryProperties,
    /// Keeps the loader mapped.
    _entry: ash::Entry,
}

impl Device {
    /// Unless it is `robust`, an access out of bounds is not checked.
    pub fn open(robust: bool) -> Result<Self> {
        unsafe {
            let entry = ash::Entry::load()?;
            let application = vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_3);
            let info = vk::InstanceCreateInfo::default().application_info(&application);
            let instance = entry.create_instance(&info, None)?;
            let physical = *instance.enumerate_physical_devices()?.first().context("there is no Vulkan device")?;

            let families = instance.get_physical_device_queue_family_properties(physical);
            let wanted = vk::QueueFlags::GRAPHICS | vk::QueueFlags::COMPUTE;
            let family = families.iter().position(|family| family.queue_flags.contains(wanted));
            let queue_family = family.context("the device has no graphics queue")? as u32;
            let queues =
                [vk::DeviceQueueCreateInfo::default().queue_family_index(queue_family).queue_priorities(&[1.0])];

            let present = instance.enumerate_device_extension_properties(physical)?;
            let extensions = [
                ext::depth_clip_control::NAME,
                ext::mesh_shader::NAME,
                ext::robustness2::NAME,
                ext::shader_atomic_float::NAME,
                ext::shader_image_atomic_int64::NAME,
                khr::acceleration_structure::NAME,
                khr::cooperative_matrix::NAME,
                khr::deferred_host_operations::NAME,
                khr::fragment_shader_barycentric::NAME,
                khr::ray_query::NAME,
                khr::ray_tracing_position_fetch::NAME,
                khr::workgroup_memory_explicit_layout::NAME,
                c"VK_KHR_shader_untyped_pointers",
                nv::compute_shader_derivatives::NAME,
            ];
            let extensions: Vec<_> = (extensions.into_iter())
                .filter(|&name| present.iter().any(|extension| extension.extension_name_as_c_str() == Ok(name)))
                .map(|name| name.as_ptr())
                .collect();

            let mut core_1_1 = vk::PhysicalDeviceVulkan11Features::default();
            let mut core_1_2 = vk::PhysicalDeviceVulkan12Features::default();
            let mut core_1_3 = vk::PhysicalDeviceVulkan13Features::default();
            let mut robustness = vk::PhysicalDeviceRobustness2FeaturesEXT::default();
            let mut atomics = vk::PhysicalDeviceShaderAtomicFloatFeaturesEXT::default();
            let mut matrices = vk::PhysicalDeviceCooperativeMatrixFeaturesKHR::default();
            let mut wide_images = vk::PhysicalDeviceShaderImageAtomicInt64FeaturesEXT::default();
            let mut workgroup = vk::PhysicalDeviceWorkgroupMemoryExplicitLayoutFeaturesKHR::default();
            let mut untyped = UntypedPointersFeatures::default();
            let mut derivatives = vk::PhysicalDeviceComputeShaderDerivativesFeaturesNV::default();
            let mut depths = vk::PhysicalDeviceDepthClipControlFeaturesEXT::default();
            let mut meshes = vk::PhysicalDeviceMeshShaderFeaturesEXT::default();
            let mut structures = vk::PhysicalDeviceAccelerationStructureFeaturesKHR::default();
            let mut rays = vk::PhysicalDeviceRayQueryFeaturesKHR::default();
            let mut ray_vertices = vk::PhysicalDeviceRayTracingPositionFetchFeaturesKHR::default();
            let mut barycentrics = vk::PhysicalDeviceFragmentShaderBarycentricFeaturesKHR::default();
            let mut features = vk::PhysicalDeviceFeatures2::default()
                .push_next(&mut core_1_1)
                .push_next(&mut core_1_2)
                .push_next(&mut core_1_3)
                .push_next(&mut atomics)
                .push_next(&mut matrices)
                .push_next(&mut wide_images)
                .push_next(&mut workgroup)
                .push_next(&mut untyped)
                .push_next(&mut structures)
                .push_next(&mut rays)
                .push_next(&mut ray_vertices)
                .push_next(&mut barycentrics)
                .push_next(&mut derivatives)
                .push_next(&mut meshes)
                .push_next(&mut depths);
            if robust {
                features = features.push_next(&mut robustness);
            }
            instance.get_physical_device_features2(physical, &mut features);
            features.features.robust_buffer_access &= vk::Bool32::from(robust);

            let info = vk::DeviceCreateInfo::default()
                .queue_create_infos(&queues)
                .enabled_extension_names(&extensions)
                .push_next(&mut features);
            let raw = instance.create_device(physical, &info, None)?;
            let queue = raw.get_device_queue(queue_family, 0);
            let memory = instance.get_physical_device_memory_properties(physical);

            let mut subgroups = vk::PhysicalDeviceSubgroupProperties::default();
            let mut properties = vk::PhysicalDeviceProperties2::default().push_next(&mut subgroups);
            instance.get_physical_device_properties2(physical, &mut properties);
            let core_1_0 = features.features;
            let missing_capabilities = missing_capabilities(&Features {
                core_1_0,
                core_1_1,
                core_1_2,
                core_1_3,
                atomics,
                matrices,
                wide_images,
                derivatives,
                meshes,
                rays,
                ray_vertices,
                barycentrics,
                subgroups,
                workgroup,
                untyped,
            });
            let has_dual_source = core_1_0.dual_src_blend == vk::TRUE;
            Ok(Self {
                raw,
                queue,
                queue_family,
                instance,
                physical,
                missing_capabilities,
                has_addresses: core_1_2.buffer_device_address == vk::TRUE,
                has_dual_source,
                has_negative_depths: depths.depth_clip_control == vk::TRUE,
                has_ray_queries: rays.ray_query == vk::TRUE,
                memory,
                _entry: entry,
            })
        }
    }

    pub(super) fn allocate(
        &self,
        needs: vk::MemoryRequirements,
        flags: vk::MemoryPropertyFlags,
    ) -> Result<vk::DeviceMemory> {
        let mut types = (0..).zip(self.memory.memory_types_as_slice());
        let found =
            types.find(|(index, ty)| needs.memory_type_bits >> index & 1 == 1 && ty.property_flags.contains(flags));
        let index = found.context("no memory type fits")?.0;
        let flags = if self.has_addresses { vk::MemoryAllocateFlags::DEVICE_ADDRESS } else { Default::default() };
        let mut flags = vk::MemoryAllocateFlagsInfo::default().flags(flags);
        let info = vk::MemoryAllocateInfo::default()
            .allocation_size(needs.size)
            .memory_type_index(index)
            .push_next(&mut flags);
        Ok(unsafe { self.raw.allocate_memory(&info, None) }?)
    }
}
