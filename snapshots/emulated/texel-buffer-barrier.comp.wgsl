struct Result {
  seen: array<u32>,
}

@group(0) @binding(0) var<storage, read_write> result: Result;
@group(0) @binding(1) var<storage, read_write> bytes: array<atomic<u32>>;

fn bytes_store(coords: i32, value: vec4u) {
  let at = u32(coords);
  if at >= arrayLength(&bytes) * 4u {
    return;
  }
  let quotient = at / 4u;
  let product = (at & 3u) * 8u;
  atomicAnd(&bytes[quotient], ~(255u << product));
  atomicOr(&bytes[quotient], (min(value.x, 255u) & 255u) << product);
}

fn bytes_load(coords: i32) -> vec4u {
  let at = u32(coords);
  if at >= arrayLength(&bytes) * 4u {
    return vec4u(0u, 0u, 0u, 1u);
  }
  let value = atomicLoad(&bytes[at / 4u]);
  return vec4u(extractBits((value >> ((at & 3u) * 8u)) & 255u, 0u, 8u), 0u, 0u, 1u);
}

@compute @workgroup_size(32)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let i = i32(gl_LocalInvocationIndex);
  bytes_store(i, vec4u(u32(3i * i)));
  storageBarrier();
  let result_1 = bytes_load(31i - i);
  result.seen[i] = result_1.x;
}
