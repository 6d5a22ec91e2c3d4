enable wgpu_binding_array;

struct Scene {
  tint: vec4f,
}

struct FragmentOutput {
  @location(0) combined: vec4f,
  @location(1) apart: vec4f,
  @location(2) known: vec4f,
}

@group(0) @binding(0) var<uniform> scene: Scene;
@group(4) @binding(1) var maps: binding_array<texture_2d<f32>, 6>;
@group(4) @binding(2) var samplers: binding_array<sampler, 3>;
@group(4) @binding(501) var maps_sampler: binding_array<sampler, 6>;
@group(5) @binding(0) var table: binding_array<texture_2d<f32>, 6>;

@fragment
fn main(
  @location(0) uv: vec2f,
  @builtin(position) gl_FragCoord: vec4f,
) -> FragmentOutput {
  var out: FragmentOutput;
  let quad = vec2u(gl_FragCoord.xy) / 2u;
  out.known = textureLoad(maps[5], vec2i(quad), 0i) + vec2f(vec2i(textureDimensions(maps[1], 1i))).xyxy * scene.tint;
  let column = u32(gl_FragCoord.x);
  let value = spv_runtime_u32(min(column % 6u, 5u));
  out.combined = textureSample(maps[value], maps_sampler[value], uv);
  out.apart = textureSampleLevel(table[value], samplers[spv_runtime_u32(min(quad.y % 3u, 2u))], uv * 3f, 1f);
  return out;
}

fn spv_runtime_u32(x: u32) -> u32 {
  return x;
}
