//! What the tests and tasks share: test modules, and the outside tools that check them.
#![warn(missing_docs)]

pub mod child;
mod glsl;
mod header;
mod modules;
mod mutation;
mod scope;
pub mod shapes;
mod snapshot;
mod stack;
mod tools;

pub use glsl::GlslInput;
pub use header::{check_header, header_flags, header_lines};
pub use modules::{ModuleFile, assemble, find_files, find_modules, set_name, words_of};
pub use mutation::{Mutant, Mutator};
pub use scope::OutOfScope;
pub use snapshot::settle;
pub use stack::on_small_stack;
pub use tools::{Lavapipe, Tool, lavapipe, output_of, webgpu_package};

use std::path::{Path, PathBuf};

/// The environment variable that makes the snapshot tests write their snapshots.
pub const BLESS_VARIABLE: &str = "SPV2WGSL_BLESS";

/// The root of the repository.
pub fn workspace_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("this package is in tools/support")
}

/// Where other projects' test inputs are kept: beside the repository.
pub fn shared_corpus() -> PathBuf {
    workspace_root().join("../shared/corpus")
}
