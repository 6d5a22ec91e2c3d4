struct Struct {
  m0: atomic<u32>,
  m1: atomic<u32>,
}

@group(0) @binding(0) var<storage, read_write> buffer_0_0: Struct;

fn func() -> u32 {
  return atomicLoad(&buffer_0_0.m0);
}

@compute @workgroup_size(1)
fn main() {
  let result = func();
  atomicStore(&buffer_0_0.m1, result);
}
