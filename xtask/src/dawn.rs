//! Dawn, Chrome's WebGPU, in a Node.js process. `xtask/dawn/check.mjs` is the other side.

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::json;
use spv2wgsl::{ErrorKind, Reflection};
use spv2wgsl_support::child::Server;
use spv2wgsl_support::{webgpu_package, workspace_root};
use std::process::Command;
use std::time::Duration;

/// Dawn frees a module only when JavaScript collects it, so a process is not kept for longer.
const REQUESTS_PER_PROCESS: u32 = 2000;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase", tag = "kind", content = "message")]
pub enum Verdict {
    /// The WGSL is for wgpu.
    NotAsked,
    /// The WGSL compiles, and so does each pipeline that was asked for.
    Accepted,
    /// The WGSL does not compile.
    Rejected(String),
    /// The WGSL compiles, but with a warning. This is looked for only along with pipelines.
    Warned(String),
    /// The WGSL compiles, but the reflection names a feature or limit that the device lacks.
    DeviceLacks(String),
    /// The WGSL compiles, but a pipeline built from the reflection does not.
    BadPipeline(String),
}

pub struct Dawn {
    server: Server,
    requests: u32,
}

impl Dawn {
    /// Starts Dawn, and makes sure that it tells good WGSL from bad.
    pub fn new() -> Result<Self> {
        let mut command = Command::new("node");
        command.arg(workspace_root().join("xtask/dawn/check.mjs")).arg(webgpu_package()?);
        let mut dawn = Self { server: Server::new(command, Duration::from_secs(60)), requests: 0 };

        let good = dawn.check("const a = 1;", None).context("Dawn needs Node.js 20 or later")?;
        ensure!(good == Verdict::Accepted, "Dawn does not work: {good:?}");
        ensure!(dawn.check("const a = b;", None)? != Verdict::Accepted, "Dawn accepts invalid WGSL");
        Ok(dawn)
    }

    /// Compiles `wgsl`. Given its reflection, also creates a pipeline for each entry point.
    pub fn check(&mut self, wgsl: &str, reflection: Option<&Reflection>) -> Result<Verdict> {
        self.requests += 1;
        if self.requests.is_multiple_of(REQUESTS_PER_PROCESS) {
            self.server.restart();
        }
        let describe = |module| move |entry| spv2wgsl::describe_pipeline_of([(module, entry)]);
        let pipelines = reflection.into_iter().flat_map(|module| module.entry_points.iter().map(describe(module)));
        let pipelines = match pipelines.collect::<Result<Vec<_>, _>>() {
            Ok(pipelines) => pipelines,
            Err(error) if error.kind() == ErrorKind::Limit => return Ok(Verdict::DeviceLacks(error.to_string())),
            Err(error) => return Ok(Verdict::BadPipeline(error.to_string())),
        };
        let request = json!({ "wgsl": wgsl, "reflection": reflection, "pipelines": pipelines });
        Ok(self.server.ask(&request)?.unwrap_or_else(Verdict::Rejected))
    }
}
