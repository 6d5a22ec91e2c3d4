//! What the test tasks share: test modules, and the outside tools that check them.
#![warn(missing_docs)]

mod modules;
mod scope;
mod tools;

pub use modules::{ModuleFile, find_files, find_modules, set_name};
pub use scope::OutOfScope;
pub use tools::{Lavapipe, Tool, lavapipe, output_of, webgpu_package};

use std::path::Path;

/// The root of the repository.
pub fn workspace_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("this package is in tools/support")
}
