@group(0) @binding(0) var distances: texture_depth_2d;
@group(0) @binding(500) var distances_sampler: sampler;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  return vec4f(textureSample(distances, distances_sampler, uv), textureLoad(distances, vec2i(1i), 0i), 0f, 1f);
}
