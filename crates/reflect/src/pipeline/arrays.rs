//! What wgpu forbids beside a binding array.

use spv2wgsl_types::{Binding, BufferType, EntryPoint, Error, ErrorKind, Reflection, ResourceLayout, Setting};

/// Fails if a group of the pipeline of these entry points has both a binding array and a uniform or dynamic buffer.
#[inline]
pub fn check_groups(entry_points: &[(&Reflection, &EntryPoint)]) -> Result<(), Error> {
    let mut all = entry_points.iter().flat_map(|(module, _)| &module.bindings);
    if all.all(|binding| binding.layout.array_length().is_none()) {
        return Ok(());
    }
    let bindings = entry_points.iter().flat_map(|&(module, entry)| {
        let is_used = move |index: &usize| module.shared_layout || entry.bindings.contains(index);
        (0..module.bindings.len()).filter(is_used).map(|index| &module.bindings[index])
    });
    let excludes_arrays = |Binding { layout, .. }: &Binding| {
        layout.has_dynamic_offset || matches!(layout.resource, ResourceLayout::Buffer { ty: BufferType::Uniform, .. })
    };
    for array in bindings.clone().filter(|binding| binding.layout.count.is_some()) {
        if let Some(buffer) = bindings.clone().find(|other| other.group == array.group && excludes_arrays(other)) {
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
