//! Settles which variables are one resource.
//!
//! Two textures or samplers of one type on one binding become one variable, unless the options tell them apart by name.
//! In a module with several entry points, those that only read what another writes may get a variable of their own.

mod readers;

use crate::Context;
use crate::common::descriptors::{descriptor, subject};
use smallvec::SmallVec;
use spv2wgsl_bindings::mentions;
use spv2wgsl_ir::{Builder, Global, GlobalData, MemoryFlags, Module, Result, Space};
use spv2wgsl_types::Role;

pub fn run(b: &mut Builder, context: Context<'_>) -> Result {
    name_blocks(b, context);
    merge_duplicates(b, context)?;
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

fn merge_duplicates(b: &mut Builder, context: Context<'_>) -> Result {
    let is_handle =
        |&global: &Global| b[global].descriptor.is_some() && b.space(b[global].value) == Some(Space::Handle);
    let identity = |global: Global| {
        let own = descriptor(b, global, 0).ok().map(|descriptor| subject(b, descriptor, Role::Resource));
        (b[global].descriptor, b.ty(b[global].value), own.and_then(|own| own.separate_name(context.options)))
    };
    let mut handles: SmallVec<[_; 8]> =
        b.globals.handles().filter(is_handle).map(|global| (identity(global), global)).collect();
    handles.sort_unstable();
    let groups = handles.chunk_by(|first, second| first.0 == second.0);
    let duplicates: Vec<_> =
        groups.flat_map(|group| group[1..].iter().map(|&(_, other)| (other, group[0].1))).collect();
    drop(handles);
    for (duplicate, kept) in duplicates {
        let shared = b[duplicate].decorations.memory & MemoryFlags::SHARING;
        b[kept].decorations.memory |= shared;
        b.alias(b[duplicate].value, b[kept].value);
    }
    b.resolve_aliases()
}
