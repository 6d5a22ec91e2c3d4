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
var<private> gl_LocalInvocationIndex: u32;

fn noise(k: u32) -> u32 {
  let x = (seeds.seeds[k & 63u] + 4u * k + 1u) * 0x9e3779b1u;
  return x ^ (x >> 15u);
}

fn put(v: u32) {
  let used_1 = used;
  used = used_1 + 1u;
  results.results[gl_LocalInvocationIndex][used_1] = v;
}

fn put_1(v: bool) {
  put(u32(v));
}

fn put_2(v: vec4u) {
  put(v.x + 3u * v.y + 5u * v.z + 7u * v.w);
}

fn put_3(v: i32) {
  put(u32(v));
}

@compute @workgroup_size(32)
fn main(
  @builtin(local_invocation_index) gl_LocalInvocationIndex_1: u32,
  @builtin(subgroup_invocation_id) gl_SubgroupInvocationID: u32,
  @builtin(subgroup_size) gl_SubgroupSize: u32,
  @builtin(subgroup_id) gl_SubgroupID: u32,
  @builtin(num_subgroups) gl_NumSubgroups: u32,
) {
  gl_LocalInvocationIndex = gl_LocalInvocationIndex_1;
  let sum = gl_SubgroupInvocationID + 1u;
  let gl_SubgroupEqMask = vec4u(insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupInvocationID, 0u), 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupInvocationID, 32u) - 32u, 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupInvocationID, 64u) - 64u, 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupInvocationID, 96u) - 96u, 32u))) ^ vec4u(insertBits(0u, 0xffffffffu, 0u, min(max(sum, 0u), 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(sum, 32u) - 32u, 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(sum, 64u) - 64u, 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(sum, 96u) - 96u, 32u)));
  let gl_SubgroupLtMask = vec4u(insertBits(spv_runtime_u32(0u), 0xffffffffu, 0u, 0u), insertBits(spv_runtime_u32(0u), 0xffffffffu, 0u, 0u), insertBits(spv_runtime_u32(0u), 0xffffffffu, 0u, 0u), insertBits(spv_runtime_u32(0u), 0xffffffffu, 0u, 0u)) ^ vec4u(insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupInvocationID, 0u), 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupInvocationID, 32u) - 32u, 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupInvocationID, 64u) - 64u, 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupInvocationID, 96u) - 96u, 32u)));
  let sum_1 = gl_SubgroupInvocationID + 1u;
  let gl_SubgroupLeMask = vec4u(insertBits(spv_runtime_u32(0u), 0xffffffffu, 0u, 0u), insertBits(spv_runtime_u32(0u), 0xffffffffu, 0u, 0u), insertBits(spv_runtime_u32(0u), 0xffffffffu, 0u, 0u), insertBits(spv_runtime_u32(0u), 0xffffffffu, 0u, 0u)) ^ vec4u(insertBits(0u, 0xffffffffu, 0u, min(max(sum_1, 0u), 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(sum_1, 32u) - 32u, 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(sum_1, 64u) - 64u, 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(sum_1, 96u) - 96u, 32u)));
  let sum_2 = gl_SubgroupInvocationID + 1u;
  let gl_SubgroupGtMask = vec4u(insertBits(0u, 0xffffffffu, 0u, min(max(sum_2, 0u), 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(sum_2, 32u) - 32u, 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(sum_2, 64u) - 64u, 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(sum_2, 96u) - 96u, 32u))) ^ vec4u(insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupSize, 0u), 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupSize, 32u) - 32u, 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupSize, 64u) - 64u, 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupSize, 96u) - 96u, 32u)));
  let gl_SubgroupGeMask = vec4u(insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupInvocationID, 0u), 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupInvocationID, 32u) - 32u, 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupInvocationID, 64u) - 64u, 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupInvocationID, 96u) - 96u, 32u))) ^ vec4u(insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupSize, 0u), 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupSize, 32u) - 32u, 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupSize, 64u) - 64u, 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupSize, 96u) - 96u, 32u)));
  used = 0u;
  let u = noise(gl_LocalInvocationIndex);
  let lane = gl_SubgroupInvocationID;
  put(lane);
  put(gl_SubgroupSize);
  put(gl_SubgroupID);
  put(gl_NumSubgroups);
  put_1(subgroupExclusiveAdd(1u) == 0u);
  put_1(subgroupAll(u % 8u != 0u));
  put_1(subgroupAny(u % 8u == 0u));
  let quotient = gl_LocalInvocationIndex / 12u;
  put_1(subgroupAll(quotient == subgroupBroadcastFirst(quotient)));
  let vector = vec2f(1f, f32(gl_LocalInvocationIndex / 20u));
  put_1(subgroupAll(all(vector == subgroupBroadcastFirst(vector))));
  let condition = gl_LocalInvocationIndex < 12u;
  put_1(subgroupAll(condition == bool(subgroupBroadcastFirst(u32(condition)))));
  let ballot = subgroupBallot(u % 3u == 0u || lane == 2u);
  put_2(ballot);
  put_1(((ballot[gl_SubgroupInvocationID >> 5u] >> (gl_SubgroupInvocationID & 31u)) & 1u) != 0u);
  let value = u % 4u;
  put_1(((ballot[value >> 5u] >> (value & 31u)) & 1u) != 0u);
  let vector_1 = countOneBits(ballot & vec4u(insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupSize, 0u), 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupSize, 32u) - 32u, 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupSize, 64u) - 64u, 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupSize, 96u) - 96u, 32u))));
  put(vector_1.x + vector_1.y + vector_1.z + vector_1.w);
  let vector_2 = countOneBits(vec4u(0xffffffffu) & vec4u(insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupSize, 0u), 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupSize, 32u) - 32u, 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupSize, 64u) - 64u, 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupSize, 96u) - 96u, 32u))));
  put(vector_2.x + vector_2.y + vector_2.z + vector_2.w);
  let sum_3 = gl_SubgroupInvocationID + 1u;
  let vector_3 = countOneBits(ballot & vec4u(insertBits(0u, 0xffffffffu, 0u, min(max(sum_3, 0u), 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(sum_3, 32u) - 32u, 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(sum_3, 64u) - 64u, 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(sum_3, 96u) - 96u, 32u))));
  put(vector_3.x + vector_3.y + vector_3.z + vector_3.w);
  let vector_4 = countOneBits(ballot & vec4u(insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupInvocationID, 0u), 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupInvocationID, 32u) - 32u, 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupInvocationID, 64u) - 64u, 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupInvocationID, 96u) - 96u, 32u))));
  put(vector_4.x + vector_4.y + vector_4.z + vector_4.w);
  let vector_5 = firstTrailingBit(ballot & vec4u(insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupSize, 0u), 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupSize, 32u) - 32u, 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupSize, 64u) - 64u, 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupSize, 96u) - 96u, 32u)))) | vec4u(0u, 32u, 64u, 96u);
  put(min(min(min(vector_5.x, vector_5.y), vector_5.z), vector_5.w));
  let vector_6 = firstLeadingBit(ballot & vec4u(insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupSize, 0u), 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupSize, 32u) - 32u, 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupSize, 64u) - 64u, 32u)), insertBits(0u, 0xffffffffu, 0u, min(max(gl_SubgroupSize, 96u) - 96u, 32u)))) | vec4u(0u, 32u, 64u, 96u);
  put(u32(max(max(max(i32(vector_6.x), i32(vector_6.y)), i32(vector_6.z)), i32(vector_6.w))));
  put(subgroupShuffle(u, 3u));
  put_1(bool(subgroupShuffle(u32(u % 2u == 0u), 1u)));
  put_3(subgroupBroadcastFirst(i32(u)));
  let present = subgroupBallot(true);
  put_2(gl_SubgroupEqMask);
  put_2(gl_SubgroupLtMask);
  put_2(gl_SubgroupLeMask);
  put_2(gl_SubgroupGtMask & present);
  put_2(gl_SubgroupGeMask & present);
}

fn spv_runtime_u32(x: u32) -> u32 {
  return x;
}
