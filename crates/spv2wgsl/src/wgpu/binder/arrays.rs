//! Fills a binding array from the resources that are given for its elements.

use super::{Binder, Held, Resource, views};
use crate::{
    BoundResource, Descriptor, LayoutEntry, ResourceKey, ResourceLayout, SampleType, SamplerType, ViewDimension,
};
use std::collections::BTreeMap;

/// What the entry of a binding array borrows. Only the list of its own kind has anything in it.
#[derive(Default)]
pub(super) struct Elements<'a> {
    buffers: Vec<wgpu::BufferBinding<'a>>,
    samplers: Vec<&'a wgpu::Sampler>,
    views: Vec<&'a wgpu::TextureView>,
}

impl<'a> Elements<'a> {
    pub fn of(held: &'a Held<'_>) -> Self {
        let mut elements = Self::default();
        let Held::Array(all) = held else { return elements };
        for element in all {
            match element {
                Held::Buffer(range) => elements.buffers.push(range.clone()),
                Held::Sampler(sampler) => elements.samplers.push(sampler),
                Held::View(view) => elements.views.push(view),
                _ => {}
            }
        }
        elements
    }

    pub fn binding(&self) -> wgpu::BindingResource<'_> {
        if !self.buffers.is_empty() {
            wgpu::BindingResource::BufferArray(&self.buffers)
        } else if !self.samplers.is_empty() {
            wgpu::BindingResource::SamplerArray(&self.samplers)
        } else {
            wgpu::BindingResource::TextureViewArray(&self.views)
        }
    }
}

impl Binder {
    /// Vulkan lets an element be empty as long as no shader reaches it, and wgpu does not. Such an element gets a
    /// stand-in, or else repeats the first that is given.
    pub(super) fn hold_array<'a>(
        &'a self,
        entry: &LayoutEntry,
        length: u32,
        bound: &BoundResource,
        given: &[Resource<'a>],
    ) -> Result<Held<'a>, String> {
        let mut by_element = BTreeMap::<u32, Vec<Resource<'a>>>::new();
        let mut one = bound.clone();
        for resource in given.iter().filter(|resource| suits(resource, entry.resource)) {
            let element = resource.place.element();
            if element < length && resource.place.names(at(&mut one, element)) {
                by_element.entry(element).or_default().push(resource.clone());
            }
        }
        // With nothing given, this is the sampler of a fixed state, or the error that says what is missing.
        if by_element.is_empty() {
            by_element.insert(0, Vec::new());
        }
        let stand_in = self.stand_in(entry.resource).map(Held::View);
        let mut elements = stand_in.map(|view| vec![view; length as usize]).unwrap_or_default();
        for (element, resources) in by_element {
            let held = self.hold(entry, at(&mut one, element), &resources);
            let held = held.map_err(|problem| format!("in element {element}, {problem}"))?;
            elements.resize(length as usize, held.clone());
            elements[element as usize] = held;
        }
        Ok(Held::Array(elements))
    }

    /// A texture of one texel, for an array that can be one of the two views of a table of colours and depths. A shader
    /// takes an element's size from the view in which it is larger.
    fn stand_in(&self, layout: ResourceLayout) -> Option<wgpu::TextureView> {
        use ViewDimension::{Cube, CubeArray, D2, D2Array};
        let ResourceLayout::Texture {
            sample_type,
            view_dimension: dimension @ (D2 | D2Array | Cube | CubeArray),
            multisampled: false,
        } = layout
        else {
            return None;
        };
        let format = match sample_type {
            SampleType::Sint | SampleType::Uint => return None,
            SampleType::Depth => wgpu::TextureFormat::Depth16Unorm,
            _ => wgpu::TextureFormat::R8Unorm,
        };
        let depth_or_array_layers = if matches!(dimension, Cube | CubeArray) { 6 } else { 1 };
        let texture = self.device.create_texture(&wgpu::TextureDescriptor {
            label: Some("stand-in"),
            size: wgpu::Extent3d { width: 1, height: 1, depth_or_array_layers },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: wgpu::TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
            texture_binding_view_dimension: None,
        });
        views::create(&texture, &wgpu::TextureViewDescriptor::default(), layout).ok()
    }
}

/// Makes `bound` stand for one element of its array.
fn at(bound: &mut BoundResource, element: u32) -> &BoundResource {
    if let Some(Descriptor { set, binding, role, .. }) = bound.descriptor {
        bound.origin = ResourceKey::Descriptor { set, binding, element, role };
        bound.descriptor = bound.origin.descriptor();
    }
    bound
}

/// Whether a shader can use a resource through an array of this layout. One table can hold all kinds, which a shader
/// reaches through an array for each. Vulkan compares only with a sampler that compares, and only in an image of depths.
fn suits(resource: &Resource<'_>, layout: ResourceLayout) -> bool {
    let texture = resource.texture.as_ref().map(|&(texture, _)| texture);
    match layout {
        ResourceLayout::Buffer { .. } => resource.buffer.is_some(),
        ResourceLayout::Sampler { ty } => {
            resource.sampler.as_ref().is_some_and(|state| ty != SamplerType::Comparison || state.compare.is_some())
        }
        ResourceLayout::Texture { sample_type, view_dimension, multisampled } => texture.is_some_and(|texture| {
            has_shape(texture, view_dimension)
                && holds(texture.format(), sample_type)
                && (texture.sample_count() > 1) == multisampled
        }),
        ResourceLayout::StorageTexture { view_dimension, .. } => {
            texture.is_some_and(|texture| has_shape(texture, view_dimension))
        }
        _ => false,
    }
}

/// A 1D texture in place of a 2D one passes, so that the error can say what to create.
fn has_shape(texture: &wgpu::Texture, view: ViewDimension) -> bool {
    let is_cube = matches!(view, ViewDimension::Cube | ViewDimension::CubeArray);
    (texture.dimension() == wgpu::TextureDimension::D3) == (view == ViewDimension::D3)
        && (!is_cube || texture.depth_or_array_layers() >= 6)
}

/// Vulkan samples depths as floats too, so those pass, though wgpu cannot filter them.
fn holds(format: wgpu::TextureFormat, wanted: SampleType) -> bool {
    match (format.sample_type(None, None), wanted) {
        (_, SampleType::Depth) => format.has_depth_aspect(),
        (Some(wgpu::TextureSampleType::Sint), _) => wanted == SampleType::Sint,
        (Some(wgpu::TextureSampleType::Uint), _) => wanted == SampleType::Uint,
        (Some(_), _) => !matches!(wanted, SampleType::Sint | SampleType::Uint),
        // Depth beside stencil.
        (None, _) => true,
    }
}
