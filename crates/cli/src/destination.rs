//! What an output path leads to, once its links are followed.

use std::{
    fs, io, iter,
    path::{self, Component, Path, PathBuf},
};

/// As many links as Linux follows.
const MOST_LINKS: usize = 40;

pub enum Destination {
    /// A regular file, or a place for one. It is replaced in one step.
    File(PathBuf),
    /// One of our own open descriptors, as `/dev/stdout` and `/dev/fd/3` are. The file behind it is the
    /// caller's, who may be appending to it, or may write more after us.
    Descriptor(i32),
    /// A device, a pipe, or a descriptor of another process. A rename would destroy it, or the file behind it.
    Stream,
}

impl Destination {
    pub fn of(path: &Path) -> io::Result<Self> {
        if let Some(descriptor) = link_chain(path).find_map(|step| descriptor(&step)) {
            return Ok(descriptor);
        }
        match fs::metadata(path) {
            Ok(old) if !old.is_file() => Ok(Self::Stream),
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => Ok(Self::File(resolve(path))),
        }
    }
}

/// The absolute path with no links and no `..`, of a file that need not exist yet.
pub fn resolve(path: &Path) -> PathBuf {
    link_chain(path).last().map_or_else(|| path.to_owned(), |last| resolve_existing(&last))
}

/// `path`, and then where each link leads, even to nothing. The folder of each is resolved.
fn link_chain(path: &Path) -> impl Iterator<Item = PathBuf> {
    let in_resolved_folder = |path: &Path| match (path.parent(), path.file_name()) {
        (Some(folder), Some(name)) => resolve_existing(&Path::new(".").join(folder)).join(name),
        _ => resolve_existing(path),
    };
    let follow = move |link: &PathBuf| Some(in_resolved_folder(&link.with_file_name("").join(link.read_link().ok()?)));
    iter::successors(Some(in_resolved_folder(path)), follow).take(MOST_LINKS + 1)
}

/// Resolves as much of `path` as exists.
fn resolve_existing(path: &Path) -> PathBuf {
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

/// Linux lists descriptors in `/proc/PID/fd` and `/proc/PID/task/TID/fd`; macOS and the BSDs in `/dev/fd`.
fn descriptor(path: &Path) -> Option<Destination> {
    let (folder, number) = (path.parent()?, path.file_name()?.to_str()?.parse().ok()?);
    if folder == Path::new("/dev/fd") {
        return Some(Destination::Descriptor(number));
    }
    (folder.starts_with("/proc") && folder.ends_with("fd")).then(|| {
        let is_ours = folder.starts_with(resolve_existing(Path::new("/proc/self")));
        if is_ours { Destination::Descriptor(number) } else { Destination::Stream }
    })
}
