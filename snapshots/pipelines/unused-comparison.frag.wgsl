@group(0) @binding(0) var t: texture_2d<f32>;
@group(0) @binding(1) var s: sampler;
@group(0) @binding(2) var c: texture_2d<f32>;
@group(0) @binding(487) var s_non_filtering: sampler;

@fragment
fn main(@location(0) uv: vec3f) -> @location(0) vec4f {
  return textureSample(c, s, uv.xy) + vec4f(textureSample(t, s_non_filtering, uv.xy).x, 0f, 0f, 1f);
}
