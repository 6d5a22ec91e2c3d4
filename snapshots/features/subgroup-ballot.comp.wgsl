enable subgroups;

struct Seeds {
  seeds: array<u32, 64>,
}

struct Results {
  results: array<array<u32, 64>, 32>,
}

@group(0) @binding(0) var<storage> seeds: Seeds;
@group(0) @binding(1) var<storage, read_write> results: Results;
var<private> used: u32;

fn noise(k: u32) -> u32 {
  let x = (seeds.seeds[k & 63u] + 4u * k + 1u) * 0x9e3779b1u;
  return x ^ (x >> 15u);
}

fn put(v: u32, gl_LocalInvocationIndex: u32) {
  let used_1 = used;
  used = used_1 + 1u;
  results.results[gl_LocalInvocationIndex][used_1] = v;
}

fn put_1(v: bool, gl_LocalInvocationIndex: u32) {
  put(u32(v), gl_LocalInvocationIndex);
}

fn put_2(v: vec4u, gl_LocalInvocationIndex: u32) {
  put(v.x + 3u * v.y + 5u * v.z + 7u * v.w, gl_LocalInvocationIndex);
}

fn put_3(v: i32, gl_LocalInvocationIndex: u32) {
  put(u32(v), gl_LocalInvocationIndex);
}

@compute @workgroup_size(32)
fn main(
  @builtin(local_invocation_index) gl_LocalInvocationIndex: u32,
  @builtin(subgroup_invocation_id) gl_SubgroupInvocationID: u32,
  @builtin(subgroup_size) gl_SubgroupSize: u32,
  @builtin(subgroup_id) gl_SubgroupID: u32,
  @builtin(num_subgroups) gl_NumSubgroups: u32,
) {
  let sum = gl_SubgroupInvocationID + 1u;
  let value = max(gl_SubgroupInvocationID, 0u);
  let value_1 = min(max(gl_SubgroupInvocationID, 32u) - 32u, 32u);
  let value_2 = min(max(gl_SubgroupInvocationID, 64u) - 64u, 32u);
  let value_3 = min(max(gl_SubgroupInvocationID, 96u) - 96u, 32u);
  let value_4 = max(sum, 0u);
  let value_5 = min(max(sum, 32u) - 32u, 32u);
  let value_6 = min(max(sum, 64u) - 64u, 32u);
  let value_7 = min(max(sum, 96u) - 96u, 32u);
  let gl_SubgroupEqMask = vec4u(
    insertBits(0u, 0xffffffffu, 0u, min(value, 32u)),
    insertBits(0u, 0xffffffffu, 0u, value_1),
    insertBits(0u, 0xffffffffu, 0u, value_2),
    insertBits(0u, 0xffffffffu, 0u, value_3)
  )
      ^ vec4u(
        insertBits(0u, 0xffffffffu, 0u, min(value_4, 32u)),
        insertBits(0u, 0xffffffffu, 0u, value_5),
        insertBits(0u, 0xffffffffu, 0u, value_6),
        insertBits(0u, 0xffffffffu, 0u, value_7)
      );
  let vector = vec4u(
    insertBits(spv_runtime_u32(0u), 0xffffffffu, 0u, 0u),
    insertBits(spv_runtime_u32(0u), 0xffffffffu, 0u, 0u),
    insertBits(spv_runtime_u32(0u), 0xffffffffu, 0u, 0u),
    insertBits(spv_runtime_u32(0u), 0xffffffffu, 0u, 0u)
  );
  let gl_SubgroupLtMask = vector
      ^ vec4u(
        insertBits(0u, 0xffffffffu, 0u, min(value, 32u)),
        insertBits(0u, 0xffffffffu, 0u, value_1),
        insertBits(0u, 0xffffffffu, 0u, value_2),
        insertBits(0u, 0xffffffffu, 0u, value_3)
      );
  let vector_1 = vec4u(
    insertBits(0u, 0xffffffffu, 0u, min(value_4, 32u)),
    insertBits(0u, 0xffffffffu, 0u, value_5),
    insertBits(0u, 0xffffffffu, 0u, value_6),
    insertBits(0u, 0xffffffffu, 0u, value_7)
  );
  let gl_SubgroupLeMask = vector ^ vector_1;
  let value_8 = max(gl_SubgroupSize, 0u);
  let value_9 = min(max(gl_SubgroupSize, 32u) - 32u, 32u);
  let value_10 = min(max(gl_SubgroupSize, 64u) - 64u, 32u);
  let value_11 = min(max(gl_SubgroupSize, 96u) - 96u, 32u);
  let vector_2 = vec4u(
    insertBits(0u, 0xffffffffu, 0u, min(value_8, 32u)),
    insertBits(0u, 0xffffffffu, 0u, value_9),
    insertBits(0u, 0xffffffffu, 0u, value_10),
    insertBits(0u, 0xffffffffu, 0u, value_11)
  );
  let gl_SubgroupGtMask = vector_1 ^ vector_2;
  let vector_3 = vec4u(
    insertBits(0u, 0xffffffffu, 0u, min(value, 32u)),
    insertBits(0u, 0xffffffffu, 0u, value_1),
    insertBits(0u, 0xffffffffu, 0u, value_2),
    insertBits(0u, 0xffffffffu, 0u, value_3)
  );
  let gl_SubgroupGeMask = vector_3 ^ vector_2;
  used = 0u;
  let u = noise(gl_LocalInvocationIndex);
  let lane = gl_SubgroupInvocationID;
  put(lane, gl_LocalInvocationIndex);
  put(gl_SubgroupSize, gl_LocalInvocationIndex);
  put(gl_SubgroupID, gl_LocalInvocationIndex);
  put(gl_NumSubgroups, gl_LocalInvocationIndex);
  put_1(subgroupExclusiveAdd(1u) == 0u, gl_LocalInvocationIndex);
  put_1(subgroupAll(u % 8u != 0u), gl_LocalInvocationIndex);
  put_1(subgroupAny(u % 8u == 0u), gl_LocalInvocationIndex);
  let quotient = gl_LocalInvocationIndex / 12u;
  put_1(subgroupAll(quotient == subgroupBroadcastFirst(quotient)), gl_LocalInvocationIndex);
  let vector_4 = vec2f(1f, f32(gl_LocalInvocationIndex / 20u));
  put_1(subgroupAll(all(vector_4 == subgroupBroadcastFirst(vector_4))), gl_LocalInvocationIndex);
  let condition = gl_LocalInvocationIndex < 12u;
  put_1(subgroupAll(condition == bool(subgroupBroadcastFirst(u32(condition)))), gl_LocalInvocationIndex);
  let ballot = subgroupBallot(u % 3u == 0u || lane == 2u);
  put_2(ballot, gl_LocalInvocationIndex);
  put_1(
    ((ballot[gl_SubgroupInvocationID >> 5u] >> (gl_SubgroupInvocationID & 31u)) & 1u) != 0u, gl_LocalInvocationIndex
  );
  let value_12 = u % 4u;
  put_1(((ballot[value_12 >> 5u] >> (value_12 & 31u)) & 1u) != 0u, gl_LocalInvocationIndex);
  let vector_5 = countOneBits(ballot & vector_2);
  put(vector_5.x + vector_5.y + vector_5.z + vector_5.w, gl_LocalInvocationIndex);
  let vector_6 = countOneBits(vec4u(0xffffffffu) & vector_2);
  put(vector_6.x + vector_6.y + vector_6.z + vector_6.w, gl_LocalInvocationIndex);
  let vector_7 = countOneBits(
    ballot
      & vec4u(
        insertBits(0u, 0xffffffffu, 0u, min(value_4, 32u)),
        insertBits(0u, 0xffffffffu, 0u, value_5),
        insertBits(0u, 0xffffffffu, 0u, value_6),
        insertBits(0u, 0xffffffffu, 0u, value_7)
      )
  );
  put(vector_7.x + vector_7.y + vector_7.z + vector_7.w, gl_LocalInvocationIndex);
  let vector_8 = countOneBits(ballot & vector_3);
  put(vector_8.x + vector_8.y + vector_8.z + vector_8.w, gl_LocalInvocationIndex);
  let vector_9 = vec4u(
    insertBits(0u, 0xffffffffu, 0u, min(value_8, 32u)),
    insertBits(0u, 0xffffffffu, 0u, value_9),
    insertBits(0u, 0xffffffffu, 0u, value_10),
    insertBits(0u, 0xffffffffu, 0u, value_11)
  );
  let vector_10 = firstTrailingBit(ballot & vector_9) | vec4u(0u, 32u, 64u, 96u);
  put(min(min(min(vector_10.x, vector_10.y), vector_10.z), vector_10.w), gl_LocalInvocationIndex);
  let vector_11 = firstLeadingBit(ballot & vector_9) | vec4u(0u, 32u, 64u, 96u);
  put(
    u32(max(max(max(i32(vector_11.x), i32(vector_11.y)), i32(vector_11.z)), i32(vector_11.w))), gl_LocalInvocationIndex
  );
  put(subgroupShuffle(u, 3u), gl_LocalInvocationIndex);
  put_1(bool(subgroupShuffle(u32(u % 2u == 0u), 1u)), gl_LocalInvocationIndex);
  put_3(subgroupBroadcastFirst(i32(u)), gl_LocalInvocationIndex);
  let present = subgroupBallot(true);
  put_2(gl_SubgroupEqMask, gl_LocalInvocationIndex);
  put_2(gl_SubgroupLtMask, gl_LocalInvocationIndex);
  put_2(gl_SubgroupLeMask, gl_LocalInvocationIndex);
  put_2(gl_SubgroupGtMask & present, gl_LocalInvocationIndex);
  put_2(gl_SubgroupGeMask & present, gl_LocalInvocationIndex);
}

fn spv_runtime_u32(x: u32) -> u32 {
  return x;
}
