//! Lays the rows of a workgroup end to end, since naga has `subgroup_id` only in a workgroup of one row.
//!
//! ```text
//! @workgroup_size(8, 4) main(%id @local_invocation_id)       @workgroup_size(32) main(%i @local_invocation_index)
//!                                                              %id = construct (mod %i, 8u), (div %i, 8u), 0u
//! ```
//!
//! Every invocation keeps its ids. Vulkan does not say which of them share a subgroup.

use super::builtins::Inputs;
use crate::Context;
use spirv::BuiltIn;
use spv2wgsl_ir::{Builder, EntryPoint, Global, Module, Name, Op, Result, Type, Value, limit, limits};

pub(super) fn has_several(module: &Module, entry: &EntryPoint) -> bool {
    entry.stage.has_workgroups() && entry.workgroup_size[1..].iter().any(|&size| module.index(size) != Some(1))
}

/// Whether an entry point with these inputs must have its rows joined.
pub(super) fn must_join(module: &Module, entry: usize, inputs: &[Global], context: Context<'_>) -> bool {
    !context.options.target.platform().has_subgroup_id_in_rows
        && has_several(module, &module.entry_points[entry])
        && inputs.iter().any(|&input| module[input].decorations.builtin == Some(BuiltIn::SubgroupId))
}

/// The size that the shader declares.
pub(super) fn size(b: &mut Builder, entry: usize) -> Value {
    let sizes = b.entry_points[entry].workgroup_size.map(|size| b.cast_sign(size, false));
    b.construct(Type::VEC3U, &sizes)
}

/// The number of invocations in a workgroup.
pub(super) fn count(b: &mut Builder, entry: usize) -> Value {
    let (sizes, one) = (b.entry_points[entry].workgroup_size.map(|size| b.cast_sign(size, false)), b.u32(1));
    let factors = sizes.into_iter().filter(|&size| size != one);
    factors.reduce(|product, size| b.binary(Op::Mul, product, size)).unwrap_or(one)
}

pub(super) fn local_id(b: &mut Builder, inputs: &mut Inputs) -> Result<Value> {
    let [width, height, _] = b.entry_points[inputs.entry].workgroup_size.map(|size| b.cast_sign(size, false));
    let index = inputs.native(b, BuiltIn::LocalInvocationIndex, Name::NONE)?;
    let (x, row) = (b.binary(Op::Rem, index, width), b.binary(Op::Div, index, width));
    let (y, z) = (b.binary(Op::Rem, row, height), b.binary(Op::Div, row, height));
    Ok(b.construct(Type::VEC3U, &[x, y, z]))
}

/// The inverse of [`local_id`], for a workgroup that keeps its rows.
pub(super) fn local_index(b: &mut Builder, inputs: &mut Inputs) -> Result<Value> {
    let id = inputs.native(b, BuiltIn::LocalInvocationId, Name::NONE)?;
    let sizes = b.entry_points[inputs.entry].workgroup_size.map(|size| b.cast_sign(size, false));
    let last = sizes.iter().rposition(|&size| b.index(size) != Some(1)).unwrap_or(0) as u32;
    let outermost = b.part(id, last);
    Ok((0..last).rev().fold(outermost, |outer, axis| {
        let (first, within) = (b.binary(Op::Mul, outer, sizes[axis as usize]), b.part(id, axis));
        b.binary(Op::Add, first, within)
    }))
}

pub(super) fn global_id(b: &mut Builder, inputs: &mut Inputs) -> Result<Value> {
    let (group, size) = (inputs.native(b, BuiltIn::WorkgroupId, Name::NONE)?, size(b, inputs.entry));
    let (first, local) = (b.binary(Op::Mul, group, size), local_id(b, inputs)?);
    Ok(b.binary(Op::Add, first, local))
}

/// Gives the entry point its new size. Its `default_workgroup_size` stays, since the host divides its work by that.
pub(super) fn join(b: &mut Builder, entry: usize) -> Result {
    if b.entry_points[entry].default_invocations() > limits::WORKGROUP_SIZE as u64 {
        return Err(limit("the size of a workgroup that has a SubgroupId", limits::WORKGROUP_SIZE));
    }
    let (root, one) = (b.root, b.u32(1));
    let width = b.refill(root, |b, insts| {
        b.keep_all(insts);
        count(b, entry)
    });
    b.entry_points[entry].workgroup_size = [width, one, one];
    Ok(())
}
