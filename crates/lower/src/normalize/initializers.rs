//! Moves the initializers that WGSL cannot evaluate at module scope into the entry points.
//!
//! ```text
//! %x = var (%N + 1)        %x = var
//!                          main: store %x, (%N + 1)
//! ```
//!
//! Such an initializer has an infinity or NaN, a specialization constant, or an array too long for one constructor.

use crate::Context;
use rustc_hash::FxHashSet;
use spv2wgsl_ir::traits::is_plain_initializer;
use spv2wgsl_ir::{Builder, Result, Space, Value};

pub fn run(b: &mut Builder, _: Context<'_>) -> Result {
    let mut moved = Vec::new();
    for global in b.globals.handles() {
        let initializer = b[global].initializer;
        if initializer.is_some() && !is_plain_initializer(b, initializer) {
            moved.push(b[global]);
            b[global].initializer = Value::NONE;
        }
    }

    for index in 0..b.entry_points.len() {
        let entry = &b.entry_points[index];
        let (body, interface) = (b[entry.function].body, FxHashSet::from_iter(entry.interface.iter().copied()));
        b.prepend(body, |b| {
            for global in &moved {
                if b.space(global.value) == Some(Space::Private) || interface.contains(&global.value) {
                    b.store(global.value, global.initializer);
                }
            }
        });
        b.check_budget()?;
    }
    Ok(())
}
