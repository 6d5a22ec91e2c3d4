//! Reads inputs, and replaces outputs in one step.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{self, Component, Path, PathBuf},
};
use tempfile::NamedTempFile;

/// Far above any shader, and a bound on what an endless stream can cost.
const LARGEST_INPUT_MIB: u64 = 256;

/// Reads a file, or with `None` standard input.
pub fn read(path: Option<&Path>) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = match path {
        Some(path) => Box::new(File::open(path)?),
        None => Box::new(io::stdin()),
    };
    let (mut bytes, largest) = (Vec::new(), LARGEST_INPUT_MIB << 20);
    if source.take(largest + 1).read_to_end(&mut bytes)? as u64 > largest {
        return Err(io::Error::other(format!("it is larger than {LARGEST_INPUT_MIB} MiB")));
    }
    Ok(bytes)
}

/// Writes to standard output. A reader that has left, as `head` does, is no failure.
pub fn print(text: &str) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    unless_closed(stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()))
}

fn unless_closed(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}

/// The absolute path with no links and no `..`, of a file that need not exist yet.
pub fn resolve(path: &Path) -> PathBuf {
    let mut resolved = PathBuf::new();
    for component in path::absolute(path).unwrap_or_else(|_| path.to_owned()).components() {
        match component {
            Component::ParentDir => _ = resolved.pop(),
            Component::Normal(name) => {
                resolved.push(name);
                resolved = resolved.canonicalize().unwrap_or(resolved);
            }
            root => resolved.push(root),
        }
    }
    resolved
}

/// An output that is ready to take its place, so that an input's outputs can all wait for each other.
pub enum Staged<'a> {
    Unchanged,
    File {
        content: NamedTempFile,
        destination: PathBuf,
    },
    /// A device or pipe, such as `/dev/null`, which a rename would destroy.
    Stream {
        stream: File,
        text: &'a str,
    },
}

impl<'a> Staged<'a> {
    pub fn new(path: &Path, text: &'a str) -> io::Result<Self> {
        let old = fs::metadata(path).ok();
        match &old {
            Some(old) if !old.is_file() => return Ok(Self::Stream { stream: File::create(path)?, text }),
            Some(old) if old.len() == text.len() as u64 && fs::read(path)? == text.as_bytes() => {
                return Ok(Self::Unchanged);
            }
            _ => {}
        }
        let destination = resolve(path);
        let folder = destination.parent().unwrap_or(&destination);
        fs::create_dir_all(folder)?;
        // Made here, because the crate's own files are private to their owner.
        let mut content = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        content.write_all(text.as_bytes())?;
        if let Some(old) = old {
            content.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self::File { content, destination })
    }

    pub fn commit(self) -> io::Result<()> {
        match self {
            Self::Unchanged => Ok(()),
            Self::File { content, destination } => Ok(content.into_temp_path().persist(destination)?),
            Self::Stream { mut stream, text } => unless_closed(stream.write_all(text.as_bytes())),
        }
    }
}
