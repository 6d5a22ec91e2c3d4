enable wgpu_binding_array;

struct Image_r32uint {
  size: vec3u,
  row_length: u32,
  texels: array<atomic<u32>>,
}

@group(0) @binding(1) var steps_0: texture_storage_2d<rgba16float, read>;
@group(0) @binding(81) var steps_1: texture_storage_2d<rgba16float, write>;
@group(0) @binding(113) var<storage, read_write> counters_1: Image_r32uint;
@group(4) @binding(0) var targets: binding_array<texture_storage_2d<rgba8unorm, write>, 3>;

fn counters_1_atomic_add(coords: vec2i, value: u32) -> u32 {
  let at = vec2u(coords);
  if any(at >= counters_1.size.xy) {
    return 0u;
  }
  return atomicAdd(&counters_1.texels[at.y * counters_1.row_length + at.x], value);
}

@compute @workgroup_size(16)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let lane = i32(gl_LocalInvocationIndex);
  let texel = textureLoad(steps_0, vec2i(lane, 1i));
  textureStore(steps_1, vec2i(lane, 2i), texel);
  let before = counters_1_atomic_add(vec2i(lane, 0i), 3u);
  textureStore(
    targets[spv_runtime_u32(min(u32(spv_smod_i32(lane, 3i)), 2u))],
    vec2i(lane, 3i),
    vec4f(f32(spv_smod_i32(lane, 2i)), f32(before % 2u), 0f, 1f)
  );
}

fn spv_runtime_u32(x: u32) -> u32 {
  return x;
}

fn spv_smod_i32(a: i32, b: i32) -> i32 {
  let rest = a % b;
  return select(rest, rest + b, (rest != i32()) & ((rest ^ b) < i32()));
}
