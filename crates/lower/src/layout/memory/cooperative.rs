//! Loads and stores of cooperative matrices, which reach many elements through a pointer to the first.

use spv2wgsl_ir::{Builder, Result, Value, untranslated};

/// Repeats one on the stored variable. `element` is the pointer there, if the element has kept its type.
pub(super) fn lower(b: &mut Builder, element: Option<Value>, inst: Value) -> Result<Value> {
    let in_array = element.filter(|&element| b.types.as_array(b.pointee(b.arg(element, 0))).is_some());
    let mut args = b.copy_args(inst);
    args[0] = in_array.ok_or_else(|| {
        untranslated("a cooperative matrix in memory that has to be atomics, words, or an array with padding")
    })?;
    Ok(b.emit(b.op(inst), b.ty(inst), &args))
}
