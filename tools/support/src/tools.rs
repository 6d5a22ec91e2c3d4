//! Outside programs: conda-forge's SPIR-V tools and lavapipe, and Dawn from npm.

use crate::workspace_root;
use anyhow::{Context, Result, anyhow, ensure};
use std::path::PathBuf;
use std::process::Command;
use std::{env, iter};

/// A SPIR-V command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// `glslc`.
    Glslc,
    /// `spirv-as`.
    SpirvAs,
    /// `spirv-opt`.
    SpirvOpt,
    /// `spirv-val`.
    SpirvVal,
}

impl Tool {
    /// A command that runs it, from `target/tools` or else `PATH`.
    pub fn command(self) -> Result<Command> {
        let name = match self {
            Self::Glslc => "glslc",
            Self::SpirvAs => "spirv-as",
            Self::SpirvOpt => "spirv-opt",
            Self::SpirvVal => "spirv-val",
        };
        let program = which::which(prefix().join("bin").join(name)).or_else(|_| which::which(name));
        Ok(Command::new(program.map_err(|_| missing(name))?))
    }
}

/// Mesa's Vulkan driver for the CPU.
#[derive(Clone, Debug)]
pub struct Lavapipe {
    /// The driver's manifest: the value for `VK_DRIVER_FILES`.
    pub manifest: PathBuf,
    /// The folder of the same installation that holds `libvulkan.so.1`: for `LD_LIBRARY_PATH`.
    pub library_dir: PathBuf,
}

/// Finds lavapipe in `target/tools`, or else in an installation whose `bin` is on `PATH`.
pub fn lavapipe() -> Result<Lavapipe> {
    let path = env::var_os("PATH").unwrap_or_default();
    let on_path = env::split_paths(&path).filter_map(|bin| bin.parent().map(PathBuf::from));
    iter::once(prefix())
        .chain(on_path)
        .map(|prefix| Lavapipe {
            manifest: prefix.join(format!("share/vulkan/icd.d/lvp_icd.{}.json", env::consts::ARCH)),
            library_dir: prefix.join("lib"),
        })
        .find(|lavapipe| lavapipe.manifest.exists())
        .ok_or_else(|| missing("lavapipe"))
}

/// The folder of the npm package `webgpu`, which is Dawn. Installs the repository's npm packages if need be.
/// A script imports its `index.js`.
pub fn webgpu_package() -> Result<PathBuf> {
    let packages = workspace_root().join("node_modules");
    // npm writes this file last, so an installation that was cut short is done again.
    if !packages.join(".package-lock.json").exists() {
        eprintln!("installing npm packages in {}", packages.display());
        let npm = which::which("npm").context("npm is missing; install Node.js 20 or later")?;
        output_of(Command::new(npm).args(["ci", "--no-audit", "--no-fund"]).current_dir(workspace_root()))?;
    }
    Ok(packages.join("webgpu"))
}

/// Runs `command` and returns its standard output. If it fails, the error holds its standard error.
pub fn output_of(command: &mut Command) -> Result<Vec<u8>> {
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed: {}", String::from_utf8_lossy(&output.stderr).trim_end());
    Ok(output.stdout)
}

fn prefix() -> PathBuf {
    workspace_root().join("target/tools")
}

fn missing(name: &str) -> anyhow::Error {
    anyhow!(
        "{name} is missing; install it with\n  \
         micromamba create -y -p {} -c conda-forge spirv-tools shaderc mesa-lavapipe libvulkan-loader",
        prefix().display()
    )
}
