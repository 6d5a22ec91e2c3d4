@group(0) @binding(2) var<storage, read_write> Result: array<atomic<u32>>;

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let i = gl_LocalInvocationIndex;
  let sum = 256u + i * 8u;
  let value = atomicLoad(&Result[(sum + 8u) / 4u]);
  let value_1 = atomicLoad(&Result[(sum + 12u) / 4u]);
  let value_2 = atomicLoad(&Result[64]);
  let value_3 = atomicLoad(&Result[65]);
  let value_4 = atomicLoad(&Result[(512u + i * 16u) / 4u]);
  atomicStore(&Result[i], bitcast<u32>((vec2f(bitcast<f32>(value), bitcast<f32>(value_1)) + vec2f(bitcast<f32>(value_2), bitcast<f32>(value_3))).y * bitcast<f32>(value_4) + 15f));
  atomicStore(&Result[(1024u + i * 4u) / 4u], (arrayLength(&Result) * 4u - 1024u) / 4u + i);
  atomicAdd(&Result[264], 1u);
}
