//! Exchanges the device addresses in a job for those that the driver gives its buffers, and back.

use super::resources::Buffer;
use crate::job::Bytes;
use spv2wgsl::device_address;

/// For each address buffer, its size, and its start in the job and on the device.
pub struct Addresses(Vec<(u64, [u64; 2])>);

impl Addresses {
    pub fn new(buffers: impl Iterator<Item = Buffer>) -> Self {
        Self((0..).zip(buffers).map(|(number, it)| (it.size as u64, [device_address(number, 0), it.address])).collect())
    }

    pub fn to_device(&self, bytes: Bytes) -> Bytes {
        self.exchange(bytes, 0, 1)
    }

    pub fn to_job(&self, bytes: Bytes) -> Bytes {
        self.exchange(bytes, 1, 0)
    }

    /// Any 64 bits that lie in a buffer's range are taken for an address: no seeded number comes near one.
    fn exchange(&self, mut bytes: Bytes, from: usize, to: usize) -> Bytes {
        for chunk in bytes.0.as_chunks_mut().0 {
            let bits = u64::from_le_bytes(*chunk);
            let within = |&&(size, starts): &&(u64, [u64; 2])| (starts[from]..starts[from] + size).contains(&bits);
            if let Some((_, starts)) = self.0.iter().find(within) {
                *chunk = (bits - starts[from] + starts[to]).to_le_bytes();
            }
        }
        bytes
    }
}
