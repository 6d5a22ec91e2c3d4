enable subgroups;
diagnostic(off, subgroup_uniformity);

struct Data {
  d: array<u32>,
}

const next_int = 64u;
const next_float = 128u;

@group(0) @binding(0) var<storage, read_write> data: Data;

@compute @workgroup_size(4)
fn main(
  @builtin(local_invocation_index) gl_LocalInvocationIndex: u32,
  @builtin(subgroup_size) subgroup_size: u32,
) {
  let t = gl_LocalInvocationIndex;
  data.d[64u + t] = subgroupInclusiveAdd(t + 1u);
  let vector = countOneBits(
    subgroupBallot(t != 1u)
      & vec4u(
        insertBits(0u, 0xffffffffu, 0u, min(max(subgroup_size, 0u), 32u)),
        insertBits(0u, 0xffffffffu, 0u, min(max(subgroup_size, 32u) - 32u, 32u)),
        insertBits(0u, 0xffffffffu, 0u, min(max(subgroup_size, 64u) - 64u, 32u)),
        insertBits(0u, 0xffffffffu, 0u, min(max(subgroup_size, 96u) - 96u, 32u))
      )
  );
  data.d[72u + t] = vector.x + vector.y + vector.z + vector.w;
  data.d[80u + t] = subgroupBroadcastFirst(t + 5u);
  if t < 3u {
    data.d[88u + t] = subgroupMax(t);
  }
}
