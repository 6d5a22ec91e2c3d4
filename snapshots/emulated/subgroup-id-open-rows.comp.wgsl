enable subgroups;

struct B {
  d: array<vec4u>,
}

@id(0) override constant0: u32 = 4u;
@id(1) override constant1: u32 = 3u;

@group(0) @binding(0) var<storage, read_write> b: B;

@compute @workgroup_size(constant0, constant1, 2)
fn main(
  @builtin(subgroup_id) gl_SubgroupID: u32,
  @builtin(num_subgroups) gl_NumSubgroups: u32,
  @builtin(subgroup_size) gl_SubgroupSize: u32,
  @builtin(local_invocation_index) gl_LocalInvocationIndex: u32,
  @builtin(local_invocation_id) gl_LocalInvocationID: vec3u,
  @builtin(global_invocation_id) gl_GlobalInvocationID: vec3u,
) {
  let vector = subgroupBallot(true);
  let value = subgroupExclusiveAdd(1u);
  var temp = 0u;
  var i = 0u;
  var gl_SubgroupInvocationID: u32;
  loop {
    let sum = temp + u32(((vector[i >> 5u] >> (i & 31u)) & 1u) != 0u);
    if sum > value {
      gl_SubgroupInvocationID = i;
      break;
    }
    temp = sum;
    i++;
  }
  let is_placed = gl_SubgroupID < gl_NumSubgroups && gl_SubgroupInvocationID < gl_SubgroupSize;
  b.d[gl_LocalInvocationIndex] = vec4u(
    gl_LocalInvocationID + 16u * gl_GlobalInvocationID + 256u * vec3u(constant0, constant1, 2u), u32(is_placed)
  );
}
