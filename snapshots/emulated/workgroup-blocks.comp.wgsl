struct Results {
  results: array<u32>,
}

@group(0) @binding(0) var<storage, read_write> results: Results;
var<workgroup> workgroup_memory: array<atomic<u32>, 16>;

@compute @workgroup_size(16)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let index = gl_LocalInvocationIndex;
  let quotient = index / 4u;
  let product = (index & 3u) * 8u;
  atomicAnd(&workgroup_memory[quotient], ~(255u << product));
  atomicOr(&workgroup_memory[quotient], ((17u * index) & 255u) << product);
  let quotient_1 = (index + 8u) / 2u;
  let product_1 = (index & 1u) * 16u;
  atomicAnd(&workgroup_memory[quotient_1], ~(65535u << product_1));
  atomicOr(&workgroup_memory[quotient_1], (u32(((-300i * i32(index)) << 16u) >> 16u) & 65535u & 65535u) << product_1);
  if index < 4u {
    atomicStore(&workgroup_memory[index + 12u], bitcast<u32>(0.5f + f32(index)));
  }
  workgroupBarrier();
  results.results[index] = atomicLoad(&workgroup_memory[index / 4u * 4u + index % 4u]);
}
