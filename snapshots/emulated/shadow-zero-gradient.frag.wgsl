@group(0) @binding(0) var cascades: texture_depth_2d_array;
@group(0) @binding(1) var lamp: texture_depth_cube;
@group(0) @binding(500) var cascades_sampler: sampler_comparison;
@group(0) @binding(501) var lamp_sampler: sampler_comparison;

fn tap(p: vec4f, slope: vec2f) -> f32 {
  return textureSampleCompareLevel(cascades, cascades_sampler, p.xy, max(i32(round(p.z)), 0i), p.w);
}

@fragment
fn main(@location(0) at: vec4f) -> @location(0) vec4f {
  return vec4f(
    textureSampleCompareLevel(cascades, cascades_sampler, at.xy, max(i32(round(at.z)), 0i), at.w),
    textureSampleCompareLevel(lamp, lamp_sampler, at.xyz, at.w),
    textureSampleCompareLevel(cascades, cascades_sampler, at.yx, max(i32(round(at.z)), 0i), at.w),
    tap(at.wzyx, vec2f(0f))
  );
}
