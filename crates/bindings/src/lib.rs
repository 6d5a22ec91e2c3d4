//! Binding numbers and shared layouts, as plain data: nothing here knows the IR.
//!
//! [`assign`] numbers resources. [`entries`] expands a host's layout into WebGPU's entries, [`adopt`] puts those into a
//! reflection, and [`derive`] goes the other way, from reflections to a layout.

mod adopt;
mod arrays;
mod derive;
mod entries;
mod host;
mod names;
mod numbering;

pub use adopt::{Sharing, adopt, agree, unsuited};
pub use arrays::{is_binding_array, listed_length, option_for_an_element};
pub use derive::derive;
pub use entries::{Entry, entries};
pub use host::{Facts, find_binding};
pub use names::{Subject, mentions, options_agree, share_names};
pub use numbering::{Obstacle, Request, Scope, assign};

use spv2wgsl_types::{Error, ErrorKind};

fn invalid_layout(message: String) -> Error {
    Error::new(ErrorKind::InvalidOption, message)
}
