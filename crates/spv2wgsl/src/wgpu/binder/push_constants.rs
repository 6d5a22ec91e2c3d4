//! A uniform buffer with a slot for the push constants of each draw.

use crate::{Error, ErrorKind};
use std::num::NonZero;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// What Vulkan 1.4 promises. Other pipelines may share the group, and push more than this one.
const LEAST_SLOT: u64 = 256;

#[derive(Debug)]
pub(super) struct Slots {
    queue: wgpu::Queue,
    buffer: wgpu::Buffer,
    stride: u32,
    count: u32,
    used: AtomicU32,
}

impl Slots {
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue, size: u64, count: u32) -> Result<Self, Error> {
        let (limits, count) = (device.limits(), count.max(1));
        let stride = size.max(LEAST_SLOT).checked_next_multiple_of(limits.min_uniform_buffer_offset_alignment.into());
        let stride = stride.and_then(|stride| u32::try_from(stride).ok());
        let total = stride.and_then(|stride| stride.checked_mul(count)).map(u64::from);
        let (Some(stride), Some(total)) = (stride, total.filter(|&total| total <= limits.max_buffer_size)) else {
            return Err(limit(format!("a buffer cannot hold {size} bytes of push constants for {count} draws")));
        };
        let usage = wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST;
        let descriptor =
            wgpu::BufferDescriptor { label: Some("push constants"), size: total, usage, mapped_at_creation: false };
        Ok(Self { queue: queue.clone(), buffer: device.create_buffer(&descriptor), stride, count, used: 0.into() })
    }

    pub fn binding(&self) -> wgpu::BufferBinding<'_> {
        wgpu::BufferBinding { buffer: &self.buffer, offset: 0, size: NonZero::new(self.stride.into()) }
    }

    /// Fills the next slot, and returns its offset.
    pub fn push(&self, bytes: &[u8]) -> Result<u32, Error> {
        if bytes.len() > self.stride as usize {
            return Err(limit(format!("{} bytes of push constants do not fit in {}", bytes.len(), self.stride)));
        }
        let slot = self.used.fetch_update(Relaxed, Relaxed, |used| (used < self.count).then(|| used + 1));
        let offset = self.stride
            * slot.map_err(|count| {
                limit(format!("there is room for the push constants of only {count} draws"))
                    .with_help("reset the binder after each submission, or give it a higher capacity")
            })?;
        let mut padded = bytes.to_vec();
        padded.resize(self.stride as usize, 0);
        self.queue.write_buffer(&self.buffer, offset.into(), &padded);
        Ok(offset)
    }

    /// The queue orders later writes after what has been submitted, so the slots are free at once.
    pub fn reset(&self) {
        self.used.store(0, Relaxed);
    }
}

fn limit(message: String) -> Error {
    Error::new(ErrorKind::Limit, message)
}
