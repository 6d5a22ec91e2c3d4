//! The processes that translate and execute. A crash or a hang in one costs one request.

use crate::backend::{self, translator};
use crate::job::{Bytes, Job, Reply, Resources};
use anyhow::{Context, Result, bail};
use serde::Serialize;
use spv2wgsl::Options;
use spv2wgsl_support::child::{Server, answer_requests};
use spv2wgsl_support::{lavapipe, webgpu_package, workspace_root};
use std::process::Command;
use std::time::Duration;
use std::{env, fmt};

/// Long enough to compile the largest shaders on a busy machine.
const TIMEOUT: Duration = Duration::from_secs(180);
/// The driver keeps what it compiles, and Dawn frees only as JavaScript collects.
const JOBS_PER_PROCESS: u32 = 500;

/// A worker that is this program itself.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Role {
    Translator,
    Vulkan,
    Wgpu,
}

pub fn serve(role: Role) -> Result<()> {
    match role {
        Role::Translator => answer_requests(translator::translate),
        Role::Vulkan => backend::vulkan::Device::open().and_then(|device| answer_requests(|job| device.run(&job))),
        Role::Wgpu => backend::wgpu::Device::open().and_then(|device| answer_requests(|job| device.run(&job))),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Api {
    Vulkan,
    Wgpu,
    Dawn,
}

impl fmt::Display for Api {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["Vulkan", "wgpu", "Dawn"][*self as usize])
    }
}

pub struct Workers {
    translator: Server,
    /// By [`Api`], with the number of jobs that each has run.
    executors: [(Server, u32); 3],
}

impl Workers {
    /// Starts one of each, and fails unless each API opens a device.
    pub fn start() -> Result<Self> {
        let this = |role| -> Result<Command> {
            let mut command = Command::new(env::current_exe()?);
            command.args(["--worker", role]);
            Ok(command)
        };
        let mut dawn = Command::new("node");
        dawn.arg(workspace_root().join("tools/conformance/dawn/worker.mjs")).arg(webgpu_package()?);
        let executor = |command| with_driver(command).map(|command| (Server::new(command, TIMEOUT), 0));
        let executors = [executor(this("vulkan")?)?, executor(this("wgpu")?)?, executor(dawn)?];
        let mut workers = Self { translator: Server::new(this("translator")?, TIMEOUT), executors };

        let (passes, read_back, features, limits) = Default::default();
        let nothing = Job::<()> { resources: Resources::default(), passes, read_back, features, limits };
        for api in [Api::Vulkan, Api::Wgpu, Api::Dawn] {
            if let Reply::Failed(why) = workers.run(api, &nothing)? {
                bail!("{api} cannot open a device: {why}");
            }
        }
        Ok(workers)
    }

    pub fn translate(&mut self, spirv: &Bytes, options: &Options) -> Result<translator::Answer> {
        self.translator.ask(&(spirv, options))?.map_err(anyhow::Error::msg).context("the translator failed")
    }

    pub fn run(&mut self, api: Api, job: &Job<impl Serialize>) -> Result<Reply> {
        let (server, jobs) = &mut self.executors[api as usize];
        *jobs += 1;
        if jobs.is_multiple_of(JOBS_PER_PROCESS) {
            server.restart();
        }
        Ok(server.ask(job)?.unwrap_or_else(Reply::Failed))
    }
}

/// Uses the driver that `VK_DRIVER_FILES` names, or else lavapipe.
fn with_driver(mut command: Command) -> Result<Command> {
    if env::var_os("VK_DRIVER_FILES").is_none() {
        let driver = lavapipe()?;
        command.env("VK_DRIVER_FILES", driver.manifest).env("LD_LIBRARY_PATH", driver.library_dir);
    }
    // On one thread, lavapipe orders invocations that race in the same way each time.
    command.env("LP_NUM_THREADS", "1").env("MESA_SHADER_CACHE_DISABLE", "true");
    // With LLVM's optimizer, lavapipe takes minutes to compile the copy of a long array.
    command.env("GALLIVM_PERF", "nopt");
    Ok(command)
}
