struct Data {
  keys: array<u32, 8>,
}

@group(0) @binding(0) var<storage, read_write> data: Data;

@compute @workgroup_size(4)
fn main(
  @builtin(workgroup_id) gl_WorkGroupID: vec3u,
  @builtin(local_invocation_index) gl_LocalInvocationIndex: u32,
) {
  if gl_WorkGroupID.x > 0u {
    return;
  }
  for (var round_ = 0u; round_ < 8u; round_++) {
    let left = gl_LocalInvocationIndex * 2u + round_ % 2u;
    if left < 7u && data.keys[left] > data.keys[left + 1u] {
      let larger = data.keys[left];
      data.keys[left] = data.keys[left + 1u];
      data.keys[left + 1u] = larger;
    }
    storageBarrier();
  }
  for (var index = gl_LocalInvocationIndex; index < 8u; index += 4u) {
    if data.keys[index] % 2u == 0u {
      continue;
    }
    data.keys[index]--;
  }
}
