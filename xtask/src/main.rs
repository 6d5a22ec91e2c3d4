//! The project's development tasks. `docs/testing.md` is their manual.

mod assembler;
mod bench;
mod bless;
mod causes;
mod corpus;
mod dawn;
mod device;
mod judge;
mod memo;
mod mutate;
mod panel;
mod table;
mod worker;

use anyhow::{Result, ensure};
use clap::Parser;
use std::process::{Command, ExitCode};

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "The project's development tasks")]
enum Task {
    /// Translate folder trees; have naga and Dawn check the WGSL, and Dawn create its pipelines
    Corpus(corpus::Args),
    /// Compare the assembler's words with those of spirv-as
    Assembler(assembler::Args),
    /// Time the translator against naga, or against itself on larger input
    Bench(bench::Args),
    /// Translate damaged modules: none may crash, hang or give invalid WGSL
    Mutate(mutate::Args),
    /// Compile the GLSL test inputs and rewrite the snapshots
    Bless,
    /// Run shaders before and after translation, and compare the results
    #[command(disable_help_flag = true)]
    Conformance {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        args: Vec<String>,
    },
    #[command(hide = true)]
    Worker,
    #[command(hide = true)]
    PeakMemory { module: std::path::PathBuf },
}

fn main() -> ExitCode {
    match perform(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn perform(task: Task) -> Result<()> {
    match task {
        Task::Corpus(args) => corpus::run(&args),
        Task::Assembler(args) => assembler::run(&args),
        Task::Bench(args) => bench::run(&args),
        Task::Mutate(args) => mutate::run(&args),
        Task::Bless => bless::run(),
        Task::Conformance { args } => run(conformance().args(args)),
        Task::Worker => worker::serve(),
        Task::PeakMemory { module } => bench::print_peak_memory(&module),
    }
}

fn cargo() -> Command {
    Command::new(env!("CARGO"))
}

/// The runner, which is a program of its own, so that the other tasks need not build wgpu.
fn conformance() -> Command {
    let mut command = cargo();
    command.args(["run", "--quiet", "--package", "spv2wgsl-conformance", "--"]);
    command
}

/// Runs `command` on our terminal.
fn run(command: &mut Command) -> Result<()> {
    ensure!(command.status()?.success(), "{command:?} failed");
    Ok(())
}
