//! Makes the buffers that the option `alias` names into views of another buffer.
//!
//! ```text
//! load (access %source, 0u, %i)          load (access (at_offset %result, 256u), 0u, %i)
//! ```
//!
//! WebGPU rejects a dispatch that has overlapping ranges of one buffer on two bindings if either is writable, so an
//! in-place operation needs a single binding.

use crate::Context;
use crate::common::{address_buffers, descriptors, invalid_option};
use spv2wgsl_bindings::Subject;
use spv2wgsl_ir::analysis::Uses;
use spv2wgsl_ir::{
    Builder, Contains, Descriptor, Edit, Global, GlobalData, MemoryFlags, Module, Name, Op, OpSet, ResourceKind,
    Result, Space, Table, Type, Value, rewrite,
};
use spv2wgsl_types::{Alias, ResourceKey, Role, Slot};

/// Where a buffer is, once every step of `alias` has been followed.
#[derive(Clone, Copy)]
struct View {
    target: Value,
    offset: u32,
    size: Option<u32>,
}

pub fn run(b: &mut Builder, context: Context<'_>) -> Result {
    if context.options.alias.is_empty() {
        return Ok(());
    }
    let mut views: Table<Global, Option<View>> = Table::default();
    for &global in &Uses::of(b).of_entry_points(b).globals {
        let alias = buffer(b, global).and_then(|own| own.find(&context.options.alias));
        if let Some((&key, &alias)) = alias {
            views[global] = Some(resolve(b, context, global, key, alias)?);
        }
    }
    rewrite(b, &OpSet::THROUGH_POINTER, |b, value| {
        let pointer = b.arg(value, 0);
        match b.as_global(b.root_of(pointer)).and_then(|global| views[global]) {
            None => Ok(Edit::Keep),
            // Each load and store follows the chain anew.
            Some(_) if matches!(b.op(value), Op::Access | Op::AtOffset) => Ok(Edit::Remove),
            Some(view) => Ok(through(b, view, value)),
        }
    })
}

/// The descriptor of a variable, if that is one buffer.
fn buffer(module: &Module, global: Global) -> Option<Subject<'_>> {
    let variable = module[global].value;
    let descriptor = match module.resource_of(global).map(|resource| resource.kind) {
        Some(ResourceKind::Buffer { descriptor, .. }) => descriptor,
        Some(kind @ ResourceKind::AddressBuffer(_)) => return Some(Subject { origin: kind.key(), name: "" }),
        _ => descriptors::descriptor(module, global, 0).ok()?,
    };
    let is_block = module.types.as_struct(module.pointee(variable)).is_some();
    (is_block && matches!(module.space(variable), Some(Space::Storage | Space::Uniform)))
        .then(|| descriptors::subject(module, descriptor, Role::Resource))
}

fn find(module: &Module, key: ResourceKey) -> Option<Global> {
    let is_it = |own: Subject<'_>| own.origin == key || own.named() == Some(key);
    module.globals.handles().find(|&global| buffer(module, global).is_some_and(is_it))
}

fn resolve(b: &mut Builder, context: Context<'_>, global: Global, key: ResourceKey, mut alias: Alias) -> Result<View> {
    let (aliases, mut reached) = (&context.options.alias, vec![key]);
    let wrong = |problem: &str| invalid_option(format!("the alias of {key} {problem}"));
    loop {
        let declared = find(b, alias.of).and_then(|target| buffer(b, target));
        let next = declared.map_or_else(|| aliases.get_key_value(&alias.of), |target| target.find(aliases));
        match next {
            // An alias of itself only gives a buffer its range within its own binding.
            Some((&step, next)) if next.of == step || find(b, next.of).is_some_and(|it| Some(it) == find(b, step)) => {
                break;
            }
            Some((step, _)) if reached.contains(step) => return Err(wrong("leads in a circle")),
            Some((&step, next)) => {
                reached.push(step);
                alias.of = next.of;
                alias.offset = alias.offset.checked_add(next.offset).ok_or_else(|| wrong("has too large an offset"))?;
            }
            None => break,
        }
    }
    if !alias.offset.is_multiple_of(4) {
        return Err(wrong("has an offset that is not a multiple of 4"));
    }
    let target = match (find(b, alias.of), alias.of) {
        (Some(target), _) if b.space(b[target].value) == Some(Space::Storage) => target,
        (None, ResourceKey::Descriptor { set, binding, element, role: Role::Resource }) => {
            declare(b, global, Descriptor { set, binding, element, name: Name::NONE }, alias.offset)
        }
        (None, ResourceKey::AddressBuffer(number)) => {
            let view = b[global].value;
            let declared = address_buffers::declare(b, context, number, view);
            b.as_global(declared).unwrap_or_default()
        }
        _ => return Err(wrong(&format!("leads to {}, which is no storage buffer of this module", alias.of))),
    };
    let shared = b[global].decorations.memory & MemoryFlags::SHARING;
    b[target].decorations.memory |= shared;
    Ok(View { target: b[target].value, offset: alias.offset, size: alias.size })
}

/// Declares a buffer that the module has only a view of. If the view starts where it does, it has the view's block.
fn declare(module: &mut Module, view: Global, descriptor: Descriptor, offset: u32) -> Global {
    let variable = module[view].value;
    let block = if offset == 0 { module.pointee(variable) } else { module.types.block_of_words(0) };
    let resource = Some(module.add_resource(ResourceKind::Buffer { descriptor, block }, Name::NONE));
    let slot = Some(Slot { group: descriptor.set, binding: descriptor.binding });
    let data = GlobalData { descriptor: slot, resource, ..module[view] };
    let declared = module.add_global(Space::Storage, block, Name::NONE, data);
    module[declared].origin = module[variable].origin;
    module.as_global(declared).unwrap_or_default()
}

/// Whether a path into one block leads to the same type and bytes in the other, so that no view is needed.
fn are_twins(module: &Module, first: Type, second: Type) -> bool {
    let shape = |ty: Type| module.types.members(ty).iter().map(|member| (member.ty, member.offset, member.matrix));
    // A block with a runtime array is never loaded or stored whole, which would show its own type.
    first == second || module.types.contains(first, Contains::RUNTIME_ARRAY) && shape(first).eq(shape(second))
}

/// Repeats a load, store, atomic or length query on the target of a view.
fn through(b: &mut Builder, view: View, value: Value) -> Edit {
    let (root, path) = b.path_of(b.arg(value, 0));
    if let (Op::ArrayLength, Some(size)) = (b.op(value), view.size) {
        let start = b.types.members(b.pointee(root)).last().and_then(|array| array.offset).unwrap_or(0);
        let stride = b.types.as_array(b.pointee(b.arg(value, 0))).map_or(1, |array| array.stride.max(1));
        return Edit::Replace(b.u32(size.saturating_sub(start) / stride));
    }
    let (block, is_offset) = (b.pointee(root), b.op(root) == Op::AtOffset);
    let start = if view.offset == 0 && !is_offset && are_twins(b, block, b.pointee(view.target)) {
        view.target
    } else {
        let offset =
            if is_offset { b.binary_with(Op::Add, b.arg(root, 1), view.offset.into()) } else { b.u32(view.offset) };
        b.emit(Op::AtOffset, block.pointer(Space::Storage), &[view.target, offset])
    };
    let pointer = b.access_path(start, &path);
    b.set_arg(value, 0, pointer);
    Edit::Keep
}
