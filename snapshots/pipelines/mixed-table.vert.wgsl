struct Material {
  albedo: u32,
  shadow: u32,
}

struct VertexOutput {
  @builtin(position) gl_Position: vec4f,
  @location(0) uv: vec2f,
}

@group(0) @binding(0) var table_0: texture_2d<f32>;
@group(0) @binding(49) var table_1: texture_2d<f32>;
@group(0) @binding(999) var<uniform> push_constants: Material;

@vertex
fn main(@location(0) position: vec4f) -> VertexOutput {
  var out: VertexOutput;
  var temp: vec2i;
  switch push_constants.shadow % 2u {
    case 0u {
      temp = vec2i(textureDimensions(table_0, 0i));
    }
    default {
      temp = vec2i(textureDimensions(table_1, 0i));
    }
  }
  out.uv = position.xy + 1f / vec2f(temp);
  out.gl_Position = position;
  return out;
}
