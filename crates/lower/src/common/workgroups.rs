//! Work that one invocation does for its whole workgroup.

use spirv::BuiltIn;
use spv2wgsl_ir::{Builder, Op, Type};

pub(crate) fn in_first_invocation(b: &mut Builder, work: impl FnOnce(&mut Builder)) {
    let index = b.builtin_input(BuiltIn::LocalInvocationIndex, Type::U32);
    let is_first = b.compare_with(Op::Equal, index, 0);
    b.if_then(is_first, |b, _| work(b));
}
