struct Pixels {
  pixels: array<atomic<u64>>,
}

@group(0) @binding(0) var<storage, read_write> pixels: Pixels;

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let i = gl_LocalInvocationIndex;
  atomicMax(&pixels.pixels[i & 1u], (u64(i * 0x9e3779b9u) << 32u) | u64(i));
  atomicMin(&pixels.pixels[2], u64(i ^ 5u));
}
