//! Builds acceleration structures.

use super::Scope;
use super::resources::Buffer;
use crate::job::{Bottom, Geometry, Instance, Structure};
use anyhow::Result;
use ash::{khr, vk};

/// The most alignment that a device can ask of scratch memory.
const SCRATCH_ALIGNMENT: u64 = 256;

/// A geometry, and how many primitives it has.
type Part = (vk::AccelerationStructureGeometryKHR<'static>, u32);

impl Scope<'_> {
    /// `buffers` are those of the job.
    pub(super) fn structure(
        &mut self,
        structure: &Structure,
        buffers: &[Buffer],
    ) -> Result<vk::AccelerationStructureKHR> {
        let api = khr::acceleration_structure::Device::new(&self.device.instance, &self.device.raw);
        let mut addresses = Vec::new();
        for Bottom { has_boxes, geometries } in &structure.bottoms {
            let parts: Vec<_> = geometries.iter().map(|&geometry| primitives(geometry, *has_boxes, buffers)).collect();
            let bottom = self.build(&api, vk::AccelerationStructureTypeKHR::BOTTOM_LEVEL, &parts)?;
            let info = vk::AccelerationStructureDeviceAddressInfoKHR::default().acceleration_structure(bottom);
            addresses.push(unsafe { api.get_acceleration_structure_device_address(&info) });
        }
        let records: Vec<u8> = structure.instances.iter().flat_map(|it| record(it, addresses[it.bottom])).collect();
        let data = vk::DeviceOrHostAddressConstKHR { device_address: self.buffer(&records)?.address };
        let instances = vk::AccelerationStructureGeometryInstancesDataKHR::default().data(data);
        let geometry = vk::AccelerationStructureGeometryKHR::default()
            .geometry_type(vk::GeometryTypeKHR::INSTANCES)
            .geometry(vk::AccelerationStructureGeometryDataKHR { instances });
        self.build(&api, vk::AccelerationStructureTypeKHR::TOP_LEVEL, &[(geometry, structure.instances.len() as u32)])
    }

    fn build(
        &mut self,
        api: &khr::acceleration_structure::Device,
        level: vk::AccelerationStructureTypeKHR,
        parts: &[Part],
    ) -> Result<vk::AccelerationStructureKHR> {
        let (geometries, counts): (Vec<_>, Vec<_>) = parts.iter().copied().unzip();
        let mut info = vk::AccelerationStructureBuildGeometryInfoKHR::default().ty(level).geometries(&geometries);
        if !self.device.missing_capabilities.contains(&spirv::Capability::RayQueryPositionFetchKHR) {
            info.flags = vk::BuildAccelerationStructureFlagsKHR::ALLOW_DATA_ACCESS;
        }
        let (mut sizes, on_device) = (Default::default(), vk::AccelerationStructureBuildTypeKHR::DEVICE);
        unsafe { api.get_acceleration_structure_build_sizes(on_device, &info, &counts, &mut sizes) };
        let storage = self.buffer(&vec![0; sizes.acceleration_structure_size as usize])?;
        let scratch = self.buffer(&vec![0; (sizes.build_scratch_size + SCRATCH_ALIGNMENT) as usize])?;

        let place =
            vk::AccelerationStructureCreateInfoKHR::default().ty(level).buffer(storage.raw).size(storage.size as u64);
        let (raw, owner) = (unsafe { api.create_acceleration_structure(&place, None) }?, api.clone());
        self.destructors.push(Box::new(move |_| unsafe { owner.destroy_acceleration_structure(raw, None) }));
        let device_address = scratch.address.next_multiple_of(SCRATCH_ALIGNMENT);
        let info = info.dst_acceleration_structure(raw).scratch_data(vk::DeviceOrHostAddressKHR { device_address });
        let range = |&count: &u32| vk::AccelerationStructureBuildRangeInfoKHR::default().primitive_count(count);
        unsafe {
            api.cmd_build_acceleration_structures(self.commands, &[info], &[&Vec::from_iter(counts.iter().map(range))])
        };
        self.barrier();
        Ok(raw)
    }
}

fn primitives(Geometry { buffer, primitives, is_opaque }: Geometry, are_boxes: bool, buffers: &[Buffer]) -> Part {
    let data = vk::DeviceOrHostAddressConstKHR { device_address: buffers[buffer].address };
    let (kind, data) = if are_boxes {
        let aabbs = vk::AccelerationStructureGeometryAabbsDataKHR::default().data(data).stride(24);
        (vk::GeometryTypeKHR::AABBS, vk::AccelerationStructureGeometryDataKHR { aabbs })
    } else {
        let triangles = vk::AccelerationStructureGeometryTrianglesDataKHR::default()
            .vertex_format(vk::Format::R32G32B32_SFLOAT)
            .vertex_data(data)
            .vertex_stride(12)
            .max_vertex(3 * primitives - 1)
            .index_type(vk::IndexType::NONE_KHR);
        (vk::GeometryTypeKHR::TRIANGLES, vk::AccelerationStructureGeometryDataKHR { triangles })
    };
    let flags =
        if is_opaque { vk::GeometryFlagsKHR::OPAQUE } else { vk::GeometryFlagsKHR::NO_DUPLICATE_ANY_HIT_INVOCATION };
    (vk::AccelerationStructureGeometryKHR::default().geometry_type(kind).geometry(data).flags(flags), primitives)
}

/// A `VkAccelerationStructureInstanceKHR`.
fn record(instance: &Instance, bottom: u64) -> impl Iterator<Item = u8> {
    let packed = [instance.custom_data | u32::from(instance.mask) << 24, instance.record_offset];
    let words = instance.transform.map(f32::to_bits).into_iter().chain(packed);
    words.flat_map(u32::to_le_bytes).chain(bottom.to_le_bytes())
}
