struct VertexOutput {
  @builtin(position) gl_Position: vec4f,
  @location(0) uv: vec2f,
}

@group(0) @binding(0) var heightMap: texture_2d<f32>;
@group(0) @binding(500) var heightMap_sampler: sampler;

@vertex
fn main(@location(0) position: vec4f) -> VertexOutput {
  var out: VertexOutput;
  out.uv = position.xy;
  out.gl_Position = position + textureSampleLevel(heightMap, heightMap_sampler, out.uv, 0f) * 0.1f;
  return out;
}
