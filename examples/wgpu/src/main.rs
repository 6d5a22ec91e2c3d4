//! Runs `examples/shaders/tint.comp` on wgpu, and writes what it draws to a PNG file.
//!
//! The program knows the shader as a Vulkan host would: by set, binding and member name. Features,
//! limits, layouts, binding numbers and offsets come from the reflection.

mod picture;

use anyhow::{Context, Result, bail};
use example_wgpu::{Gpu, png_file, square};
use picture::SIZE;
use spv2wgsl::wgpu::{Binder, Resource, device_descriptor};
use spv2wgsl::{Options, ResourceKey, Target, write_member};
use std::{env, fs, path::PathBuf};
use wgpu::{AddressMode::Repeat, TextureFormat::Rgba8Unorm, TextureUsages, util::DeviceExt};

fn main() -> Result<()> {
    let [shader, output] = &env::args_os().skip(1).map(PathBuf::from).collect::<Vec<_>>()[..] else {
        bail!("usage: example-wgpu tint.comp.spv OUTPUT.png");
    };
    png_file::save(output, SIZE, &run(&fs::read(shader)?)?)?;
    png_file::check(output, SIZE, picture::expected)
}

fn run(spirv: &[u8]) -> Result<Vec<u8>> {
    let mut options = Options::default();
    options.target = Target::Wgpu;
    let shader = spv2wgsl::translate(spirv, &options)?;
    let pipeline = spv2wgsl::describe_pipeline([&shader.reflection])?;
    let gpu = Gpu::open(&device_descriptor([&pipeline])?)?;
    let Gpu { device, queue } = &gpu;
    let binder = Binder::new(device, queue, &pipeline)?;

    let tile = square(2, Rgba8Unorm, TextureUsages::TEXTURE_BINDING);
    let tile =
        device.create_texture_with_data(queue, &tile, Default::default(), picture::TILE.as_flattened().as_flattened());
    let repeat = wgpu::SamplerDescriptor { address_mode_u: Repeat, address_mode_v: Repeat, ..Default::default() };
    let result =
        device.create_texture(&square(SIZE, Rgba8Unorm, TextureUsages::STORAGE_BINDING | TextureUsages::COPY_SRC));
    let groups = binder
        .bind_groups(&[Resource::at((0, 0)).texture(&tile).sampler(repeat), Resource::at((0, 1)).texture(&result)])?;

    let block = binder.block(ResourceKey::PushConstants)?;
    let mut settings = vec![0; block.size as usize];
    write_member(&mut settings, &block.members, "tint", &picture::TINT)?;
    write_member(&mut settings, &block.members, "zoom", &[picture::ZOOM])?;

    let [width, height, _] = shader.reflection.entry_points[0].workgroup_size.context("it is not a compute shader")?;
    let mut encoder = device.create_command_encoder(&Default::default());
    let mut pass = encoder.begin_compute_pass(&Default::default());
    pass.set_pipeline(&gpu.compute_pipeline(&shader, binder.layout())?);
    binder.set(&mut pass, &groups, &settings, &[])?;
    pass.dispatch_workgroups(SIZE.div_ceil(width), SIZE.div_ceil(height), 1);
    drop(pass);
    gpu.submit_and_read_pixels(encoder, &result)
}
