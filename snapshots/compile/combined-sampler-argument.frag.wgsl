struct U {
  tint: vec4f,
}

@group(0) @binding(0) var base: texture_2d<f32>;
@group(0) @binding(1) var detail: texture_2d<f32>;
@group(0) @binding(2) var<uniform> u: U;
@group(0) @binding(500) var base_sampler: sampler;
@group(0) @binding(501) var detail_sampler: sampler;

fn tap(p: vec2f) -> vec4f {
  return textureSample(base, base_sampler, p);
}

fn tap_1(p: vec2f) -> vec4f {
  return textureSample(detail, detail_sampler, p);
}

fn both(uv: vec2f) -> vec4f {
  return tap(uv) + tap_1(uv * 4f);
}

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  return both(uv) * u.tint;
}
