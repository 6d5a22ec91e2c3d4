struct VertexOutput {
  @builtin(position) gl_Position: vec4f,
  @location(0) light: vec3f,
}

@group(0) @binding(0) var shared_sampler: sampler;
@group(0) @binding(1) var heights: texture_2d<f32>;

@vertex
fn main(@location(0) position: vec3f) -> VertexOutput {
  var out: VertexOutput;
  out.light = textureSampleLevel(heights, shared_sampler, position.xy, 0f).xyz;
  out.gl_Position = vec4f(position, 1f);
  return out;
}
