//! Moves the initializers that WGSL cannot evaluate at module scope into the entry points.
//!
//! ```text
//! %x = var (%N + 1)        %x = var
//!                          main: store %x, (%N + 1)
//! ```
//!
//! Those are the ones with an infinity or NaN, a specialization constant or a long array.

use crate::Context;
use crate::long_arrays::is_long_constant;
use rustc_hash::FxHashSet;
use spv2wgsl_ir::*;

pub fn run(module: &mut Module, _: Context<'_>) -> Result {
    let mut moved = Vec::new();
    for global in module.globals.handles() {
        let initializer = module[global].initializer;
        let is_plain = module.is_constant(initializer)
            && !module.is_non_finite(initializer)
            && !is_long_constant(module, initializer);
        if initializer.is_some() && !is_plain {
            moved.push(module[global]);
            module[global].initializer = Value::NONE;
        }
    }
    if moved.is_empty() {
        return Ok(());
    }
    let mut b = Builder::new(module);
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
