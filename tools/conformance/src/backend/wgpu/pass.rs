//! Compute and render passes.

use super::Device;
use super::resources::Created;
use crate::job::{Attribute, Draw, GroupEntry, INDIRECT_DRAWS, Pass, Shader, Target, Topology, VertexBuffer, Work};
use anyhow::{Result, bail};
use spv2wgsl::ScalarType;
use spv2wgsl::wgpu::{layout_entry, point_quads};
use std::num::NonZero;

struct Compiled<'a> {
    module: wgpu::ShaderModule,
    entry_point: Option<&'a str>,
    constants: Vec<(&'a str, f64)>,
}

impl Compiled<'_> {
    fn options(&self) -> wgpu::PipelineCompilationOptions<'_> {
        wgpu::PipelineCompilationOptions { constants: &self.constants, ..Default::default() }
    }
}

impl Device {
    pub(super) fn record(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        pass: &Pass<GroupEntry>,
        created: &Created,
    ) -> Result<()> {
        let keys = |shader: &Shader| shader.constants.iter().map(|constant| constant.id.to_string()).collect();
        let keys: Vec<Vec<String>> = pass.shaders.iter().map(keys).collect();
        let shaders = pass.shaders.iter().zip(&keys).map(|(shader, keys)| self.compile(shader, keys));
        let shaders = shaders.collect::<Result<Vec<_>>>()?;

        let count = pass.bindings.iter().map(|entry| entry.group + 1).max().unwrap_or(0);
        let groups = (0..count).map(|group| self.group(group, pass, created));
        let (layouts, groups): (Vec<_>, Vec<_>) = groups.collect::<Result<_>>()?;
        let immediates = &pass.push_constants.0;
        let layout = self.raw.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label: None,
            bind_group_layouts: &layouts.iter().map(Some).collect::<Vec<_>>(),
            immediate_size: immediates.len() as u32,
        });

        match &pass.work {
            &Work::Dispatch([x, y, z]) => {
                let mut commands = encoder.begin_compute_pass(&Default::default());
                commands.set_pipeline(&self.raw.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
                    label: None,
                    layout: Some(&layout),
                    module: &shaders[0].module,
                    entry_point: shaders[0].entry_point,
                    compilation_options: shaders[0].options(),
                    cache: None,
                }));
                (0..).zip(&groups).for_each(|(index, group)| commands.set_bind_group(index, group, &[]));
                if !immediates.is_empty() {
                    commands.set_immediates(0, immediates);
                }
                commands.dispatch_workgroups(x, y, z);
            }
            Work::Draw(draw) => {
                let mut commands = begin_render_pass(encoder, draw, created);
                commands.set_pipeline(&self.render_pipeline(draw, &shaders, &layout, created));
                (0..).zip(&groups).for_each(|(index, group)| commands.set_bind_group(index, group, &[]));
                if !immediates.is_empty() {
                    commands.set_immediates(0, immediates);
                }
                issue(&mut commands, draw, created);
            }
        }
        Ok(())
    }

    fn compile<'a>(&self, shader: &'a Shader, keys: &'a [String]) -> Result<Compiled<'a>> {
        let source = wgpu::ShaderSource::Wgsl(String::from_utf8_lossy(&shader.code.0));
        let module = self.raw.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
        let messages = pollster::block_on(module.get_compilation_info()).messages;
        if let Some(error) = messages.iter().find(|m| m.message_type == wgpu::CompilationMessageType::Error) {
            bail!("{}", error.message.trim());
        }
        Ok(Compiled {
            module,
            entry_point: Some(&shader.entry_point),
            constants: keys
                .iter()
                .zip(&shader.constants)
                .map(|(key, constant)| (&**key, constant.value.to_f64()))
                .collect(),
        })
    }

    fn group(
        &self,
        number: u32,
        pass: &Pass<GroupEntry>,
        created: &Created,
    ) -> Result<(wgpu::BindGroupLayout, wgpu::BindGroup)> {
        let members = pass.bindings.iter().filter(|member| member.group == number);
        let members: Vec<_> = members.map(|entry| (entry, created.elements(entry))).collect();
        let described = members.iter().map(|(entry, elements)| {
            let resource = created.binding(entry, elements);
            Ok((layout_entry(&entry.layout)?, wgpu::BindGroupEntry { binding: entry.layout.binding, resource }))
        });
        let (entries, bound): (Vec<_>, Vec<_>) = described.collect::<Result<_>>()?;
        let layout =
            self.raw.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries });
        let group =
            self.raw.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout: &layout, entries: &bound });
        Ok((layout, group))
    }

    fn render_pipeline(
        &self,
        draw: &Draw,
        shaders: &[Compiled],
        layout: &wgpu::PipelineLayout,
        created: &Created,
    ) -> wgpu::RenderPipeline {
        let texture = |index: usize| created.views[index].texture();
        let attributes: Vec<Vec<_>> =
            draw.buffers().map(|(_, buffer)| buffer.attributes.iter().map(attribute).collect()).collect();
        let layout_of = |((slot, buffer), attributes): ((u32, &VertexBuffer), _)| {
            let step_mode = if slot == 0 { wgpu::VertexStepMode::Vertex } else { wgpu::VertexStepMode::Instance };
            let (step_mode, array_stride) = match draw.topology {
                Topology::Quads => point_quads::stepping(step_mode, buffer.stride.into()),
                _ => (step_mode, buffer.stride.into()),
            };
            Some(wgpu::VertexBufferLayout { array_stride, step_mode, attributes })
        };
        let buffers: Vec<_> = draw.buffers().zip(attributes.iter().map(Vec::as_slice)).map(layout_of).collect();
        let triangles = wgpu::PrimitiveState { unclipped_depth: true, ..Default::default() };
        let points = wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::PointList, ..triangles };
        let primitive = match draw.topology {
            Topology::Triangles => triangles,
            Topology::Lines => wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::LineList, ..triangles },
            Topology::Points => points,
            Topology::Quads => point_quads::primitive(points),
        };
        let component = wgpu::BlendComponent { dst_factor: wgpu::BlendFactor::Src1, ..wgpu::BlendComponent::REPLACE };
        let target = |target: Target| wgpu::ColorTargetState {
            format: texture(target.texture).format(),
            blend: draw.dual_source.then_some(wgpu::BlendState { color: component, alpha: component }),
            write_mask: wgpu::ColorWrites::from_bits_truncate(target.write_mask),
        };
        let samples = draw.attachments().next().map_or(1, |index| texture(index).sample_count());
        let (last, targets) =
            (&shaders[shaders.len() - 1], Vec::from_iter(draw.targets.iter().map(|slot| slot.map(target))));
        let descriptor = wgpu::RenderPipelineDescriptor {
            label: None,
            layout: Some(layout),
            vertex: wgpu::VertexState {
                module: &shaders[0].module,
                entry_point: shaders[0].entry_point,
                compilation_options: shaders[0].options(),
                buffers: &buffers,
            },
            fragment: Some(wgpu::FragmentState {
                module: &last.module,
                entry_point: last.entry_point,
                compilation_options: last.options(),
                targets: &targets,
            }),
            primitive,
            depth_stencil: draw.depth.map(|index| wgpu::DepthStencilState {
                format: texture(index).format(),
                depth_write_enabled: Some(true),
                depth_compare: Some(wgpu::CompareFunction::Always),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: wgpu::MultisampleState { count: samples, ..Default::default() },
            multiview_mask: view_mask(draw, created),
            cache: None,
        };
        match draw.mesh_grid {
            Some(_) => self.mesh_pipeline(&shaders[..shaders.len() - 1], descriptor),
            None => self.raw.create_render_pipeline(&descriptor),
        }
    }

    /// A pipeline like `rest`, with a mesh shader and perhaps a task shader before it in place of the vertex stage.
    fn mesh_pipeline(&self, shaders: &[Compiled], rest: wgpu::RenderPipelineDescriptor) -> wgpu::RenderPipeline {
        let (task, mesh) = (shaders.first().filter(|_| shaders.len() > 1), &shaders[shaders.len() - 1]);
        self.raw.create_mesh_pipeline(&wgpu::MeshPipelineDescriptor {
            label: None,
            layout: rest.layout,
            task: task.map(|task| wgpu::TaskState {
                module: &task.module,
                entry_point: task.entry_point,
                compilation_options: task.options(),
            }),
            mesh: wgpu::MeshState {
                module: &mesh.module,
                entry_point: mesh.entry_point,
                compilation_options: mesh.options(),
            },
            fragment: rest.fragment,
            primitive: rest.primitive,
            depth_stencil: rest.depth_stencil,
            multisample: rest.multisample,
            multiview: None,
            cache: None,
        })
    }
}

fn issue(commands: &mut wgpu::RenderPass, draw: &Draw, created: &Created) {
    for (slot, vertices) in draw.buffers() {
        commands.set_vertex_buffer(slot, created.buffers[vertices.buffer].slice(..));
    }
    if let Some([x, y, width, height]) = draw.viewport {
        commands.set_viewport(x, y, width, height, 0.0, 1.0);
    }
    if let Some([x, y, z]) = draw.mesh_grid {
        return match draw.indirect {
            Some(buffer) => commands.multi_draw_mesh_tasks_indirect(&created.buffers[buffer], 0, INDIRECT_DRAWS),
            None => commands.draw_mesh_tasks(x, y, z),
        };
    }
    let vertices = draw.first_vertex..draw.first_vertex + draw.vertices;
    let instances = draw.instance..draw.instance + 1 + draw.further_instances;
    if let Some(buffer) = draw.indirect {
        return commands.multi_draw_indirect(&created.buffers[buffer], 0, INDIRECT_DRAWS);
    } else if draw.topology != Topology::Quads {
        return commands.draw(vertices, instances);
    }
    for quads in point_quads::draws(vertices, instances) {
        if let Some(records) = &draw.instance_buffer {
            let offset = u64::from(quads.instance * records.stride);
            commands.set_vertex_buffer(1, created.buffers[records.buffer].slice(offset..));
        }
        commands.draw(quads.vertices, quads.instances);
    }
}

fn view_mask(draw: &Draw, created: &Created) -> Option<NonZero<u32>> {
    let layers = created.views[draw.attachments().next()?].texture().depth_or_array_layers();
    NonZero::new((1 << layers) - 1).filter(|_| layers > 1)
}

fn begin_render_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    draw: &Draw,
    created: &Created,
) -> wgpu::RenderPass<'a> {
    let store = wgpu::StoreOp::Store;
    let attachment = |target: Target| wgpu::RenderPassColorAttachment {
        view: &created.views[target.texture],
        depth_slice: None,
        resolve_target: None,
        ops: wgpu::Operations { load: wgpu::LoadOp::Load, store },
    };
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &draw.targets.iter().map(|slot| slot.map(attachment)).collect::<Vec<_>>(),
        depth_stencil_attachment: draw.depth.map(|index| wgpu::RenderPassDepthStencilAttachment {
            view: &created.views[index],
            depth_ops: Some(wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store }),
            stencil_ops: None,
        }),
        multiview_mask: view_mask(draw, created),
        ..Default::default()
    })
}

fn attribute(attribute: &Attribute) -> wgpu::VertexAttribute {
    let format = match attribute.scalar {
        ScalarType::U32 => wgpu::VertexFormat::Uint32x4,
        ScalarType::I32 => wgpu::VertexFormat::Sint32x4,
        _ => wgpu::VertexFormat::Float32x4,
    };
    wgpu::VertexAttribute { format, offset: attribute.offset.into(), shader_location: attribute.location }
}
