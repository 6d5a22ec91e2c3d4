//! Reads inputs, and replaces outputs in one step.

use crate::{destination::Destination, interrupt};
use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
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

/// An output that is ready to take its place, so that an input's outputs can all wait for each other.
pub enum Staged<'a> {
    Unchanged,
    File {
        content: NamedTempFile,
        destination: PathBuf,
    },
    /// A descriptor, device or pipe, which is written to as it is.
    Stream {
        stream: File,
        text: &'a str,
    },
}

impl<'a> Staged<'a> {
    pub fn new(path: &Path, text: &'a str) -> io::Result<Self> {
        let destination = match Destination::of(path)? {
            Destination::File(destination) => destination,
            // Opening it again would not share the caller's position in the file, and fails for a socket.
            Destination::Descriptor(number) => return Ok(Self::Stream { stream: duplicate(number)?, text }),
            Destination::Stream => return Ok(Self::Stream { stream: File::options().append(true).open(path)?, text }),
        };
        let old = fs::metadata(&destination).ok();
        if old.as_ref().is_some_and(|old| old.len() == text.len() as u64) && fs::read(&destination)? == text.as_bytes()
        {
            return Ok(Self::Unchanged);
        }
        let folder = destination.parent().unwrap_or(&destination);
        fs::create_dir_all(folder)?;
        // Made here, because the crate's own files are private to their owner.
        let mut content = tempfile::Builder::new().make_in(folder, interrupt::create_temporary)?;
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

#[cfg(unix)]
fn duplicate(descriptor: i32) -> io::Result<File> {
    let copy = filedescriptor::FileDescriptor::dup(&descriptor).and_then(|copy| copy.as_file());
    copy.map_err(|_| io::Error::other(format!("descriptor {descriptor} is not open")))
}

#[cfg(not(unix))]
fn duplicate(_descriptor: i32) -> io::Result<File> {
    Err(io::ErrorKind::Unsupported.into())
}
