//! Runs a job on wgpu.

mod pass;
mod resources;
mod structures;

use crate::job::{GroupEntry, Job, Reply};
use anyhow::{Result, bail};
use pollster::block_on;
use resources::Created;
use spv2wgsl::Feature;
use spv2wgsl::wgpu::{Layout, features_for};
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
        let named = Feature::ALL.iter().filter_map(|&feature| features_for(feature).ok());
        // Without ray tracing pipelines, every instance has a record offset of zero.
        let wanted =
            named.fold(Features::all_webgpu_mask(), Features::union) | Features::EXPERIMENTAL_RAY_TRACING_PIPELINES;
        // A fault in one of them costs this worker, and no more.
        #[allow(unsafe_code)]
        let experimental_features = unsafe { wgpu::ExperimentalFeatures::enabled() };
        let (raw, queue) = block_on(adapter.request_device(&wgpu::DeviceDescriptor {
            required_features: adapter.features() & wanted,
            required_limits: adapter.limits(),
            experimental_features,
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        }))?;
        Ok(Self { raw, queue })
    }

    pub fn run(&self, job: &Job<GroupEntry>) -> Reply {
        super::reply(
            self.lacks(job).and_then(|lacks| lacks.map_or_else(|| self.execute(job), |what| Ok(Reply::Lacks(what)))),
        )
    }

    /// The first feature or limit that the library says the job needs, and the device does not have.
    fn lacks(&self, job: &Job<GroupEntry>) -> Result<Option<String>> {
        let mut features = job.reflections.iter().flat_map(|reflection| &reflection.features);
        let has = |feature| features_for(feature).is_ok_and(|needed| self.raw.features().contains(needed));
        if let Some(feature) = features.find(|&&feature| !has(feature)) {
            return Ok(Some(feature.to_string()));
        }
        // The adapter may be below one of wgpu's defaults that the job never comes near.
        let (offered, mut limit) = (self.raw.limits().or_better_values_from(&wgpu::Limits::defaults()), None);
        let layout = Layout::new(&job.reflections)?;
        layout.limits().check_limits_with_fail_fn(&offered, true, |name, _, _| limit = Some(name.to_owned()));
        Ok(limit)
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
