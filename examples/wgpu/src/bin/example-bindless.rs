//! Draws `examples/wgpu/shaders/mosaic.*` with a bindless table of 4,096 textures, and writes the picture to a PNG file.
//!
//! The program knows the table as a Vulkan host would: by set, binding and element, with most elements empty. The
//! features, the limits, the group that the table moves to and the empty elements are left to the reflection.

use anyhow::{Result, bail};
use example_wgpu::{Gpu, png_file, square};
use spv2wgsl::wgpu::{Binder, Resource, device_descriptor};
use spv2wgsl::{Options, ResourceKey, Target, Translation, write_member};
use std::{env, fs, path::PathBuf};
use wgpu::{AddressMode::Repeat, TextureFormat::Rgba8Unorm, TextureUsages, util::DeviceExt};

const TABLE_LENGTH: u32 = 4096;
/// The picture has this many cells on each side, and each cell a texture of its own.
const COLUMNS: u32 = 8;
const CELL_SIZE: u32 = 32;
const TEXTURE_SIZE: u32 = 8;
const SIZE: u32 = COLUMNS * CELL_SIZE;

fn main() -> Result<()> {
    let [vertex, fragment, output] = &env::args_os().skip(1).map(PathBuf::from).collect::<Vec<_>>()[..] else {
        bail!("usage: example-bindless mosaic.vert.spv mosaic.frag.spv OUTPUT.png");
    };
    png_file::save(output, SIZE, &draw(&fs::read(vertex)?, &fs::read(fragment)?)?)?;
    let in_texture = |coordinate| coordinate % CELL_SIZE * TEXTURE_SIZE / CELL_SIZE;
    png_file::check(output, SIZE, |x, y| texel(y / CELL_SIZE * COLUMNS + x / CELL_SIZE, in_texture(x), in_texture(y)))
}

/// Where in the table a cell's texture is. They are spread over all of it, up to its last element.
fn element_of(cell: u32) -> u32 {
    TABLE_LENGTH - 1 - cell * 1237 % TABLE_LENGTH
}

/// A cell's texture has a colour of its own, and the bits of its number as a pattern.
fn texel(cell: u32, x: u32, y: u32) -> [u8; 4] {
    let [ring, along] = [x, y].map(|at| at.min(TEXTURE_SIZE - 1 - at));
    let is_lit = ring.min(along) > 0 && (cell * 8 + 7) >> (3 * (ring - 1) + along - 1) & 1 == 1;
    let colour = [80 + 25 * (cell % COLUMNS), 80 + 25 * (cell / COLUMNS), 255 - 2 * cell];
    let [red, green, blue] = colour.map(|channel| (if is_lit { channel } else { channel / 4 }) as u8);
    [red, green, blue, 255]
}

fn draw(vertex: &[u8], fragment: &[u8]) -> Result<Vec<u8>> {
    let mut options = Options::default();
    options.target = Target::Wgpu;
    options.resources.entry("textures".parse()?).or_default().count = Some(TABLE_LENGTH);
    let (vertex, fragment) = spv2wgsl::translate_pair(vertex, fragment, &options)?;
    let pipeline = spv2wgsl::describe_pipeline([&vertex.reflection, &fragment.reflection])?;
    let gpu = Gpu::open(&device_descriptor([&pipeline])?)?;
    let Gpu { device, queue } = &gpu;
    let binder = Binder::new(device, queue, &pipeline)?;

    let cells = 0..COLUMNS * COLUMNS;
    let textures: Vec<_> = cells.clone().map(|cell| texture(&gpu, cell)).collect();
    let materials = gpu.buffer(&cells.clone().flat_map(|cell| element_of(cell).to_le_bytes()).collect::<Vec<_>>());
    let tiling = wgpu::SamplerDescriptor { address_mode_u: Repeat, address_mode_v: Repeat, ..Default::default() };
    let mut resources = vec![Resource::at((0, 1)).sampler(tiling), Resource::at((0, 2)).buffer(&materials)];
    resources
        .extend(cells.zip(&textures).map(|(cell, texture)| Resource::at((0, 0, element_of(cell))).texture(texture)));
    let groups = binder.bind_groups(&resources)?;

    let block = binder.block(ResourceKey::PushConstants)?;
    let mut grid = vec![0; block.size as usize];
    write_member(&mut grid, &block.members, "columns", &[COLUMNS])?;
    write_member(&mut grid, &block.members, "cell_size", &[CELL_SIZE as f32])?;

    let target =
        device.create_texture(&square(SIZE, Rgba8Unorm, TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC));
    let view = target.create_view(&Default::default());
    let attachment = wgpu::RenderPassColorAttachment {
        view: &view,
        depth_slice: None,
        resolve_target: None,
        ops: Default::default(),
    };
    let mut encoder = device.create_command_encoder(&Default::default());
    let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(attachment)],
        ..Default::default()
    });
    pass.set_pipeline(&render_pipeline(&gpu, &vertex, &fragment, binder.layout()));
    binder.set(&mut pass, &groups, &grid, &[])?;
    pass.draw(0..3, 0..1);
    drop(pass);
    gpu.submit_and_read_pixels(encoder, &target)
}

fn texture(gpu: &Gpu, cell: u32) -> wgpu::Texture {
    let texels = (0..TEXTURE_SIZE * TEXTURE_SIZE).flat_map(|at| texel(cell, at % TEXTURE_SIZE, at / TEXTURE_SIZE));
    let descriptor = square(TEXTURE_SIZE, Rgba8Unorm, TextureUsages::TEXTURE_BINDING);
    gpu.device.create_texture_with_data(&gpu.queue, &descriptor, Default::default(), &texels.collect::<Vec<_>>())
}

fn render_pipeline(
    gpu: &Gpu,
    vertex: &Translation,
    fragment: &Translation,
    layout: &wgpu::PipelineLayout,
) -> wgpu::RenderPipeline {
    gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: None,
        layout: Some(layout),
        vertex: wgpu::VertexState {
            module: &gpu.module(vertex),
            entry_point: None,
            compilation_options: Default::default(),
            buffers: &[],
        },
        fragment: Some(wgpu::FragmentState {
            module: &gpu.module(fragment),
            entry_point: None,
            compilation_options: Default::default(),
            targets: &[Some(Rgba8Unorm.into())],
        }),
        primitive: Default::default(),
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    })
}
