@group(0) @binding(0) var shadows_0: texture_depth_2d;
@group(0) @binding(49) var shadows_1: texture_depth_2d;
@group(0) @binding(50) var shadows_2: texture_depth_2d;
@group(0) @binding(500) var shadows_0_sampler: sampler_comparison;
@group(0) @binding(549) var shadows_1_sampler: sampler_comparison;
@group(0) @binding(550) var shadows_2_sampler: sampler_comparison;

@fragment
fn main(
  @location(0) position: vec3f,
  @builtin(position) gl_FragCoord: vec4f,
) -> @location(0) vec4f {
  let value = u32(spv_smod_i32(i32(gl_FragCoord.x), 3i));
  return vec4f(
    select(
      select(
        textureSampleCompare(shadows_0, shadows_0_sampler, position.xy, position.z),
        textureSampleCompare(shadows_1, shadows_1_sampler, position.xy, position.z),
        value == 1u
      ),
      textureSampleCompare(shadows_2, shadows_2_sampler, position.xy, position.z),
      value == 2u
    )
  );
}

fn spv_smod_i32(a: i32, b: i32) -> i32 {
  let rest = a % b;
  return select(rest, rest + b, (rest != i32()) & ((rest ^ b) < i32()));
}
