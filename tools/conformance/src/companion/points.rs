//! The vertex shaders that feed points to a fragment shader.

use super::{Link, compile, vertex_stage};
use crate::job::{Bytes, Shader};
use crate::module::Locations;
use crate::scene::POINT_VIEWPORT;
use anyhow::{Context, Result};
use spirv::{BuiltIn, Decoration, Op};
use spv2wgsl::{Interpolation, ScalarType};

/// Six points that overlap each other and the viewport's edges. Unless they are `WIDE`, each is one whole pixel.
const POINTS: &str = "
// X and Y within the viewport and the size, all in pixels, and the weight.
fn point(index: u32) -> vec4f {
  var points = array(
    vec4f(4.3125, 5.1875, 11.25, 1), vec4f(12.75, 4.25, 8.125, 2), vec4f(9.0625, 13.8125, 16.25, 0.5),
    vec4f(16.25, 20.25, 6, 1), vec4f(2.25, 18.75, 1, 4), vec4f(7.75, 9.25, 2.125, 0.25));
  return select(vec4f(floor(points[index].xy) + 0.5, 1, points[index].w), points[index], WIDE);
}

fn place(index: u32, corner: vec2f) -> vec4f {
  let pixel = point(index).xy + corner * point(index).z;
  return vec4f((pixel / VIEWPORT.zw - 0.5) * vec2f(2, -2), 0.1 + f32(index) / 8, 1) * point(index).w;
}";

fn functions(wide: bool) -> String {
    let [x, y, width, height] = POINT_VIEWPORT;
    format!("const WIDE = {wide};\nconst VIEWPORT = vec4f({x}, {y}, {width}, {height});{POINTS}")
}

/// WGSL has no point size, so it is written to a spare location, whose decoration is then replaced.
pub fn for_vulkan(attributes: &Locations, links: &[Link], wide: bool) -> Result<Shader> {
    let location = attributes.keys().next_back().map_or(0, |last| last + 1);
    let interpolation = Interpolation::Perspective;
    let links =
        [links, &[Link { location, scalar: ScalarType::F32, width: 1, interpolation, sampling: None }]].concat();
    let size = Some((location, "point(index).z"));
    let mut shader = vertex_stage(attributes, &links, &functions(wide), "place(index, vec2f())", size);
    compile(&mut shader)?;

    let mut words = shader.code.words();
    let is_spare = |found: &spv2wgsl_asm::Instruction| {
        found.op() == Some(Op::Decorate) && found.operands()[1..] == [Decoration::Location as u32, location]
    };
    let at = spv2wgsl_asm::instructions(&words).find(is_spare).context("the feeder has no size")?.offset();
    words[at + 2..at + 4].copy_from_slice(&[Decoration::BuiltIn as u32, BuiltIn::PointSize as u32]);
    Ok(Shader { code: Bytes::from_words(&words), ..shader })
}

/// With a `point_location`, it draws quads and describes them there, as the manual tells the author of a stage to.
pub fn for_webgpu(attributes: &Locations, links: &[Link], point_location: Option<u32>) -> Shader {
    let position = match point_location {
        Some(_) => "place(instance, vec2f(vec2u(index % 2, index / 2)) - 0.5)",
        None => "place(index, vec2f())",
    };
    let description = "vec4u(bitcast<vec3u>(point(instance).xyz + vec3f(VIEWPORT.xy, 0)), instance)";
    let computed = point_location.map(|location| (location, description));
    vertex_stage(attributes, links, &functions(point_location.is_some()), position, computed)
}
