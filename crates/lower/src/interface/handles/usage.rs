//! What a module does with its images and samplers, which decides their types in WGSL.

use spv2wgsl_bindings::Facts;
use spv2wgsl_ir::analysis::Uses;
use spv2wgsl_ir::{Global, Image, Module, Scalar, Table};
use spv2wgsl_types::{DescriptorType, SampleType, SamplerType, SetBinding, ViewDimension};

/// How one element of a variable is used. A combined image sampler has both halves in one.
#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    /// Its texels are sampled, fetched or read, without comparison.
    pub read: bool,
    pub written: bool,
    pub atomic: bool,
    /// It is read or written without an atomic.
    pub plain: bool,
    pub compared: bool,
    /// A comparison names it, and not a choice that it is among.
    pub holds_depth: bool,
    pub sampler_plain: bool,
    pub sampler_compares: bool,
    /// As a sampler, it serves a texture that WebGPU can filter.
    pub sampler_filters: bool,
    /// Its use depends on mip levels, which a 1D texture in WebGPU cannot have.
    pub needs_2d: bool,
    /// Whether its texels are signed, if `SignExtend` or `ZeroExtend` says.
    pub signed: Option<bool>,
}

impl Usage {
    /// The type of a channel of an image that is used so.
    pub fn channel(self, image: Image) -> Scalar {
        self.signed.map_or(image.sampled_type, |signed| image.sampled_type.with_sign(signed))
    }

    pub fn merge(&mut self, other: Usage) {
        self.read |= other.read;
        self.written |= other.written;
        self.atomic |= other.atomic;
        self.plain |= other.plain;
        self.compared |= other.compared;
        self.holds_depth |= other.holds_depth;
        self.sampler_plain |= other.sampler_plain;
        self.sampler_compares |= other.sampler_compares;
        self.sampler_filters |= other.sampler_filters;
        self.needs_2d |= other.needs_2d;
        self.signed = self.signed.or(other.signed);
    }

    /// Adds the uses for which a layout has bindings, so that each of this module's gets the role that it has there.
    pub fn share_with(&mut self, binding: &SetBinding) {
        if binding.ty != DescriptorType::StorageImage {
            self.read |= binding.sample_type() != SampleType::Depth;
            self.compared |= binding.depth_view;
            // The converse does not hold: other pipelines may bind other images with the same layout.
            self.holds_depth &= binding.sample_type() != SampleType::Float;
            self.needs_2d |= binding.view_dimension() != ViewDimension::D1;
            self.sampler_filters = binding.has_sampler(SamplerType::Filtering);
            self.sampler_plain = self.sampler_filters || binding.has_sampler(SamplerType::NonFiltering);
        }
    }

    /// Whether it takes a second binding, or an access that few formats have.
    pub fn is_twofold(self) -> bool {
        self.read && (self.compared || self.written) || self.sampler_plain && self.sampler_compares
    }
}

/// How many entry points use each variable, if the module has several.
pub(super) fn count_users(module: &Module) -> Table<Global, u32> {
    let mut users = Table::default();
    if module.entry_points.len() > 1 {
        let uses = Uses::of(module);
        for index in 0..module.entry_points.len() {
            uses.of_entry_point(module, index).globals.iter().for_each(|&global| users[global] += 1);
        }
    }
    users
}
