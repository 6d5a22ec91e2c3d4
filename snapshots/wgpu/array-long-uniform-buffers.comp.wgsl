enable wgpu_binding_array;

struct Result {
  result: array<vec4f, 16>,
}

struct Stride16 {
  @size(16) value: f32,
}

struct Stride16_1 {
  @size(16) value: vec2f,
}

struct Object {
  weights: array<Stride16, 3>,
  turn: array<Stride16_1, 2>,
}

@group(0) @binding(0) var<storage, read_write> result: Result;
@group(4) @binding(1) var<storage> objects: binding_array<Object, 1001>;

@compute @workgroup_size(16)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let lane = gl_LocalInvocationIndex;
  let index = 1000u - 60u * lane;
  result.result[lane] = vec4f(
    objects[spv_runtime_u32(min(index, 1000u))].turn[1].value,
    objects[spv_runtime_u32(min(index, 1000u))].weights[lane % 3u].value,
    1f
  );
}

fn spv_runtime_u32(x: u32) -> u32 {
  return x;
}
