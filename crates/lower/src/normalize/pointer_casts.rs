//! Turns each cast of a pointer whose variable is known into a byte offset into that variable.
//!
//! ```text
//! spirv.ptr_cast (access %buffer, 1u, %i)          at_offset %buffer, 16u + 4u * %i
//! ```
//!
//! That is all it takes for most untyped pointers. The other casts, and those in an array of buffers, are left to
//! the `variable-pointers` pass.

use crate::Context;
use crate::common::offsets::{Cursor, check_cast, laid_out_as};
use crate::common::used_values;
use spv2wgsl_ir::{Builder, Edit, Op, OpSet, Result, Space, rewrite};

pub fn run(b: &mut Builder, _: Context<'_>) -> Result {
    let is_used = used_values(b);
    rewrite(b, &OpSet::of(&[Op::PointerCast]), |b, cast| {
        let (pointer, is_buffer) = (b.arg(cast, 0), b.space(cast).is_some_and(Space::is_buffer));
        let (variable, (root, path)) = (b.root_of(pointer), b.path_of(pointer));
        if !is_used[cast] {
            return Ok(Edit::Replace(pointer));
        } else if b.op(variable) != Op::Global || is_buffer && b.types.as_array(b.pointee(variable)).is_some() {
            return Ok(Edit::Keep);
        }
        check_cast(laid_out_as(b, variable))?;
        let end = Cursor::at(b, root).follow(b, &path);
        end.check_plain(&b.types)?;
        let offset = end.offset.bytes(b);
        b.redefine(cast, Op::AtOffset, &[variable, offset]);
        Ok(Edit::Keep)
    })
}
