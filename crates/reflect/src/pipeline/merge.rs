//! Finds the layout entry that suits every stage that uses a binding.

use super::{add_sorted, blocks, conflict};
use spv2wgsl_types::{
    Binding, Block, BoundResource, EntryPoint, Error, LayoutEntry, Reflection, ResourceKey, ResourceLayout, Role,
    SampleType, SamplerType, Slot,
};

pub(super) struct Merged<'a> {
    pub group: u32,
    pub layout: LayoutEntry,
    pub resource: BoundResource,
    /// The entry point that `layout.resource` comes from.
    pub user: &'a EntryPoint,
    /// False for an entry of a shared layout that no entry point so far uses.
    is_used: bool,
}

/// The bindings of all the entry points, by group and binding.
pub(super) fn bindings<'a>(entry_points: &[(&'a Reflection, &'a EntryPoint)]) -> Result<Vec<Merged<'a>>, Error> {
    let is_shared = entry_points.iter().any(|(module, _)| module.shared_layout);
    if entry_points.iter().any(|(module, _)| module.shared_layout != is_shared) {
        return Err(conflict::partly_shared());
    }
    let mut merged = Sorted(Vec::new());
    let mut sampled_with = Vec::new();
    let (mut conflicts, mut depths) = (Vec::new(), Vec::new());
    for &(module, user) in entry_points {
        let used = |index: usize| module.bindings.get(index).filter(|_| is_shared || user.bindings.contains(&index));
        for (index, source) in (0..module.bindings.len()).filter_map(|index| Some((index, used(index)?))) {
            let samplers = source.samplers.iter().filter_map(|&index| used(index));
            sampled_with.extend(samplers.map(|sampler| (source.slot(), sampler.slot())));
            depths.extend(source.holds_depth().then_some(source.origin));
            let visibility = if is_shared { source.layout.visibility } else { user.stage.flag() };
            let layout = LayoutEntry { visibility, ..source.layout };
            let is_used = user.bindings.contains(&index);
            let new = Merged { group: source.group, layout, resource: resource(source), user, is_used };
            match merged.find(new.slot()) {
                Ok(index) => conflicts.extend(merged.0[index].absorb(new, is_shared).err()),
                Err(place) => merged.0.insert(place, new),
            }
        }
    }
    if let Some(error) = conflicts.into_iter().reduce(Error::and) {
        return Err(error);
    }
    if !is_shared {
        settle_filtering(&mut merged, &sampled_with, &depths);
    }
    Ok(merged.0)
}

/// Bindings in the order of their slots. A map would add to the size of the npm package.
struct Sorted<'a>(Vec<Merged<'a>>);

impl Sorted<'_> {
    fn find(&self, slot: Slot) -> Result<usize, usize> {
        self.0.binary_search_by_key(&slot, Merged::slot)
    }

    fn filters(&self, slot: Slot) -> bool {
        self.find(slot).is_ok_and(|index| self.0[index].filters())
    }

    fn stop_filtering(&mut self, slot: Slot) {
        if let Ok(index) = self.find(slot) {
            self.0[index].stop_filtering();
        }
    }
}

fn resource(binding: &Binding) -> BoundResource {
    let block = match binding.layout.resource {
        ResourceLayout::Buffer { min_binding_size, .. } => {
            Some(Block { size: binding.size.unwrap_or(0).max(min_binding_size), members: binding.members.clone() })
        }
        _ => None,
    };
    BoundResource {
        origin: binding.origin,
        descriptor: binding.origin.descriptor(),
        source_names: binding.source_name.iter().cloned().collect(),
        block,
        sampler_descriptor: binding.sampler_descriptor,
        emulates: binding.emulates,
        texels: binding.texels,
    }
}

impl<'a> Merged<'a> {
    pub fn slot(&self) -> Slot {
        Slot { group: self.group, binding: self.layout.binding }
    }

    fn absorb(&mut self, new: Merged<'a>, is_shared: bool) -> Result<(), Error> {
        use ResourceLayout::*;
        let fixed = |Merged { layout, resource, .. }: &Merged<'_>| {
            let kind = if is_shared { layout.resource } else { layout.resource.essence() };
            (
                resource.origin,
                kind,
                layout.has_dynamic_offset,
                layout.array_length().map(|length| if is_shared { length } else { 0 }),
                resource.texels.map(|texels| (texels.is_image(), texels.bytes)),
            )
        };
        // A stage that does not use an entry of a shared layout may not know its state.
        let states = [self.resource.sampler_descriptor, new.resource.sampler_descriptor];
        let knows = |merged: &Merged<'_>| merged.is_used || merged.resource.sampler_descriptor.is_some();
        let states_differ = states[0] != states[1] && knows(self) && knows(&new);
        if fixed(self) != fixed(&new) || states_differ {
            return Err(conflict::between(self, &new, is_shared));
        }
        self.is_used |= new.is_used;
        self.layout.visibility |= new.layout.visibility;
        self.layout.count = self.layout.array_length().max(new.layout.array_length());
        let new_prevails = match (self.layout.resource, new.layout.resource) {
            (Buffer { min_binding_size: known, .. }, Buffer { min_binding_size, .. }) => min_binding_size > known,
            (_, Sampler { ty }) => ty == SamplerType::NonFiltering,
            (_, Texture { sample_type, .. }) => sample_type == SampleType::Float,
            _ => false,
        };
        if new_prevails {
            (self.user, self.layout.resource) = (new.user, new.layout.resource);
        }
        let resource = &mut self.resource;
        add_sorted(&mut resource.source_names, &new.resource.source_names);
        blocks::join(&mut resource.block, new.resource.block);
        resource.sampler_descriptor = states[0].or(states[1]);
        resource.emulates = resource.emulates.or(new.resource.emulates);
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
        self.layout.resource = self.layout.resource.unfiltered();
    }
}

/// What one stage knows of a texture or sampler bears on those that another uses with it.
fn settle_filtering(merged: &mut Sorted<'_>, sampled_with: &[(Slot, Slot)], depths: &[ResourceKey]) {
    for binding in &mut merged.0 {
        // WebGPU filters depth only by comparison. A binding array may have colours in its other view.
        if let ResourceKey::Descriptor { set, binding: number, element, role: Role::Resource } = binding.resource.origin
            && binding.layout.array_length().is_none()
            && depths.contains(&ResourceKey::Descriptor { set, binding: number, element, role: Role::Depth })
        {
            binding.stop_filtering();
        }
    }
    for &(texture, sampler) in sampled_with {
        if !merged.filters(texture) {
            merged.stop_filtering(sampler);
        }
    }
    for &(texture, _) in sampled_with {
        if !sampled_with.iter().any(|&(sampled, sampler)| sampled == texture && merged.filters(sampler)) {
            merged.stop_filtering(texture);
        }
    }
}
