//! Settles which variables are one resource.
//!
//! Two textures or samplers of one type, or arrays of that, on one binding become one variable, if one pipeline can
//! use both. In a module with several entry points, those that only read what another writes may get a
//! variable of their own.

mod duplicates;
mod readers;

use crate::Context;
use spv2wgsl_bindings::mentions;
use spv2wgsl_ir::{Builder, GlobalData, Module, Result};

pub fn run(b: &mut Builder, context: Context<'_>) -> Result {
    name_blocks(b, context);
    duplicates::merge(b, context)?;
    if b.entry_points.len() > 1 {
        readers::split(b, context);
    }
    Ok(())
}

/// Gives a variable without a name that of its block, if the options call it so.
fn name_blocks(module: &mut Module, context: Context<'_>) {
    for global in module.globals.handles() {
        let GlobalData { value, descriptor, .. } = module[global];
        if descriptor.is_some()
            && !module[value].name.is_some()
            && let Some(block) = module.types.as_struct(module.types.innermost(module.pointee(value)))
            && mentions(context.options, module.text(block.name))
        {
            module[value].name = block.name;
        }
    }
}
