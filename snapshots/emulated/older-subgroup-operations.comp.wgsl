enable subgroups;

struct Data {
  given: array<u32, 16>,
  results: array<vec4u, 16>,
}

@group(0) @binding(0) var<storage, read_write> data: Data;

@compute @workgroup_size(16)
fn main(
  @builtin(local_invocation_index) gl_LocalInvocationIndex: u32,
  @builtin(subgroup_invocation_id) subgroup_invocation_id: u32,
) {
  let gl_SubGroupLtMaskARB = vec4u(
    insertBits(spv_runtime_u32(0u), 0xffffffffu, 0u, 0u),
    insertBits(spv_runtime_u32(0u), 0xffffffffu, 0u, 0u),
    insertBits(spv_runtime_u32(0u), 0xffffffffu, 0u, 0u),
    insertBits(spv_runtime_u32(0u), 0xffffffffu, 0u, 0u)
  )
      ^ vec4u(
        insertBits(0u, 0xffffffffu, 0u, min(max(subgroup_invocation_id, 0u), 32u)),
        insertBits(0u, 0xffffffffu, 0u, min(max(subgroup_invocation_id, 32u) - 32u, 32u)),
        insertBits(0u, 0xffffffffu, 0u, min(max(subgroup_invocation_id, 64u) - 64u, 32u)),
        insertBits(0u, 0xffffffffu, 0u, min(max(subgroup_invocation_id, 96u) - 96u, 32u))
      );
  let own = data.given[gl_LocalInvocationIndex];
  let is_odd = (own & 1u) != 0u;
  let votes = u32(subgroupAny(is_odd)) + 2u * u32(subgroupAll(is_odd))
      + 4u * u32(subgroupAll(is_odd == bool(subgroupBroadcastFirst(u32(is_odd)))));
  let odd_before = (subgroupBallot(is_odd).xy & gl_SubGroupLtMaskARB.xy).x;
  data.results[gl_LocalInvocationIndex] = vec4u(
    votes, odd_before, subgroupBroadcastFirst(own), subgroupShuffle(own, 3u)
  );
}

fn spv_runtime_u32(x: u32) -> u32 {
  return x;
}
