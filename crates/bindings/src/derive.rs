//! Works out the layout that suits several modules, from their reflections.

mod arrays;
mod usage;

use crate::{Facts, Subject};
use arrays::Arrays;
use spv2wgsl_types::{
    Binding, BufferType, Descriptor, Error, ErrorKind, HostLayout, MAX_ADDRESS_BUFFERS, Options, PushConstantRange,
    Reflection, ResourceKey, ResourceLayout, SetBinding, SetLayout, Setting, Stage,
};
use std::collections::BTreeMap;
use usage::Usage;

/// One element of a descriptor. The order is that of a layout.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Place<'a> {
    set: u32,
    binding: u32,
    /// Set if the options separate this variable from others on its binding.
    name: Option<&'a str>,
    element: u32,
}

impl<'a> Place<'a> {
    fn of(binding: &'a Binding, options: &Options) -> Option<Self> {
        let Descriptor { set, binding: number, element, .. } = binding.origin.descriptor()?;
        let subject = Subject::of(binding);
        Some(Self { set, binding: number, name: subject.separate_name(options), element })
    }
}

/// Each module comes with what messages call it. If the options have a layout, the result is that layout, completed.
pub fn derive(modules: &[(&str, &Reflection)], options: &Options) -> Result<HostLayout, Error> {
    let mut layout = options.layout.clone().unwrap_or_default();
    let mut usages: BTreeMap<Place<'_>, Usage<'_>> = BTreeMap::new();
    let arrays = Arrays::of(modules, options);
    let place_of = |binding| arrays.place_of(binding, options);
    for &(module, reflection) in modules {
        for binding in &reflection.bindings {
            let stages = Stage::ALL.iter().copied().filter(|&stage| binding.layout.is_shown_to(stage));
            match (place_of(binding), binding.origin) {
                (Some(place), _) => usages
                    .entry(place)
                    .or_insert_with(|| Usage::new(arrays.length(place)))
                    .add(module, binding, stages)?,
                (None, ResourceKey::AddressBuffer(number)) => add_address_buffer(&mut layout, number, binding, stages)?,
                (None, ResourceKey::PushConstants) => {
                    add_push_constants(&mut layout, binding.size.unwrap_or(0) as u32, stages);
                }
                (None, origin) if layout.added.contains(&origin) => {}
                (None, origin) => layout.added.push(origin),
            }
        }
        for entry in &reflection.entry_points {
            entry.immediate.iter().for_each(|data| add_push_constants(&mut layout, data.size, [entry.stage]));
        }
    }
    // Whether a sampler may filter depends on what every module does with the textures that it serves.
    for bindings in modules.iter().map(|(_, reflection)| &reflection.bindings) {
        for (texture, &sampler) in
            bindings.iter().flat_map(|texture| texture.samplers.iter().map(move |s| (texture, s)))
        {
            let is_filterable = place_of(texture).is_some_and(|place| usages[&place].is_filterable());
            if let Some(usage) = place_of(&bindings[sampler]).and_then(|place| usages.get_mut(&place)) {
                usage.add_sampling(&bindings[sampler], is_filterable);
            }
        }
    }

    let mut elements: BTreeMap<_, _> =
        usages.iter().map(|(&place, usage)| (place, usage.binding(place, options))).collect();
    for set in options.layout.iter().flat_map(|given| &given.sets) {
        set.bindings.iter().for_each(|given| complete(&mut elements, &arrays, set.set, given));
    }
    layout.sets.iter_mut().for_each(|set| set.bindings.clear());
    elements.into_iter().for_each(|(place, binding)| append(&mut layout.sets, place, binding));
    layout.sets.sort_by_key(|set| set.set);
    layout.added.sort_unstable();
    Ok(layout)
}

fn add_stages(known: &mut Vec<Stage>, stages: impl IntoIterator<Item = Stage>) {
    known.extend(stages);
    known.sort_unstable();
    known.dedup();
}

fn add_push_constants(layout: &mut HostLayout, size: u32, stages: impl IntoIterator<Item = Stage>) {
    let range = layout.push_constants.get_or_insert_with(|| PushConstantRange::new(0, &[]));
    range.size = range.size.max(size);
    add_stages(&mut range.stages, stages);
}

/// No reflection tells which buffers a shader's addresses really lead into, so the host must settle a conflict.
fn add_address_buffer(
    layout: &mut HostLayout,
    number: u32,
    binding: &Binding,
    stages: impl IntoIterator<Item = Stage>,
) -> Result<(), Error> {
    let (buffers, number) = (&mut layout.address_buffers, number.min(MAX_ADDRESS_BUFFERS) as usize);
    buffers.resize_with(buffers.len().max(number + 1), Default::default);
    let buffer = &mut buffers[number];
    add_stages(&mut buffer.stages, stages);
    buffer.writable |= matches!(binding.layout.resource, ResourceLayout::Buffer { ty: BufferType::Storage, .. });
    if !buffer.writable || !buffer.stages.contains(&Stage::Vertex) {
        return Ok(());
    }
    let message = format!("{} may be written, and a vertex shader may read it", binding.origin);
    Err(Error::new(ErrorKind::BindingCollision, message)
        .with_help(
            "keep what is written in another address buffer than what vertex shaders read, and give each its `access`",
        )
        .with_fix(|fix| {
            fix.resource(binding.origin).access = Setting::Open;
            if buffers.len() == 1 {
                fix.address_buffers = Setting::Open;
            }
        }))
}

/// Lets a binding that the host gave stand, and takes what it leaves out from the modules. An element that none of them
/// uses is taken to be like one that is used.
fn complete<'a>(elements: &mut BTreeMap<Place<'a>, SetBinding>, arrays: &Arrays<'_>, set: u32, given: &'a SetBinding) {
    let place = |element| Place { set, binding: given.binding, name: given.name.as_deref(), element };
    let count = arrays.length(place(0));
    let own = if count.is_some() { 0..1 } else { given.elements() };
    let typical = own.clone().find_map(|element| elements.get(&place(element))).unwrap_or(given).clone();
    for element in own {
        let found = elements.remove(&place(element)).unwrap_or_else(|| typical.clone());
        let mut binding = given.clone();
        binding.count = count;
        add_stages(&mut binding.stages, found.stages);
        binding.access = binding.access.or(found.access);
        binding.format = binding.format.or(found.format);
        binding.view_dimension = binding.view_dimension.or(found.view_dimension);
        binding.sample_type = binding.sample_type.or(found.sample_type);
        binding.multisampled |= found.multisampled;
        binding.depth_view |= found.depth_view;
        binding.in_buffer |= found.in_buffer;
        binding.size_binding |= found.size_binding;
        binding.vertex_return |= found.vertex_return;
        binding.writable_in_vertex |= found.writable_in_vertex;
        if binding.sampler_types.is_empty() {
            binding.sampler_types = found.sampler_types;
        }
        elements.insert(place(element), binding);
    }
}

/// Adds one element to its set, as part of the last binding if it continues that. One with a `count` is a whole array.
fn append(sets: &mut Vec<SetLayout>, place: Place<'_>, mut binding: SetBinding) {
    let index = sets.iter().position(|set| set.set == place.set).unwrap_or_else(|| {
        sets.push(SetLayout::new(place.set, Vec::new()));
        sets.len() - 1
    });
    let bindings = &mut sets[index].bindings;
    if binding.count.is_some() {
        return bindings.push(binding);
    }
    if let Some(last) = bindings.last_mut().filter(|last| last.elements().end == place.element) {
        (binding.first_element, binding.count) = (last.first_element, last.count);
        if binding == *last {
            last.count = Some(last.count.unwrap_or(1) + 1);
            return;
        }
    }
    (binding.first_element, binding.count) = (Some(place.element).filter(|&first| first > 0), None);
    bindings.push(binding);
}
