//! `cargo xtask assembler`: our assembler gives the words that `spirv-as` gives.

use crate::causes::Causes;
use crate::table;
use anyhow::{Result, bail, ensure};
use spv2wgsl_support::{ModuleFile, Tool, find_modules, output_of, set_name, words_of};
use std::path::PathBuf;

/// The header word that names the tool that wrote the module.
const GENERATOR: usize = 2;

#[derive(clap::Args)]
pub struct Args {
    /// Folder trees of .spvasm files
    #[arg(required = true, value_name = "DIR")]
    sets: Vec<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    // Without spirv-as, say so once and not for each file.
    Tool::SpirvAs.command()?;
    let mut causes = Causes::default();
    let mut rows = Vec::new();
    for root in &args.sets {
        let set = set_name(root);
        let modules: Vec<_> = find_modules(root)?.into_iter().filter(ModuleFile::is_assembly).collect();
        ensure!(!modules.is_empty(), "{} holds no .spvasm file", root.display());
        let mut equal = 0;
        for module in &modules {
            match compare(module) {
                Ok(()) => equal += 1,
                Err(error) => _ = causes.add(&error.root_cause().to_string(), &format!("{set}/{}", module.name)),
            }
        }
        rows.push(format!("{set}\t{}\t{equal}", modules.len()));
    }
    causes.print("FAILED");
    table::print("set\tfiles\tequal", &rows)?;
    ensure!(causes.is_empty(), "the assemblers differ");
    Ok(())
}

fn compare(module: &ModuleFile) -> Result<()> {
    let target = format!("spv{}", module.version(&module.text()?));
    let theirs = output_of(Tool::SpirvAs.command()?.args(["--target-env", &target, "-o", "-"]).arg(&module.path))?;
    let (ours, theirs) = (words_of(&module.bytes()?), words_of(&theirs));
    let differs = |&index: &usize| index != GENERATOR && ours.get(index) != theirs.get(index);
    if let Some(index) = (0..ours.len().max(theirs.len())).find(differs) {
        bail!("word {index} is {:x?}, and from spirv-as {:x?}", ours.get(index), theirs.get(index));
    }
    Ok(())
}
