//! Where a resource is bound in Vulkan.

use spv2wgsl::ResourceKey;
use std::fmt;

/// One element of a Vulkan descriptor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub set: u32,
    pub binding: u32,
    pub element: u32,
}

impl Place {
    pub fn in_set_0(binding: u32) -> Self {
        Self { set: 0, binding, element: 0 }
    }

    /// Where a test has the contents of a buffer that device addresses lead into, which Vulkan does not bind at all.
    pub fn of_address_buffer(number: u32) -> Self {
        Self::in_set_0(spv2wgsl_generate::FIRST_ADDRESS_BUFFER + number)
    }

    /// The descriptor that `key` is a part of, if it is one.
    pub fn of(key: ResourceKey) -> Option<Self> {
        match key {
            ResourceKey::Descriptor { set, binding, element, .. } => Some(Self { set, binding, element }),
            _ => None,
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}[{}]", self.set, self.binding, self.element)
    }
}
