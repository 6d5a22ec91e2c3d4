//! Passes after which nothing is computed at module scope but sizes, and every pointer and handle leads to one
//! variable.

pub(crate) mod addresses;
pub(crate) mod handle_choices;
pub(crate) mod initializers;
pub(crate) mod overrides;
pub(crate) mod pointer_casts;
pub(crate) mod specialize;
pub(crate) mod tables;
pub(crate) mod variable_pointers;
pub(crate) mod workgroup_blocks;
