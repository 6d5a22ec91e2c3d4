//! The binder on a real device. These need a Vulkan driver, so `.ci/embedding` runs them, with `--ignored`.

use example_wgpu::{Gpu, square};
use spv2wgsl::wgpu::{BindGroup, Binder, ImageBuffer, Place, Resource, device_descriptor};
use spv2wgsl::{
    Input, Options, Pipeline, PushConstants, ResourceKey, Target, Translation, device_address, write_member,
};
use wgpu::{TextureFormat, TextureUsages, util::DeviceExt};

const ADDRESSES: &str = include_str!("../../../tests/host/addresses.comp.spvasm");
const MEMBERS: &str = include_str!("../../../tests/host/members.comp.spvasm");
const SAMPLERS: &str = include_str!("../../../tests/host/samplers.comp.spvasm");
const TABLES: &str = include_str!("../../../tests/host/tables.comp.spvasm");
const TEXELS: &str = include_str!("../../../tests/host/texels.comp.spvasm");

struct Program {
    gpu: Gpu,
    binder: Binder,
    pipeline: wgpu::ComputePipeline,
    /// Where the shader puts what it has read.
    seen: wgpu::Buffer,
}

impl Program {
    /// It has room for two draws.
    fn new(assembly: &str, push_constants: PushConstants, edit: impl FnOnce(&mut Pipeline)) -> Self {
        let mut options = Options::default();
        (options.target, options.push_constants, options.address_buffers) = (Target::Wgpu, push_constants, Some(2));
        let shader: Translation =
            spv2wgsl::translate(Input::new(assembly.as_bytes()).binary().unwrap(), &options).unwrap();
        let mut pipeline = spv2wgsl::describe_pipeline([&shader.reflection]).unwrap();
        edit(&mut pipeline);
        let gpu = Gpu::open(&device_descriptor([&pipeline]).unwrap()).unwrap();
        let binder = Binder::with_capacity(&gpu.device, &gpu.queue, &pipeline, 2).unwrap();
        Self {
            pipeline: gpu.compute_pipeline(&shader, binder.layout()).unwrap(),
            seen: gpu.buffer(&[0; 512]),
            gpu,
            binder,
        }
    }

    /// Dispatches once for each of `pushes`, and returns what the shader saw.
    fn run(&self, groups: &[BindGroup], pushes: &[Vec<u8>], offsets: &[(Place<'_>, u32)]) -> Result<Vec<f32>, String> {
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let mut pass = encoder.begin_compute_pass(&Default::default());
        pass.set_pipeline(&self.pipeline);
        for push in pushes {
            self.binder.set(&mut pass, groups, push, offsets).map_err(|error| error.to_string())?;
            pass.dispatch_workgroups(1, 1, 1);
        }
        drop(pass);
        let bytes = self.gpu.submit_and_read(encoder, &self.seen).unwrap();
        Ok(bytes.as_chunks().0.iter().map(|word| f32::from_le_bytes(*word)).collect())
    }

    fn push(&self, first: u32, reference: f32) -> Vec<u8> {
        let block = self.binder.block(ResourceKey::PushConstants).unwrap();
        let mut bytes = vec![0; block.size as usize];
        write_member(&mut bytes, &block.members, "first", &[first]).unwrap();
        write_member(&mut bytes, &block.members, "reference", &[reference]).unwrap();
        bytes
    }

    /// A texture of one byte a texel.
    fn texture(&self, format: TextureFormat, [width, height, layers]: [u32; 3], texels: &[u8]) -> wgpu::Texture {
        let size = wgpu::Extent3d { width, height, depth_or_array_layers: layers };
        let descriptor = wgpu::TextureDescriptor { size, ..square(1, format, TextureUsages::TEXTURE_BINDING) };
        self.gpu.device.create_texture_with_data(&self.gpu.queue, &descriptor, Default::default(), texels)
    }

    /// The groups of `samplers.comp`, after `edit` has changed the resources. The depth texture holds 0.
    fn sampler_groups(&self, edit: impl FnOnce(&mut Vec<Resource<'_>>)) -> Result<Vec<BindGroup>, String> {
        let colours = self.texture(TextureFormat::R8Unorm, [2, 1, 1], &[0, 255]);
        let counts = self.texture(TextureFormat::R8Uint, [2, 1, 1], &[7, 9]);
        let sky = self.texture(TextureFormat::R8Unorm, [1, 1, 6], &[0, 0, 0, 0, 0, 255]);
        let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::RENDER_ATTACHMENT;
        let depths = self.gpu.device.create_texture(&square(1, TextureFormat::Depth24PlusStencil8, usage));
        let mut resources = vec![
            Resource::at((0, 0))
                .sampler(wgpu::SamplerDescriptor { address_mode_u: wgpu::AddressMode::Repeat, ..linear() }),
            Resource::at((0, 1)).texture(&colours),
            Resource::at("counts").texture(&counts),
            Resource::at((0, 3)).texture(&depths),
            Resource::at((0, 4))
                .sampler(wgpu::SamplerDescriptor { compare: Some(wgpu::CompareFunction::Greater), ..linear() }),
            Resource::at((2, 0, 0)).texture(&sky).sampler(linear()),
            Resource::at(("skies", 1)).texture(&sky).sampler(linear()),
            Resource::at((2, 1)).buffer(&self.seen),
            // The name prevails over the first, and nothing uses the second.
            Resource::at((0, 2)).texture(&colours),
            Resource::at((7, 7)).texture(&colours),
        ];
        edit(&mut resources);
        self.binder.bind_groups(&resources).map_err(|error| error.to_string())
    }
}

fn linear() -> wgpu::SamplerDescriptor<'static> {
    let filter = wgpu::FilterMode::Linear;
    wgpu::SamplerDescriptor { mag_filter: filter, min_filter: filter, ..Default::default() }
}

#[track_caller]
fn assert_fails<T: std::fmt::Debug>(result: Result<T, String>, fault: &str) {
    let error = result.unwrap_err();
    assert!(error.contains(fault), "{error}");
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn every_sampler_and_view_is_made_and_each_dispatch_has_its_push_constants() {
    for kind in [PushConstants::Uniform, PushConstants::Immediate] {
        let program = Program::new(SAMPLERS, kind, |_| ());
        let groups = program.sampler_groups(|_| ()).unwrap();
        let seen = program.run(&groups, &[program.push(0, 0.5), program.push(5, 0.0)], &[]).unwrap();
        let tenths: Vec<_> = seen[..10].iter().map(|value| (value * 10.0).round() / 10.0).collect();
        assert_eq!(tenths, [0.5, 7.0, 0.0, 1.0, 1.0, 0.5, 7.0, 2.0, 0.0, 1.0]);
        assert_eq!((program.binder.groups_of(1), program.binder.groups_of(2)), (vec![], vec![2]));
    }
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn a_sampler_with_fixed_state_ignores_that_of_the_host() {
    let program = Program::new(SAMPLERS, PushConstants::Uniform, |pipeline| {
        for bound in pipeline.groups[0].resources.iter_mut().filter(|bound| bound.source_names == ["smooth_sampler"]) {
            bound.sampler_descriptor = Some(spv2wgsl::SamplerState::default().descriptor());
        }
    });
    for groups in [program.sampler_groups(|_| ()), program.sampler_groups(|resources| drop(resources.remove(0)))] {
        assert_eq!(program.run(&groups.unwrap(), &[program.push(0, 0.0)], &[]).unwrap()[1], 9.0);
    }
    let unaware = Program::new(SAMPLERS, PushConstants::Uniform, |_| ()).sampler_groups(|_| ()).unwrap();
    assert_fails(program.run(&unaware, &[program.push(0, 0.0)], &[]), "it has another state");
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn mistakes_are_named() {
    let program = Program::new(SAMPLERS, PushConstants::Uniform, |_| ());
    let missing = program.sampler_groups(|resources| drop([resources.remove(7), resources.remove(1)]));
    assert_fails(missing, "cannot bind 0:1 (colours): no texture was given\ncannot bind 2:1: no buffer was given");
    assert_fails(program.sampler_groups(|resources| resources.push(resources[1].clone())), "several were given");
    let plain = || program.sampler_groups(|resources| resources[4] = Resource::at((0, 4)).sampler(linear()));
    assert_fails(plain(), "0:4 (depth_sampler): WebGPU cannot filter");
    assert_fails(plain(), "0:4.comparison (depth_sampler): it compares");

    let (groups, push) = (program.sampler_groups(|_| ()).unwrap(), program.push(0, 0.0));
    assert_fails(program.run(&groups, &[vec![]], &[]), "none were given");
    assert_fails(program.run(&groups[1..], &[program.push(0, 0.0)], &[]), "without the group that holds them");
    assert_fails(program.run(&groups, &[vec![0; 260]], &[]), "260 bytes");
    assert_fails(program.run(&groups, &vec![push.clone(); 3], &[]), "only 2 draws");
    program.binder.reset();
    assert_eq!(program.run(&groups, &vec![push; 2], &[]).unwrap()[1], 7.0);
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn members_arrive_where_the_shader_reads_them_through_a_dynamic_offset() {
    let program = Program::new(MEMBERS, PushConstants::Uniform, |pipeline| {
        pipeline.groups[0].entries[0].has_dynamic_offset = true
    });
    let block = program.binder.block("given").unwrap();
    let size = block.size.next_multiple_of(16) + 16;
    let mut bytes = vec![0; 256 + size as usize];
    let values: [(&str, &[f64]); 14] = [
        ("on", &[1.0]),
        ("i8", &[-128.0]),
        ("u8", &[255.0]),
        ("i16", &[-300.0]),
        ("u16", &[65535.0]),
        ("i32", &[-70000.0]),
        ("u32", &[4294901760.0]),
        ("i64", &[-3.0 * 4294967296.0]),
        ("f16", &[-1.5]),
        ("columns", &[1.0, 2.0, 3.0, 4.0, 5.0, 6.0]),
        ("rows", &[1.0, 2.0, 3.0, 4.0, 5.0, 6.0]),
        ("lights[1].colour", &[7.0, 8.0, 9.0]),
        ("lights[1].reach", &[10.0, 11.0]),
        ("rest", &[12.0, 13.0, 14.0, 15.0]),
    ];
    for (path, values) in values {
        write_member(&mut bytes[256..], &block.members, path, values).unwrap();
    }
    write_member(&mut bytes[256..], &block.members, "u64", &[u64::MAX - 1]).unwrap();
    let given = program.gpu.buffer(&bytes);
    let resources = [Resource::at((0, 0)).buffer_range(&given, 0, size), Resource::at((0, 1)).buffer(&program.seen)];
    let groups = program.binder.bind_groups(&resources).unwrap();
    assert_fails(program.run(&groups, &[vec![]], &[]), "0:0 (given): no dynamic offset was given");
    let seen = program.run(&groups, &[vec![]], &[((0, 0).into(), 256)]).unwrap();
    let scalars = [1.0, -128.0, 255.0, -300.0, 65535.0, -70000.0, 65535.0, -3.0, 65535.0, 254.0, -1.5];
    assert_eq!((&seen[..11], &seen[11..16]), (&scalars[..], &[4.0, 2.0, 8.0, 11.0, 15.0][..]));
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn an_address_leads_to_its_place_in_its_buffer_from_push_constants_and_from_another_buffer() {
    let program = Program::new(ADDRESSES, PushConstants::Uniform, |_| ());
    let node = |offset: usize, next: u64, value: f32| {
        program.gpu.buffer(&[&vec![0; offset][..], &next.to_le_bytes(), &value.to_le_bytes()].concat())
    };
    let (first, second) = (node(16, 0, 5.0), node(256 + 32, device_address(0, 16), 3.0));
    let resources = [
        Resource::at((0, 0)).buffer(&program.seen),
        Resource::at(ResourceKey::AddressBuffer(0)).buffer(&first),
        Resource::at(ResourceKey::AddressBuffer(1)).buffer_range(&second, 256, 0),
    ];
    let groups = program.binder.bind_groups(&resources).unwrap();
    let block = program.binder.block(ResourceKey::PushConstants).unwrap();
    let mut push = vec![0; block.size as usize];
    write_member(&mut push, &block.members, "head", &[device_address(1, 32)]).unwrap();
    assert_eq!(program.run(&groups, &[push], &[]).unwrap()[..2], [3.0, 5.0]);
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn an_image_goes_to_its_buffer_and_back_and_a_texel_buffer_has_the_size_of_its_view() {
    let program = Program::new(TEXELS, PushConstants::Uniform, |_| ());
    let Gpu { device, queue, .. } = &program.gpu;
    let usage = TextureUsages::COPY_SRC | TextureUsages::COPY_DST;
    let size = wgpu::Extent3d { width: 3, height: 2, depth_or_array_layers: 2 };
    let counts: Vec<u8> = (100..112_u32).flat_map(u32::to_le_bytes).collect();
    let descriptor = wgpu::TextureDescriptor { size, ..square(1, TextureFormat::R32Uint, usage) };
    let texture = device.create_texture_with_data(queue, &descriptor, Default::default(), &counts);
    let bytes = program.gpu.buffer(&[&[0; 256][..], &[1, 2, 3, 4, 50, 6, 7, 8]].concat());
    let groups = |counts: Resource<'_>| {
        let resources =
            [counts, Resource::at((0, 1)).buffer_range(&bytes, 256, 5), Resource::at((0, 2)).buffer(&program.seen)];
        program.binder.bind_groups(&resources).map_err(|error| error.to_string())
    };
    assert_fails(groups(Resource::at("counts").texture(&texture)), "no `ImageBuffer` was given");
    let floats =
        ImageBuffer::new(device, queue, &device.create_texture(&square(1, TextureFormat::R32Float, usage)), 0).unwrap();
    assert_fails(groups(Resource::at("counts").image(&floats)), "it is r32uint, and its texture is R32Float");

    // The second buffer can only get the first one's sum through the texture.
    for old_count in [111.0, 161.0] {
        let image = ImageBuffer::new(device, queue, &texture, 0).unwrap();
        let submit = |copy: fn(&ImageBuffer, &mut wgpu::CommandEncoder)| {
            let mut encoder = device.create_command_encoder(&Default::default());
            copy(&image, &mut encoder);
            queue.submit([encoder.finish()]);
        };
        submit(ImageBuffer::copy_from_texture);
        let seen = program.run(&groups(Resource::at("counts").image(&image)).unwrap(), &[Vec::new()], &[]).unwrap();
        assert_eq!(seen[..5], [3.0, 2.0, 2.0, 4.0, old_count]);
        submit(ImageBuffer::copy_to_texture);
    }
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn a_binding_array_takes_the_elements_that_suit_it() {
    let program = Program::new(TABLES, PushConstants::Uniform, |_| ());
    let colours = program.texture(TextureFormat::R8Unorm, [2, 1, 1], &[0, 255]);
    let depths =
        program.gpu.device.create_texture(&square(1, TextureFormat::Depth16Unorm, TextureUsages::TEXTURE_BINDING));
    let flat = square(1, TextureFormat::R8Unorm, TextureUsages::TEXTURE_BINDING);
    let volume =
        program.gpu.device.create_texture(&wgpu::TextureDescriptor { dimension: wgpu::TextureDimension::D3, ..flat });
    let integers = program.texture(TextureFormat::R8Uint, [1, 1, 1], &[1]);
    let linear = wgpu::SamplerDescriptor { mag_filter: wgpu::FilterMode::Linear, ..Default::default() };
    let greater = wgpu::SamplerDescriptor { compare: Some(wgpu::CompareFunction::Greater), ..Default::default() };
    let [first, last] = [5f32, 7.0].map(|value| program.gpu.buffer(&value.to_le_bytes()));
    let resources = [
        Resource::at((0, 0)).buffer(&program.seen),
        Resource::at((0, 1, 0)).texture(&volume),
        Resource::at((0, 1, 1)).texture(&integers),
        Resource::at((0, 1, 900)).texture(&colours),
        Resource::at("0:1[2].depth".parse::<ResourceKey>().unwrap()).texture(&depths),
        Resource::at((0, 2, 3)).sampler(linear),
        Resource::at((0, 4, 0)).sampler(Default::default()),
        Resource::at((0, 4, 1000)).sampler(greater),
        Resource::at(("values", 17)).buffer(&first),
        Resource::at((0, 3, 1000)).buffer(&last),
    ];
    let seen = program.run(&program.binder.bind_groups(&resources).unwrap(), &[Vec::new()], &[]).unwrap();
    assert!((seen[0] - 0.5).abs() < 0.01, "{seen:?}");
    assert_eq!(seen[1..4], [1.0, 5.0, 7.0]);
    assert_eq!(seen[4..6], [1.0, 2.0], "each element has its own size, whichever view holds it");

    let error = program.binder.bind_groups(&resources[..8]).unwrap_err().to_string();
    assert_eq!(error, "cannot bind 0:3 (values): in element 0, no buffer was given");
}
