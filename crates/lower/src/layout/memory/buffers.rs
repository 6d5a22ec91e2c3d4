//! Makes each buffer variable a resource, finds those that share a binding, and decides their access.

use super::Usage;
use crate::Context;
use crate::common::{descriptors, invalid_option};
use smallvec::SmallVec;
use spv2wgsl_bindings::{Facts, Subject};
use spv2wgsl_ir::analysis::{Reach, Uses};
use spv2wgsl_ir::{Decorations, Global, GlobalData, MemoryFlags, Module, Resource, ResourceKind, Result, Space, Table};
use spv2wgsl_types::{Role, Setting, Stage, StorageAccess, TextureAccess};
use std::cell::LazyCell;

pub(super) fn describe(module: &mut Module, global: Global) -> Result {
    let GlobalData { value, resource: None, .. } = module[global] else { return Ok(()) };
    let block = module.pointee(value);
    let kind = match module.space(value) {
        Some(Space::Workgroup) => return Ok(()),
        Some(Space::Immediate) => ResourceKind::PushConstants { block },
        _ => ResourceKind::Buffer { descriptor: descriptors::descriptor(module, global, 0)?, block },
    };
    module[global].resource = Some(module.add_resource(kind, module[value].name));
    Ok(())
}

/// Finds the buffer variables that share a binding within one entry point, where WGSL allows only one. The first of
/// each group gets the usage of them all, and the result maps it to the others, its views.
pub(super) fn share_bindings(
    module: &Module,
    context: Context<'_>,
    usage: &mut Table<Global, Usage>,
) -> Table<Global, Vec<Global>> {
    let identity = |global: Global| {
        let subject =
            |resource: &Resource| Subject { origin: resource.kind.key(), name: module.text(resource.source_name) };
        let resource = module.resource_of(global).map(|resource| subject(resource).identity(context.options));
        (resource, module.space(module[global].value))
    };
    let reached = LazyCell::new(|| {
        let uses = Uses::of(module);
        let entries = module.entry_points.iter().enumerate();
        entries.map(|(index, entry)| (entry.stage, uses.of_entry_point(module, index).clone())).collect::<Vec<_>>()
    });
    let has = |reach: &Reach, global: &Global| reach.globals.binary_search(global).is_ok();
    let can_be_written =
        |global: &Global| !reached.iter().any(|(stage, reach)| *stage == Stage::Vertex && has(reach, global));

    let mut buffers: SmallVec<[Global; 8]> =
        module.globals.handles().filter(|&global| usage[global].used && module[global].resource.is_some()).collect();
    if context.options.storage_access == StorageAccess::ReadWrite {
        buffers.iter().for_each(|global| usage[*global].prefers_writable = can_be_written(global));
    }
    buffers.sort_by_key(|&global| identity(global));
    let mut views = Table::default();
    // Texels and a block, texels of two formats, or arrays of two lengths are not the same bytes. Numbering refuses those.
    let shape = |global| (module.texels_of(global), module.array_length(global));
    let is_same = |&a: &Global, &b: &Global| identity(a) == identity(b) && shape(a) == shape(b);
    for group in buffers.chunk_by(is_same).filter(|group| group.len() > 1) {
        if reached.iter().any(|(_, reach)| group.iter().filter(|global| has(reach, global)).count() > 1) {
            for &other in &group[1..] {
                let (theirs, ours) = (usage[other], &mut usage[group[0]]);
                (ours.untyped, ours.written, ours.marks) =
                    (true, ours.written | theirs.written, ours.marks | theirs.marks);
                ours.stores_part_of_word |= theirs.stores_part_of_word;
                ours.by_offset |= theirs.by_offset;
                ours.widest_load = ours.widest_load.max(theirs.widest_load);
            }
            views[group[0]] = group[1..].to_vec();
        } else if group.iter().any(|&global| usage[global].written) {
            // With one access, the entry points can share a layout entry.
            group.iter().for_each(|global| usage[*global].prefers_writable = can_be_written(global));
        }
    }
    views
}

/// Whether a storage buffer is `read_write`.
pub(super) fn is_writable(module: &Module, context: Context<'_>, global: Global, usage: Usage) -> Result<bool> {
    let GlobalData { value, decorations, writable, .. } = module[global];
    let Some(&Resource { kind: ResourceKind::Buffer { descriptor, .. }, .. }) = module.resource_of(global) else {
        return Ok(usage.written || writable);
    };
    let is_read_only = |decorations: Decorations| decorations.memory.contains(MemoryFlags::NON_WRITABLE);
    match (
        descriptors::options(module, context, descriptor).access,
        descriptors::in_layout(module, context, descriptor),
    ) {
        (Some(TextureAccess::ReadOnly), _) if usage.written => {
            let (subject, key) = (
                descriptors::subject(module, descriptor, Role::Resource),
                descriptors::options_key(module, context, descriptor),
            );
            Err(invalid_option(format!("read-only access does not cover the use of {subject}"))
                .with_fix(|fix| fix.resource(key).access = Setting::Given(TextureAccess::ReadWrite)))
        }
        (Some(access), _) => Ok(access != TextureAccess::ReadOnly),
        (None, Some(binding)) if usage.written && binding.access() == TextureAccess::ReadOnly => {
            Err(descriptors::read_only_in_layout(module, descriptor, binding))
        }
        (None, Some(binding)) => Ok(binding.access() != TextureAccess::ReadOnly),
        (None, None) if context.options.storage_access == StorageAccess::Declared => {
            let mut members = module.types.members(module.pointee(value)).iter();
            Ok(usage.written || !(is_read_only(decorations) || members.all(|member| is_read_only(member.decorations))))
        }
        (None, None) => Ok(usage.written || usage.prefers_writable),
    }
}
