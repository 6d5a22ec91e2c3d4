//! Runs a job on wgpu.

mod layout;
mod pass;
mod resources;

use crate::job::{GroupEntry, Job, Reply};
use anyhow::{Result, bail};
use pollster::block_on;
use resources::Created;
use spv2wgsl::Feature;
use wgpu::Features;

/// What wgpu has in place of the tiers of texture formats.
const FORMAT_TIERS: Features =
    Features::TEXTURE_FORMAT_16BIT_NORM.union(Features::TEXTURE_ADAPTER_SPECIFIC_FORMAT_FEATURES);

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
        let wanted = Features::all_webgpu_mask() | Features::SUBGROUP | FORMAT_TIERS;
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
        let needed = match feature {
            Feature::TextureFormatsTier1 | Feature::TextureFormatsTier2 => Some(FORMAT_TIERS),
            _ => feature.as_str().parse().ok(),
        };
        needed.is_some_and(|needed| self.raw.features().contains(needed))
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
