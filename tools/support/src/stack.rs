//! The smallest stack that the translator promises to work on.

use std::{panic, thread};

/// Runs `work` on a stack of 1 MB.
pub fn on_small_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    thread::scope(|scope| {
        let thread = thread::Builder::new().stack_size(1 << 20).spawn_scoped(scope, work).expect("a new thread");
        thread.join().unwrap_or_else(|payload| panic::resume_unwind(payload))
    })
}
