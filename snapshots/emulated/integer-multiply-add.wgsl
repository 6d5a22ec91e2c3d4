@group(0) @binding(0) var<storage, read_write> buffer_0_0: array<u32>;

@compute @workgroup_size(1)
fn main() {
  buffer_0_0[64] = buffer_0_0[3] * 3u + 64u;
}
