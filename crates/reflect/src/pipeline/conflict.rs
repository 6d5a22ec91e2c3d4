//! Says why two stages cannot share a binding, and which option settles it.

use super::merge::Merged;
use spv2wgsl_types::{
    BufferType, Error, ErrorKind, ResourceLayout, SampleType, Setting, Slot, Stage, Texels, TextureAccess,
};

const SAME_LAYOUT: &str = "translate every stage with the same `layout`";

#[cold]
pub(super) fn partly_shared() -> Error {
    Error::new(ErrorKind::BindingCollision, "only some of the stages have the host's layout").with_help(SAME_LAYOUT)
}

#[cold]
pub(super) fn points() -> Error {
    Error::new(ErrorKind::InvalidOption, "the two stages do not draw points in the same way")
        .with_help("translate both with the same `points`, and either both apart or as a pair")
}

#[cold]
pub(super) fn views() -> Error {
    Error::new(
        ErrorKind::InvalidOption,
        "an input attachment has one layer, so it cannot serve all the views of a pass",
    )
    .with_help("leave `wgpu-multiview` out of `features`, and draw each view in a pass of its own")
}

#[cold]
pub(super) fn payloads(larger: u32) -> Error {
    Error::new(ErrorKind::InvalidOption, "the task and the mesh shader do not have payloads of one size")
        .with_help(format!("translate both with a `taskPayloadSize` of {larger}"))
        .with_fix(|fix| fix.task_payload_size = Setting::Given(larger))
}

#[cold]
pub(super) fn between(first: &Merged<'_>, second: &Merged<'_>, is_shared: bool) -> Error {
    use ResourceLayout::*;
    let [first_use, second_use] = [first, second].map(|Merged { resource, layout, user, .. }| {
        let (kind, offset) = (layout.resource, if layout.has_dynamic_offset { " with a dynamic offset" } else { "" });
        let texels = resource.texels.map(|texels| format!(" for {texels}")).unwrap_or_default();
        let array = layout.array_length().map(|length| format!(" in an array of {length}")).unwrap_or_default();
        let state = if resource.sampler_descriptor.is_some() { " with a given state" } else { "" };
        format!(
            "{kind}{offset}{texels}{array}{state} ({}) to the {} shader {:?}",
            resource.origin, user.stage, user.name
        )
    });
    let (Slot { group, binding }, origin) = (second.slot(), second.resource.origin);
    let layouts = [first.layout.resource, second.layout.resource];
    let is_depth = |layout: &ResourceLayout| matches!(layout, Texture { sample_type: SampleType::Depth, .. });
    let is_uniform = |layout: &ResourceLayout| matches!(layout, Buffer { ty: BufferType::Uniform, .. });
    let is_vertex = [first, second].iter().any(|merged| merged.user.stage == Stage::Vertex);
    let message = format!("group {group}, binding {binding} is {first_use}, but {second_use}");
    let error = Error::new(ErrorKind::BindingCollision, message);
    let in_all = |option: &str| format!("translate every stage with the same {option} for {origin}");
    let is_one_resource = first.resource.origin == origin;
    let has_image_in_buffer = [first, second].iter().any(|merged| merged.resource.texels.is_some_and(Texels::is_image));
    match layouts {
        _ if is_one_resource && first.resource.sampler_descriptor != second.resource.sampler_descriptor => {
            error.with_help(in_all("sampler state"))
        }
        _ if is_shared || is_one_resource && first.layout.array_length() != second.layout.array_length() => {
            error.with_help(SAME_LAYOUT)
        }
        [Buffer { .. }, StorageTexture { .. }] | [StorageTexture { .. }, Buffer { .. }]
            if is_one_resource && has_image_in_buffer =>
        {
            error.with_help(in_all("`inBuffer`")).with_fix(|fix| fix.resource(origin).in_buffer = Setting::Given(true))
        }
        [Buffer { .. }, Buffer { .. }] if is_one_resource && layouts[0].essence() == layouts[1].essence() => {
            error.with_help("give them different bindings")
        }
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
