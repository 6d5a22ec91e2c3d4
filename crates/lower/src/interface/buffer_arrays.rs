//! Gives each element of an array of buffers a variable of its own.
//!
//! ```text
//! load (access %buffers, %i, 0u)       switch %i { 0: load (access %buffers_0, 0u)   1: ... }
//! ```
//!
//! WebGPU has no arrays of bindings.

use crate::Context;
use crate::common::descriptors;
use rustc_hash::FxHashMap;
use spv2wgsl_ir::{
    Builder, Descriptor, Edit, Global, GlobalData, Module, Op, OpSet, ResourceKind, Result, Space, Type, Value,
    malformed, rewrite,
};

fn as_buffer_array(module: &Module, value: Value) -> Option<(Global, Space)> {
    let global = module.as_global(value)?;
    let (space, ty) = module.ty(value).as_pointer()?;
    (space.is_buffer() && module.types.as_array(ty).is_some()).then_some((global, space))
}

pub fn run(b: &mut Builder, context: Context<'_>) -> Result {
    let mut elements: FxHashMap<(Global, u32), Value> = FxHashMap::default();
    rewrite(b, &OpSet::THROUGH_POINTER, |b, value| {
        let (inst, mut args) = (b[value], b.copy_args(value));
        let (array, path) = b.path_of(b.arg(value, 0));
        let Some((global, space)) = as_buffer_array(b, array) else { return Ok(Edit::Keep) };
        if inst.op == Op::Access {
            return Ok(Edit::Remove);
        }
        let (first, dimensions) =
            (descriptors::descriptor(b, global, 0)?, descriptors::dimensions(b, context, global)?);
        let (indices, inside) = path
            .split_at_checked(dimensions.len())
            .ok_or_else(|| malformed("an array of buffers is used as a whole"))?;
        let block = b.types.innermost(b.pointee(array));
        let result = descriptors::element(b, &dimensions, indices).dispatch(b, inst.ty, |b, element| {
            let buffer = *elements.entry((global, element)).or_insert_with(|| {
                let (descriptor, source_name) = (Descriptor { element, ..first }, b[array].name);
                let resource = b.add_resource(ResourceKind::Buffer { descriptor, block }, source_name);
                let (name, data) = (descriptors::element_name(b, array, element), b[global]);
                let buffer = b.add_global(space, block, name, GlobalData { resource: Some(resource), ..data });
                b[buffer].origin = b[array].origin;
                buffer
            });
            args[0] = b.access_path(buffer, inside);
            Ok(b.emit(inst.op, inst.ty, &args))
        })?;
        Ok(if inst.ty == Type::VOID { Edit::Remove } else { Edit::Replace(result) })
    })
}
