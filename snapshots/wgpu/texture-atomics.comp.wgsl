@group(0) @binding(0) var counts: texture_storage_2d<r32uint, atomic>;
@group(0) @binding(1) var heights: texture_storage_3d<r32sint, atomic>;
@group(0) @binding(2) var line: texture_storage_1d<r32uint, atomic>;

@compute @workgroup_size(16)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let lane = i32(gl_LocalInvocationIndex);
  textureAtomicAdd(counts, vec2i(spv_smod_i32(lane, 3i), 0i), u32(lane));
  textureAtomicAnd(counts, vec2i(spv_smod_i32(lane, 3i), 1i), ~(1u << u32(lane)));
  textureAtomicOr(counts, vec2i(spv_smod_i32(lane, 3i), 2i), 1u << u32(lane));
  textureAtomicXor(counts, vec2i(spv_smod_i32(lane, 3i), 3i), 5u << u32(lane));
  textureAtomicMin(counts, vec2i(lane, 4i), 0x80000000u);
  textureAtomicMax(counts, vec2i(lane, 5i), 0x80000000u);
  textureStore(counts, vec2i(lane, 6i), textureLoad(counts, vec2i(lane, 7i)) + 1u);
  textureAtomicMin(heights, vec3i(lane, 1i, 2i), -lane);
  textureAtomicMax(heights, vec3i(lane, 2i, 1i), lane);
  textureAtomicAdd(line, lane / 2i, 3u);
}

fn spv_smod_i32(a: i32, b: i32) -> i32 {
  let rest = a % b;
  return select(rest, rest + b, (rest != i32()) & ((rest ^ b) < i32()));
}
