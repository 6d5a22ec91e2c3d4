//! What wgpu forbids beside a binding array.

use spv2wgsl_types::{
    Binding, BufferType, EntryPoint, Error, ErrorKind, Reflection, ResourceLayout, Setting, TextureAccess,
};

/// Fails if a group of the pipeline of these entry points has both a binding array and a uniform or dynamic buffer, or if
/// one module has a binding for an element of what another has as an array.
#[inline]
pub(super) fn check_groups(entry_points: &[(&Reflection, &EntryPoint)]) -> Result<(), Error> {
    let mut all = entry_points.iter().flat_map(|(module, _)| &module.bindings);
    if all.all(|binding| binding.layout.array_length().is_none()) {
        return Ok(());
    }
    let bindings = entry_points.iter().flat_map(|&(module, entry)| {
        let is_used = move |index: &usize| module.shared_layout || entry.bindings.contains(index);
        (0..module.bindings.len()).filter(is_used).map(move |index| (module, &module.bindings[index]))
    });
    let excludes_arrays = |Binding { layout, .. }: &Binding| {
        layout.has_dynamic_offset || matches!(layout.resource, ResourceLayout::Buffer { ty: BufferType::Uniform, .. })
    };
    for (owner, array) in bindings.clone().filter(|(_, binding)| binding.layout.count.is_some()) {
        let mut of_others =
            bindings.clone().filter(|&(module, _)| !std::ptr::eq(module, owner) && !module.shared_layout);
        if let Some((_, Binding { origin, .. })) = of_others.find(|(_, other)| is_bound_twice(array, other)) {
            let message = format!("{origin} has a binding of its own and is in a binding array, and one may write it");
            return Err(Error::new(ErrorKind::BindingCollision, message)
                .with_help("translate every stage with the same `layout`")
                .with_fix(|fix| fix.layout = Setting::Open));
        }
        if let Some((_, buffer)) =
            bindings.clone().find(|(_, other)| other.group == array.group && excludes_arrays(other))
        {
            let (group, [array, buffer]) = (array.group, [array.origin, buffer.origin]);
            let message = format!(
                "group {group} has the binding array {array}, so it cannot have the uniform or dynamic buffer {buffer}"
            );
            return Err(Error::new(ErrorKind::BindingCollision, message)
                .with_help("move either to another group with `remap`")
                .with_fix(|fix| _ = fix.remap.insert(buffer, Setting::Open)));
        }
    }
    Ok(())
}

/// Whether `other` is an element of `array` on a slot apart, and either may be written. An image of another kind is no
/// element.
fn is_bound_twice(array: &Binding, other: &Binding) -> bool {
    use ResourceLayout::{Buffer, StorageTexture};
    let place = |binding: &Binding| binding.descriptor.map(|descriptor| (descriptor.set, descriptor.binding));
    let is_written = match (array.layout.resource, other.layout.resource) {
        (Buffer { ty, .. }, Buffer { ty: other, .. }) => [ty, other].contains(&BufferType::Storage),
        (
            StorageTexture { access, format, view_dimension },
            StorageTexture { access: other, format: other_format, view_dimension: other_dimension },
        ) => {
            (format, view_dimension) == (other_format, other_dimension)
                && [access, other] != [TextureAccess::ReadOnly; 2]
        }
        _ => false,
    };
    is_written && other.layout.count.is_none() && place(array) == place(other) && array.slot() != other.slot()
}
