@group(0) @binding(0) var albedo: texture_2d<f32>;
@group(0) @binding(500) var albedo_sampler: sampler;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  return textureSample(albedo, albedo_sampler, uv);
}
