//! A render pass of one draw.

use super::Scope;
use super::resources::{Created, LAYOUT};
use crate::format::Format;
use crate::job::{Descriptor, DescriptorKind, Draw, INDIRECT_DRAWS, Resource, Target, Topology};
use anyhow::{Context, Result};
use ash::ext::mesh_shader;
use ash::vk;
use spv2wgsl::ScalarType;

impl Scope<'_> {
    pub(super) fn draw(
        &mut self,
        draw: &Draw,
        stages: &[vk::PipelineShaderStageCreateInfo],
        layout: vk::PipelineLayout,
        descriptors: &[Descriptor],
        created: &Created,
    ) -> Result<()> {
        let first = created.images[draw.attachments().next().context("a draw has no attachment")?].texture;
        let [width, height, layers] = first.levels[0].size;
        let area = vk::Rect2D::default().extent(vk::Extent2D { width, height });
        let render_pass = self.begin_render_pass(draw, &input_attachments(descriptors), area, layers, created)?;

        let (mut bindings, mut attributes) = (Vec::new(), Vec::new());
        for (binding, buffer) in draw.buffers() {
            let input_rate = if binding == 0 { vk::VertexInputRate::VERTEX } else { vk::VertexInputRate::INSTANCE };
            bindings.push(vk::VertexInputBindingDescription { binding, stride: buffer.stride, input_rate });
            attributes.extend(buffer.attributes.iter().map(|attribute| vk::VertexInputAttributeDescription {
                location: attribute.location,
                binding,
                format: attribute_format(attribute.scalar).vulkan(),
                offset: attribute.offset,
            }));
        }
        let vertex_input = vk::PipelineVertexInputStateCreateInfo::default()
            .vertex_binding_descriptions(&bindings)
            .vertex_attribute_descriptions(&attributes);
        let assembly = vk::PipelineInputAssemblyStateCreateInfo::default().topology(match draw.topology {
            Topology::Triangles => vk::PrimitiveTopology::TRIANGLE_LIST,
            Topology::Lines => vk::PrimitiveTopology::LINE_LIST,
            Topology::Points | Topology::Quads => vk::PrimitiveTopology::POINT_LIST,
        });
        let [x, y, width, height] = draw.viewport.unwrap_or([0.0, 0.0, width as f32, height as f32]);
        let extent = vk::Extent2D { width: width as u32, height: height as u32 };
        let scissors = [vk::Rect2D { offset: vk::Offset2D { x: x as i32, y: y as i32 }, extent }];
        let (y, height) = if draw.y_down { (y, height) } else { (y + height, -height) };
        let viewports = [vk::Viewport { x, y, width, height, min_depth: 0.0, max_depth: 1.0 }];
        let mut viewport = vk::PipelineViewportStateCreateInfo::default().viewports(&viewports).scissors(&scissors);
        let mut depths = vk::PipelineViewportDepthClipControlCreateInfoEXT::default().negative_one_to_one(true);
        if draw.negative_depths {
            viewport = viewport.push_next(&mut depths);
        }
        let mut raster = vk::PipelineRasterizationStateCreateInfo::default().depth_clamp_enable(true).line_width(1.0);
        if let Some(solid) = draw.solid {
            let front = if solid.clockwise { vk::FrontFace::CLOCKWISE } else { vk::FrontFace::COUNTER_CLOCKWISE };
            raster = raster.cull_mode(vk::CullModeFlags::BACK).front_face(front);
        }
        let multisample = vk::PipelineMultisampleStateCreateInfo::default()
            .rasterization_samples(vk::SampleCountFlags::from_raw(first.samples))
            .sample_shading_enable(draw.sample_shading)
            .min_sample_shading(1.0);
        let depth = vk::PipelineDepthStencilStateCreateInfo::default()
            .depth_test_enable(true)
            .depth_write_enable(true)
            .depth_compare_op(if draw.solid.is_some() { vk::CompareOp::LESS } else { vk::CompareOp::ALWAYS });
        let blends: Vec<_> = draw.targets.iter().map(|&target| blend_state(target, draw.dual_source)).collect();
        let blend = vk::PipelineColorBlendStateCreateInfo::default().attachments(&blends);
        let info = vk::GraphicsPipelineCreateInfo::default()
            .stages(stages)
            .vertex_input_state(&vertex_input)
            .input_assembly_state(&assembly)
            .viewport_state(&viewport)
            .rasterization_state(&raster)
            .multisample_state(&multisample)
            .depth_stencil_state(&depth)
            .color_blend_state(&blend)
            .layout(layout)
            .render_pass(render_pass);

        let device = &self.device.raw;
        unsafe {
            let pipelines = device.create_graphics_pipelines(vk::PipelineCache::null(), &[info], None);
            let pipeline = self.own(pipelines.map_err(|(_, error)| error)?[0], ash::Device::destroy_pipeline);
            device.cmd_bind_pipeline(self.commands, vk::PipelineBindPoint::GRAPHICS, pipeline);
            for (slot, vertices) in draw.buffers() {
                device.cmd_bind_vertex_buffers(self.commands, slot, &[created.buffers[vertices.buffer].raw], &[0]);
            }
            let instances = 1 + draw.further_instances;
            let meshes = || mesh_shader::Device::new(&self.device.instance, device);
            match (draw.mesh_grid, draw.indirect.map(|buffer| created.buffers[buffer].raw)) {
                (Some([x, y, z]), None) => meshes().cmd_draw_mesh_tasks(self.commands, x, y, z),
                (Some(_), Some(buffer)) => {
                    meshes().cmd_draw_mesh_tasks_indirect(self.commands, buffer, 0, INDIRECT_DRAWS, 12)
                }
                (None, Some(buffer)) => device.cmd_draw_indirect(self.commands, buffer, 0, INDIRECT_DRAWS, 16),
                _ => device.cmd_draw(self.commands, draw.vertices, instances, draw.first_vertex, draw.instance),
            }
            device.cmd_end_render_pass(self.commands);
        }
        Ok(())
    }

    fn begin_render_pass(
        &mut self,
        draw: &Draw,
        inputs: &[Option<usize>],
        area: vk::Rect2D,
        layers: u32,
        created: &Created,
    ) -> Result<vk::RenderPass> {
        let (mut attachments, mut views) = (Vec::new(), Vec::new());
        let mut attach = |texture: Option<usize>, load| {
            let Some(image) = texture.map(|index| &created.images[index]) else {
                return vk::AttachmentReference::default().attachment(vk::ATTACHMENT_UNUSED);
            };
            let description = vk::AttachmentDescription::default()
                .format(image.texture.format.vulkan())
                .samples(vk::SampleCountFlags::from_raw(image.texture.samples))
                .load_op(load)
                .initial_layout(LAYOUT)
                .final_layout(LAYOUT);
            attachments.push(description);
            views.push(image.view);
            vk::AttachmentReference { attachment: views.len() as u32 - 1, layout: LAYOUT }
        };
        let keep = vk::AttachmentLoadOp::LOAD;
        let colours: Vec<_> = draw.targets.iter().map(|target| attach(target.map(|t| t.texture), keep)).collect();
        let inputs: Vec<_> = inputs.iter().map(|&input| attach(input, keep)).collect();
        let keeps_depth = draw.solid.is_some_and(|solid| solid.keeps_depth);
        let depth = attach(draw.depth, if keeps_depth { keep } else { vk::AttachmentLoadOp::CLEAR });
        let subpasses = [vk::SubpassDescription::default()
            .color_attachments(&colours)
            .input_attachments(&inputs)
            .depth_stencil_attachment(&depth)];
        let far = vk::ClearValue { depth_stencil: vk::ClearDepthStencilValue { depth: 1.0, stencil: 0 } };
        let clear_values = vec![far; views.len()];

        let device = &self.device.raw;
        unsafe {
            let info = vk::RenderPassCreateInfo::default().attachments(&attachments).subpasses(&subpasses);
            let masks = [(1 << layers) - 1];
            let mut multiview = vk::RenderPassMultiviewCreateInfo::default().view_masks(&masks);
            let info = if layers > 1 { info.push_next(&mut multiview) } else { info };
            let pass = self.own(device.create_render_pass(&info, None)?, ash::Device::destroy_render_pass);
            let vk::Extent2D { width, height } = area.extent;
            let info = vk::FramebufferCreateInfo { width, height, layers: 1, ..Default::default() };
            let framebuffer = device.create_framebuffer(&info.render_pass(pass).attachments(&views), None)?;
            let info = vk::RenderPassBeginInfo::default()
                .render_pass(pass)
                .framebuffer(self.own(framebuffer, ash::Device::destroy_framebuffer))
                .render_area(area)
                .clear_values(&clear_values);
            device.cmd_begin_render_pass(self.commands, &info, vk::SubpassContents::INLINE);
            Ok(pass)
        }
    }
}

/// The texture at each `InputAttachmentIndex`.
fn input_attachments(descriptors: &[Descriptor]) -> Vec<Option<usize>> {
    let mut inputs = Vec::new();
    for descriptor in descriptors {
        let DescriptorKind::InputAttachment(first) = descriptor.kind else { continue };
        for (index, parts) in (first as usize..).zip(&descriptor.elements) {
            if let [Resource::Texture(texture)] = parts[..] {
                inputs.resize(inputs.len().max(index + 1), None);
                inputs[index] = Some(texture);
            }
        }
    }
    inputs
}

fn attribute_format(scalar: ScalarType) -> Format {
    match scalar {
        ScalarType::U32 => Format::Rgba32Uint,
        ScalarType::I32 => Format::Rgba32Sint,
        _ => Format::Rgba32Float,
    }
}

fn blend_state(target: Option<Target>, dual_source: bool) -> vk::PipelineColorBlendAttachmentState {
    vk::PipelineColorBlendAttachmentState::default()
        .color_write_mask(vk::ColorComponentFlags::from_raw(target.map_or(0, |target| target.write_mask)))
        .blend_enable(dual_source)
        .src_color_blend_factor(vk::BlendFactor::ONE)
        .src_alpha_blend_factor(vk::BlendFactor::ONE)
        .dst_color_blend_factor(if dual_source { vk::BlendFactor::SRC1_COLOR } else { vk::BlendFactor::ZERO })
        .dst_alpha_blend_factor(if dual_source { vk::BlendFactor::SRC1_ALPHA } else { vk::BlendFactor::ZERO })
}
