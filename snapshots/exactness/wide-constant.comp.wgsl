@group(0) @binding(0) var<storage, read_write> O: array<u32>;

@compute @workgroup_size(1)
fn main() {
  O[0] = 0x4c957f2du;
  O[1] = 0x5851f42du;
}
