//! Passes for the memory that invocations share: its layout in bytes, and the order in which writes to it are seen.

pub(crate) mod barriers;
pub(crate) mod coherence;
pub(crate) mod memory;
