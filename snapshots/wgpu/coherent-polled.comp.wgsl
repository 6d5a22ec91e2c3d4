struct Data {
  flag: atomic<u32>,
}

@group(0) @binding(0) var<storage, read_write> data: Data;

@compute @workgroup_size(1)
fn main() {
  atomicStore(&data.flag, 77u);
  while atomicLoad(&data.flag) != 77u {}
}
