//! Finds SPIR-V modules, binary or assembly, in a folder tree.

use crate::header::header_target;
use anyhow::{Context, Result, ensure};
use spv2wgsl_asm::Version;
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// A `.spv` or `.spvasm` file.
#[derive(Clone, Debug)]
pub struct ModuleFile {
    /// Where it is.
    pub path: PathBuf,
    /// Its path from the folder that was searched, with `/` between the parts.
    pub name: String,
}

impl ModuleFile {
    /// Whether it is assembly text.
    pub fn is_assembly(&self) -> bool {
        self.path.extension().is_some_and(|extension| extension == "spvasm")
    }

    /// The text of an assembly file.
    pub fn text(&self) -> Result<String> {
        fs::read_to_string(&self.path).with_context(|| format!("cannot read {}", self.path.display()))
    }

    /// The binary, assembled if need be.
    pub fn bytes(&self) -> Result<Vec<u8>> {
        let name = || self.path.display().to_string();
        if !self.is_assembly() {
            return fs::read(&self.path).with_context(name);
        }
        let text = self.text()?;
        let version = Version::parse(self.version(&text)).context("bad `; Version:` line").with_context(name)?;
        Ok(spv2wgsl_asm::assemble_as(&text, version).with_context(name)?.to_bytes())
    }

    /// The SPIR-V version to assemble this file's `text` as, such as `1.3`: that of its
    /// `; Version:` line, of its `; Target` line, or else the one that its name gives.
    pub fn version<'a>(&self, text: &'a str) -> &'a str {
        let stated = text.lines().find_map(|line| line.trim_start().strip_prefix("; Version:"));
        match stated.or_else(|| Some(header_target(text, ";")?.1)) {
            Some(version) => version.trim(),
            None if self.name.contains("spv14") => "1.4",
            None if self.name.contains("spv16") => "1.6",
            None => "1.3",
        }
    }
}

/// The binary that assembly `text` stands for.
pub fn assemble(text: &str) -> Result<Vec<u8>> {
    Ok(spv2wgsl_asm::assemble(text)?.to_bytes())
}

/// The words of a little-endian binary.
pub fn words_of(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
}

/// The files under `root` that have one of `extensions`, in name order. `root` may be such a file.
pub fn find_files(root: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(root).follow_links(true).sort_by_file_name() {
        let entry = entry?;
        let wanted = entry.path().extension().is_some_and(|found| extensions.iter().any(|wanted| found == *wanted));
        if wanted && entry.file_type().is_file() {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}

/// The modules under `root`, in name order. `root` may be one module. Finding none is an error.
pub fn find_modules(root: &Path) -> Result<Vec<ModuleFile>> {
    let paths = find_files(root, &["spv", "spvasm"])?;
    ensure!(!paths.is_empty(), "{} holds no .spv or .spvasm file", root.display());
    let depth = folder_of(root).components().count();
    let module = |path: PathBuf| {
        let parts: Vec<_> = path.iter().skip(depth).map(|part| part.to_string_lossy()).collect();
        ModuleFile { name: parts.join("/"), path }
    };
    Ok(paths.into_iter().map(module).collect())
}

/// The name of the set that the modules under `root` belong to: that of the folder.
pub fn set_name(root: &Path) -> String {
    folder_of(root).file_name().unwrap_or(root.as_os_str()).to_string_lossy().into_owned()
}

fn folder_of(root: &Path) -> &Path {
    root.parent().filter(|_| root.is_file()).unwrap_or(root)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_version_line_outranks_the_name() {
        let file = |name: &str| ModuleFile { path: name.into(), name: name.into() };
        assert_eq!(file("a.spv16.spvasm").version("; SPIR-V\n; Version: 1.0\n"), "1.0");
        assert_eq!(file("a.spv16.spvasm").version("; Target vulkan1.2\n"), "1.5");
        assert_eq!(file("a.spv16.spvasm").version(""), "1.6");
        assert_eq!(file("a.spv14.spvasm").version(""), "1.4");
        assert_eq!(file("a.spvasm").version(""), "1.3");
    }

    #[test]
    fn names_start_at_the_folder_searched() {
        let tests = crate::workspace_root().join("tests");
        assert!(find_modules(&tests).unwrap().iter().any(|module| module.name == "textures/fetch-offset.spvasm"));

        let one = tests.join("textures/fetch-offset.spvasm");
        assert_eq!(find_modules(&one).unwrap()[0].name, "fetch-offset.spvasm");
        assert_eq!(set_name(&one), "textures");
    }
}
