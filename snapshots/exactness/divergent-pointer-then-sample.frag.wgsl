diagnostic(off, derivative_uniformity);

struct U {
  n: u32,
}

@group(0) @binding(0) var t: texture_2d<f32>;
@group(0) @binding(1) var<uniform> u: U;
@group(0) @binding(500) var t_sampler: sampler;

fn get_(a: ptr<function, array<f32, 2>>, i: u32) -> f32 {
  return (*a)[i & 1u];
}

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  var v: array<f32, 2>;
  v[0] = f32(u.n);
  v[1] = 2f;
  var c = vec4f(0f);
  if uv.x > 0.5f {
    c.x = get_(&v, u32(uv.y));
  }
  if v[0] > 1f {
    c += textureSample(t, t_sampler, uv);
  }
  return c;
}
