enable wgpu_binding_array;

struct Scene {
  tint: vec4f,
}

struct VertexOutput {
  @builtin(position) gl_Position: vec4f,
  @location(0) colour: vec4f,
}

@group(0) @binding(0) var<uniform> scene: Scene;
@group(4) @binding(1) var maps: binding_array<texture_2d<f32>, 2>;

@vertex
fn main(@location(0) position: vec4f) -> VertexOutput {
  var out: VertexOutput;
  out.colour = scene.tint * textureLoad(maps[1], vec2i(1i), 0i);
  out.gl_Position = position;
  return out;
}
