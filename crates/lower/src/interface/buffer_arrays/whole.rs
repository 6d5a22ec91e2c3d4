//! An array of buffers as one binding array.

use super::as_buffer_array;
use crate::Context;
use crate::common::binding_arrays;
use crate::common::descriptors::{self, Element};
use spv2wgsl_ir::analysis::Uses;
use spv2wgsl_ir::{
    Builder, Global, GlobalData, MemoryFlags, Op, ResourceKind, Result, Space, Table, Value, unsupported,
};
use spv2wgsl_types::binding_array::MOST_UNROLLED;
use spv2wgsl_types::{DescriptorType, Feature};

/// For each array of buffers in use that becomes a binding array, the variable for that.
#[inline]
pub(super) fn declare_all(b: &mut Builder, context: Context<'_>) -> Result<Table<Global, Value>> {
    let mut variables = Table::default();
    if context.options.target.has(Feature::BufferBindingArray) {
        for &global in &Uses::of(b).of_entry_points(b).globals {
            let Some((_, space)) = as_buffer_array(b, b[global].value) else { continue };
            let declared = declare(b, context, global, space).map_err(|error| error.at(b[b[global].value].origin))?;
            variables[global] = declared.unwrap_or_default();
        }
    }
    Ok(variables)
}

fn declare(b: &mut Builder, context: Context<'_>, global: Global, space: Space) -> Result<Option<Value>> {
    let ty = if space == Space::Uniform { DescriptorType::UniformBuffer } else { DescriptorType::StorageBuffer };
    let Some(length) = binding_arrays::length(b, context, global, ty, true)? else { return Ok(None) };
    let (array, mut data) = (b[global].value, b[global]);
    let (descriptor, block, name) =
        (descriptors::descriptor(b, global, 0)?, b.types.innermost(b.pointee(array)), b[array].name);
    let resource = b.add_resource(ResourceKind::Buffer { descriptor, block }, name);
    b[resource].count = Some(length);
    if space == Space::Uniform {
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
