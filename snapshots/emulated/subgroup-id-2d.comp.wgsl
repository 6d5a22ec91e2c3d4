enable subgroups;

struct B {
  d: array<u32>,
}

@group(0) @binding(0) var<storage, read_write> b: B;

@compute @workgroup_size(32, 4)
fn main(@builtin(subgroup_id) gl_SubgroupID: u32) {
  let s = subgroupAdd(1u);
  if subgroupExclusiveAdd(1u) == 0u {
    b.d[gl_SubgroupID] = s;
  }
}
