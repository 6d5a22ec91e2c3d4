//! Runs the built command in scratch folders.

mod batch;
mod check;
mod errors;
mod inputs;
#[cfg(unix)]
mod interrupt;
mod layout;
mod options;
mod outputs;
mod pipeline;
mod sandbox;
#[cfg(unix)]
mod streams;
mod usage;
