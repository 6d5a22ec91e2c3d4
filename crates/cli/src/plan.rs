//! Decides which inputs there are, and where each one's outputs go.

use crate::args::{Args, Emit, usage};
use crate::{destination::Destination, files};
use spv2wgsl::diagnostics::Report;
use spv2wgsl_cli::reports::{io_report, report};
use std::io;
use std::path::{self, Path, PathBuf};
use walkdir::WalkDir;

const EXTENSIONS: [&str; 2] = ["spv", "spvasm"];
/// Emacs marks a file that is being edited with a link to nothing, whose name starts so.
const EDITOR_LOCK: &str = ".#";

/// One input, and what it becomes.
pub struct Job {
    /// `None` is standard input.
    pub input: Option<PathBuf>,
    pub outputs: Vec<Output>,
}

pub struct Output {
    pub kind: Emit,
    /// `None` is standard output.
    pub path: Option<PathBuf>,
}

impl Job {
    /// What messages call the input.
    pub fn name(&self) -> &Path {
        self.input.as_deref().unwrap_or(Path::new("<stdin>"))
    }
}

#[derive(Default)]
pub struct Plan {
    pub jobs: Vec<Job>,
    /// A report for each folder that is unreadable or has no shaders.
    pub failures: Vec<Report>,
    /// Whether the outputs go into a folder.
    pub is_batch: bool,
}

impl Plan {
    pub fn new(args: &Args) -> Result<Self, clap::Error> {
        let kinds = args.kinds();
        let output = args.output.as_deref().and_then(unless_dash);
        let has_one_output = args.pair && kinds == [Emit::Pipeline];
        let is_several = args.inputs.len() > 1 && !has_one_output || args.inputs.iter().any(|input| input.is_dir());
        let destination = output.filter(|path| !path.is_dir()).and_then(|path| Destination::of(path).ok());
        let is_stream = matches!(destination, Some(Destination::Descriptor(_) | Destination::Stream));
        let is_printed = output.is_none() || matches!(destination, Some(Destination::Descriptor(1 | 2)));
        let mut plan = match output {
            _ if args.inputs.iter().filter(|input| unless_dash(input).is_none()).count() > 1 => {
                Err(usage("standard input can be read only once"))
            }
            _ if args.check && is_printed => Err(usage("--check compares with files, not with standard output")),
            Some(folder) if args.emits_layout() && is_folder(folder) => {
                Err(usage("--emit layout writes one file, and -o names a folder"))
            }
            file if args.emits_layout() => {
                Ok(Self::joint(&args.inputs, Output { kind: Emit::Layout, path: file.map(Path::to_owned) }))
            }
            _ if is_several && (is_printed || is_stream) => {
                Err(usage("several inputs, or a folder, need a folder to write to: -o DIR"))
            }
            _ if kinds.len() > 1 && (is_printed || is_stream) => {
                Err(usage("several kinds of --emit need files to write to: -o OUTPUT"))
            }
            Some(file) if is_several && file.is_file() => {
                Err(usage("several inputs, or a folder, need a folder to write to, and -o names a file"))
            }
            Some(folder) if is_several && args.pair && args.inputs[0] == args.inputs[1] => {
                Ok(Self::both_stages(&args.inputs[0], folder, &kinds))
            }
            Some(folder) if is_several || is_folder(folder) => Ok(Self::batch(&args.inputs, folder, &kinds)),
            file => Ok(Self::single(&args.inputs, file, &kinds)),
        }?;
        if let ([vertex, _], true) = (&mut plan.jobs[..], args.pair) {
            // A pair has one pipeline. It takes the fragment shader's name, since pipelines often share a vertex shader.
            vertex.outputs.retain(|output| output.kind != Emit::Pipeline);
        }
        Ok(plan)
    }

    fn single(inputs: &[PathBuf], file: Option<&Path>, kinds: &[Emit]) -> Self {
        let path = |kind: Emit| {
            file.map(|file| if kind == kinds[0] { file.into() } else { file.with_extension(kind.extension()) })
        };
        let outputs = || kinds.iter().map(|&kind| Output { kind, path: path(kind) }).collect();
        let job = |input: &PathBuf| Job { input: unless_dash(input).map(Path::to_owned), outputs: outputs() };
        Self { jobs: inputs.iter().map(job).collect(), ..Self::default() }
    }

    /// All inputs go into one output, which the first job has.
    fn joint(inputs: &[PathBuf], output: Output) -> Self {
        let mut plan = Self { is_batch: false, ..Self::batch(inputs, Path::new(""), &[]) };
        if let Some(first) = plan.jobs.first_mut() {
            first.outputs.push(output);
        }
        plan
    }

    fn batch(inputs: &[PathBuf], folder: &Path, kinds: &[Emit]) -> Self {
        let mut plan = Self { is_batch: true, ..Self::default() };
        for input in inputs {
            match unless_dash(input) {
                Some(tree) if tree.is_dir() => plan.add_tree(tree, folder, kinds),
                Some(file) => plan.add(Some(file), &folder.join(file.file_name().unwrap_or_default()), kinds),
                None => plan.add(None, &folder.join("stdin"), kinds),
            }
        }
        plan
    }

    /// A module that is paired with itself: `a.spv` gives `a.vert.wgsl` and `a.frag.wgsl`.
    fn both_stages(input: &Path, folder: &Path, kinds: &[Emit]) -> Self {
        let (mut plan, place) =
            (Self { is_batch: true, ..Self::default() }, folder.join(input.file_name().unwrap_or_default()));
        ["vert", "frag"].iter().for_each(|stage| plan.add(Some(input), &place.with_extension(stage), kinds));
        plan
    }

    fn add_tree(&mut self, tree: &Path, folder: &Path, kinds: &[Emit]) {
        let before = self.jobs.len();
        for entry in WalkDir::new(tree).follow_links(true).sort_by_file_name() {
            match entry {
                Ok(entry)
                    if entry.file_type().is_file() && is_shader(entry.path()) && !is_apple_double(entry.path()) =>
                {
                    let relative = entry.path().strip_prefix(tree).unwrap_or(entry.path());
                    self.add(Some(entry.path()), &folder.join(relative), kinds);
                }
                Ok(_) => {}
                Err(error) => {
                    let path = error.path().unwrap_or(tree).to_owned();
                    if !path.is_symlink() || path.try_exists().is_ok_and(|exists| exists) {
                        self.failures.push(io_report(&path, "cannot search it", &error.into()));
                    } else if is_shader(&path) && !name_starts_with(&path, EDITOR_LOCK) || is_denied(&error) {
                        self.failures.push(io_report(&path, "cannot follow the link", &error.into()));
                    }
                }
            }
        }
        if self.jobs.len() == before {
            self.failures.push(report("io", tree, "the folder has no *.spv or *.spvasm file"));
        }
    }

    /// `place` is where a copy of the input would go. `a.frag.spv` and `a.frag` both give `a.frag.wgsl`.
    fn add(&mut self, input: Option<&Path>, place: &Path, kinds: &[Emit]) {
        let stem = if is_shader(place) { place.with_extension("") } else { place.to_owned() };
        let outputs = kinds.iter().map(|&kind| {
            let mut path = stem.clone().into_os_string();
            path.push(format!(".{}", kind.extension()));
            Output { kind, path: Some(path.into()) }
        });
        self.jobs.push(Job { input: input.map(Path::to_owned), outputs: outputs.collect() });
    }
}

fn unless_dash(path: &Path) -> Option<&Path> {
    (path.as_os_str() != "-").then_some(path)
}

fn is_folder(path: &Path) -> bool {
    path.is_dir() || path.to_string_lossy().ends_with(path::is_separator)
}

fn name_starts_with(path: &Path, prefix: &str) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(prefix.as_bytes()))
}

/// A link that we may not follow could lead to a folder of shaders.
fn is_denied(error: &walkdir::Error) -> bool {
    error.io_error().is_some_and(|error| error.kind() == io::ErrorKind::PermissionDenied)
}

/// In archives and on other file systems, macOS keeps the attributes of `a.spv` in `._a.spv`.
fn is_apple_double(path: &Path) -> bool {
    name_starts_with(path, "._") && files::read(Some(path)).is_ok_and(|bytes| bytes.starts_with(&[0, 5, 0x16, 7]))
}

fn is_shader(path: &Path) -> bool {
    path.extension().is_some_and(|extension| EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)))
}
