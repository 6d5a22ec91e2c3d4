//! Makes a reflection show the entries of a layout, once it is sure that they suit the module.

use crate::{Entry, Facts, Subject, entries, find_binding, invalid_layout};
use spv2wgsl_types::{
    Binding, Error, HostLayout, Immediate, Options, PushConstants, Reflection, ResourceLayout, Role, SampleType,
    SamplerDescriptor, SamplerType, Setting, Slot, Texels,
};
use std::collections::BTreeMap;

/// Whose layout the options have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sharing {
    /// The host's. The reflection lists all its entries, exactly as they are.
    Host,
    /// One that was derived to make two stages agree. The reflection lists only what the module uses.
    Pair,
}

/// Whether two stages give each resource that they share one number and one layout, and no number to two resources.
pub fn agree(first: &Reflection, second: &Reflection, options: &Options) -> bool {
    let agree = |ours: &Binding, theirs: &Binding| {
        // A binding array stands for every element.
        let has_array = ours.layout.array_length().or(theirs.layout.array_length()).is_some();
        let identity = |binding| match (Subject::of(binding), binding.descriptor) {
            (subject, Some(descriptor)) if has_array => subject.part(0, descriptor.role).identity(options),
            (subject, _) => subject.identity(options),
        };
        if is_half_of(ours, theirs) || is_half_of(theirs, ours) {
            return false;
        } else if identity(ours) != identity(theirs) {
            return ours.slot() != theirs.slot();
        }
        ours.slot() == theirs.slot()
            && ours.layout.array_length() == theirs.layout.array_length()
            && ours.layout.resource.without_size() == theirs.layout.resource.without_size()
    };
    first.bindings.iter().all(|ours| second.bindings.iter().all(|theirs| agree(ours, theirs)))
}

/// Whether `view` is the second view of an image that may be in either, and `other` is on that image's binding. A stage
/// with only the first could not tell the image from its stand-in.
fn is_half_of(view: &Binding, other: &Binding) -> bool {
    let Some((ours, theirs)) = view.descriptor.zip(other.descriptor) else { return false };
    ours.role == Role::Depth && !view.holds_depth() && (ours.set, ours.binding) == (theirs.set, theirs.binding)
}

/// For the reflection of a module that was numbered by the options' layout. Without a layout it does nothing.
pub fn adopt(reflection: &mut Reflection, options: &Options, sharing: Sharing) -> Result<(), Error> {
    let Some(layout) = &options.layout else { return Ok(()) };
    let mut unused: BTreeMap<Slot, Entry<'_>> =
        entries(options)?.into_iter().map(|entry| (entry.slot(), entry)).collect();
    let mut problems = Vec::new();
    for binding in &mut reflection.bindings {
        let Some(entry) = unused.get(&binding.slot()) else { continue };
        problems.extend(misfit(binding, entry, layout));
        match (sharing, entry.layout.resource) {
            (Sharing::Host, _) => binding.layout = entry.layout,
            (Sharing::Pair, ResourceLayout::Buffer { .. }) => {}
            (Sharing::Pair, agreed) => binding.layout.resource = agreed,
        }
        if binding.layout.resource == (ResourceLayout::Sampler { ty: SamplerType::NonFiltering }) {
            // Whatever filtering its state asks for, the shader has taken over.
            binding.sampler_descriptor = binding.sampler_descriptor.map(SamplerDescriptor::without_filtering);
        }
    }
    problems.extend(filters_what_it_cannot(&reflection.bindings));
    if sharing == Sharing::Host && options.push_constants == PushConstants::Immediate {
        let size = layout.push_constants.as_ref().map_or(0, |range| range.size.saturating_add(3) & !3);
        problems.extend(share_immediates(reflection, size).err());
    }
    if let Some(problem) = problems.into_iter().map(unsuited).reduce(Error::and) {
        return Err(problem);
    }
    if sharing == Sharing::Host {
        reflection.bindings.iter().for_each(|binding| _ = unused.remove(&binding.slot()));
        add_unused(reflection, unused.into_values(), layout);
    }
    Ok(())
}

/// An error that says how the layout and the module differ.
pub fn unsuited(difference: String) -> Error {
    invalid_layout(difference)
        .with_help("correct the `layout`, or derive it from all the modules that share it")
        .with_fix(|fix| fix.layout = Setting::Open)
}

fn texels(entry: &Entry<'_>, layout: &HostLayout) -> Option<Texels> {
    find_binding(layout, entry.origin.descriptor()?, entry.name.unwrap_or_default())?.texels()
}

fn misfit(binding: &Binding, entry: &Entry<'_>, layout: &HostLayout) -> Option<String> {
    let (subject, needed, offered) = (Subject::of(binding), binding.layout, entry.layout);
    // The layout has no size for a descriptor.
    let is_too_small = |size: u64| binding.descriptor.is_none() && binding.size.is_some_and(|needed| needed > size);
    match offered.resource {
        _ if needed.resource.essence() != offered.resource.essence() => {
            Some(format!("{subject} is {}, and the layout has {}", needed.resource, offered.resource))
        }
        _ if needed.array_length() != offered.array_length() => {
            Some(format!("{subject} is no binding array, and the layout has one"))
        }
        _ if binding.texels != texels(entry, layout) => {
            let [needed, offered] = [binding.texels, texels(entry, layout)]
                .map(|texels| texels.map_or("a plain buffer".into(), |texels| texels.to_string()));
            Some(format!("{subject} is {needed}, and the layout has {offered}"))
        }
        _ if needed.visibility & !offered.visibility != 0 => {
            Some(format!("{subject} is used by a stage that the layout does not show it to"))
        }
        ResourceLayout::Buffer { min_binding_size, .. } if is_too_small(min_binding_size) => {
            Some(format!("{subject} has {} bytes, and the layout has only {min_binding_size}", binding.size?))
        }
        _ => None,
    }
}

fn filters_what_it_cannot(bindings: &[Binding]) -> Option<String> {
    let is_filterable = |texture: &&Binding| {
        matches!(texture.layout.resource, ResourceLayout::Texture { sample_type: SampleType::Float, .. })
    };
    let filters =
        |sampler: &&Binding| sampler.layout.resource == ResourceLayout::Sampler { ty: SamplerType::Filtering };
    bindings.iter().filter(|texture| !is_filterable(texture)).find_map(|texture| {
        let sampler = texture.samplers.iter().map(|&index| &bindings[index]).find(filters)?;
        let (texture, sampler) = (Subject::of(texture), Subject::of(sampler));
        Some(format!("{sampler} filters in the layout, and is used with {texture}, which cannot be filtered"))
    })
}

/// Pipeline layouts are alike only if they have the same size of immediate data, whether a shader reads it or not.
fn share_immediates(reflection: &mut Reflection, size: u32) -> Result<(), String> {
    for entry in &mut reflection.entry_points {
        let Immediate { size: needed, members } =
            entry.immediate.take().unwrap_or(Immediate { size: 0, members: Vec::new() });
        if needed > size {
            return Err(format!("the push constants have {needed} bytes, and the layout has only {size}"));
        }
        entry.immediate = (size > 0).then_some(Immediate { size, members });
    }
    Ok(())
}

fn add_unused<'a>(reflection: &mut Reflection, unused: impl Iterator<Item = Entry<'a>>, layout: &HostLayout) {
    let slots: Vec<Slot> = reflection.bindings.iter().map(Binding::slot).collect();
    reflection.bindings.extend(unused.map(|entry| Binding {
        group: entry.group,
        layout: entry.layout,
        name: String::new(),
        source_name: entry.name.map(str::to_owned),
        origin: entry.origin,
        descriptor: entry.origin.descriptor(),
        size: None,
        members: Vec::new(),
        sampler_descriptor: entry.origin.constant_sampler(),
        samplers: Vec::new(),
        assumed: Vec::new(),
        emulates: None,
        texels: texels(&entry, layout),
    }));
    reflection.bindings.sort_by_key(Binding::slot);
    reflection.shared_layout = true;

    let moved: Vec<usize> =
        slots.iter().map(|&old| reflection.bindings.partition_point(|binding| binding.slot() < old)).collect();
    let of_entry_points = reflection.entry_points.iter_mut().flat_map(|entry| &mut entry.bindings);
    let of_textures = reflection.bindings.iter_mut().flat_map(|binding| &mut binding.samplers);
    of_entry_points.chain(of_textures).for_each(|index| *index = moved[*index]);
}
