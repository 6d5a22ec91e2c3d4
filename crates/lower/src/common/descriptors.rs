//! Descriptors and arrays of them, for the passes that give each element of an array a binding of its own.

use crate::Context;
use spv2wgsl_ir::{
    Builder, Descriptor, Global, GlobalData, Module, Name, Op, Result, Scalar, Type, Value, limit, limits, malformed,
    unsupported,
};
use spv2wgsl_types::{ResourceKey, ResourceOptions, Role, Setting};

/// One element of a descriptor variable.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Element {
    Known(u32),
    /// An index that is known only at run time, as a `u32` value, and the number of elements.
    Dynamic(Value, u32),
}

impl Element {
    /// Runs `each` for the element, or for every element under a switch. Its result has type `ty`.
    pub fn dispatch(
        self,
        b: &mut Builder,
        ty: Type,
        mut each: impl FnMut(&mut Builder, u32) -> Result<Value>,
    ) -> Result<Value> {
        match self {
            Self::Known(element) => each(b, element),
            Self::Dynamic(index, count) => b.dispatch(index, count, ty, each),
        }
    }
}

/// The set, binding and array element that Vulkan knows an element of a variable by.
pub(crate) fn descriptor(module: &Module, global: Global, element: u32) -> Result<Descriptor> {
    let GlobalData { descriptor, value, .. } = module[global];
    let missing = || malformed(format!("{} has no Binding", module.variable_label(value))).at(module[value].origin);
    descriptor.map(|slot| Descriptor { set: slot.group, binding: slot.binding, element }).ok_or_else(missing)
}

/// The options for an element, or else those for its whole array.
pub(crate) fn options(context: Context<'_>, descriptor: Descriptor) -> ResourceOptions {
    let find = |element| context.options.resources.get(&Descriptor { element, ..descriptor }.key(Role::Resource));
    find(descriptor.element).or_else(|| find(0)).copied().unwrap_or_default()
}

/// The key of the entry that [`options`] reads, which is the one for a fix to change.
pub(crate) fn options_key(context: Context<'_>, descriptor: Descriptor) -> ResourceKey {
    let own = descriptor.key(Role::Resource);
    let whole = Descriptor { element: 0, ..descriptor }.key(Role::Resource);
    if context.options.resources.contains_key(&own) { own } else { whole }
}

/// The length of each level of array in a descriptor variable, outermost first.
pub(crate) fn dimensions(module: &Module, context: Context<'_>, global: Global) -> Result<Vec<u32>> {
    let mut counts = Vec::new();
    let mut ty = module.pointee(module[global].value);
    while let Some(array) = module.types.as_array(ty) {
        let descriptor = descriptor(module, global, 0)?;
        let count = if array.count > 0 {
            Some(array.count)
        } else {
            options(context, descriptor).count.filter(|&count| count > 0)
        };
        counts.push(count.ok_or_else(|| {
            let key = descriptor.key(Role::Resource);
            unsupported(format_args!(
                "a runtime-sized array of descriptors, {} ({key})",
                module.variable_label(module[global].value)
            ))
            .with_help("give its length as its `count`")
            .with_fix(|fix| fix.resource(key).count = Setting::Open)
        })?);
        ty = array.element;
    }
    if counts.iter().fold(1u32, |total, &count| total.saturating_mul(count)) as usize > limits::DESCRIPTOR_ELEMENTS {
        return Err(limit("the length of a descriptor array", limits::DESCRIPTOR_ELEMENTS));
    }
    Ok(counts)
}

/// The flat index that constant indices give. An index out of range is undefined behaviour, and here picks the last
/// element.
pub(crate) fn known_element(module: &Module, dimensions: &[u32], indices: &[Value]) -> Option<u32> {
    let mut pairs = dimensions.iter().zip(indices);
    pairs.try_fold(0, |flat, (&count, &index)| Some(flat * count + module.index(index)?.min(count - 1)))
}

pub(crate) fn element(b: &mut Builder, dimensions: &[u32], indices: &[Value]) -> Element {
    if let Some(known) = known_element(b, dimensions, indices) {
        return Element::Known(known);
    }
    let mut flat = b.convert(indices[0], Scalar::U32);
    for (&count, &index) in dimensions.iter().zip(indices).skip(1) {
        let (outer, inner) = (b.binary_with(Op::Mul, flat, count.into()), b.convert(index, Scalar::U32));
        flat = b.binary(Op::Add, outer, inner);
    }
    Element::Dynamic(flat, dimensions.iter().product())
}

/// The name of one element's variable.
pub(crate) fn element_name(module: &mut Module, array: Value, element: u32) -> Name {
    if !module[array].name.is_some() || module.types.as_array(module.pointee(array)).is_none() {
        return module[array].name;
    }
    module.derive_name(module[array].name, "", format_args!("_{element}"))
}
