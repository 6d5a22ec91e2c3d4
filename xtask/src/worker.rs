//! Runs the translator and naga in a child process, where a stack overflow, a hang or a huge
//! allocation costs one module and not the run.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::json;
use spv2wgsl::{Diagnostic, ErrorKind, Feature, Options, Reflection, validate_with};
use spv2wgsl_support::child::{Answer, Server, answer_requests};
use spv2wgsl_support::on_small_stack;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, panic};

#[derive(Serialize, Deserialize)]
enum Request {
    Translate { module: Vec<u8>, options: Box<Options> },
    Validate { wgsl: String, features: Vec<Feature> },
}

#[derive(Serialize, Deserialize)]
pub enum Outcome {
    Translated { wgsl: String, reflection: Reflection },
    Refused(Vec<Diagnostic>),
}

pub struct Worker(Server);

impl Worker {
    pub fn new() -> Result<Self> {
        let mut command = Command::new(env::current_exe()?);
        command.arg("worker");
        Ok(Self(Server::new(command, Duration::from_secs(20))))
    }

    /// Translates `module`, and says how long that took.
    pub fn translate(&mut self, module: &[u8], options: &Options) -> Result<Answer<(Outcome, Duration)>> {
        self.0.ask(&Request::Translate { module: module.to_vec(), options: Box::new(options.clone()) })
    }

    /// What naga has against `wgsl` on a device with `features`, if anything.
    pub fn naga_objection(&mut self, wgsl: &str, features: &[Feature]) -> Result<Option<String>> {
        let answer: Answer<Answer<()>> =
            self.0.ask(&Request::Validate { wgsl: wgsl.to_owned(), features: features.to_vec() })?;
        Ok(answer.and_then(|verdict| verdict).err())
    }
}

/// The child's side.
pub fn serve() -> Result<()> {
    #[cfg(target_os = "linux")]
    rlimit::Resource::AS.set(2 << 30, 2 << 30)?;
    // The parent reports what a child that dies has printed, and starts another.
    panic::set_hook(Box::new(|panic| {
        eprintln!("{}", panic.to_string().replacen('\n', " ", 1));
        std::process::exit(101);
    }));

    answer_requests(|request| match request {
        Request::Translate { module, options } => json!(on_small_stack(|| translate(&module, &options))),
        Request::Validate { wgsl, features } => {
            json!(validate_with(&wgsl, &features).map_err(|error| error.to_string()))
        }
    })
}

fn translate(module: &[u8], options: &Options) -> (Outcome, Duration) {
    let start = Instant::now();
    let outcome = match spv2wgsl::translate(module, options) {
        Ok(translation) => Outcome::Translated { wgsl: translation.wgsl, reflection: translation.reflection },
        Err(error) if error.kind() == ErrorKind::Internal => panic!("{error}"),
        Err(error) => Outcome::Refused(error.diagnostics().to_vec()),
    };
    (outcome, start.elapsed())
}
