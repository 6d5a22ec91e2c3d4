struct Struct {
  m0: u32,
}

@group(0) @binding(0) var<storage, read_write> buffer_0_0: Struct;

@compute @workgroup_size(1)
fn main() {
  buffer_0_0.m0 = 7u;
}
