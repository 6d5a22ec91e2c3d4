//! The uniform buffers in which the host gives what WGSL has no built-in for.

use crate::Context;
use spv2wgsl_ir::{Builder, GlobalData, Member, Name, ResourceKind, Space, Type, Value};
use spv2wgsl_types::DrawParameters;

/// Each is made when it is first needed.
#[derive(Default)]
pub(super) struct Uniforms {
    draw_parameters: Value,
    viewport: Value,
}

impl Uniforms {
    /// `BaseVertex`, `BaseInstance`, `DrawIndex` or `ViewIndex`, by its place in that list.
    pub fn draw_parameter(&mut self, b: &mut Builder, member: u32, context: Context<'_>) -> Value {
        if context.options.draw_parameters != DrawParameters::Uniform {
            return b.u32(0);
        } else if !self.draw_parameters.is_some() {
            let members = [
                ("base_vertex", Type::I32, 0),
                ("base_instance", Type::U32, 4),
                ("draw_index", Type::U32, 8),
                ("view_index", Type::U32, 12),
            ];
            let kind = |block| ResourceKind::DrawParameters { block };
            self.draw_parameters = declare(b, ["DrawParameters", "draw_parameters"], &members, kind);
        }
        load(b, self.draw_parameters, member)
    }

    /// The viewport's top left corner and its size, in pixels.
    pub fn viewport(&mut self, b: &mut Builder) -> [Value; 2] {
        if !self.viewport.is_some() {
            let members = [("origin", Type::VEC2F, 0), ("size", Type::VEC2F, 8)];
            self.viewport = declare(b, ["Viewport", "viewport"], &members, |block| ResourceKind::Viewport { block });
        }
        [0, 1].map(|member| load(b, self.viewport, member))
    }
}

/// `names` are those of the type and of the variable. A member is a name, a type and an offset.
fn declare(b: &mut Builder, names: [&str; 2], members: &[(&str, Type, u32)], kind: fn(Type) -> ResourceKind) -> Value {
    let member = |&(name, ty, offset)| Member { name: b.add_name(name), ty, offset: Some(offset), ..Member::default() };
    let members = members.iter().map(member).collect();
    let (block, name) = (b.add_own_struct(names[0], members), b.add_name(names[1]));
    let resource = Some(b.add_resource(kind(block), Name::NONE));
    b.add_global(Space::Uniform, block, name, GlobalData { resource, ..GlobalData::default() })
}

fn load(b: &mut Builder, buffer: Value, member: u32) -> Value {
    let pointer = b.part(buffer, member);
    b.load(pointer)
}
