//! Memory that invocations share: how its bytes lie, and in what order they are seen.

pub(crate) mod barriers;
pub(crate) mod coherence;
pub(crate) mod memory;
