//! Writes every fixed program, and COUNT random ones of each kind, to a folder.
//!
//! `cargo run -p spv2wgsl-generate --example write -- FOLDER COUNT`

use spv2wgsl_generate::{Kind, features, instructions, random, textures};
use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [folder, count] = &arguments[..] else { return Err("usage: write FOLDER COUNT".into()) };
    let seeded = (0..count.parse()?).flat_map(|seed| Kind::ALL.map(|kind| random(kind, seed)));
    fs::create_dir_all(folder)?;
    for program in [instructions(), textures(), features()].into_iter().flatten().chain(seeded) {
        fs::write(Path::new(folder).join(program.name + ".spvasm"), program.assembly)?;
    }
    Ok(())
}
