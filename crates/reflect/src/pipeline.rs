//! Joins the reflections of a pipeline's stages.

mod arrays;
mod blocks;
mod conflict;
mod merge;

use crate::limits::Needs;
use spv2wgsl_types::{
    Block, Builtin, Emulation, EntryPoint, Error, ErrorKind, Feature, Group, PIPELINE_VERSION, Pipeline, Reflection,
    ResourceKey, Stage,
};

/// Far more than any device has. Groups are listed without gaps, so their number must have a bound.
const MOST_GROUPS: u32 = 256;

/// The layout that suits every entry point of these modules.
///
/// A binding that several use is visible to all their stages, and has the largest of their minimum sizes. A sampler
/// filters if every stage allows it, and a texture is filterable if such a sampler samples it. Any other difference is
/// an [`ErrorKind::BindingCollision`]. Under [`Reflection::shared_layout`], every entry is taken as it is.
pub fn describe_pipeline<'a>(modules: impl IntoIterator<Item = &'a Reflection>) -> Result<Pipeline, Error> {
    let entry_points = |module: &'a Reflection| module.entry_points.iter().map(move |entry| (module, entry));
    describe_pipeline_of(modules.into_iter().flat_map(entry_points))
}

/// Like [`describe_pipeline`], for chosen entry points, each with the reflection that it is part of. Features and
/// limits are at least those of the whole modules.
pub fn describe_pipeline_of<'a>(
    entry_points: impl IntoIterator<Item = (&'a Reflection, &'a EntryPoint)>,
) -> Result<Pipeline, Error> {
    describe(&entry_points.into_iter().collect::<Vec<_>>())
}

fn describe(entry_points: &[(&Reflection, &EntryPoint)]) -> Result<Pipeline, Error> {
    if let [(_, first), (_, second)] = entry_points
        && first.stage.flag() | second.stage.flag() == Stage::Vertex.flag() | Stage::Fragment.flag()
        && first.point_location != second.point_location
    {
        return Err(conflict::points());
    }
    if entry_points.iter().any(|(_, entry)| entry.stage.is_of_meshes()) {
        check_payloads(entry_points)?;
    }
    check_views(entry_points)?;
    join(entry_points)
}

/// Fails if an entry point of the module could be in no pipeline.
pub fn check_entries(module: &Reflection) -> Result<(), Error> {
    let mut each_alone = module.entry_points.iter().map(|entry| [(module, entry)]);
    each_alone.try_for_each(|alone| arrays::check_groups(&alone).and_then(|()| check_views(&alone)))
}

/// In Vulkan each view reads its own layer of an input attachment, and our texture has only one.
fn check_views(entry_points: &[(&Reflection, &EntryPoint)]) -> Result<(), Error> {
    let has_views =
        |(_, entry): &(_, &EntryPoint)| entry.inputs.iter().any(|it| it.builtin == Some(Builtin::ViewIndex));
    let reads_attachment = |(module, entry): &(&Reflection, &EntryPoint)| {
        let mut used = entry.bindings.iter().filter_map(|&index| module.bindings.get(index));
        used.any(|binding| binding.emulates == Some(Emulation::InputAttachment))
    };
    if Feature::Multiview.is_built() && entry_points.iter().any(has_views) && entry_points.iter().any(reads_attachment)
    {
        return Err(conflict::views());
    }
    Ok(())
}

/// [`describe`] for entry points that need not be stages of one pipeline.
pub(crate) fn join(entry_points: &[(&Reflection, &EntryPoint)]) -> Result<Pipeline, Error> {
    arrays::check_groups(entry_points)?;
    let point_quads = entry_points.iter().any(|(_, entry)| entry.point_location.is_some());
    let (mut groups, mut push_constants) = (Vec::<Group>::new(), None);
    for merged in merge::bindings(entry_points)? {
        if merged.group >= MOST_GROUPS {
            let message = format!("group {} is past the {MOST_GROUPS} that a pipeline may have", merged.group);
            return Err(Error::new(ErrorKind::Limit, message));
        }
        if merged.resource.origin == ResourceKey::PushConstants {
            blocks::join(&mut push_constants, merged.resource.block.clone());
        }
        groups.resize_with(merged.group as usize + 1, Group::default);
        groups[merged.group as usize].entries.push(merged.layout);
        groups[merged.group as usize].resources.push(merged.resource);
    }
    let (mut immediate_size, mut needs) = (0, Needs::of_groups(&groups));
    let (mut features, mut language_features) = (Vec::new(), Vec::new());
    for (module, entry) in entry_points {
        if let Some(immediate) = &entry.immediate {
            immediate_size = immediate.size.max(immediate_size);
            let block = Block { size: immediate.size.into(), members: immediate.members.clone() };
            blocks::join(&mut push_constants, Some(block));
        }
        add_sorted(&mut features, &module.features);
        add_sorted(&mut language_features, &module.language_features);
        module.limits.iter().for_each(|(limit, &needed)| needs.at_least(limit, 0, needed));
    }
    let (version, limits) = (PIPELINE_VERSION, needs.0);
    Ok(Pipeline { version, groups, push_constants, immediate_size, point_quads, features, language_features, limits })
}

/// One task shader and one mesh shader are taken for stages of the same pipeline.
fn check_payloads(entry_points: &[(&Reflection, &EntryPoint)]) -> Result<(), Error> {
    let mut stages = entry_points.iter().map(|(_, entry)| entry).filter(|entry| entry.stage.is_of_meshes());
    match [stages.next(), stages.next(), stages.next()] {
        [Some(first), Some(second), None]
            if first.stage != second.stage && first.payload_size != second.payload_size =>
        {
            Err(conflict::payloads(first.payload_size.max(second.payload_size).unwrap_or(0)))
        }
        _ => Ok(()),
    }
}

/// Adds those of `items` that a sorted list lacks.
fn add_sorted<T: Clone + Ord>(list: &mut Vec<T>, items: &[T]) {
    for item in items {
        if let Err(place) = list.binary_search(item) {
            list.insert(place, item.clone());
        }
    }
}
