//! The device limits for which a module needs more than WebGPU's default.

use spv2wgsl_ir::{self as ir, Global, Module, Space};
use spv2wgsl_types::{Binding, BufferType, Builtin, EntryPoint, Group, LayoutEntry, ResourceLayout, Stage, Varying};
use std::collections::BTreeMap;

/// The limits that must be above their default, by their name in `GPUSupportedLimits`.
pub(crate) struct Needs(pub BTreeMap<String, u64>);

impl Needs {
    pub fn at_least(&mut self, limit: &str, default: u64, needed: u64) {
        if needed > default {
            let known = self.0.entry(limit.to_owned()).or_default();
            *known = needed.max(*known);
        }
    }
    pub fn of_bindings(bindings: &[Binding]) -> Self {
        let mut needs = Self(BTreeMap::new());
        for binding in bindings {
            needs.at_least("maxBindGroups", 4, u64::from(binding.group) + 1);
            needs.at_least("maxBindingsPerBindGroup", 1000, u64::from(binding.layout.binding) + 1);
            match binding.layout.resource {
                ResourceLayout::Buffer { ty: BufferType::Uniform, min_binding_size } => {
                    needs.at_least("maxUniformBufferBindingSize", 1 << 16, min_binding_size)
                }
                ResourceLayout::Buffer { min_binding_size, .. } => {
                    needs.at_least("maxStorageBufferBindingSize", 1 << 27, min_binding_size)
                }
                _ => {}
            }
        }
        needs
    }

    /// What a pipeline layout takes. Each stage counts all that it is shown, whether or not it uses it.
    pub fn of_groups(groups: &[Group]) -> Self {
        let mut needs = Self(BTreeMap::new());
        let entries = || groups.iter().flat_map(|group| &group.entries);
        for &stage in Stage::ALL {
            resources(&mut needs, stage, entries().filter(|entry| entry.is_shown_to(stage)));
        }
        let [mut uniforms, mut buffers] = [0; 2];
        for entry in entries() {
            needs.at_least("maxBindingsPerBindGroup", 1000, u64::from(entry.binding) + 1);
            match entry.resource {
                _ if !entry.has_dynamic_offset => {}
                ResourceLayout::Buffer { ty: BufferType::Uniform, .. } => uniforms += 1,
                _ => buffers += 1,
            }
        }
        needs.at_least("maxBindGroups", 4, groups.len() as u64);
        needs.at_least("maxDynamicUniformBuffersPerPipelineLayout", 8, uniforms);
        needs.at_least("maxDynamicStorageBuffersPerPipelineLayout", 4, buffers);
        needs
    }

    /// `globals` are the variables that the entry point uses.
    pub fn add_entry_point(&mut self, module: &Module, entry: &EntryPoint, globals: &[Global], bindings: &[Binding]) {
        resources(self, entry.stage, entry.bindings.iter().map(|&index| &bindings[index].layout));
        varyings(self, entry);
        self.at_least("maxImmediateSize", 64, entry.immediate.as_ref().map_or(0, |immediate| immediate.size.into()));
        if !entry.stage.has_workgroups() {
            return;
        }
        let shared = globals
            .iter()
            .map(|&global| module[global].value)
            .filter(|&value| module.space(value) == Some(Space::Workgroup));
        let sizes = shared.map(|value| u64::from(module.types.layout(module.pointee(value)).size).next_multiple_of(16));
        self.at_least("maxComputeWorkgroupStorageSize", 16384, sizes.sum());
    }

    pub fn add_workgroup(&mut self, module: &Module, entry: &ir::EntryPoint) {
        let ([x, y, z], invocations) = workgroup(module, entry);
        self.at_least("maxComputeWorkgroupSizeX", 256, x);
        self.at_least("maxComputeWorkgroupSizeY", 256, y);
        self.at_least("maxComputeWorkgroupSizeZ", 64, z);
        self.at_least("maxComputeInvocationsPerWorkgroup", 256, invocations);
    }

    /// Only wgpu has these limits, and each is zero by default.
    pub fn add_mesh_stage(&mut self, module: &Module, entry: &ir::EntryPoint, described: &EntryPoint) {
        let ([x, y, z], invocations) = workgroup(module, entry);
        let stage = if entry.stage == Stage::Task { "Task" } else { "Mesh" };
        self.at_least(&format!("max{stage}InvocationsPerDimension"), 0, x.max(y).max(z));
        self.at_least(&format!("max{stage}InvocationsPerWorkgroup"), 0, invocations);
        self.at_least("maxTaskPayloadSize", 0, described.payload_size.unwrap_or(0).into());
        let arrays = module.types.members(module.pointee(entry.mesh_output));
        for (limit, array) in ["maxMeshOutputVertices", "maxMeshOutputPrimitives"].into_iter().zip(arrays) {
            self.at_least(limit, 0, module.types.part_count(array.ty).into());
        }
    }
}

/// The size of a workgroup in the WGSL, which may have one row where the shader has several, and its invocations.
fn workgroup(module: &Module, entry: &ir::EntryPoint) -> ([u64; 3], u64) {
    let [x, y, z] = entry.default_workgroup_size.map(u64::from);
    let invocations = entry.default_invocations();
    let is_one_row = entry.workgroup_size[1..].iter().all(|&size| module.index(size) == Some(1));
    (if is_one_row { [invocations, 1, 1] } else { [x, y, z] }, invocations)
}

fn resources<'a>(needs: &mut Needs, stage: Stage, entries: impl Iterator<Item = &'a LayoutEntry>) {
    let [mut uniforms, mut buffers, mut samplers, mut textures, mut images, mut structures] = [0; 6];
    let [mut elements, mut sampler_elements] = [0; 2];
    for entry in entries {
        // wgpu counts the elements of binding arrays apart from all else.
        if let Some(length) = entry.array_length().map(u64::from) {
            elements += length;
            sampler_elements += if matches!(entry.resource, ResourceLayout::Sampler { .. }) { length } else { 0 };
            needs.at_least("maxBindingArrayElementsPerShaderStage", 0, elements);
            needs.at_least("maxBindingArraySamplerElementsPerShaderStage", 0, sampler_elements);
            continue;
        }
        *match entry.resource {
            ResourceLayout::Buffer { ty: BufferType::Uniform, .. } => &mut uniforms,
            ResourceLayout::Buffer { .. } => &mut buffers,
            ResourceLayout::Sampler { .. } => &mut samplers,
            ResourceLayout::Texture { .. } => &mut textures,
            ResourceLayout::StorageTexture { .. } => &mut images,
            ResourceLayout::AccelerationStructure { .. } => &mut structures,
        } += 1;
    }
    needs.at_least("maxUniformBuffersPerShaderStage", 12, uniforms);
    needs.at_least("maxStorageBuffersPerShaderStage", 8, buffers);
    needs.at_least("maxSamplersPerShaderStage", 16, samplers);
    needs.at_least("maxSampledTexturesPerShaderStage", 16, textures);
    needs.at_least("maxStorageTexturesPerShaderStage", 4, images);
    needs.at_least("maxAccelerationStructuresPerShaderStage", 0, structures);
    let (buffer_limit, image_limit) = match stage {
        Stage::Vertex => ("maxStorageBuffersInVertexStage", "maxStorageTexturesInVertexStage"),
        Stage::Fragment => ("maxStorageBuffersInFragmentStage", "maxStorageTexturesInFragmentStage"),
        _ => return,
    };
    needs.at_least(buffer_limit, 8, buffers);
    needs.at_least(image_limit, 4, images);
}

fn varyings(needs: &mut Needs, entry: &EntryPoint) {
    let locations = |varyings: &[Varying]| {
        varyings.iter().filter_map(|varying| varying.location).max().map_or(0, |last| u64::from(last) + 1)
    };
    let count = |varyings: &[Varying]| varyings.iter().filter(|varying| varying.location.is_some()).count() as u64;
    let between_stages = match entry.stage {
        stage if stage.has_positions() => {
            needs.at_least("maxVertexAttributes", 16, locations(&entry.inputs));
            let clip_distances = entry.outputs.iter().find(|output| output.builtin == Some(Builtin::ClipDistances));
            locations(&entry.outputs) + clip_distances.map_or(0, |distances| distances.components.div_ceil(4).into())
        }
        Stage::Fragment => {
            needs.at_least("maxColorAttachments", 8, locations(&entry.outputs));
            // Each built-in input but the position counts as an inter-stage variable too, and barycentrics as three.
            let builtins = entry.inputs.iter().filter_map(|input| input.builtin.filter(|&it| it != Builtin::Position));
            let weights = builtins.map(|builtin| if builtin.is_barycentric() { 3 } else { 1 });
            locations(&entry.inputs).max(count(&entry.inputs) + weights.sum::<u64>())
        }
        _ => 0,
    };
    needs.at_least("maxInterStageShaderVariables", 16, between_stages);
}
