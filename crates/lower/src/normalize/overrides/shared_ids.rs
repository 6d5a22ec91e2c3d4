//! Makes the constants that have one `SpecId` a single override.

use super::root_arithmetic::values_at_defaults;
use rustc_hash::FxHashMap;
use spv2wgsl_ir::{Builder, Module, Value};

/// Leaves one open constant for each id. Fixed ones stay apart if their values differ.
///
/// Of different defaults the largest stays, for the reflection: a compiler gives 1 to one that the source leaves out.
pub(super) fn join(b: &mut Builder) {
    let (mut first_with_id, root) = (FxHashMap::default(), b.root);
    b.prepend(root, |b| {
        for this in std::mem::take(&mut b.overrides) {
            let index = *first_with_id.entry(this.id).or_insert(b.overrides.len());
            let Some(&first) = b.overrides.get(index).filter(|first| this.fixed.is_none() || first.value == this.value)
            else {
                b.overrides.push(this);
                continue;
            };
            b.overrides[index].name = first.name.or(this.name);
            if this.fixed.is_none() {
                let own = b.cast_sign(this.default, b.ty(first.value).is_signed());
                b.overrides[index].required |= own != first.default;
                if b.bits(own) > b.bits(first.default) {
                    b.overrides[index].default = own;
                }
                b[first.value].name = b.overrides[index].name;
                let same_bits = b.cast_sign(first.value, b.ty(this.value).is_signed());
                b.alias(this.value, same_bits);
            }
        }
    });
}

/// Works out the open sizes of arrays and workgroups again, at the defaults that [`join`] has left.
pub(super) fn measure_sizes(module: &mut Module) {
    if module.overrides.iter().all(|constant| !constant.required) {
        return;
    }
    let defaults = values_at_defaults(module);
    let size = |module: &Module, value| module.index(*defaults.get(&module.resolve(value))?).filter(|&size| size > 0);
    for index in 0..module.entry_points.len() {
        for (axis, open) in module.entry_points[index].workgroup_size.into_iter().enumerate() {
            if let Some(size) = size(module, open) {
                module.entry_points[index].default_workgroup_size[axis] = size;
            }
        }
    }
    let lengths = module.types.interned().filter_map(|ty| module.types.as_array(ty)).map(|array| array.sized_by);
    let counts: FxHashMap<Value, u32> = lengths.filter_map(|length| Some((length, size(module, length)?))).collect();
    module.types.edit_arrays(|array| array.count = *counts.get(&array.sized_by).unwrap_or(&array.count));
    module.types.refresh_layouts();
}
