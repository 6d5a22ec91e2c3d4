//! Turns each cast of a pointer whose variable is known into a byte offset into that variable.
//!
//! ```text
//! spirv.ptr_cast (access %buffer, 1u, %i)          at_offset %buffer, 16u + 4u * %i
//! ```
//!
//! That is all it takes for most untyped pointers. The other casts are left to the `variable-pointers` pass.

use crate::Context;
use crate::common::offsets::Cursor;
use crate::common::used_values;
use spv2wgsl_ir::{Builder, Edit, Op, OpSet, Result, Space, rewrite, untranslated};

pub fn run(b: &mut Builder, _: Context<'_>) -> Result {
    let is_used = used_values(b);
    rewrite(b, &OpSet::of(&[Op::PointerCast]), |b, cast| {
        let (pointer, space) = (b.arg(cast, 0), b.space(cast).unwrap_or(Space::Storage));
        let (variable, (root, path)) = (b.root_of(pointer), b.path_of(pointer));
        if !is_used[cast] {
            return Ok(Edit::Replace(pointer));
        } else if b.op(variable) != Op::Global {
            return Ok(Edit::Keep);
        } else if space.is_buffer() && b.types.as_array(b.pointee(variable)).is_some() {
            return Err(untranslated("a pointer into an array of buffers that is used as another type"));
        }
        let offset = Cursor::at(b, root).bytes_at(b, &path)?;
        b.redefine(cast, Op::AtOffset, &[variable, offset]);
        Ok(Edit::Keep)
    })
}
