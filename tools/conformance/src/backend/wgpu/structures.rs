//! Builds acceleration structures.

use super::Device;
use crate::job::{Bottom, Geometry, Structure};
use wgpu::{AccelerationStructureFlags as Flags, AccelerationStructureGeometryFlags as GeometryFlags};

const UPDATE_MODE: wgpu::AccelerationStructureUpdateMode = wgpu::AccelerationStructureUpdateMode::Build;

impl Device {
    /// `buffers` are those of the job.
    pub(super) fn structure(&self, structure: &Structure, buffers: &[wgpu::Buffer]) -> wgpu::Tlas {
        let has_vertices = self.raw.features().contains(wgpu::Features::EXPERIMENTAL_RAY_HIT_VERTEX_RETURN);
        let flags = if has_vertices { Flags::ALLOW_RAY_HIT_VERTEX_RETURN } else { Flags::empty() };
        let mut encoder = self.raw.create_command_encoder(&Default::default());
        let bottoms: Vec<_> =
            structure.bottoms.iter().map(|it| self.bottom(&mut encoder, it, flags, buffers)).collect();
        let max_instances = structure.instances.len() as u32;
        let descriptor = wgpu::CreateTlasDescriptor { label: None, max_instances, flags, update_mode: UPDATE_MODE };
        let mut top = self.raw.create_tlas(&descriptor);
        for (index, it) in structure.instances.iter().enumerate() {
            let (bottom, flags) = (&bottoms[it.bottom], wgpu::AccelerationStructureInstanceFlags::empty());
            top[index] =
                Some(wgpu::TlasInstance::new(bottom, it.transform, it.custom_data, it.mask, it.record_offset, flags));
        }
        encoder.build_acceleration_structures([], [&top]);
        self.queue.submit([encoder.finish()]);
        top
    }

    fn bottom(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        bottom: &Bottom,
        flags: Flags,
        buffers: &[wgpu::Buffer],
    ) -> wgpu::Blas {
        let mut build = |sizes, geometry: wgpu::BlasGeometries| {
            let descriptor = wgpu::CreateBlasDescriptor { label: None, flags, update_mode: UPDATE_MODE };
            let blas = self.raw.create_blas(&descriptor, sizes);
            encoder.build_acceleration_structures([&wgpu::BlasBuildEntry { blas: &blas, geometry }], []);
            blas
        };
        let contents = bottom.geometries.iter().map(|geometry| &buffers[geometry.buffer]);
        if bottom.has_boxes {
            let sizes: Vec<_> = bottom.geometries.iter().map(box_sizes).collect();
            let part =
                |(size, aabb_buffer)| wgpu::BlasAabbGeometry { size, stride: 24, aabb_buffer, primitive_offset: 0 };
            let parts = wgpu::BlasGeometries::AabbGeometries(sizes.iter().zip(contents).map(part).collect());
            return build(wgpu::BlasGeometrySizeDescriptors::AABBs { descriptors: sizes.clone() }, parts);
        }
        let sizes: Vec<_> = bottom.geometries.iter().map(triangle_sizes).collect();
        let part = |(size, vertex_buffer)| wgpu::BlasTriangleGeometry {
            size,
            vertex_buffer,
            first_vertex: 0,
            vertex_stride: 12,
            index_buffer: None,
            first_index: None,
            transform_buffer: None,
            transform_buffer_offset: None,
        };
        let parts = wgpu::BlasGeometries::TriangleGeometries(sizes.iter().zip(contents).map(part).collect());
        build(wgpu::BlasGeometrySizeDescriptors::Triangles { descriptors: sizes.clone() }, parts)
    }
}

fn opacity(geometry: &Geometry) -> GeometryFlags {
    if geometry.is_opaque { GeometryFlags::OPAQUE } else { GeometryFlags::NO_DUPLICATE_ANY_HIT_INVOCATION }
}

fn box_sizes(geometry: &Geometry) -> wgpu::BlasAABBGeometrySizeDescriptor {
    wgpu::BlasAABBGeometrySizeDescriptor { primitive_count: geometry.primitives, flags: opacity(geometry) }
}

fn triangle_sizes(geometry: &Geometry) -> wgpu::BlasTriangleGeometrySizeDescriptor {
    wgpu::BlasTriangleGeometrySizeDescriptor {
        vertex_format: wgpu::VertexFormat::Float32x3,
        vertex_count: 3 * geometry.primitives,
        index_format: None,
        index_count: None,
        flags: opacity(geometry),
    }
}
