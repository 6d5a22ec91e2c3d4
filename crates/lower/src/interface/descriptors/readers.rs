//! Gives a read-only variable to the entry points that only read a storage resource, where they cannot share a writable
//! one with the entry point that writes it.
//!
//! In WGSL access is part of a variable's type. A vertex shader can have nothing writable, and most image formats can be
//! read or written but not both. The two variables have one binding, and belong to different pipelines.

use crate::Context;
use crate::common::descriptors;
use spv2wgsl_ir::analysis::{Uses, Writes};
use spv2wgsl_ir::{EntryPoint, Function, Global, GlobalData, MemoryFlags, Module, Op, Space, Table, TypeKind, Value};
use spv2wgsl_types::{Stage, TextureAccess};

pub(super) fn split(module: &mut Module, context: Context<'_>) {
    let (uses, mut writes) = (Uses::of(module), direct_writes(module));
    writes.sort_unstable();
    for writes in writes.chunk_by(|first, second| first.0 == second.0) {
        let (global, mut is_writer) = (writes[0].0, Table::<Function, bool>::of(&module.functions));
        writes.iter().for_each(|&(_, function)| is_writer[function] = true);
        for &function in &module.call_order {
            is_writer[function] |= uses[function].callees.iter().any(|&callee| is_writer[callee]);
        }
        let lacks_read_write = lacks_read_write(module, context, global);
        let needs_own =
            |entry: &EntryPoint| (entry.stage == Stage::Vertex || lacks_read_write) && !is_writer[entry.function];
        let [readers, others] = [true, false].map(|wanted| {
            let entries = module.entry_points.iter().filter(|entry| needs_own(entry) == wanted);
            let mut functions = uses.callees_first(entries.map(|entry| entry.function));
            functions.retain(|&function| uses[function].globals.contains(&global));
            functions.sort_unstable();
            functions
        });
        // A function that both kinds call would have to be copied. The `stages` pass refuses that module.
        if !readers.is_empty() && readers.iter().all(|reader| others.binary_search(reader).is_err()) {
            redirect(module, global, readers);
        }
    }
}

/// Each storage buffer or image, with each function that writes it itself.
fn direct_writes(module: &Module) -> Vec<(Global, Function)> {
    let mut writes = Vec::new();
    for &function in &module.call_order {
        module.visit(module[function].body, &mut |_, inst| {
            if Writes::of(module, inst).intersects(Writes::BUFFER | Writes::IMAGE) {
                let is_loaded = inst.writes_texel() && module.op(inst.first()) == Op::Load;
                let pointer = if is_loaded { module.arg(inst.first(), 0) } else { inst.first() };
                writes.extend(module.as_global(module.root_of(pointer)).map(|global| (global, function)));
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

fn redirect(module: &mut Module, global: Global, readers: Vec<Function>) {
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
