//! One pass for each thing that WebGPU lacks, or does otherwise than Vulkan.

pub(crate) mod demotion;
pub(crate) mod integers;
pub(crate) mod long_arrays;
pub(crate) mod sample_shading;
pub(crate) mod subgroups;
