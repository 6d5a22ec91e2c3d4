//! Finds the Vulkan drivers and the browser, and sets up a worker to use them.

use anyhow::{Context, Result};
use clap::ValueEnum;
use spv2wgsl_support::lavapipe;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fmt, fs};

const SWIFTSHADER_MANIFEST: &str = "vk_swiftshader_icd.json";

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Driver {
    /// Mesa's driver for the CPU, under Vulkan, wgpu and Dawn
    Lavapipe,
    /// The driver for the CPU that comes with Chromium, under the same three
    Swiftshader,
    /// SwiftShader under Vulkan, and under the WebGPU of headless Chromium
    Chromium,
    /// Whichever driver the Vulkan loader picks, as by `VK_DRIVER_FILES`
    System,
}

impl Driver {
    /// Whether wgpu's own features are tried on it. SwiftShader has few of them.
    pub fn runs_wgpu_features(self) -> bool {
        matches!(self, Self::Lavapipe | Self::System)
    }

    /// Makes `command` use this driver. It keeps whatever files it needs in `folder`.
    pub fn set_up(self, command: &mut Command, folder: &Path) -> Result<()> {
        let (manifest, loader_folder) = match self {
            Self::Lavapipe => lavapipe().map(|driver| (driver.manifest, driver.library_dir))?,
            Self::Swiftshader | Self::Chromium => swiftshader().map(|home| (home.join(SWIFTSHADER_MANIFEST), home))?,
            Self::System => return Ok(()),
        };
        command.env("VK_DRIVER_FILES", manifest).env("LD_LIBRARY_PATH", loader_folder);
        // On one thread, a driver orders invocations that race in the same way each time.
        fs::write(folder.join("SwiftShader.ini"), "[Processor]\nThreadCount=1\n")?;
        command.current_dir(folder).env("TMPDIR", folder).env("LP_NUM_THREADS", "1");
        // With LLVM's optimizer, lavapipe takes minutes to compile the copy of a long array.
        command.env("GALLIVM_PERF", "nopt").env("MESA_SHADER_CACHE_DISABLE", "true");
        Ok(())
    }
}

impl fmt::Display for Driver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.to_possible_value().ok_or(fmt::Error)?.get_name())
    }
}

/// The browser that `CHROMIUM` names, or else the one on `PATH`.
pub fn chromium() -> Result<PathBuf> {
    let name = env::var_os("CHROMIUM").unwrap_or_else(|| "chromium".into());
    which::which(name).context("Chromium is missing; install it, or set CHROMIUM to its path")
}

/// The folder of Chromium that holds SwiftShader and a Vulkan loader.
fn swiftshader() -> Result<PathBuf> {
    let program = chromium()?.canonicalize()?;
    // A distribution puts a script in `bin`, and the browser in `lib`.
    let folders = [program.with_file_name(""), program.with_file_name("../lib/chromium")];
    let found = folders.into_iter().find(|folder| folder.join(SWIFTSHADER_MANIFEST).exists());
    found.with_context(|| format!("{} comes with no {SWIFTSHADER_MANIFEST}", program.display()))
}
