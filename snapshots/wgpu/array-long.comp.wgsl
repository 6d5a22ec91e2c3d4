enable wgpu_binding_array;

struct Result {
  result: array<vec4f, 16>,
}

@group(0) @binding(0) var<storage, read_write> result: Result;
@group(4) @binding(1) var table: binding_array<texture_2d<u32>, 1024>;

fn pick(lane: u32) -> u32 {
  if lane % 3u == 0u {
    return 1023u;
  }
  if lane % 3u == 1u {
    return 1000u;
  }
  return 7u;
}

@compute @workgroup_size(16)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let lane = gl_LocalInvocationIndex;
  result.result[lane] = vec4f(textureLoad(table[spv_runtime_u32(min(pick(lane), 1023u))], vec2i(3i, 2i), 0i));
}

fn spv_runtime_u32(x: u32) -> u32 {
  return x;
}
