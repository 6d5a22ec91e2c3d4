struct Scale {
  scale: vec4f,
}

struct Push {
  bias: vec4f,
}

@group(0) @binding(1) var albedo: texture_2d<f32>;
@group(1) @binding(0) var albedo_sampler: sampler;
@group(2) @binding(7) var<uniform> scale: Scale;
@group(3) @binding(4) var<uniform> push_constants: Push;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  return textureSample(albedo, albedo_sampler, uv) * scale.scale + push_constants.bias;
}
