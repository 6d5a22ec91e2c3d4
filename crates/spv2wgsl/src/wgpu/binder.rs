//! Creates a pipeline's layout and bind groups on a device, from resources named as Vulkan names them.

mod arrays;
mod pass;
mod push_constants;
mod resource;
mod samplers;
mod texels;
mod views;

pub use pass::Pass;
pub use resource::{Place, Resource};
pub use texels::ImageBuffer;

use super::{Layout, layout_entry};
use crate::{
    Block, BoundResource, Error, ErrorKind, Group, LayoutEntry, Pipeline, ResourceKey, ResourceLayout,
    SamplerDescriptor,
};
use arrays::Elements;
use push_constants::Slots;
use std::sync::Arc;

/// What a device needs to run all of these pipelines.
///
/// wgpu calls some features experimental, such as ray queries and mesh shaders, and only `unsafe` code can agree to
/// those. If `required_features` has any of [`wgpu::Features::all_experimental_mask`], set `experimental_features` to
/// [`wgpu::ExperimentalFeatures::enabled`], or wgpu refuses the device.
pub fn device_descriptor<'a>(
    pipelines: impl IntoIterator<Item = &'a Pipeline>,
) -> Result<wgpu::DeviceDescriptor<'static>, Error> {
    let mut descriptor = wgpu::DeviceDescriptor::default();
    for pipeline in pipelines {
        let layout = Layout::of_pipeline(pipeline)?;
        descriptor.required_features |= layout.features();
        descriptor.required_limits = descriptor.required_limits.or_better_values_from(layout.limits());
    }
    Ok(descriptor)
}

/// A [`Pipeline`]'s layout on a device. It creates bind groups, and sets them with the push constants of each draw.
///
/// ```no_run
/// # fn draw(device: &wgpu::Device, queue: &wgpu::Queue, pipeline: &spv2wgsl::Pipeline, pass: &mut wgpu::RenderPass,
/// #     camera: &wgpu::Buffer, albedo: &wgpu::Texture, push_constants: &[u8]) -> Result<(), spv2wgsl::Error> {
/// use spv2wgsl::wgpu::{Binder, Resource};
///
/// let binder = Binder::new(device, queue, pipeline)?;
/// let groups = binder.bind_groups(&[
///     Resource::at((0, 0)).buffer(camera),
///     Resource::at((1, 0)).texture(albedo).sampler(Default::default()),
/// ])?;
/// binder.set(pass, &groups, push_constants, &[])?;
/// # Ok(())
/// # }
/// ```
#[derive(Debug)]
pub struct Binder {
    device: wgpu::Device,
    queue: wgpu::Queue,
    pipeline: Pipeline,
    group_layouts: Vec<wgpu::BindGroupLayout>,
    layout: wgpu::PipelineLayout,
    slots: Option<Arc<Slots>>,
}

/// A bind group from a [`Binder`]. Any binder whose group has the same layout can set it.
#[derive(Clone, Debug)]
pub struct BindGroup {
    index: u32,
    raw: wgpu::BindGroup,
    /// In the order of their offsets.
    dynamic: Vec<Dynamic>,
    /// For each entry, the fixed state that it was created from, if any.
    samplers: Vec<Option<SamplerDescriptor>>,
}

#[derive(Clone, Debug)]
enum Dynamic {
    PushConstants(Arc<Slots>),
    Buffer(Box<BoundResource>),
}

/// What an entry borrows while its group is created.
#[derive(Clone)]
enum Held<'a> {
    Buffer(wgpu::BufferBinding<'a>),
    /// A buffer that the binder has filled.
    Made(wgpu::Buffer),
    Sampler(wgpu::Sampler),
    View(wgpu::TextureView),
    Structure(&'a wgpu::Tlas),
    /// The elements of a binding array.
    Array(Vec<Held<'a>>),
}

impl Binder {
    /// A binder with room for the push constants of 1,024 draws between two calls of [`Binder::reset`].
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue, pipeline: &Pipeline) -> Result<Self, Error> {
        Self::with_capacity(device, queue, pipeline, 1024)
    }

    /// Like [`Binder::new`], with room for this many draws.
    pub fn with_capacity(
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        pipeline: &Pipeline,
        draws: u32,
    ) -> Result<Self, Error> {
        let (mut group_layouts, mut slots) = (Vec::new(), None);
        for Group { entries, resources } in &pipeline.groups {
            let mut converted = Vec::new();
            for (entry, resource) in entries.iter().zip(resources) {
                let is_pushed = resource.origin == ResourceKey::PushConstants;
                if is_pushed {
                    let size = resource.block.as_ref().map_or(0, |block| block.size);
                    slots = Some(Arc::new(Slots::new(device, queue, size, draws)?));
                }
                // The WGSL is the same with a dynamic offset, so push constants can always have one.
                converted.push(layout_entry(&LayoutEntry {
                    has_dynamic_offset: entry.has_dynamic_offset || is_pushed,
                    ..*entry
                })?);
            }
            let descriptor = wgpu::BindGroupLayoutDescriptor { label: None, entries: &converted };
            group_layouts.push(device.create_bind_group_layout(&descriptor));
        }
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label: None,
            bind_group_layouts: &group_layouts.iter().map(Some).collect::<Vec<_>>(),
            immediate_size: pipeline.immediate_size,
        });
        Ok(Self {
            device: device.clone(),
            queue: queue.clone(),
            pipeline: pipeline.clone(),
            group_layouts,
            layout,
            slots,
        })
    }

    /// The `layout` of a render or compute pipeline's descriptor.
    pub fn layout(&self) -> &wgpu::PipelineLayout {
        &self.layout
    }

    /// What a buffer or the push constants hold, for [`write_member`](crate::write_member).
    pub fn block<'a>(&self, place: impl Into<Place<'a>>) -> Result<&Block, Error> {
        let place = place.into();
        let found = match place {
            Place::Origin(ResourceKey::PushConstants) => self.pipeline.push_constants.as_ref(),
            _ => {
                let resources = self.pipeline.groups.iter().flat_map(|group| &group.resources);
                let mut blocks = resources.filter(|bound| place.names(bound)).filter_map(|bound| bound.block.as_ref());
                match (blocks.next(), blocks.next()) {
                    (_, Some(_)) => {
                        return Err(invalid(format!("several buffers are {place}; name one by its variable")));
                    }
                    (first, None) => first,
                }
            }
        };
        found.ok_or_else(|| invalid(format!("the pipeline has no buffer at {place}")))
    }

    /// The groups that hold descriptors of a set. Each may hold those of other sets too.
    pub fn groups_of(&self, set: u32) -> Vec<u32> {
        let is_in_set = |bound: &BoundResource| bound.descriptor.is_some_and(|descriptor| descriptor.set == set);
        let groups = (0..).zip(&self.pipeline.groups).filter(|(_, group)| group.resources.iter().any(is_in_set));
        groups.map(|(index, _)| index).collect()
    }

    /// Every group of the pipeline. Resources that it does not use are ignored, and the error lists all that are missing.
    pub fn bind_groups(&self, resources: &[Resource<'_>]) -> Result<Vec<BindGroup>, Error> {
        all((0..).zip(&self.group_layouts).map(|(index, _)| self.bind_group(index, resources)))
    }

    /// Like [`Binder::bind_groups`], for one group.
    pub fn bind_group(&self, index: u32, resources: &[Resource<'_>]) -> Result<BindGroup, Error> {
        let group = self.pipeline.groups.get(index as usize).zip(self.group_layouts.get(index as usize));
        let (group, layout) = group.ok_or_else(|| invalid(format!("the pipeline has no group {index}")))?;
        let bindings = || group.entries.iter().zip(&group.resources);
        let held = all(bindings().map(|(entry, bound)| {
            let explain = |problem| invalid(format!("cannot bind {}: {problem}", label(bound)));
            match entry.count {
                Some(length) => self.hold_array(entry, length, bound, resources).map_err(explain),
                None => self.hold(entry, bound, resources).map_err(explain),
            }
        }))?;
        let arrays: Vec<_> = held.iter().map(Elements::of).collect();
        let entries =
            group.entries.iter().zip(&held).zip(&arrays).map(|((entry, held), elements)| wgpu::BindGroupEntry {
                binding: entry.binding,
                resource: match held {
                    Held::Buffer(range) => wgpu::BindingResource::Buffer(range.clone()),
                    Held::Made(buffer) => buffer.as_entire_binding(),
                    Held::Sampler(sampler) => wgpu::BindingResource::Sampler(sampler),
                    Held::View(view) => wgpu::BindingResource::TextureView(view),
                    Held::Structure(structure) => structure.as_binding(),
                    Held::Array(_) => elements.binding(),
                },
            });
        let descriptor = wgpu::BindGroupDescriptor { label: None, layout, entries: &entries.collect::<Vec<_>>() };
        let dynamic = bindings().filter_map(|(entry, bound)| match bound.origin {
            ResourceKey::PushConstants => self.slots.clone().map(Dynamic::PushConstants),
            _ => entry.has_dynamic_offset.then(|| Dynamic::Buffer(bound.clone().into())),
        });
        let samplers = group.resources.iter().map(|bound| bound.sampler_descriptor).collect();
        Ok(BindGroup { index, samplers, raw: self.device.create_bind_group(&descriptor), dynamic: dynamic.collect() })
    }

    fn hold<'a>(
        &'a self,
        entry: &LayoutEntry,
        bound: &BoundResource,
        given: &[Resource<'a>],
    ) -> Result<Held<'a>, String> {
        if let Some(texels) = bound.texels {
            return self.hold_texels(texels, bound, given);
        }
        Ok(match (entry.resource, &self.slots) {
            (_, Some(slots)) if bound.origin == ResourceKey::PushConstants => Held::Buffer(slots.binding()),
            (ResourceLayout::Buffer { .. }, _) => {
                let range = resource::find(given, bound, |resource| resource.buffer.as_ref())?;
                Held::Buffer(range.ok_or("no buffer was given")?.clone())
            }
            (ResourceLayout::Sampler { ty }, _) => {
                let state = resource::find(given, bound, |resource| resource.sampler.as_ref())?;
                Held::Sampler(self.device.create_sampler(&samplers::state(ty, bound, state)?))
            }
            (ResourceLayout::AccelerationStructure { .. }, _) => {
                let structure = resource::find(given, bound, |resource| resource.structure)?;
                Held::Structure(structure.ok_or("no acceleration structure was given")?)
            }
            (layout, _) => {
                let texture = resource::find(given, bound, |resource| resource.texture.as_ref())?;
                let (texture, part) = texture.ok_or("no texture was given")?;
                Held::View(views::create(texture, part, layout)?)
            }
        })
    }

    /// Sets groups for the next draws or dispatches, after the pipeline has been set.
    ///
    /// `push_constants` are the bytes from offset 0, and go with the group that holds them. `offsets` has the dynamic
    /// offset of each buffer in these groups that takes one.
    pub fn set<'a>(
        &self,
        pass: &mut impl Pass,
        groups: impl IntoIterator<Item = &'a BindGroup>,
        push_constants: &[u8],
        offsets: &[(Place<'_>, u32)],
    ) -> Result<(), Error> {
        let reads_push_constants = self.pipeline.push_constants.as_ref().is_some_and(|block| !block.members.is_empty());
        let mut is_waiting = reads_push_constants && !push_constants.is_empty();
        for group in groups {
            self.check_samplers(group)?;
            let offset = |dynamic: &Dynamic| match dynamic {
                Dynamic::PushConstants(_) if reads_push_constants && push_constants.is_empty() => {
                    Err(invalid(format!("group {} holds the push constants, and none were given", group.index)))
                }
                Dynamic::PushConstants(slots) => {
                    is_waiting = false;
                    slots.push(push_constants)
                }
                Dynamic::Buffer(bound) => resource::best(offsets.iter().copied(), bound)
                    .and_then(|offset| offset.ok_or("no dynamic offset was given".into()))
                    .map_err(|problem| invalid(format!("cannot set {}: {problem}", label(bound)))),
            };
            pass.bind(group.index, &group.raw, &all(group.dynamic.iter().map(offset))?);
        }
        match self.pipeline.immediate_size as usize {
            _ if !is_waiting => {}
            0 => return Err(invalid("push constants were given without the group that holds them".into())),
            size => {
                // The host's range may be longer than the part that the shaders declare, or lack WGSL's padding.
                let mut bytes = push_constants.to_vec();
                bytes.resize(size, 0);
                pass.push(&bytes);
            }
        }
        Ok(())
    }

    /// A pipeline that does not use a sampler may not know the state that this one's shaders count on.
    fn check_samplers(&self, group: &BindGroup) -> Result<(), Error> {
        let needed = self.pipeline.groups.get(group.index as usize).into_iter().flat_map(|own| &own.resources);
        match needed
            .zip(&group.samplers)
            .find(|&(bound, &made)| bound.sampler_descriptor.is_some_and(|fixed| made != Some(fixed)))
        {
            Some((bound, _)) => Err(invalid(format!(
                "cannot set {}: it has another state; create its group with this binder",
                label(bound)
            ))),
            None => Ok(()),
        }
    }

    /// Frees the push constants of the groups that this binder created. Call it once the commands that use them have
    /// been submitted; they need not have run.
    pub fn reset(&self) {
        self.slots.iter().for_each(|slots| slots.reset());
    }
}

fn invalid(message: String) -> Error {
    Error::new(ErrorKind::InvalidOption, message)
}

fn label(bound: &BoundResource) -> String {
    match &bound.source_names[..] {
        [] => bound.origin.to_string(),
        names => format!("{} ({})", bound.origin, names.join(", ").escape_debug()),
    }
}

/// Every value, or every error.
fn all<T>(results: impl Iterator<Item = Result<T, Error>>) -> Result<Vec<T>, Error> {
    let mut values = Vec::new();
    let errors = results.filter_map(|result| result.map(|value| values.push(value)).err());
    errors.reduce(Error::and).map_or(Ok(values), Err)
}
