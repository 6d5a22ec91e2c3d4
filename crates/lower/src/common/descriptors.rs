//! Descriptors and arrays of them, for the passes that give each element of an array a binding of its own.

use crate::Context;
use spv2wgsl_bindings::{Facts, Subject, find_binding, unsuited};
use spv2wgsl_ir::{
    Builder, Descriptor, Global, GlobalData, Module, Name, Op, Result, Scalar, Type, Value, limit, malformed, question,
    unsupported,
};
use spv2wgsl_types::binding_array::{MOST_ELEMENTS, MOST_UNROLLED};
use spv2wgsl_types::{Error, Feature, ResourceKey, ResourceOptions, Role, SamplerState, SetBinding, Setting, Stage};

/// One element of a descriptor variable.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Element {
    Known(u32),
    /// An index that is known only at run time, as a `u32` value, and the number of elements.
    Dynamic(Value, u32),
}

impl Element {
    /// Its index as a `u32` value.
    pub fn index(self, module: &mut Module) -> Value {
        match self {
            Self::Known(element) => module.u32(element),
            Self::Dynamic(index, _) => index,
        }
    }

    /// The same element, where `index` stands for its run-time index.
    pub fn at(self, index: Value) -> Self {
        match self {
            Self::Known(_) => self,
            Self::Dynamic(_, count) => Self::Dynamic(index, count),
        }
    }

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
    descriptor
        .map(|slot| Descriptor { set: slot.group, binding: slot.binding, element, name: module[value].name })
        .ok_or_else(missing)
}

/// A part of a descriptor, as options and messages refer to it.
pub(crate) fn subject(module: &Module, descriptor: Descriptor, role: Role) -> Subject<'_> {
    Subject { origin: descriptor.key(role), name: module.text(descriptor.name) }
}

/// What the caller says of an element. Each fact comes from the most specific key that gives it.
pub(crate) fn options(module: &Module, context: Context<'_>, descriptor: Descriptor) -> ResourceOptions {
    let (given, mut options) = (&context.options.resources, ResourceOptions::default());
    if !given.is_empty() {
        let own = subject(module, descriptor, Role::Resource);
        let keys = [own, own.part(0, Role::Resource)].map(|part| [part.named(), Some(part.origin)]);
        keys.as_flattened().iter().flatten().filter_map(|key| given.get(key)).for_each(|more| options.fill_in(more));
    }
    options
}

/// The key of the entry that [`options`] reads first, which is the one for a fix to change.
pub(crate) fn options_key(module: &Module, context: Context<'_>, descriptor: Descriptor) -> ResourceKey {
    let (own, given) = (subject(module, descriptor, Role::Resource), &context.options.resources);
    let whole = own.part(0, Role::Resource);
    own.find(given).or_else(|| whole.find(given)).map_or(whole.origin, |(&key, _)| key)
}

/// What the host's layout says of an element.
pub(crate) fn in_layout<'a>(module: &Module, context: Context<'a>, descriptor: Descriptor) -> Option<&'a SetBinding> {
    let layout = context.options.layout.as_ref()?;
    find_binding(layout, descriptor.key(Role::Resource).descriptor()?, module.text(descriptor.name))
}

/// The error for a write to what the layout has as read-only.
pub(crate) fn read_only_in_layout(module: &Module, descriptor: Descriptor, binding: &SetBinding) -> Error {
    let subject = subject(module, descriptor, Role::Resource);
    if binding.stages.contains(&Stage::Vertex) && !binding.writable_in_vertex {
        unsupported(format_args!("a write to {subject}, which the vertex stage sees too"))
            .with_help("a vertex shader can have no writable binding: give it a copy, on a binding of its own")
    } else {
        unsuited(format!("{subject} is written, and the layout has it as read-only"))
    }
}

/// The length that the caller gives to a runtime-sized array.
fn given_count(module: &Module, context: Context<'_>, first: Descriptor) -> Option<u32> {
    let run_from = |element| in_layout(module, context, Descriptor { element, ..first }).map(|run| run.elements().end);
    let in_layout = || std::iter::successors(run_from(0), |&end| run_from(end)).last();
    options(module, context, first).count.or_else(in_layout).filter(|&count| count > 0)
}

/// The state that the options give a sampler, or else its whole array, and the key that it is under.
pub(crate) fn sampler_state(
    module: &Module,
    context: Context<'_>,
    descriptor: Descriptor,
) -> Option<(ResourceKey, SamplerState)> {
    let own = subject(module, descriptor, Role::Resource);
    let parts = |element| [Role::Sampler, Role::Resource].map(|role| own.part(element, role));
    let mut parts = [descriptor.element, 0].into_iter().flat_map(parts);
    parts.find_map(|part| part.find(&context.options.samplers)).map(|(&key, &state)| (key, state))
}

/// The length of each level of array in a descriptor variable, outermost first.
pub(crate) fn dimensions(module: &Module, context: Context<'_>, global: Global) -> Result<Vec<u32>> {
    let mut counts = Vec::new();
    let mut ty = module.pointee(module[global].value);
    while let Some(array) = module.types.as_array(ty) {
        let descriptor = descriptor(module, global, 0)?;
        let count = if array.count > 0 { Some(array.count) } else { given_count(module, context, descriptor) };
        counts.push(count.ok_or_else(|| {
            let key = descriptor.key(Role::Resource);
            let label = module.variable_label(module[global].value);
            question(format!("only the host knows the length of a runtime-sized array of descriptors, {label} ({key})"))
                .with_help("give its length as its `count`")
                .with_fix(|fix| fix.resource(key).count = Setting::Open)
        })?);
        ty = array.element;
    }
    let most = if context.options.target.has(Feature::TextureBindingArray) { MOST_ELEMENTS } else { MOST_UNROLLED };
    if counts.iter().fold(1u32, |total, &count| total.saturating_mul(count)) > most {
        return Err(too_long(most));
    }
    Ok(counts)
}

/// [`dimensions`], for a pass that can only repeat its code for each element.
pub(crate) fn unrolled_dimensions(module: &Module, context: Context<'_>, global: Global) -> Result<Vec<u32>> {
    let counts = dimensions(module, context, global)?;
    if counts.iter().product::<u32>() > MOST_UNROLLED { Err(too_long(MOST_UNROLLED)) } else { Ok(counts) }
}

pub(crate) fn too_long(most: u32) -> Error {
    limit("the length of a descriptor array", most as usize)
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
