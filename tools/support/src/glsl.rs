//! GLSL test inputs. Each has its assembly checked in beside it, so that tests need no compiler.

use crate::header::header_target;
use crate::{Tool, check_header, find_files, header_lines, output_of, words_of};
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

/// A `.vert`, `.frag`, `.comp`, `.task` or `.mesh` file.
pub struct GlslInput {
    /// The GLSL.
    pub source: PathBuf,
}

impl GlslInput {
    /// The inputs under `root`, in name order.
    pub fn find(root: &Path) -> Result<Vec<Self>> {
        Ok(find_files(root, &["vert", "frag", "comp", "task", "mesh"])?
            .into_iter()
            .map(|source| Self { source })
            .collect())
    }

    /// Whether the assembly was compiled from the source as it is now.
    pub fn is_up_to_date(&self) -> Result<bool> {
        let heading = self.heading()?;
        Ok(fs::read_to_string(self.assembly_path()).is_ok_and(|assembly| assembly.starts_with(&heading)))
    }

    /// Writes the assembly, with the source's header lines. The target is Vulkan 1.1, unless a
    /// comment starts `// Target vulkan1.N`.
    pub fn compile(&self) -> Result<()> {
        let source = fs::read_to_string(&self.source)?;
        check_header(&source, "//").with_context(|| self.source.display().to_string())?;
        let (build, header): (Vec<_>, Vec<_>) = header_lines(&source, "//").partition(|(key, _)| *key == "build");
        let target = header_target(&source, "//").map_or("vulkan1.1", |(environment, _)| environment);
        let mut glslc = Tool::Glslc.command()?;
        glslc.arg(format!("--target-env={target}")).args(build.iter().map(|(_, flag)| flag));
        let binary = output_of(glslc.args(["-o", "-"]).arg(&self.source))?;
        let header: String = header.iter().map(|(key, text)| format!("; {key}: {text}\n")).collect();
        Ok(fs::write(self.assembly_path(), self.heading()? + &header + &spv2wgsl_asm::disassemble(&words_of(&binary)))?)
    }

    fn assembly_path(&self) -> PathBuf {
        let mut path = self.source.clone().into_os_string();
        path.push(".spvasm");
        path.into()
    }

    /// The assembly's first line, which holds a checksum of the source and the files it includes.
    fn heading(&self) -> Result<String> {
        let source = fs::read_to_string(&self.source)?;
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(source.as_bytes());
        for name in source.lines().filter_map(|line| line.strip_prefix("#include ")) {
            checksum.update(&fs::read(self.source.with_file_name(name.trim_matches('"')))?);
        }
        Ok(format!("; Written by `cargo xtask bless` from GLSL with checksum {:08x}.\n", checksum.finalize()))
    }
}
