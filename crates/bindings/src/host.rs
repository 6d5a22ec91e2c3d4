//! Reads a host's layout: finds the binding of a variable, and fills in what the layout leaves out.

use spv2wgsl_types::binding_array::MOST_UNROLLED;
use spv2wgsl_types::{
    Descriptor, DescriptorType, HostLayout, SampleType, SamplerType, SetBinding, Stage, Texels, TextureAccess,
    ViewDimension,
};
use std::ops::Range;

/// The binding that has a descriptor. One that is for this variable alone comes before one that is for any.
pub fn find_binding<'a>(layout: &'a HostLayout, descriptor: Descriptor, name: &str) -> Option<&'a SetBinding> {
    let bindings = layout.sets.iter().filter(|set| set.set == descriptor.set).flat_map(|set| &set.bindings);
    bindings
        .filter(|binding| binding.binding == descriptor.binding && binding.elements().contains(&descriptor.element))
        .filter(|binding| binding.name.as_deref().is_none_or(|only| only == name))
        .max_by_key(|binding| binding.name.is_some())
}

/// What a [`SetBinding`] says, or leaves to its default.
pub trait Facts {
    fn elements(&self) -> Range<u32>;
    fn access(&self) -> TextureAccess;
    fn view_dimension(&self) -> ViewDimension;
    /// What it holds, if it is a texel buffer or an image that lives in a buffer, and has a format.
    fn texels(&self) -> Option<Texels>;
    fn sample_type(&self) -> SampleType;
    /// Whether one of the bindings for its sampler has this type.
    fn has_sampler(&self, ty: SamplerType) -> bool;
}

impl Facts for SetBinding {
    fn elements(&self) -> Range<u32> {
        let first = self.first_element.unwrap_or(0);
        first..first.saturating_add(self.count.unwrap_or(1))
    }

    fn access(&self) -> TextureAccess {
        self.access.unwrap_or(match self.ty {
            _ if self.stages.contains(&Stage::Vertex) && !self.writable_in_vertex => TextureAccess::ReadOnly,
            DescriptorType::UniformTexelBuffer => TextureAccess::ReadOnly,
            // Too many for a binding each, so they become a binding array, which can only be of storage buffers.
            DescriptorType::UniformBuffer if self.count > Some(MOST_UNROLLED) => TextureAccess::ReadOnly,
            DescriptorType::StorageImage if !self.in_buffer => TextureAccess::WriteOnly,
            _ => TextureAccess::ReadWrite,
        })
    }

    fn view_dimension(&self) -> ViewDimension {
        self.view_dimension.unwrap_or(ViewDimension::D2)
    }

    fn texels(&self) -> Option<Texels> {
        let is_buffer = match self.ty {
            DescriptorType::UniformTexelBuffer | DescriptorType::StorageTexelBuffer => true,
            ty => ty == DescriptorType::StorageImage && self.in_buffer,
        };
        self.format.filter(|_| is_buffer).map(|format| Texels::new(self.ty, format))
    }

    fn sample_type(&self) -> SampleType {
        let filters = !self.multisampled && !self.depth_view && self.ty != DescriptorType::InputAttachment;
        self.sample_type.unwrap_or(if filters { SampleType::Float } else { SampleType::UnfilterableFloat })
    }

    fn has_sampler(&self, ty: SamplerType) -> bool {
        let suited = match self.sample_type() {
            SampleType::Float => SamplerType::Filtering,
            SampleType::Depth => SamplerType::Comparison,
            _ => SamplerType::NonFiltering,
        };
        match self.sampler_types[..] {
            [] => ty == suited || ty == SamplerType::Comparison && self.depth_view,
            _ => self.sampler_types.contains(&ty),
        }
    }
}
