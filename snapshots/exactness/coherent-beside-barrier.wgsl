struct Struct {
  m0: atomic<u32>,
  m1: atomic<u32>,
}

@group(0) @binding(0) var<storage, read_write> buf: Struct;

@compute @workgroup_size(1)
fn a() {
  let value = atomicLoad(&buf.m0);
  atomicStore(&buf.m1, value);
}

@compute @workgroup_size(1)
fn b() {
  workgroupBarrier();
}
