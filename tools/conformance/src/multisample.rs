//! No API copies to or from a multisampled texture, so passes of the runner's own fill and read one.

use crate::companion::{feeder, shader};
use crate::format::{Encoding, Format};
use crate::job::{Bytes, Draw, Pass, Resources, Target, Work};
use crate::module::Locations;
use spv2wgsl::Stage;

/// A texture of four samples, and one of twice its width and height that is to show them side by side.
#[derive(Clone, Copy, Debug)]
pub struct Spread {
    pub samples: usize,
    pub texels: usize,
}

/// Passes that give each sample of each multisampled texture a value.
pub fn fills<B>(resources: &Resources) -> Vec<Pass<B>> {
    let fill = |texture: usize, format: Format| {
        let (result, part) = match format.is_depth() {
            true => ("@builtin(frag_depth) f32".to_owned(), ".x"),
            false => (format!("@location(0) vec4<{}>", channel_type(format)), ""),
        };
        let main = format!(
            "@fragment fn main(@builtin(position) p: vec4f, @builtin(sample_index) sample: u32) -> {result} {{
  return noise(vec2u(p.xy), sample){part};
}}"
        );
        pass(texture, format, noise(texture, format) + &main, Vec::new())
    };
    let textures = resources.textures.iter().enumerate().filter(|(_, texture)| texture.samples > 1);
    textures.map(|(index, texture)| fill(index, texture.format)).collect()
}

/// The pass that shows each sample that has changed since its fill. `binding` is that of the samples, as
/// binding 0 of group 0.
pub fn spread<B>(resources: &Resources, Spread { samples, texels }: Spread, binding: B) -> Pass<B> {
    let format = resources.textures[samples].format;
    let channel = channel_type(format);
    let main = format!(
        "@group(0) @binding(0) var samples: texture_multisampled_2d<{channel}>;
@fragment fn main(@builtin(position) p: vec4f) -> @location(0) vec4<{channel}> {{
  let pixel = vec2u(p.xy) / 2;
  let sample = u32(p.x) % 2 + u32(p.y) % 2 * 2;
  let value = textureLoad(samples, pixel, sample);
  if all(value == noise(pixel, sample)) {{ discard; }}
  return value;
}}"
    );
    pass(texels, format, noise(samples, format) + &main, vec![binding])
}

fn channel_type(format: Format) -> &'static str {
    match format.encoding() {
        Encoding::Uint => "u32",
        Encoding::Sint => "i32",
        _ => "f32",
    }
}

/// The WGSL function that gives each sample of a texture its first value, which any format holds exactly.
fn noise(texture: usize, format: Format) -> String {
    let value = match format.encoding() {
        Encoding::Uint => "bits",
        Encoding::Sint => "vec4i(bits) - 64",
        _ => "vec4f(bits) / 128",
    };
    format!(
        "fn noise(pixel: vec2u, sample: u32) -> vec4<{}> {{
  let bits = 1 + (pixel.x * 7 + pixel.y * 19 + sample * 43 + {texture} * 11 + vec4u(0, 29, 61, 97)) % 127;
  return {value};
}}
",
        channel_type(format)
    )
}

/// Covers `texture` with the fragment shader `code`.
fn pass<B>(texture: usize, format: Format, code: String, bindings: Vec<B>) -> Pass<B> {
    let mut draw = Draw { vertices: 6, ..Draw::default() };
    if format.is_depth() {
        draw.depth = Some(texture);
    } else {
        draw.targets.push(Some(Target { texture, write_mask: 0b1111 }));
    }
    let shaders = vec![feeder(&Locations::new(), &[], false), shader(Stage::Fragment, code)];
    Pass { shaders, bindings, push_constants: Bytes::default(), work: Work::Draw(draw) }
}
