@group(0) @binding(2) var<storage, read_write> Result: array<atomic<u32>>;

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let i = gl_LocalInvocationIndex;
  let product = i * 2u;
  let value = atomicLoad(&Result[product + 66u]);
  let value_1 = atomicLoad(&Result[product + 67u]);
  let value_2 = atomicLoad(&Result[64]);
  let value_3 = atomicLoad(&Result[65]);
  let value_4 = atomicLoad(&Result[i * 4u + 128u]);
  atomicStore(
    &Result[i],
    bitcast<u32>(
      (bitcast<vec2f>(vec2u(value, value_1)) + bitcast<vec2f>(vec2u(value_2, value_3))).y * bitcast<f32>(value_4) + 15f
    )
  );
  atomicStore(&Result[i + 256u], (arrayLength(&Result) * 4u - 1024u) / 4u + i);
  atomicAdd(&Result[264], 1u);
}
