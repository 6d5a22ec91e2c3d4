//! Binding numbers and shared layouts, as plain data: nothing here knows the IR.
//!
//! [`assign`] numbers resources. [`entries`] expands a host's layout into WebGPU's entries, [`adopt`] puts those into a
//! reflection, and [`derive`] goes the other way, from reflections to a layout.

mod adopt;
mod derive;
mod entries;
mod host;
mod names;
mod numbering;

pub use adopt::{Sharing, adopt, agree, unsuited};
pub use derive::derive;
pub use entries::{Entry, entries};
pub use host::{Facts, find_binding};
pub use names::{Subject, mentions};
pub use numbering::{Obstacle, Request, Scope, assign};

use spv2wgsl_types::{Error, ErrorKind};

fn invalid_layout(message: String) -> Error {
    Error::new(ErrorKind::InvalidOption, message)
}
