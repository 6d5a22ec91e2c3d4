//! One pass for each thing that WebGPU lacks, or does differently from Vulkan.

pub(crate) mod compute_derivatives;
pub(crate) mod demotion;
pub(crate) mod integers;
pub(crate) mod interpolation;
pub(crate) mod long_arrays;
pub(crate) mod ray_queries;
pub(crate) mod sample_shading;
pub(crate) mod samplers;
pub(crate) mod subgroups;
pub(crate) mod texels;
