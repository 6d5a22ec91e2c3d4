@group(0) @binding(0) var<storage, read_write> Results: array<u32>;

@compute @workgroup_size(1)
fn main() {
  Results[0] = 0xb36a80d4u;
  Results[1] = 0xa7ae0bd2u;
  Results[2] = 0x5a000001u;
}
