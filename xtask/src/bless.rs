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
    let test = ["test", "--quiet", "--package"];
    crate::run(
        crate::cargo()
            .args(test)
            .args(["spv2wgsl-tests", "--test=snapshots", "--test=typescript"])
            .env(BLESS_VARIABLE, "1"),
    )?;
    crate::run(crate::cargo().args(test).arg("spv2wgsl-cli").env(BLESS_VARIABLE, "1"))
}
