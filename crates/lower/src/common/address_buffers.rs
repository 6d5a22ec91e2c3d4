//! The storage buffers that device addresses lead into: how many there are, and what a module may do with each.

use super::{Context, invalid_option};
use spv2wgsl_ir::{GlobalData, Module, Name, ResourceKind, Result, Space, Value};
use spv2wgsl_types::{AddressBuffer, MAX_ADDRESS_BUFFERS, ResourceKey, Setting, Stage, StorageAccess, TextureAccess};

fn in_layout(context: Context<'_>) -> &[AddressBuffer] {
    context.options.layout.as_ref().map_or(&[], |layout| &layout.address_buffers)
}

pub(crate) fn count(context: Context<'_>) -> Result<u32> {
    match context.options.address_buffers.unwrap_or(in_layout(context).len().max(1) as u32) {
        count @ 1..=MAX_ADDRESS_BUFFERS => Ok(count),
        count => Err(invalid_option(format!("there can be 1 to {MAX_ADDRESS_BUFFERS} address buffers, not {count}"))
            .with_fix(|fix| fix.address_buffers = Setting::Open)),
    }
}

/// Whether a buffer is writable, if the host says.
pub(crate) fn is_writable(context: Context<'_>, number: u32) -> Option<bool> {
    let given = context.options.resources.get(&ResourceKey::AddressBuffer(number)).and_then(|options| options.access);
    let listed = in_layout(context).get(number as usize).map(|buffer| buffer.writable);
    given.map(|access| access != TextureAccess::ReadOnly).or(listed)
}

/// Whether the host lets a stage follow an address into a buffer.
pub(crate) fn is_visible(context: Context<'_>, number: u32, stage: Stage) -> bool {
    in_layout(context).get(number as usize).is_none_or(|buffer| buffer.stages.contains(&stage))
        && (stage != Stage::Vertex || is_writable(context, number) != Some(true))
}

/// Declares a buffer, with the decorations and the place in the source of the variable `like`.
pub(crate) fn declare(module: &mut Module, context: Context<'_>, number: u32, like: Value) -> Value {
    let prefers_writable = context.options.storage_access == StorageAccess::ReadWrite
        && module.entry_points.iter().all(|entry| entry.stage != Stage::Vertex);
    let data = GlobalData {
        decorations: module.decorations(like),
        resource: Some(module.add_resource(ResourceKind::AddressBuffer(number), Name::NONE)),
        writable: is_writable(context, number).unwrap_or(prefers_writable),
        ..GlobalData::default()
    };
    let name = module.derive_name(Name::NONE, "address_buffer", format_args!("{number}"));
    let block = module.types.block_of_words(0);
    let buffer = module.add_global(Space::Storage, block, name, data);
    module[buffer].origin = module[like].origin;
    buffer
}
