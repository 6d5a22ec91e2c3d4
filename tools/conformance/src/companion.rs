//! The WGSL shaders that complete a pipeline around the one under test. For Vulkan they follow the
//! SPIR-V's interface and naga compiles them; for WebGPU they follow the reflection.

pub mod points;

use crate::job::{Bytes, Shader};
use crate::module::Locations;
use anyhow::{Result, anyhow};
use spv2wgsl::{Interpolation, Sampling, ScalarType, Stage};
use wgpu::naga;

/// A value that passes from the vertex to the fragment stage.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub location: u32,
    pub scalar: ScalarType,
    pub width: u32,
    pub interpolation: Interpolation,
    pub sampling: Option<Sampling>,
}

/// Two triangles that cover the viewport, wound in opposite ways, with distinct depths and weights.
const CORNERS: &str = "
fn corner(index: u32, perspective: bool) -> vec4f {
  var corners = array(
    vec4f(-1, -1, 0.1, 1), vec4f(1, -1, 0.3, 1.5), vec4f(-1.25, 1, 0.6, 0.75),
    vec4f(1, 1, 0.9, 1.25), vec4f(1, -1, 0.4, 2), vec4f(-1.25, 1, 0.2, 1));
  return vec4f(corners[index].xyz, 1) * select(1, corners[index].w, perspective);
}";

/// The vertex shader that feeds `links` from the attributes at the same locations.
pub fn feeder(attributes: &Locations, links: &[Link], perspective: bool) -> Shader {
    vertex_stage(attributes, links, CORNERS, &format!("corner(index, {perspective})"), None)
}

/// `position` and `computed`, the value at one location, are expressions of `index`, `instance` and the `functions`.
fn vertex_stage(
    attributes: &Locations,
    links: &[Link],
    functions: &str,
    position: &str,
    computed: Option<(u32, &str)>,
) -> Shader {
    let parameters: String = attributes
        .iter()
        .map(|(location, input)| format!(", @location({location}) a{location}: vec4<{}>", input.class.scalar()))
        .collect();
    let value = |link: &Link| match computed {
        Some((location, value)) if location == link.location => format!(", {value}"),
        _ => format!(", {}(a{}.{})", type_of(link), link.location, &"xyzw"[..link.width as usize]),
    };
    let values: String = links.iter().map(value).collect();
    let main = format!(
        "@vertex fn main(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32{parameters}) -> Links {{
  return Links({position}{values});
}}"
    );
    shader(Stage::Vertex, [&declare(links), functions, &main].join("\n"))
}

/// The fragment shader that writes the position and then each of `captured` to a target. One that
/// is not among `links` is zero.
pub fn recorder(captured: &Locations, links: &[Link]) -> Shader {
    let (mut targets, mut statements) = (String::new(), String::new());
    for (target, (&number, location)) in (1..).zip(captured) {
        let scalar = location.class.scalar();
        targets += &format!(", @location({target}) t{target}: vec4<{scalar}>");
        if let Some(link) = links.iter().find(|link| link.location == number) {
            for lane in "xyzw".chars().take(link.width as usize) {
                let source = if link.width == 1 { format!("v{number}") } else { format!("v{number}.{lane}") };
                statements += &format!("  targets.t{target}.{lane} = {scalar}(links.{source});\n");
            }
        }
    }
    let main = format!(
        "struct Targets {{ @location(0) position: vec4f{targets} }}
@fragment fn main(links: Links) -> Targets {{
  var targets: Targets;
  targets.position = links.position;
{statements}  return targets;
}}"
    );
    shader(Stage::Fragment, declare(links) + &main)
}

/// Turns a companion into SPIR-V, with its coordinates untouched.
pub fn compile(shader: &mut Shader) -> Result<()> {
    use naga::back::spv;
    let source = str::from_utf8(&shader.code.0)?;
    let module = naga::front::wgsl::parse_str(source).map_err(|error| anyhow!(error.emit_to_string(source)))?;
    let mut validator = naga::valid::Validator::new(Default::default(), naga::valid::Capabilities::all());
    let options = spv::Options { flags: spv::WriterFlags::empty(), ..Default::default() };
    shader.code = Bytes::from_words(&spv::write_vec(&module, &validator.validate(&module)?, &options, None)?);
    Ok(())
}

pub fn shader(stage: Stage, code: String) -> Shader {
    Shader { stage, code: Bytes(code.into_bytes()), entry_point: "main".to_owned(), constants: Vec::new() }
}

fn type_of(link: &Link) -> String {
    if link.width == 1 { link.scalar.to_string() } else { format!("vec{}<{}>", link.width, link.scalar) }
}

fn declare(links: &[Link]) -> String {
    let member = |link @ &Link { location, interpolation, sampling, .. }| {
        // wgpu tells a default that is spelled out from one that is implied, so none is spelled out.
        let attribute = match (interpolation, sampling.filter(|&sampling| sampling != Sampling::Center)) {
            (Interpolation::Perspective, None) => String::new(),
            (_, None) => format!("@interpolate({interpolation})"),
            (_, Some(sampling)) => format!("@interpolate({interpolation}, {sampling})"),
        };
        format!(", @location({location}) {attribute} v{location}: {}", type_of(link))
    };
    let enables = [(ScalarType::F16, "enable f16;\n"), (ScalarType::F64, "enable wgpu_f64;\n")].into_iter();
    let enable: String =
        enables.filter(|&(scalar, _)| links.iter().any(|link| link.scalar == scalar)).map(|(_, line)| line).collect();
    let members: String = links.iter().map(member).collect();
    format!("{enable}struct Links {{ @builtin(position) position: vec4f{members} }}\n")
}
