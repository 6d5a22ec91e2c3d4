enable wgpu_binding_array;

struct Result {
  result: array<vec4f, 16>,
}

@group(0) @binding(0) var<storage, read_write> result: Result;
@group(4) @binding(1) var maps: binding_array<texture_2d<f32>, 3>;
@group(4) @binding(2) var samplers: binding_array<sampler, 2>;

fn maps_sampled(image: u32, sampler_: u32, coords: vec2f) -> vec4f {
  let size = vec2f(textureDimensions(maps[image]));
  let at = coords * size;
  let texel = textureSampleLevel(maps[image], samplers[sampler_], coords, 0f);
  let inside = all((at >= vec2f(0f)) & (at < size));
  return select(vec4f(0f), texel, inside);
}

@compute @workgroup_size(16)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let lane = gl_LocalInvocationIndex;
  let uv = vec2f(0.11f * f32(lane) - 0.3f, 0.4f);
  result.result[lane] = maps_sampled(spv_runtime_u32(min(lane % 3u, 2u)), spv_runtime_u32(min(lane % 2u, 1u)), uv);
}

fn spv_runtime_u32(x: u32) -> u32 {
  return x;
}
