//! Runs a job on Vulkan.
//!
//! Safety: every handle belongs to the one [`Device`], and a [`Scope`] destroys it only once the
//! device is idle. Whether a shader suits its pipeline is not checked, which is why this runs in a
//! process of its own.

mod addresses;
mod descriptors;
mod device;
mod draw;
mod pass;
mod resources;
mod sampler;
mod structures;
mod support;

pub use device::Device;

use crate::job::{Descriptor, Job, Reply, Timed};
use anyhow::Result;
use ash::vk;
use cpu_time::ProcessTime;
use resources::Created;

/// As many as in `webgpu/timer.mjs`, so that a kernel which changes its input ends with the same bytes.
const TIMED_RUNS: u32 = 6;

type Destructor = Box<dyn FnOnce(&ash::Device)>;

/// The objects and commands of one job.
struct Scope<'a> {
    device: &'a Device,
    commands: vk::CommandBuffer,
    destructors: Vec<Destructor>,
}

impl Device {
    pub fn run(&self, job: &Job<Descriptor>) -> Reply {
        self.repeat(job, 1).reply
    }

    pub fn time(&self, job: &Job<Descriptor>) -> Timed {
        self.repeat(job, TIMED_RUNS)
    }

    fn repeat(&self, job: &Job<Descriptor>, runs: u32) -> Timed {
        let mut seconds = Vec::new();
        let reply = match self.lacks(job) {
            Some(what) => Reply::Lacks(what),
            None => super::reply(Scope::begin(self).and_then(|mut scope| scope.run(job, runs, &mut seconds))),
        };
        Timed { reply, seconds }
    }
}

impl<'a> Scope<'a> {
    fn begin(device: &'a Device) -> Result<Self> {
        let mut scope = Self { device, commands: vk::CommandBuffer::null(), destructors: Vec::new() };
        let info = vk::CommandPoolCreateInfo::default().queue_family_index(device.queue_family);
        unsafe {
            let pool = scope.own(device.raw.create_command_pool(&info, None)?, ash::Device::destroy_command_pool);
            let info = vk::CommandBufferAllocateInfo::default().command_pool(pool).command_buffer_count(1);
            scope.commands = device.raw.allocate_command_buffers(&info)?[0];
            device.raw.begin_command_buffer(scope.commands, &vk::CommandBufferBeginInfo::default())?;
        }
        Ok(scope)
    }

    fn run(&mut self, job: &Job<Descriptor>, runs: u32, seconds: &mut Vec<f64>) -> Result<Reply> {
        let sparse = support::capabilities(job).contains(&spirv::Capability::SparseResidency);
        let created = Created::new(self, &job.resources, sparse)?;
        let mut start = ProcessTime::now();
        for pass in &job.passes {
            self.barrier();
            self.record(pass, &created)?;
        }
        self.barrier();
        let results = job.read_back.iter().map(|&resource| created.read_back(self, resource));
        let results = results.collect::<Result<Vec<_>>>()?;
        self.barrier();

        let Device { raw, queue, .. } = self.device;
        unsafe {
            raw.end_command_buffer(self.commands)?;
            for _ in 0..runs {
                raw.queue_submit(
                    *queue,
                    &[vk::SubmitInfo::default().command_buffers(&[self.commands])],
                    vk::Fence::null(),
                )?;
                raw.queue_wait_idle(*queue)?;
                seconds.push(start.elapsed().as_secs_f64());
                start = ProcessTime::now();
            }
            Ok(Reply::Done(results.iter().map(|buffer| created.addresses.to_job(buffer.contents())).collect()))
        }
    }

    /// Orders everything before it with everything after it, the host included.
    fn barrier(&self) {
        let barrier = vk::MemoryBarrier::default()
            .src_access_mask(vk::AccessFlags::MEMORY_WRITE)
            .dst_access_mask(vk::AccessFlags::MEMORY_READ | vk::AccessFlags::MEMORY_WRITE | vk::AccessFlags::HOST_READ);
        let (all, flags) = (vk::PipelineStageFlags::ALL_COMMANDS, vk::DependencyFlags::empty());
        let and_host = all | vk::PipelineStageFlags::HOST;
        unsafe { self.device.raw.cmd_pipeline_barrier(self.commands, all, and_host, flags, &[barrier], &[], &[]) };
    }

    /// Destroys `handle` when the job is over.
    fn own<H: Copy + 'static>(
        &mut self,
        handle: H,
        destroy: unsafe fn(&ash::Device, H, Option<&vk::AllocationCallbacks>),
    ) -> H {
        self.destructors.push(Box::new(move |device| unsafe { destroy(device, handle, None) }));
        handle
    }
}

impl Drop for Scope<'_> {
    fn drop(&mut self) {
        self.destructors.drain(..).rev().for_each(|destroy| destroy(&self.device.raw));
    }
}
