//! The numbers that stand for Vulkan's buffer device addresses.

/// The most buffers that device addresses can lead into.
pub const MAX_ADDRESS_BUFFERS: u32 = 32;

/// The buffers start `1 << ADDRESS_BUFFER_BITS` bytes apart. That is far more than one can hold, so an address that
/// strays outside its buffer, and is brought back by an index, still tells which one that is.
#[doc(hidden)]
pub const ADDRESS_BUFFER_BITS: u32 = 40;

/// What stands for `vkGetBufferDeviceAddress`: the address of the byte that is `offset` bytes into the range bound as
/// [`ResourceKey::AddressBuffer`](crate::ResourceKey::AddressBuffer) number `buffer`.
///
/// It is never 0 and has at most 48 bits, and adding to it moves it by that many bytes.
///
/// ```
/// # use spv2wgsl_types::device_address;
/// assert_eq!(device_address(0, 16), 0x100_0000_0010);
/// assert_eq!(device_address(2, 0) + 16, device_address(2, 16));
/// ```
pub const fn device_address(buffer: u32, offset: u32) -> u64 {
    (buffer as u64 + 1) << ADDRESS_BUFFER_BITS | offset as u64
}
