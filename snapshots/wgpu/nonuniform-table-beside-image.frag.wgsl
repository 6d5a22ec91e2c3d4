enable wgpu_binding_array;

@group(4) @binding(0) var first: binding_array<texture_2d<f32>, 8>;
@group(4) @binding(500) var first_sampler: binding_array<sampler, 8>;

@fragment
fn main(
  @location(0) uv: vec2f,
  @location(1) @interpolate(flat) i: i32,
) -> @location(0) vec4f {
  var c = textureSample(first[0], first_sampler[0], uv);
  let value = spv_runtime_u32(min(u32(i), 7u));
  c += textureSample(first[value], first_sampler[value], uv);
  return c;
}

fn spv_runtime_u32(x: u32) -> u32 {
  return x;
}
