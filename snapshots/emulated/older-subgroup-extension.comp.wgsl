enable subgroups;

struct B {
  x: u32,
}

@group(0) @binding(0) var<storage, read_write> b: B;

@compute @workgroup_size(1)
fn main(@builtin(subgroup_size) gl_SubGroupSizeARB: u32) {
  b.x = gl_SubGroupSizeARB;
}
