enable wgpu_binding_array;

@group(4) @binding(1) var maps: binding_array<texture_2d<f32>, 5>;
@group(4) @binding(501) var maps_sampler: binding_array<sampler, 5>;

@fragment
fn main(
  @location(0) colour: vec4f,
  @builtin(position) gl_FragCoord: vec4f,
) -> @location(0) vec4f {
  let value = spv_runtime_u32(min(u32(spv_smod_i32(i32(gl_FragCoord.x), 5i)), 4u));
  return colour + textureSampleLevel(maps[value], maps_sampler[value], vec2f(0.3f), 0f);
}

fn spv_runtime_u32(x: u32) -> u32 {
  return x;
}

fn spv_smod_i32(a: i32, b: i32) -> i32 {
  let rest = a % b;
  return select(rest, rest + b, (rest != i32()) & ((rest ^ b) < i32()));
}
