struct Scale {
  scale: vec4f,
}

@group(0) @binding(1) var albedo: texture_2d<f32>;
@group(0) @binding(2) var albedo_sampler: sampler;
@group(0) @binding(501) var<uniform> tint: Scale;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  return textureSample(albedo, albedo_sampler, uv) * tint.scale;
}
