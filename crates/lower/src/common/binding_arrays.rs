//! Arrays of descriptors that stay arrays, for a target that has binding arrays.

use super::descriptors::{self, Element};
use super::invalid_option;
use crate::Context;
use spv2wgsl_bindings::{is_binding_array, listed_length, option_for_an_element, unsuited};
use spv2wgsl_ir::{Builder, Global, MemoryFlags, Module, Op, Result, Value};
use spv2wgsl_types::binding_array::MOST_UNROLLED;
use spv2wgsl_types::{DescriptorType, Feature, Role};

/// The length of the binding array that a variable becomes, if it does. The host's layout decides if there is one.
/// Otherwise an array that is short enough keeps a binding for each element unless they are `used_alike`.
#[inline]
pub(crate) fn length(
    module: &Module,
    context: Context<'_>,
    global: Global,
    ty: DescriptorType,
    used_alike: bool,
) -> Result<Option<u32>> {
    let options = context.options;
    if !options.target.has(Feature::TextureBindingArray) {
        return Ok(None);
    }
    let (first, declared) =
        (descriptors::descriptor(module, global, 0)?, descriptors::dimensions(module, context, global)?);
    let (subject, declared) = (descriptors::subject(module, first, Role::Resource), declared.iter().product());
    let is_long = declared > MOST_UNROLLED;
    let length = match descriptors::in_layout(module, context, first) {
        // Texels in a buffer have no array, and the layout will be found not to suit it.
        Some(_) if ty == DescriptorType::StorageTexelBuffer => None,
        Some(binding) => listed_length(options, first.set, binding),
        None if !is_binding_array(options, subject, ty, declared) => None,
        None => (is_long || used_alike && !has_other_view(module, context, global, ty, declared)).then_some(declared),
    };
    let Some(length) = length else {
        return if is_long { Err(descriptors::too_long(MOST_UNROLLED)) } else { Ok(None) };
    };
    if declared > length {
        Err(unsuited(format!("{subject} has {declared} elements, and the layout has only {length}")))
    } else if let Some(key) = option_for_an_element(options, subject) {
        Err(invalid_option(format!("{subject} is one binding array, so no option can set {key} apart")))
    } else {
        Ok(Some(length))
    }
}

/// Whether another variable sees the same storage buffers or images with another length. It would need a binding of its
/// own, and two bindings must not share what one of them writes.
fn has_other_view(module: &Module, context: Context<'_>, global: Global, ty: DescriptorType, length: u32) -> bool {
    let place = |global: Global| (module[global].descriptor, module.space(module[global].value));
    let differs =
        |other| descriptors::dimensions(module, context, other).is_ok_and(|it| it.iter().product::<u32>() != length);
    // One that has a resource already stands for an element.
    let mut others = module.globals.handles().filter(|&other| module[other].resource.is_none());
    matches!(ty, DescriptorType::StorageBuffer | DescriptorType::StorageImage)
        && others.any(|other| place(other) == place(global) && differs(other))
}

/// Whether invocations may pick different elements of a variable.
pub(crate) fn may_diverge(module: &Module, global: Global) -> bool {
    module[global].decorations.memory.contains(MemoryFlags::NON_UNIFORM)
}

/// The operand of [`Op::Element`] for an element of a variable.
pub(crate) fn index(b: &mut Builder, global: Global, element: Element) -> Value {
    let Element::Dynamic(index, count) = element else { return element.index(b) };
    // wgpu checks this index on no back end. As elsewhere, one past the end picks the last element.
    let index = b.binary_with(Op::UMin, index, (count - 1).into());
    // naga tells the driver of a non-uniform index only if it finds that out, and it overlooks control flow. What has
    // passed through a parameter is always non-uniform to it.
    if may_diverge(b, global) { b.unary(Op::Runtime, index) } else { index }
}
