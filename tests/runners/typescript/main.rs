//! Keeps what JavaScript knows of the options, reflection and errors equal to `crates/types`.
//!
//! Both files are generated from the Rust source. `cargo xtask bless` rewrites them.

mod declarations;
mod model;
mod source;
mod vocabulary;

use anyhow::Result;
use spv2wgsl_support::{find_files, settle, workspace_root};
use std::fs;

const HEADING: &str = "// Written by `cargo xtask bless` from crates/types.\n";

fn model() -> Result<model::Model> {
    let files = find_files(&workspace_root().join("crates/types/src"), &["rs"])?;
    source::read(&files.iter().map(fs::read_to_string).collect::<Result<String, _>>()?)
}

#[test]
fn the_typescript_types_are_current() -> Result<()> {
    settle(&workspace_root().join("js/src/data.d.ts"), Some(&(HEADING.to_owned() + &declarations::write(&model()?)?)))
}

#[test]
fn the_vocabulary_of_the_page_is_current() -> Result<()> {
    let vocabulary = vocabulary::write(&model()?)?;
    settle(&workspace_root().join("js/page/vocabulary.js"), Some(&(HEADING.to_owned() + &vocabulary)))
}
