//! Runs `examples/shaders/tint.comp` on wgpu, and writes what it draws to a PNG file.
//!
//! The program knows the shader as a Vulkan host would: by set, binding and member name. Features,
//! limits, layouts, binding numbers, the image's format and the offsets come from the reflection.

mod gpu;
mod picture;

use anyhow::{Context, Result, bail};
use gpu::Gpu;
use spv2wgsl::wgpu::{Binding, Layout};
use spv2wgsl::{Options, ResourceKey, Role, Target};
use std::{env, fs, path::PathBuf};
use wgpu::util::DeviceExt;

fn main() -> Result<()> {
    let [shader, output] = &env::args_os().skip(1).map(PathBuf::from).collect::<Vec<_>>()[..] else {
        bail!("usage: example-wgpu tint.comp.spv OUTPUT.png");
    };
    picture::save(output, &run(&fs::read(shader)?)?)?;
    picture::check(output)?;
    println!("wrote {}, and every pixel is as expected", output.display());
    Ok(())
}

fn run(spirv: &[u8]) -> Result<Vec<u8>> {
    let mut options = Options::default();
    options.target = Target::Wgpu;
    let shader = spv2wgsl::translate(spirv, &options)?;
    let layout = Layout::new([&shader.reflection])?;
    let gpu = Gpu::open(layout.features(), layout.limits().clone())?;
    let device = &gpu.device;

    let mut result = None;
    let (mut group_layouts, mut groups) = (Vec::new(), Vec::new());
    for group in 0..layout.group_count() {
        let resources = layout.bindings(group).map(|binding| create(&gpu, binding)).collect::<Result<Vec<_>>>()?;
        let mut entries = Vec::new();
        for (binding, resource) in layout.bindings(group).zip(&resources) {
            let resource = match resource {
                Resource::Buffer(buffer) => buffer.as_entire_binding(),
                Resource::Sampler(sampler) => wgpu::BindingResource::Sampler(sampler),
                Resource::Texture(view) => wgpu::BindingResource::TextureView(view),
                Resource::Result(view) => {
                    result = Some(view.texture().clone());
                    wgpu::BindingResource::TextureView(view)
                }
            };
            entries.push(wgpu::BindGroupEntry { binding: binding.entry.binding, resource });
        }
        let descriptor = wgpu::BindGroupLayoutDescriptor { label: None, entries: &layout.entries(group) };
        let group_layout = device.create_bind_group_layout(&descriptor);
        let descriptor = wgpu::BindGroupDescriptor { label: None, layout: &group_layout, entries: &entries };
        groups.push(device.create_bind_group(&descriptor));
        group_layouts.push(group_layout);
    }

    let entry_point = shader.reflection.entry_points.first().context("the module has no entry point")?;
    let [width, height, _] = entry_point.workgroup_size.context("it is not a compute shader")?;
    let source = wgpu::ShaderSource::Wgsl(shader.wgsl.as_str().into());
    let pipeline = device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
        label: None,
        layout: Some(&device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label: None,
            bind_group_layouts: &group_layouts.iter().map(Some).collect::<Vec<_>>(),
            immediate_size: layout.immediate_size(),
        })),
        module: &device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source }),
        entry_point: Some(&entry_point.name),
        compilation_options: Default::default(),
        cache: None,
    });

    let mut encoder = device.create_command_encoder(&Default::default());
    let mut pass = encoder.begin_compute_pass(&Default::default());
    pass.set_pipeline(&pipeline);
    (0..).zip(&groups).for_each(|(index, group)| pass.set_bind_group(index, group, &[]));
    pass.dispatch_workgroups(picture::SIZE.div_ceil(width), picture::SIZE.div_ceil(height), 1);
    drop(pass);
    gpu.submit_and_read(encoder, &result.context("the shader writes no image")?)
}

enum Resource {
    Buffer(wgpu::Buffer),
    Sampler(wgpu::Sampler),
    Texture(wgpu::TextureView),
    Result(wgpu::TextureView),
}

/// What Vulkan would have at the place that `binding` comes from.
fn create(gpu: &Gpu, binding: &Binding) -> Result<Resource> {
    use wgpu::{BindingType, TextureUsages};
    Ok(match (binding.origin, binding.entry.ty) {
        (ResourceKey::Descriptor { set: 0, binding: 0, role: Role::Sampler, .. }, _) => {
            let (address_mode_u, address_mode_v) = (wgpu::AddressMode::Repeat, wgpu::AddressMode::Repeat);
            let descriptor = wgpu::SamplerDescriptor { address_mode_u, address_mode_v, ..Default::default() };
            Resource::Sampler(gpu.device.create_sampler(&descriptor))
        }
        (ResourceKey::Descriptor { set: 0, binding: 0, .. }, _) => {
            let descriptor = gpu::square(2, wgpu::TextureFormat::Rgba8Unorm, TextureUsages::TEXTURE_BINDING);
            let texels = picture::TILE.as_flattened().as_flattened();
            let texture = gpu.device.create_texture_with_data(&gpu.queue, &descriptor, Default::default(), texels);
            Resource::Texture(texture.create_view(&Default::default()))
        }
        (ResourceKey::Descriptor { set: 0, binding: 1, .. }, BindingType::StorageTexture { format, .. }) => {
            let descriptor =
                gpu::square(picture::SIZE, format, TextureUsages::STORAGE_BINDING | TextureUsages::COPY_SRC);
            Resource::Result(gpu.device.create_texture(&descriptor).create_view(&Default::default()))
        }
        (ResourceKey::PushConstants, BindingType::Buffer { min_binding_size: Some(size), .. }) => {
            let mut contents = vec![0; size.get() as usize];
            for member in &binding.members {
                let values: &[f32] = match member.name.as_deref() {
                    Some("tint") => &picture::TINT,
                    Some("zoom") => &[picture::ZOOM as f32],
                    name => bail!("there is no value for the push constant {name:?}"),
                };
                let bytes: Vec<u8> = values.iter().flat_map(|value| value.to_le_bytes()).collect();
                contents[member.offset as usize..][..bytes.len()].copy_from_slice(&bytes);
            }
            let usage = wgpu::BufferUsages::UNIFORM;
            let descriptor = wgpu::util::BufferInitDescriptor { label: None, contents: &contents, usage };
            Resource::Buffer(gpu.device.create_buffer_init(&descriptor))
        }
        (origin, _) => bail!("there is nothing to bind for {origin}"),
    })
}
