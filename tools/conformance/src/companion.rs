//! The WGSL shaders that complete a pipeline around the one under test. For Vulkan they follow the
//! SPIR-V's interface and naga compiles them; for WebGPU they follow the reflection.

use crate::format::{Encoding, Format};
use crate::job::{Bytes, Draw, Pass, Resources, Shader, Target, Work};
use crate::module::Locations;
use crate::number::Class;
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

pub fn scalar_of(class: Class) -> ScalarType {
    match class {
        Class::Unsigned => ScalarType::U32,
        Class::Signed => ScalarType::I32,
        Class::Float => ScalarType::F32,
    }
}

/// Two triangles that cover the viewport, wound in opposite ways, with distinct depths and weights.
const CORNERS: &str = "
fn corner(index: u32) -> vec4f {
  var corners = array(
    vec4f(-1, -1, 0.1, 1), vec4f(1, -1, 0.3, 1.5), vec4f(-1.25, 1, 0.6, 0.75),
    vec4f(1, 1, 0.9, 1.25), vec4f(1, -1, 0.4, 2), vec4f(-1.25, 1, 0.2, 1));
  return vec4f(corners[index].xyz, 1) * corners[index].w;
}";

/// The vertex shader that feeds `links` from the attributes at the same locations.
pub fn feeder(attributes: &Locations, links: &[Link]) -> Shader {
    let parameters: String = attributes
        .iter()
        .map(|(location, input)| format!(", @location({location}) a{location}: vec4<{}>", scalar_of(input.class)))
        .collect();
    let values: String = links
        .iter()
        .map(|link| format!(", {}(a{}.{})", type_of(link), link.location, &"xyzw"[..link.width as usize]))
        .collect();
    let main = format!(
        "@vertex fn main(@builtin(vertex_index) index: u32{parameters}) -> Links {{
  return Links(corner(index){values});
}}"
    );
    shader(Stage::Vertex, [&declare(links), CORNERS, &main].join("\n"))
}

/// The fragment shader that writes the position and then each of `captured` to a target. One that
/// is not among `links` is zero.
pub fn recorder(captured: &Locations, links: &[Link]) -> Shader {
    let (mut targets, mut statements) = (String::new(), String::new());
    for (target, (&number, location)) in (1..).zip(captured) {
        let scalar = scalar_of(location.class);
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

/// Passes that give each sample of each multisampled texture a value: no API copies to one.
pub fn multisample_fills<B>(resources: &Resources) -> Vec<Pass<B>> {
    let textures = resources.textures.iter().enumerate().filter(|(_, texture)| texture.samples > 1);
    let fill = |index: usize, format: Format| {
        let mut draw = Draw { vertices: 6, ..Draw::default() };
        if format.is_depth() {
            draw.depth = Some(index);
        } else {
            draw.targets.push(Some(Target { texture: index, resolve: None, write_mask: 0b1111 }));
        }
        let (result, value) = match format.encoding() {
            _ if format.is_depth() => ("@builtin(frag_depth) f32", "f32(noise.x) / 128"),
            Encoding::Uint => ("@location(0) vec4u", "noise"),
            Encoding::Sint => ("@location(0) vec4i", "vec4i(noise) - 64"),
            _ => ("@location(0) vec4f", "vec4f(noise) / 128"),
        };
        let code = format!(
            "@fragment fn main(@builtin(position) p: vec4f, @builtin(sample_index) sample: u32) -> {result} {{
  let noise = 1 + (u32(p.x) * 7 + u32(p.y) * 19 + sample * 43 + {index} * 11 + vec4u(0, 29, 61, 97)) % 127;
  return {value};
}}"
        );
        let shaders = vec![feeder(&Locations::new(), &[]), shader(Stage::Fragment, code)];
        Pass { shaders, bindings: Vec::new(), push_constants: Bytes::default(), work: Work::Draw(draw) }
    };
    textures.map(|(index, texture)| fill(index, texture.format)).collect()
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

fn shader(stage: Stage, code: String) -> Shader {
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
    let enable = if links.iter().any(|link| link.scalar == ScalarType::F16) { "enable f16;\n" } else { "" };
    let members: String = links.iter().map(member).collect();
    format!("{enable}struct Links {{ @builtin(position) position: vec4f{members} }}\n")
}
