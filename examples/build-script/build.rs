//! Translates each `NAME.spv` in a folder to `NAME.wgsl` in `OUT_DIR`.

use std::{env, error::Error, fs, path::PathBuf};

const SHADERS: &str = "../shaders";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={SHADERS}");
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    let mut options = spv2wgsl::Options::default();
    options.flip_y = true;

    for entry in fs::read_dir(SHADERS)? {
        let entry = entry?;
        let path = entry.path();
        if path.extension().is_none_or(|extension| extension != "spv") {
            continue;
        }
        match spv2wgsl::translate(&fs::read(&path)?, &options) {
            Ok(shader) => fs::write(out_dir.join(entry.file_name()).with_extension("wgsl"), shader.wgsl)?,
            // Cargo shows every such line, and then fails the build.
            Err(error) => error.diagnostics().iter().for_each(|d| println!("cargo::error={}: {d}", path.display())),
        }
    }
    Ok(())
}
