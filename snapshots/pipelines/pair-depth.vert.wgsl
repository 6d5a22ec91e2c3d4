struct VertexOutput {
  @builtin(position) gl_Position: vec4f,
  @location(0) light: vec3f,
}

@group(0) @binding(0) var shadow: texture_2d<f32>;

@vertex
fn main(@location(0) position: vec3f) -> VertexOutput {
  var out: VertexOutput;
  out.light = vec3f(position.xy, textureLoad(shadow, vec2i(1i), 0i).x);
  out.gl_Position = vec4f(position, 1f);
  return out;
}
