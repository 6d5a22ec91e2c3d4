@group(0) @binding(0) var pyramid: texture_depth_2d;
@group(0) @binding(500) var pyramid_sampler: sampler;

@fragment
fn main(
  @location(0) uv: vec2f,
  @location(1) @interpolate(flat) level: i32,
) -> @location(0) vec4f {
  return vec4f(
    textureSampleLevel(pyramid, pyramid_sampler, uv, 0i),
    textureSampleLevel(pyramid, pyramid_sampler, uv, 2i),
    textureSampleLevel(pyramid, pyramid_sampler, uv, max(level, 0i)),
    1f
  );
}
