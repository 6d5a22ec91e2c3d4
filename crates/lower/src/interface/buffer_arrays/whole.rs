//! An array of buffers as one binding array.

use crate::Context;
use crate::common::binding_arrays;
use crate::common::descriptors::{self, Element};
use rustc_hash::FxHashMap;
use spv2wgsl_ir::analysis::Uses;
use spv2wgsl_ir::{
    Builder, Global, GlobalData, MemoryFlags, Op, ResourceKind, Result, Space, Table, Value, unsupported,
};
use spv2wgsl_types::binding_array::MOST_UNROLLED;
use spv2wgsl_types::{DescriptorType, Feature, Role};

/// For each buffer variable in use that becomes a binding array, the variable for that. A single buffer is element 0.
#[inline]
pub(super) fn declare_all(b: &mut Builder, context: Context<'_>) -> Result<Table<Global, Value>> {
    let mut variables = Table::default();
    if !context.options.target.has(Feature::BufferBindingArray) {
        return Ok(variables);
    }
    let mut buffers = Uses::of(b).of_entry_points(b).globals.clone();
    buffers
        .retain(|&mut global| b[global].descriptor.is_some() && b.space(b[global].value).is_some_and(Space::is_buffer));
    // Two bindings must not share what one of them writes, so all views of a long table are that one array.
    let mut views = Vec::new();
    for &global in &buffers {
        let (variable, first) = (b[global].value, descriptors::descriptor(b, global, 0)?);
        let dimensions = descriptors::dimensions(b, context, global).map_err(|error| error.at(b[variable].origin))?;
        let identity = descriptors::subject(b, first, Role::Resource).identity(context.options);
        views.push(((identity, b.space(variable)), dimensions.iter().product::<u32>()));
    }
    let mut longest = FxHashMap::default();
    for &(table, length) in views.iter().filter(|&&(_, length)| length > MOST_UNROLLED) {
        longest.entry(table).and_modify(|known| *known = length.max(*known)).or_insert(length);
    }
    let tables: Vec<Option<u32>> = views.iter().map(|(table, _)| longest.get(table).copied()).collect();
    for (global, table) in buffers.into_iter().zip(tables) {
        let declared = declare(b, context, global, table).map_err(|error| error.at(b[b[global].value].origin))?;
        variables[global] = declared.unwrap_or_default();
    }
    Ok(variables)
}

/// `table` is the length of the long table that the variable is a view of, if it is.
fn declare(b: &mut Builder, context: Context<'_>, global: Global, table: Option<u32>) -> Result<Option<Value>> {
    let is_uniform = b.space(b[global].value) == Some(Space::Uniform);
    let ty = if is_uniform { DescriptorType::UniformBuffer } else { DescriptorType::StorageBuffer };
    let own = binding_arrays::length(b, context, global, ty, true)?;
    let Some(length) = own.max(table) else { return Ok(None) };
    let (array, mut data) = (b[global].value, b[global]);
    let (descriptor, block, name) =
        (descriptors::descriptor(b, global, 0)?, b.types.innermost(b.pointee(array)), b[array].name);
    let resource = b.add_resource(ResourceKind::Buffer { descriptor, block }, name);
    b[resource].count = Some(length);
    if is_uniform {
        data.decorations.memory |= MemoryFlags::NON_WRITABLE;
    }
    let variable = b.add_global(Space::Storage, block, name, GlobalData { resource: Some(resource), ..data });
    b[variable].origin = b[array].origin;
    Ok(Some(variable))
}

/// Has `repeat` do to an element of `variable` what an instruction did to the array `global`.
pub(super) fn access(
    b: &mut Builder,
    inst: Value,
    global: Global,
    variable: Value,
    element: Element,
    repeat: &mut dyn FnMut(&mut Builder, Value) -> Value,
) -> Result<Value> {
    let mut at = |b: &mut Builder, element| {
        let index = binding_arrays::index(b, global, element);
        let buffer = b.element(variable, index);
        Ok(repeat(b, buffer))
    };
    match element {
        // naga's SPIR-V never marks the index of a length query as non-uniform, so each buffer is asked by itself.
        Element::Dynamic(_, count) if b.op(inst) == Op::ArrayLength && binding_arrays::may_diverge(b, global) => {
            if count > MOST_UNROLLED {
                let feature =
                    format!("the length of a buffer that a non-uniform index picks from more than {MOST_UNROLLED}");
                return Err(unsupported(feature));
            }
            element.dispatch(b, b.ty(inst), |b, known| at(b, Element::Known(known)))
        }
        _ => at(b, element),
    }
}
