//! Runs a job on wgpu.

mod pass;
mod resources;

use crate::job::{GroupEntry, Job, Reply};
use anyhow::{Result, bail};
use pollster::block_on;
use resources::Created;
use spv2wgsl::Feature;
use spv2wgsl::wgpu::features_for;
use wgpu::Features;

pub struct Device {
    raw: wgpu::Device,
    queue: wgpu::Queue,
}

impl Device {
    pub fn open() -> Result<Self> {
        let descriptor = wgpu::InstanceDescriptor {
            backends: wgpu::Backends::VULKAN,
            flags: wgpu::InstanceFlags::empty(),
            ..wgpu::InstanceDescriptor::new_without_display_handle()
        };
        let adapter = block_on(wgpu::Instance::new(descriptor).request_adapter(&Default::default()))?;
        let wanted = Features::all_webgpu_mask() | Features::SUBGROUP | features_for(Feature::TextureFormatsTier2)?;
        let (raw, queue) = block_on(adapter.request_device(&wgpu::DeviceDescriptor {
            required_features: adapter.features() & wanted,
            required_limits: adapter.limits(),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        }))?;
        Ok(Self { raw, queue })
    }

    pub fn run(&self, job: &Job<GroupEntry>) -> Reply {
        match job.features.iter().find(|&&feature| !self.has(feature)) {
            Some(feature) => Reply::Lacks(feature.to_string()),
            None => super::reply(self.execute(job)),
        }
    }

    fn has(&self, feature: Feature) -> bool {
        features_for(feature).is_ok_and(|needed| self.raw.features().contains(needed))
    }

    fn execute(&self, job: &Job<GroupEntry>) -> Result<Reply> {
        let scopes = [wgpu::ErrorFilter::Internal, wgpu::ErrorFilter::Validation];
        let [internal, validation] = scopes.map(|filter| self.raw.push_error_scope(filter));
        let created = Created::new(self, &job.resources);
        let mut encoder = self.raw.create_command_encoder(&Default::default());
        job.passes.iter().try_for_each(|pass| self.record(&mut encoder, pass, &created))?;
        let copies: Vec<_> = job.read_back.iter().map(|&resource| created.copy(self, &mut encoder, resource)).collect();
        self.queue.submit([encoder.finish()]);
        if let Some(error) = block_on(validation.pop()).or(block_on(internal.pop())) {
            bail!("{error}");
        }

        copies.iter().for_each(|copy| copy.buffer.map_async(wgpu::MapMode::Read, .., drop));
        self.raw.poll(wgpu::PollType::wait_indefinitely())?;
        Ok(Reply::Done(copies.iter().map(|copy| copy.contents()).collect::<Result<_>>()?))
    }
}
