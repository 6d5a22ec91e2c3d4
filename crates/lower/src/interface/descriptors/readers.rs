//! Gives a read-only variable to the entry points that only read a storage resource, where they cannot share a writable
//! one with the entry point that writes it.
//!
//! In WGSL access is part of a variable's type. A vertex shader can have nothing writable, and most image formats can be
//! read or written but not both. The two variables have one binding, and belong to different pipelines.

use crate::Context;
use crate::common::descriptors;
use rustc_hash::FxHashSet;
use spv2wgsl_ir::analysis::{Reach, Uses, Writes};
use spv2wgsl_ir::{Function, Global, GlobalData, MemoryFlags, Module, Op, Space, TypeKind, Value};
use spv2wgsl_types::{Stage, TextureAccess};
use std::collections::BTreeSet;

pub(super) fn split(module: &mut Module, context: Context<'_>) {
    let (uses, writes) = (Uses::of(module), direct_writes(module));
    let entries: Vec<(Stage, Reach)> =
        module.entry_points.iter().map(|entry| (entry.stage, uses.reach(entry.function))).collect();
    let written: BTreeSet<Global> = writes.iter().map(|&(_, global)| global).collect();
    for global in written {
        let lacks_read_write = lacks_read_write(module, context, global);
        let needs_own = |(stage, reach): &&(Stage, Reach)| {
            (*stage == Stage::Vertex || lacks_read_write)
                && !reach.functions.iter().any(|&function| writes.contains(&(function, global)))
        };
        let users = |entries: Vec<&(Stage, Reach)>| -> BTreeSet<Function> {
            let functions = entries.into_iter().flat_map(|(_, reach)| reach.functions.iter().copied());
            functions.filter(|&function| uses[function].globals.contains(&global)).collect()
        };
        let (readers, others) = entries.iter().partition(needs_own);
        let (readers, others) = (users(readers), users(others));
        // A function that both kinds call would have to be copied. The `stages` pass refuses that module.
        if !readers.is_empty() && readers.is_disjoint(&others) {
            redirect(module, global, readers);
        }
    }
}

/// Each function, with each storage buffer or image that it writes itself.
fn direct_writes(module: &Module) -> FxHashSet<(Function, Global)> {
    let mut writes = FxHashSet::default();
    for &function in &module.call_order {
        module.visit(module[function].body, &mut |_, inst| {
            if Writes::of(module, inst).intersects(Writes::BUFFER | Writes::IMAGE) {
                let is_loaded = inst.writes_texel() && module.op(inst.first()) == Op::Load;
                let pointer = if is_loaded { module.arg(inst.first(), 0) } else { inst.first() };
                writes.extend(module.as_global(module.root_of(pointer)).map(|global| (function, global)));
            }
        });
    }
    writes
}

fn lacks_read_write(module: &Module, context: Context<'_>, global: Global) -> bool {
    let TypeKind::Image(image) = module.types.kind(module.types.innermost(module.pointee(module[global].value))) else {
        return false;
    };
    let descriptor = descriptors::descriptor(module, global, 0).ok();
    let given = descriptor.and_then(|descriptor| descriptors::options(module, context, descriptor).format);
    given.or(image.format).is_some_and(|format| !format.allows(TextureAccess::ReadWrite))
}

fn redirect(module: &mut Module, global: Global, readers: BTreeSet<Function>) {
    let mut data: GlobalData = module[global];
    data.decorations.memory = (data.decorations.memory - MemoryFlags::NON_READABLE) | MemoryFlags::NON_WRITABLE;
    let (old, space) = (data.value, module.space(data.value).unwrap_or(Space::Storage));
    let new = module.add_global(space, module.pointee(old), module[old].name, data);
    module[new].origin = module[old].origin;
    let mut users: Vec<Value> = Vec::new();
    for function in readers {
        module.visit(module[function].body, &mut |value, inst| users.extend((inst.first() == old).then_some(value)));
    }
    users.into_iter().for_each(|user| module.set_arg(user, 0, new));
}
