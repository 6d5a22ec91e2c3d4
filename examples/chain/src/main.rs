//! Runs a chain of compute kernels in place in one buffer, as a tensor library does, and writes that buffer as it was
//! before and after.
//!
//! Vulkan lets one dispatch read and write a buffer through several bindings. WebGPU needs them all to be writable, and
//! those that overlap to be one binding. Two options see to that.

mod chain;

use anyhow::{Context, Result};
use chain::{Chain, RESULT, Step};
use example_wgpu::Gpu;
use spv2wgsl::wgpu::{Binder, Resource, device_descriptor};
use spv2wgsl::{
    Alias, Options, ResourceKey, Role, StorageAccess, Target, Translation, describe_pipeline, write_member,
};
use std::{env, fs, path::PathBuf};

fn main() -> Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).context("usage: example-chain OUTPUT_FOLDER")?);
    let chain = Chain::load()?;
    let before = chain.input();
    let after = run(&chain.steps, &before)?;
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("before.bin"), before)?;
    fs::write(folder.join("after.bin"), after)?;
    println!("ran {} kernels, and wrote before.bin and after.bin in {}", chain.steps.len(), folder.display());
    Ok(())
}

fn translate(step: &Step) -> Result<Translation> {
    let key = |binding| ResourceKey::Descriptor { set: 0, binding, element: 0, role: Role::Resource };
    let mut options = Options::default();
    (options.target, options.storage_access) = (Target::Wgpu, StorageAccess::ReadWrite);
    for (binding, range) in step.sources() {
        if let Some(offset) = range.within(step.result) {
            let mut alias = Alias::new(key(RESULT));
            (alias.offset, alias.size) = (offset, Some(range.size));
            options.alias.insert(key(binding), alias);
        }
    }
    Ok(spv2wgsl::translate(&step.spirv()?, &options)?)
}

fn run(steps: &[Step], input: &[u8]) -> Result<Vec<u8>> {
    let shaders = steps.iter().map(translate).collect::<Result<Vec<_>>>()?;
    let pipelines =
        shaders.iter().map(|shader| describe_pipeline([&shader.reflection])).collect::<Result<Vec<_>, _>>()?;
    let gpu = Gpu::open(&device_descriptor(&pipelines)?)?;
    let buffer = gpu.buffer(input);

    let mut encoder = gpu.device.create_command_encoder(&Default::default());
    let mut pass = encoder.begin_compute_pass(&Default::default());
    for ((step, shader), pipeline) in steps.iter().zip(&shaders).zip(&pipelines) {
        let binder = Binder::with_capacity(&gpu.device, &gpu.queue, pipeline, 1)?;
        // Every range is given as in Vulkan. The binder passes over those that became aliases.
        let resources: Vec<_> = (step.sources().chain([(RESULT, step.result)]))
            .map(|(binding, range)| {
                Resource::at((0, binding)).buffer_range(&buffer, range.offset.into(), range.size.into())
            })
            .collect();
        let block = binder.block(ResourceKey::PushConstants)?;
        let mut parameters = vec![0; block.size as usize];
        write_member(&mut parameters, &block.members, "count", &[step.count])?;
        write_member(&mut parameters, &block.members, "factor", &[step.factor])?;

        let [width, ..] = shader.reflection.entry_points[0].workgroup_size.context("it is not a compute shader")?;
        pass.set_pipeline(&gpu.compute_pipeline(shader, binder.layout())?);
        binder.set(&mut pass, &binder.bind_groups(&resources)?, &parameters, &[])?;
        pass.dispatch_workgroups(step.count.div_ceil(width), 1, 1);
    }
    drop(pass);
    gpu.submit_and_read(encoder, &buffer)
}
