//! Passes that only make the output shorter.

pub(crate) mod arguments;
pub(crate) mod dead_code;
pub(crate) mod locals;
pub(crate) mod simplify;
