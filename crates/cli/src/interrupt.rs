//! Removes the temporary files when Ctrl-C or a build system stops the command.

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, Once, PoisonError},
};

/// Every temporary file so far. One that has been renamed stays listed, and removing it then does nothing.
static TEMPORARIES: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn temporaries() -> MutexGuard<'static, Vec<PathBuf>> {
    TEMPORARIES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Creates a file that an interruption removes.
pub fn create_temporary(path: &Path) -> io::Result<File> {
    static WATCH: Once = Once::new();
    // Without a watcher the translation is still right.
    WATCH.call_once(|| _ = watch());
    let mut temporaries = temporaries();
    let file = File::create_new(path)?;
    temporaries.push(path.to_owned());
    Ok(file)
}

/// Keeps an interruption waiting until `work` is done, so `work` must not block.
pub fn defer<T>(work: impl FnOnce() -> T) -> T {
    let _held = temporaries();
    work()
}

#[cfg(unix)]
fn watch() -> io::Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?;
    std::thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            // The lock is held to the end, so that no thread makes another file.
            let temporaries = temporaries();
            temporaries.iter().for_each(|path| _ = std::fs::remove_file(path));
            // A shell ends its own loop only if the command died of the signal.
            _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}

#[cfg(not(unix))]
fn watch() -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
