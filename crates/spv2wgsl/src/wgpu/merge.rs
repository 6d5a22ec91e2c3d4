//! Finds the layout entry that suits every stage that uses a binding.

use crate::{
    Binding, BufferType, EntryPoint, Error, ErrorKind, LayoutEntry, Reflection, ResourceKey, ResourceLayout, Role,
    SampleType, SamplerType, Setting, Slot, Stage, TextureAccess,
};
use std::collections::BTreeMap;

pub(super) struct Merged<'a> {
    /// Of the stages' bindings, the one with the largest minimum size.
    pub source: &'a Binding,
    pub layout: LayoutEntry,
    user: &'a EntryPoint,
}

/// The bindings of all the entry points, by group and binding.
pub(super) fn bindings<'a>(entry_points: &[(&'a Reflection, &'a EntryPoint)]) -> Result<Vec<Merged<'a>>, Error> {
    let mut merged: BTreeMap<Slot, Merged<'a>> = BTreeMap::new();
    let mut sampled_with = Vec::new();
    let mut conflicts = Vec::new();
    for &(module, user) in entry_points {
        let used = |index: &usize| module.bindings.get(*index).filter(|_| user.bindings.contains(index));
        for source in user.bindings.iter().filter_map(used) {
            sampled_with.extend(source.samplers.iter().filter_map(used).map(|sampler| (slot(source), slot(sampler))));
            let layout = LayoutEntry { visibility: user.stage.flag(), ..source.layout };
            let new = Merged { source, layout, user };
            match merged.get_mut(&slot(source)) {
                Some(known) => conflicts.extend(known.absorb(&new).err()),
                None => drop(merged.insert(slot(source), new)),
            }
        }
    }
    if let Some(error) = conflicts.into_iter().reduce(Error::and) {
        return Err(error);
    }
    settle_filtering(&mut merged, &sampled_with);
    Ok(merged.into_values().collect())
}

fn slot(binding: &Binding) -> Slot {
    Slot { group: binding.group, binding: binding.layout.binding }
}

impl<'a> Merged<'a> {
    fn absorb(&mut self, new: &Merged<'a>) -> Result<(), Error> {
        use ResourceLayout::*;
        if self.source.origin != new.source.origin || essence(self.layout.resource) != essence(new.layout.resource) {
            return Err(conflict(self, new));
        }
        self.layout.visibility |= new.layout.visibility;
        let new_prevails = match (self.layout.resource, new.layout.resource) {
            (Buffer { min_binding_size: known, .. }, Buffer { min_binding_size, .. }) => min_binding_size > known,
            (_, Sampler { ty }) => ty == SamplerType::NonFiltering,
            (_, Texture { sample_type, .. }) => sample_type == SampleType::Float,
            _ => false,
        };
        if new_prevails {
            (self.source, self.user, self.layout.resource) = (new.source, new.user, new.layout.resource);
        }
        Ok(())
    }

    fn filters(&self) -> bool {
        use ResourceLayout::*;
        matches!(
            self.layout.resource,
            Sampler { ty: SamplerType::Filtering } | Texture { sample_type: SampleType::Float, .. }
        )
    }

    fn stop_filtering(&mut self) {
        self.layout.resource = unfiltered(self.layout.resource);
    }
}

fn unfiltered(mut layout: ResourceLayout) -> ResourceLayout {
    match &mut layout {
        ResourceLayout::Sampler { ty: ty @ SamplerType::Filtering } => *ty = SamplerType::NonFiltering,
        ResourceLayout::Texture { sample_type: ty @ SampleType::Float, .. } => *ty = SampleType::UnfilterableFloat,
        _ => {}
    }
    layout
}

/// The part of a layout that the WGSL fixes, and on which stages must therefore agree.
fn essence(layout: ResourceLayout) -> ResourceLayout {
    match layout {
        ResourceLayout::Buffer { ty, .. } => ResourceLayout::Buffer { ty, min_binding_size: 0 },
        _ => unfiltered(layout),
    }
}

/// What one stage knows of a texture or sampler bears on those that another uses with it.
fn settle_filtering(merged: &mut BTreeMap<Slot, Merged<'_>>, sampled_with: &[(Slot, Slot)]) {
    let origins: Vec<ResourceKey> = merged.values().map(|binding| binding.source.origin).collect();
    for binding in merged.values_mut() {
        // A texture that is also compared holds depth, and WebGPU filters that only by comparison.
        if let ResourceKey::Descriptor { set, binding: number, element, role: Role::Resource } = binding.source.origin
            && origins.contains(&ResourceKey::Descriptor { set, binding: number, element, role: Role::Depth })
        {
            binding.stop_filtering();
        }
    }
    for &(texture, sampler) in sampled_with {
        if !merged[&texture].filters() {
            merged.entry(sampler).and_modify(Merged::stop_filtering);
        }
    }
    for &(texture, _) in sampled_with {
        if !sampled_with.iter().any(|(sampled, sampler)| *sampled == texture && merged[sampler].filters()) {
            merged.entry(texture).and_modify(Merged::stop_filtering);
        }
    }
}

#[cold]
fn conflict(first: &Merged<'_>, second: &Merged<'_>) -> Error {
    use ResourceLayout::*;
    let [first_use, second_use] = [first, second].map(|Merged { source, layout, user }| {
        format!("{} ({}) to the {} shader {:?}", describe(layout.resource), source.origin, user.stage, user.name)
    });
    let (Slot { group, binding }, origin) = (slot(second.source), second.source.origin);
    let layouts = [first.layout.resource, second.layout.resource];
    let is_depth = |layout: &ResourceLayout| matches!(layout, Texture { sample_type: SampleType::Depth, .. });
    let is_uniform = |layout: &ResourceLayout| matches!(layout, Buffer { ty: BufferType::Uniform, .. });
    let is_vertex = [first, second].iter().any(|merged| merged.user.stage == Stage::Vertex);
    let message = format!("group {group}, binding {binding} is {first_use}, but {second_use}");
    let error = Error::new(ErrorKind::BindingCollision, message);
    let in_all = |option: &str| format!("translate every stage with the same {option} for {origin}");
    let is_one_resource = first.source.origin == origin;
    match layouts {
        [Texture { .. }, Texture { .. }] if is_one_resource && is_depth(&layouts[0]) != is_depth(&layouts[1]) => {
            error.with_help(in_all("`depth`")).with_fix(|fix| fix.resource(origin).depth = Setting::Given(true))
        }
        // A vertex shader cannot have a writable binding.
        [Buffer { .. }, Buffer { .. }] if is_one_resource && !is_vertex && !layouts.iter().any(is_uniform) => error
            .with_help(in_all("`access`"))
            .with_fix(|fix| fix.resource(origin).access = Setting::Given(TextureAccess::ReadWrite)),
        [StorageTexture { .. }, StorageTexture { .. }] if is_one_resource && !is_vertex => {
            error.with_help(in_all("`access` and `format`")).with_fix(|fix| {
                let image = fix.resource(origin);
                (image.access, image.format) = (Setting::Open, Setting::Open);
            })
        }
        _ => error
            .with_help(format!("translate one stage with another place for {origin} in `remap`"))
            .with_fix(|fix| _ = fix.remap.insert(origin, Setting::Open)),
    }
}

fn describe(layout: ResourceLayout) -> String {
    match layout {
        ResourceLayout::Buffer { ty, .. } => format!("a {ty} buffer"),
        ResourceLayout::Sampler { ty } => format!("a {ty} sampler"),
        ResourceLayout::Texture { sample_type, view_dimension, multisampled } => {
            format!("a {view_dimension} {}{sample_type} texture", if multisampled { "multisampled " } else { "" })
        }
        ResourceLayout::StorageTexture { access, format, view_dimension } => {
            format!("a {view_dimension} {access} {format} storage texture")
        }
    }
}
