struct FragmentOutput {
  @location(0) near_one: vec4f,
  @location(1) below: vec4f,
  @location(2) above: vec4f,
  @location(3) cube: vec4f,
}

@group(0) @binding(0) var sheets: texture_2d_array<f32>;
@group(0) @binding(1) var probes: texture_cube_array<f32>;
@group(0) @binding(500) var sheets_sampler: sampler;
@group(0) @binding(501) var probes_sampler: sampler;

@fragment
fn main(@location(0) uv: vec2f) -> FragmentOutput {
  var out: FragmentOutput;
  let zero = floor(abs(uv.x) * 1e-6f);
  out.near_one = textureSampleLevel(sheets, sheets_sampler, uv, max(i32(round(0.99f + zero)), 0i), 0f)
      + textureGather(0i, sheets, sheets_sampler, uv, max(i32(round(0.6f + zero)), 0i)) * 2f;
  out.below = textureSampleLevel(sheets, sheets_sampler, uv, max(i32(round(zero - 2f)), 0i), 0f)
      + textureSampleLevel(sheets, sheets_sampler, uv, 0i, 0f) * 2f;
  out.above = textureSampleLevel(sheets, sheets_sampler, uv, max(i32(round(zero + 70000f)), 0i), 0f)
      + textureSampleLevel(sheets, sheets_sampler, uv, 2147483647i, 0f) * 2f;
  out.cube = textureSampleLevel(probes, probes_sampler, vec3f(uv, 1f), max(i32(round(zero + 0.7f)), 0i), 0f)
      + textureSampleLevel(probes, probes_sampler, vec3f(uv, 1f), max(i32(round(zero - 3f)), 0i), 0f) * 2f;
  return out;
}
