struct Tint_1 {
  tint: vec4f,
}

@group(1) @binding(0) var albedo: texture_2d<f32>;
@group(1) @binding(1) var smooth_sampler: sampler;
@group(2) @binding(4) var<uniform> Tint: Tint_1;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  return Tint.tint * textureSample(albedo, smooth_sampler, uv);
}
