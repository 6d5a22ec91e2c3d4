enable wgpu_binding_array;

struct Result {
  result: array<array<f32, 4>, 16>,
}

@group(0) @binding(0) var<storage, read_write> result: Result;
@group(0) @binding(2) var linear: sampler;
@group(0) @binding(3) var less: sampler_comparison;
@group(4) @binding(1) var table: binding_array<texture_2d<f32>, 4>;
@group(4) @binding(451) var table_depth: binding_array<texture_depth_2d, 4>;

@compute @workgroup_size(16)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let lane = gl_LocalInvocationIndex;
  let uv = vec2f((f32(lane) + 0.5f) / 32f, 0.53125f);
  result.result[lane][0] = textureSampleLevel(table[spv_runtime_u32(min(lane % 4u, 3u))], linear, uv, 0f).x;
  result.result[lane][1] = textureSampleCompareLevel(table_depth[spv_runtime_u32(min(lane / 4u, 3u))], less, uv, 0.5f);
}

fn spv_runtime_u32(x: u32) -> u32 {
  return x;
}
