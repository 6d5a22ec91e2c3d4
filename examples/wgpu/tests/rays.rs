//! An acceleration structure through a shared layout and the binder. It needs a Vulkan driver, as `binder.rs` does.

use example_wgpu::Gpu;
use spv2wgsl::wgpu::{Binder, Resource, device_descriptor, options_for};
use spv2wgsl::{Input, derive_layout, describe_pipeline, translate};
use wgpu::util::DeviceExt;

const CLOSEST_HIT: &str = include_str!("../../../tests/wgpu/ray-closest-hit.comp.spvasm");
const VERTICES: &str = include_str!("../../../tests/wgpu/ray-vertices.comp.spvasm");

/// One triangle at a depth of 1, which only an instance mask of 1 sees.
fn wall(gpu: &Gpu) -> wgpu::Tlas {
    let corners = [-9_f32, -9.0, 1.0, 30.0, -9.0, 1.0, -9.0, 30.0, 1.0].map(f32::to_le_bytes);
    let (contents, usage) = (corners.as_flattened(), wgpu::BufferUsages::BLAS_INPUT);
    let vertex_buffer =
        &gpu.device.create_buffer_init(&wgpu::util::BufferInitDescriptor { label: None, contents, usage });
    let size = &wgpu::BlasTriangleGeometrySizeDescriptor {
        vertex_format: wgpu::VertexFormat::Float32x3,
        vertex_count: 3,
        index_format: None,
        index_count: None,
        flags: wgpu::AccelerationStructureGeometryFlags::OPAQUE,
    };
    let flags = wgpu::AccelerationStructureFlags::ALLOW_RAY_HIT_VERTEX_RETURN;
    let update_mode = wgpu::AccelerationStructureUpdateMode::Build;
    let sizes = wgpu::BlasGeometrySizeDescriptors::Triangles { descriptors: vec![size.clone()] };
    let blas = &gpu.device.create_blas(&wgpu::CreateBlasDescriptor { label: None, flags, update_mode }, sizes);
    let mut tlas =
        gpu.device.create_tlas(&wgpu::CreateTlasDescriptor { label: None, max_instances: 1, flags, update_mode });
    let mut instance = wgpu::TlasInstance::from_blas_untransformed(blas);
    instance.mask = 1;
    tlas[0] = Some(instance);
    let geometry = wgpu::BlasGeometries::TriangleGeometries(vec![wgpu::BlasTriangleGeometry {
        size,
        vertex_buffer,
        first_vertex: 0,
        vertex_stride: 12,
        index_buffer: None,
        first_index: None,
        transform_buffer: None,
        transform_buffer_offset: None,
    }]);
    let mut encoder = gpu.device.create_command_encoder(&Default::default());
    encoder.build_acceleration_structures([&wgpu::BlasBuildEntry { blas, geometry }], [&tlas]);
    gpu.queue.submit([encoder.finish()]);
    tlas
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn a_shader_that_asks_for_no_vertices_shares_a_structure_with_one_that_does() {
    let [hit, vertices] = [CLOSEST_HIT, VERTICES].map(|text| Input::new(text.as_bytes()).binary().unwrap().to_vec());
    let mut options = options_for(wgpu::Features::empty());
    options.layout = Some(derive_layout(&[("hit", &hit), ("vertices", &vertices)], &options).unwrap());
    let shader = translate(&hit, &options).unwrap();
    let pipeline = describe_pipeline([&shader.reflection]).unwrap();

    let mut needs = device_descriptor([&pipeline]).unwrap();
    // A fault in wgpu's ray queries costs this test, and no more.
    #[allow(unsafe_code)]
    let experimental_features = unsafe { wgpu::ExperimentalFeatures::enabled() };
    let limits = &mut needs.required_limits;
    (limits.max_blas_geometry_count, limits.max_blas_primitive_count, limits.max_tlas_instance_count) = (1, 3, 1);
    let gpu = Gpu::open(&wgpu::DeviceDescriptor { experimental_features, ..needs }).unwrap();
    let binder = Binder::new(&gpu.device, &gpu.queue, &pipeline).unwrap();
    let size = binder.block((0, 1)).unwrap().size as usize;
    let (scene, hits) = (wall(&gpu), gpu.buffer(&vec![0; size]));
    let resources = [Resource::at((0, 1)).buffer(&hits), Resource::at("scene").acceleration_structure(&scene)];
    let missing = binder.bind_groups(&resources[..1]).unwrap_err().to_string();
    assert!(missing.contains("no acceleration structure was given"), "{missing}");

    let mut encoder = gpu.device.create_command_encoder(&Default::default());
    let mut pass = encoder.begin_compute_pass(&Default::default());
    pass.set_pipeline(&gpu.compute_pipeline(&shader, binder.layout()).unwrap());
    binder.set(&mut pass, &binder.bind_groups(&resources).unwrap(), &[], &[]).unwrap();
    pass.dispatch_workgroups(1, 1, 1);
    drop(pass);
    // Every third ray has another mask, and every fifth points away.
    let kinds: Vec<u8> = gpu.submit_and_read(encoder, &hits).unwrap().into_iter().step_by(size / 64).collect();
    assert_eq!(kinds, Vec::from_iter((0..64).map(|ray| u8::from(ray % 3 != 0 && ray % 5 != 0))));
}
