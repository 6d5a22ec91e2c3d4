//! Gives each element of an array of buffers a variable of its own.
//!
//! ```text
//! load (access %buffers, %i, 0u)       switch %i { 0: load (access %buffers_0, 0u)   1: ... }
//! ```
//!
//! WebGPU has no arrays of bindings. wgpu has, and an array that can be one of those gets a single variable.

mod whole;

use crate::Context;
use crate::common::descriptors;
use crate::common::outlining::Outliner;
use rustc_hash::FxHashMap;
use spv2wgsl_ir::{
    Builder, Descriptor, Edit, Global, GlobalData, MemoryFlags, Module, Op, OpSet, ResourceKind, Result, Space, Type,
    Value, malformed, rewrite,
};
use spv2wgsl_types::binding_array;

pub fn run(b: &mut Builder, context: Context<'_>) -> Result {
    let (mut outliner, wholes) = (Outliner::default(), whole::declare_all(b, context)?);
    let whole_of = |global: Global| wholes[global].get().filter(|_| binding_array::exist());
    let as_buffer_array = |module: &Module, value: Value| {
        let (global, (space, ty)) = (module.as_global(value)?, module.ty(value).as_pointer()?);
        let is_array = space.is_buffer() && module.types.as_array(ty).is_some();
        (is_array || whole_of(global).is_some()).then_some((global, space))
    };
    if !b.globals.iter().any(|global| as_buffer_array(b, global.value).is_some()) {
        return Ok(());
    }
    b.walk_functions(&OpSet::of(&[Op::Load, Op::Store, Op::ArrayLength]), |value, inst| {
        let (array, path) = b.path_of(inst.first());
        // `coherence` judges the order of accesses to shared buffers by where they stand.
        let is_plain =
            |(global, _)| whole_of(global).is_none() && !b.memory_flags(global).intersects(MemoryFlags::SHARING);
        if as_buffer_array(b, array).is_some_and(is_plain) && path.first().is_some_and(|&index| !b.is_constant(index)) {
            outliner.count_access(b, value);
        }
    });
    let mut elements: FxHashMap<(Global, u32), Value> = FxHashMap::default();
    let mut choose = |b: &mut Builder, value: Value, global: Global, space: Space| {
        let (inst, mut args) = (b[value], b.copy_args(value));
        let (array, path) = b.path_of(inst.first());
        let (first, dimensions) =
            (descriptors::descriptor(b, global, 0)?, descriptors::dimensions(b, context, global)?);
        let (indices, inside) = path
            .split_at_checked(dimensions.len())
            .ok_or_else(|| malformed("an array of buffers is used as a whole"))?;
        let block = b.types.innermost(b.pointee(array));
        let mut repeat = |b: &mut Builder, buffer| {
            args[0] = b.access_path(buffer, inside);
            b.emit(inst.op, inst.ty, &args)
        };
        let element = descriptors::element(b, &dimensions, indices);
        if let Some(variable) = whole_of(global) {
            return whole::access(b, value, global, variable, element, &mut repeat);
        }
        element.dispatch(b, inst.ty, |b, element| {
            let buffer = *elements.entry((global, element)).or_insert_with(|| {
                let (descriptor, source_name) = (Descriptor { element, ..first }, b[array].name);
                let resource = b.add_resource(ResourceKind::Buffer { descriptor, block }, source_name);
                let (name, data) = (descriptors::element_name(b, array, element), b[global]);
                let buffer = b.add_global(space, block, name, GlobalData { resource: Some(resource), ..data });
                b[buffer].origin = b[array].origin;
                buffer
            });
            Ok(repeat(b, buffer))
        })
    };
    let outcome = rewrite(b, &OpSet::THROUGH_POINTER, |b, value| {
        let (array, _) = b.path_of(b.arg(value, 0));
        let Some((global, space)) = as_buffer_array(b, array) else { return Ok(Edit::Keep) };
        if b.op(value) == Op::Access {
            return Ok(Edit::Remove);
        }
        let result = outliner.expand_access(b, value, &mut |b, access| choose(b, access, global, space))?;
        Ok(if b.ty(value) == Type::VOID { Edit::Remove } else { Edit::Replace(result) })
    });
    outliner.finish(b);
    outcome
}
