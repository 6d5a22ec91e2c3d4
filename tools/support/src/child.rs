//! A child process that answers requests, and is started again when it crashes or hangs.
//!
//! A request is a line of JSON. An answer is a line of `answer` and JSON; other lines are noise
//! that Dawn prints.

use anyhow::{Context, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// What starts the line of an answer.
const ANSWER: &str = "answer ";

/// An answer, or how the child died before giving one.
pub type Answer<T> = Result<T, String>;

/// The child's side: answers each request until the parent closes its input.
pub fn answer_requests<Q: DeserializeOwned, A: Serialize>(answer: impl Fn(Q) -> A) -> Result<()> {
    for line in io::stdin().lines() {
        let request = serde_json::from_str(&line?).context("bad request")?;
        // A driver's noise may not have ended its line.
        println!("\n{ANSWER}{}", serde_json::to_string(&answer(request))?);
    }
    Ok(())
}

/// The parent's side.
pub struct Server {
    command: Command,
    timeout: Duration,
    process: Option<Process>,
}

impl Server {
    /// A server that runs `command` when first asked, and gives it `timeout` for each answer.
    pub fn new(mut command: Command, timeout: Duration) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        Self { command, timeout, process: None }
    }

    /// Sends `request`, and waits for the answer.
    pub fn ask<T: DeserializeOwned>(&mut self, request: &impl Serialize) -> Result<Answer<T>> {
        let mut process = match self.process.take() {
            Some(process) => process,
            None => Process::start(&mut self.command)?,
        };
        let line = serde_json::to_string(request)? + "\n";
        // A failed write means that the child has died, which the wait for its answer reports.
        let _ = process.child.stdin.as_mut().context("the child's input is not a pipe")?.write_all(line.as_bytes());

        match process.answers.recv_timeout(self.timeout) {
            Ok(answer) => {
                self.process = Some(process);
                Ok(Ok(serde_json::from_str(&answer)?))
            }
            Err(RecvTimeoutError::Timeout) => Ok(Err(format!("no answer in {:?}", self.timeout))),
            Err(RecvTimeoutError::Disconnected) => {
                let status = process.child.wait()?;
                let errors = process.errors.take().and_then(|errors| errors.join().ok()).unwrap_or_default();
                Ok(Err(format!("crash ({status}): {}", errors.trim())))
            }
        }
    }

    /// Ends the child. The next request starts another.
    pub fn restart(&mut self) {
        self.process = None;
    }
}

struct Process {
    child: Child,
    answers: Receiver<String>,
    errors: Option<JoinHandle<String>>,
}

impl Process {
    fn start(command: &mut Command) -> Result<Self> {
        let mut child = command.spawn().with_context(|| format!("cannot run {command:?}"))?;
        let (stdout, stderr) = child.stdout.take().zip(child.stderr.take()).context("the child has no pipes")?;
        let (sender, answers) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(stdout)
                .lines()
                .map_while(Result::ok)
                .filter_map(|line| line.strip_prefix(ANSWER).map(str::to_owned))
                .try_for_each(|answer| sender.send(answer))
        });
        let errors = thread::spawn(move || io::read_to_string(stderr).unwrap_or_default());
        Ok(Self { child, answers, errors: Some(errors) })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn survives_a_crash_and_a_hang() {
        let script = "while read n; do case $n in 1) echo why >&2; exit 3;; 2) read n;; esac; \
                      echo noise; echo answer $n; done";
        let mut command = Command::new("sh");
        command.args(["-c", script]);
        let mut server = Server::new(command, Duration::from_secs(3));
        let mut ask = |request: u32| server.ask::<u32>(&request).unwrap();

        assert_eq!(ask(7), Ok(7));
        assert_eq!(ask(1), Err("crash (exit status: 3): why".into()));
        assert_eq!(ask(2), Err("no answer in 3s".into()));
        assert_eq!(ask(8), Ok(8));
    }
}
