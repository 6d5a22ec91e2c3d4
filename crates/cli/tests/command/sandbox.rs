//! A scratch folder to run the command in, and shaders to give it.

use spv2wgsl::Options;
use std::{
    fs::{self, File},
    io::{Seek, Write},
    path::PathBuf,
    process::{Command, Output},
};
use tempfile::TempDir;
use walkdir::WalkDir;

pub const FILL: &str = include_str!("../shaders/fill.spvasm");
pub const VERTEX: &str = include_str!("../shaders/sky.vert.spvasm");
pub const FRAGMENT: &str = include_str!("../shaders/sky.frag.spvasm");

pub fn binary(assembly: &str) -> Vec<u8> {
    spv2wgsl::asm::assemble(assembly).unwrap().to_bytes()
}

/// What the library makes of a shader.
pub fn wgsl(assembly: &str) -> String {
    spv2wgsl::translate(&binary(assembly), &Options::default()).unwrap().wgsl
}

/// A shader with some of its text changed.
#[track_caller]
pub fn edit(shader: &str, old: &str, new: &str) -> String {
    assert!(shader.contains(old), "the shader has no {old:?}");
    shader.replacen(old, new, 1)
}

/// As Windows PowerShell saves text.
pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        self.write(name, content);
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Every file under a folder, in order.
    pub fn files(&self, folder: &str) -> Vec<String> {
        let root = self.path(folder);
        let entries = WalkDir::new(&root).sort_by_file_name().into_iter().map(Result::unwrap);
        let files = entries.filter(|entry| !entry.file_type().is_dir());
        files.map(|file| file.path().strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/")).collect()
    }

    /// `arguments` are split at white space.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_spv2wgsl"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path()).env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        Run(self.command(arguments).output().unwrap())
    }

    /// Runs a shell script, in which `$0` is the command.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Run {
        let arguments = ["-ec", script, env!("CARGO_BIN_EXE_spv2wgsl")];
        Run(Command::new("sh").args(arguments).current_dir(self.0.path()).output().unwrap())
    }

    pub fn run_with_stdin(&self, arguments: &str, content: &[u8]) -> Run {
        let mut stdin: File = tempfile::tempfile().unwrap();
        stdin.write_all(content).unwrap();
        stdin.rewind().unwrap();
        Run(self.command(arguments).stdin(stdin).output().unwrap())
    }
}

#[must_use]
pub struct Run(pub Output);

pub struct Printed {
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    #[track_caller]
    pub fn exits(self, status: i32) -> Printed {
        let [stdout, stderr] = [self.0.stdout, self.0.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(self.0.status.code(), Some(status), "{stderr}");
        Printed { stdout, stderr }
    }
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}
