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
use spv2wgsl_ir::*;

pub fn run(module: &mut Module, _: Context<'_>) -> Result {
    for global in module.globals.handles() {
        let GlobalData { value: variable, initializer, .. } = module[global];
        if !initializer.is_some()
            || module.is_constant(initializer)
                && !module.is_non_finite(initializer)
                && !is_long_constant(module, initializer)
        {
            continue;
        }
        module[global].initializer = Value::NONE;
        for index in 0..module.entry_points.len() {
            let entry = &module.entry_points[index];
            if module.space(variable) == Some(Space::Private) || entry.interface.contains(&variable) {
                let body = module[entry.function].body;
                let store = module.add(Op::Store, Type::VOID, &[variable, initializer], 0);
                module[body].insts.insert(0, store);
            }
        }
        module.check_budget()?;
    }
    Ok(())
}
