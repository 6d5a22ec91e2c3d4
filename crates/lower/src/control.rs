//! Passes that leave only WGSL's statements, uniformity and scopes.

pub(crate) mod discards;
pub(crate) mod exits;
pub(crate) mod phis;
pub(crate) mod predication;
pub(crate) mod scopes;
