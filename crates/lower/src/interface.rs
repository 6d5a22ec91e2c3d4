//! What the host sees: a binding for each resource, and parameters and results for each entry point.

pub(crate) mod aliases;
pub(crate) mod bindings;
pub(crate) mod buffer_arrays;
pub(crate) mod descriptors;
pub(crate) mod handles;
pub(crate) mod payloads;
pub(crate) mod stage_io;
pub(crate) mod stages;
pub(crate) mod subgroup_size;
