//! Passes that make control flow fit WGSL's statements, its uniformity rules and its scopes.

pub(crate) mod discards;
pub(crate) mod exits;
pub(crate) mod phis;
pub(crate) mod predication;
pub(crate) mod scopes;
