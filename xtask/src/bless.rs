//! `cargo xtask bless`: brings the files that tests are compared with up to date.

use anyhow::Result;
use spv2wgsl_support::{BLESS_VARIABLE, GlslInput, workspace_root};

pub fn run() -> Result<()> {
    for input in GlslInput::find(&workspace_root().join("tests"))? {
        if !input.is_up_to_date()? {
            println!("compiling {}", input.source.display());
            input.compile()?;
        }
    }
    let test = ["test", "--quiet", "--package", "spv2wgsl-tests", "--test", "snapshots"];
    crate::run(crate::cargo().args(test).env(BLESS_VARIABLE, "1"))
}
