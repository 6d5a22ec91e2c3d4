//! What compute and render passes share: shaders, layout and bindings.

use super::Scope;
use super::resources::Created;
use crate::job::{Descriptor, Pass, Shader, Work};
use anyhow::{Result, bail};
use ash::vk;
use spv2wgsl::Stage;
use std::ffi::CString;

/// What a `PipelineShaderStageCreateInfo` points to.
struct Specialized {
    stage: vk::ShaderStageFlags,
    module: vk::ShaderModule,
    name: CString,
    entries: Vec<vk::SpecializationMapEntry>,
    data: Vec<u8>,
}

impl Scope<'_> {
    pub(super) fn record(&mut self, pass: &Pass<Descriptor>, created: &Created) -> Result<()> {
        let shaders = pass.shaders.iter().map(|shader| self.shader(shader)).collect::<Result<Vec<_>>>()?;
        let values: Vec<_> =
            shaders.iter().map(|s| vk::SpecializationInfo::default().map_entries(&s.entries).data(&s.data)).collect();
        let stages: Vec<_> = (shaders.iter().zip(&values))
            .map(|(shader, values)| {
                let info = vk::PipelineShaderStageCreateInfo::default().stage(shader.stage).module(shader.module);
                info.name(&shader.name).specialization_info(values)
            })
            .collect();
        match &pass.work {
            Work::Draw(draw) => {
                let layout = self.bind(vk::PipelineBindPoint::GRAPHICS, pass, created)?;
                self.draw(draw, &stages, layout, &pass.bindings, created)
            }
            &Work::Dispatch([x, y, z]) => {
                let layout = self.bind(vk::PipelineBindPoint::COMPUTE, pass, created)?;
                let infos = [vk::ComputePipelineCreateInfo::default().stage(stages[0]).layout(layout)];
                let device = &self.device.raw;
                unsafe {
                    let pipelines = device.create_compute_pipelines(vk::PipelineCache::null(), &infos, None);
                    let pipeline = self.own(pipelines.map_err(|(_, error)| error)?[0], ash::Device::destroy_pipeline);
                    device.cmd_bind_pipeline(self.commands, vk::PipelineBindPoint::COMPUTE, pipeline);
                    device.cmd_dispatch(self.commands, x, y, z);
                }
                Ok(())
            }
        }
    }

    fn shader(&mut self, shader: &Shader) -> Result<Specialized> {
        let words = shader.code.words();
        let info = vk::ShaderModuleCreateInfo::default().code(&words);
        let module = unsafe { self.device.raw.create_shader_module(&info, None) }?;
        self.own(module, ash::Device::destroy_shader_module);
        let (mut entries, mut data) = (Vec::new(), Vec::new());
        for constant in &shader.constants {
            let (offset, size) = (data.len() as u32, constant.bytes.0.len());
            entries.push(vk::SpecializationMapEntry { constant_id: constant.id, offset, size });
            data.extend(&constant.bytes.0);
        }
        let stage = match shader.stage {
            Stage::Vertex => vk::ShaderStageFlags::VERTEX,
            Stage::Fragment => vk::ShaderStageFlags::FRAGMENT,
            Stage::Compute => vk::ShaderStageFlags::COMPUTE,
            Stage::Task => vk::ShaderStageFlags::TASK_EXT,
            Stage::Mesh => vk::ShaderStageFlags::MESH_EXT,
            other => bail!("the runner has no {other} stage"),
        };
        Ok(Specialized { stage, module, name: CString::new(shader.entry_point.clone())?, entries, data })
    }

    /// Binds the descriptors and push constants, and returns their layout.
    fn bind(
        &mut self,
        point: vk::PipelineBindPoint,
        pass: &Pass<Descriptor>,
        created: &Created,
    ) -> Result<vk::PipelineLayout> {
        let count = pass.bindings.iter().map(|descriptor| descriptor.set + 1).max().unwrap_or(0);
        let sets = (0..count).map(|set| self.descriptor_set(set, &pass.bindings, created));
        let (layouts, sets): (Vec<_>, Vec<_>) = sets.collect::<Result<_>>()?;
        let (constants, all) = (&created.addresses.to_device(pass.push_constants.clone()).0, vk::ShaderStageFlags::ALL);
        let range = vk::PushConstantRange { stage_flags: all, offset: 0, size: constants.len() as u32 };
        let ranges = Vec::from_iter((range.size > 0).then_some(range));
        let info = vk::PipelineLayoutCreateInfo::default().set_layouts(&layouts).push_constant_ranges(&ranges);
        let device = &self.device.raw;
        unsafe {
            let layout = self.own(device.create_pipeline_layout(&info, None)?, ash::Device::destroy_pipeline_layout);
            if !sets.is_empty() {
                device.cmd_bind_descriptor_sets(self.commands, point, layout, 0, &sets, &[]);
            }
            if !constants.is_empty() {
                device.cmd_push_constants(self.commands, layout, all, 0, constants);
            }
            Ok(layout)
        }
    }
}
