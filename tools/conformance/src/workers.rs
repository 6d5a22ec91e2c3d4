//! The processes that translate and execute. A crash or a hang in one costs one request.

use crate::backend::{self, translator};
use crate::driver::{Driver, chromium};
use crate::job::{Bytes, Job, Reply};
use crate::translation::{Answer, Request, Translation};
use anyhow::{Context, Result, bail};
use serde::Serialize;
use spv2wgsl::Options;
use spv2wgsl_support::child::{Server, answer_requests};
use spv2wgsl_support::{webgpu_package, workspace_root};
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{env, fmt};
use tempfile::TempDir;

/// Long enough to compile the largest shaders on a busy machine.
pub const TIMEOUT: Duration = Duration::from_secs(90);
/// The driver keeps what it compiles, and Dawn frees only as JavaScript collects.
const JOBS_PER_PROCESS: u32 = 500;

/// A worker that is this program itself.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Role {
    Translator,
    Vulkan,
    VulkanTimer,
    Wgpu,
}

/// With `program`, the translator is that command.
pub fn serve(role: Role, program: Option<&Path>) -> Result<()> {
    match role {
        Role::Translator => answer_requests(|request| match program {
            Some(program) => translator::translate_with(program, request).map_err(|error| format!("{error:#}")),
            None => Ok(translator::translate(request)),
        }),
        Role::Vulkan => backend::vulkan::Device::open(true).and_then(|device| answer_requests(|job| device.run(&job))),
        Role::VulkanTimer => {
            backend::vulkan::Device::open(false).and_then(|device| answer_requests(|job| device.time(&job)))
        }
        Role::Wgpu => backend::wgpu::Device::open().and_then(|device| answer_requests(|job| device.run(&job))),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Api {
    Vulkan,
    Wgpu,
    Dawn,
    Chromium,
}

impl Api {
    fn command(self) -> Result<Command> {
        match self {
            Self::Vulkan => this_program("vulkan"),
            Self::Wgpu => this_program("wgpu"),
            Self::Dawn => Ok(script("dawn.mjs", &webgpu_package()?)),
            Self::Chromium => Ok(script("chromium.mjs", &chromium()?)),
        }
    }
}

impl fmt::Display for Api {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["Vulkan", "wgpu", "Dawn", "Chromium"][*self as usize])
    }
}

struct Executor {
    api: Api,
    server: Server,
    jobs: u32,
}

pub struct Workers {
    pub driver: Driver,
    translator: Server,
    executors: Vec<Executor>,
    /// The executors' working folder. It comes last, so that it is removed after they have ended.
    _folder: TempDir,
}

impl Workers {
    /// Starts one of each, and fails unless each API opens a device.
    pub fn start(driver: Driver, program: Option<&Path>) -> Result<Self> {
        let apis: &[Api] = match driver {
            Driver::Chromium => &[Api::Vulkan, Api::Chromium],
            _ => &[Api::Vulkan, Api::Wgpu, Api::Dawn],
        };
        let folder = tempfile::tempdir()?;
        let executor = |&api: &Api| {
            let mut command = api.command()?;
            driver.set_up(&mut command, folder.path())?;
            Ok(Executor { api, server: Server::new(command, TIMEOUT), jobs: 0 })
        };
        let executors = apis.iter().map(executor).collect::<Result<_>>()?;
        let mut translator = this_program("translator")?;
        translator.args(program.into_iter().flat_map(|program| [Path::new("--translator"), program]));

        let mut workers = Self { driver, translator: Server::new(translator, TIMEOUT), executors, _folder: folder };
        for &api in apis {
            if let Reply::Failed(why) = workers.run(api, &Job::<()>::default())? {
                bail!("{api} cannot open a device: {why}");
            }
        }
        Ok(workers)
    }

    /// The implementations of WebGPU that can read `translations`.
    pub fn webgpu_apis(&self, translations: &[Translation]) -> Vec<Api> {
        let is_standard = !translations.iter().any(Translation::needs_wgpu);
        let reads = |&api: &Api| api == Api::Wgpu || api != Api::Vulkan && is_standard;
        self.executors.iter().map(|executor| executor.api).filter(reads).collect()
    }

    /// Translates one module, a pair, or a task shader and the pair that follows it.
    pub fn translate(&mut self, modules: &[Bytes], options: &Options) -> Result<Answer> {
        if let [_, _, _] = modules {
            let task = match self.translate(&modules[..1], options)? {
                Ok(task) => task,
                refusal => return Ok(refusal),
            };
            let mut options = options.clone();
            options.task_payload_size = task[0].reflection.entry_points.iter().find_map(|entry| entry.payload_size);
            return Ok(self.translate(&modules[1..], &options)?.map(|pair| [task, pair].concat()));
        }
        let request = Request { modules: modules.to_vec(), options: options.clone() };
        let answer = self.translator.ask::<Result<Answer, String>>(&request)?.and_then(|answer| answer);
        answer.map_err(anyhow::Error::msg).context("the translator failed")
    }

    pub fn run(&mut self, api: Api, job: &Job<impl Serialize>) -> Result<Reply> {
        let executor = self.executors.iter_mut().find(|executor| executor.api == api);
        let Executor { server, jobs, .. } = executor.with_context(|| format!("{api} was not started"))?;
        *jobs += 1;
        if jobs.is_multiple_of(JOBS_PER_PROCESS) {
            server.restart();
        }
        Ok(server.ask(job)?.unwrap_or_else(Reply::Failed))
    }
}

pub fn script(name: &str, argument: &Path) -> Command {
    let mut command = Command::new("node");
    command.arg(workspace_root().join("tools/conformance/webgpu").join(name)).arg(argument);
    command
}

pub fn this_program(role: &str) -> Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.args(["--worker", role]);
    Ok(command)
}
