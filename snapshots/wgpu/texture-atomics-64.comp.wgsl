struct Image_r64uint {
  size: vec3u,
  row_length: u32,
  texels: array<atomic<u64>>,
}

@group(0) @binding(0) var nearest: texture_storage_2d<r64uint, atomic>;
@group(0) @binding(1) var source: texture_storage_2d<r64uint, read>;
@group(0) @binding(2) var copied: texture_storage_2d<r64uint, atomic>;
@group(0) @binding(3) var<storage, read_write> sums: Image_r64uint;

fn sums_atomic_add(coords: vec2i, value: u64) -> u64 {
  let at = vec2u(coords);
  if any(at >= sums.size.xy) {
    return 0lu;
  }
  return atomicAdd(&sums.texels[at.y * sums.row_length + at.x], value);
}

fn sums_load(coords: vec2i) -> vec4<u64> {
  let at = vec2u(coords);
  if any(at >= sums.size.xy) {
    return vec4<u64>(0lu, 0lu, 0lu, 1lu);
  }
  let value = atomicLoad(&sums.texels[at.y * sums.row_length + at.x]);
  return vec4<u64>(value, 0lu, 0lu, 1lu);
}

fn sums_store(coords: vec2i, value: vec4<u64>) {
  let at = vec2u(coords);
  if any(at >= sums.size.xy) {
    return;
  }
  atomicStore(&sums.texels[at.y * sums.row_length + at.x], value.x);
}

@compute @workgroup_size(16)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let lane = i32(gl_LocalInvocationIndex);
  let value = textureLoad(source, vec2i(lane, 3i)).x;
  textureAtomicMax(nearest, vec2i(spv_smod_i32(lane, 4i), 0i), value);
  textureAtomicMin(nearest, vec2i(spv_smod_i32(lane, 4i), 1i), value);
  textureStore(copied, vec2i(lane, 0i), textureLoad(copied, vec2i(lane, 1i)) + value);
  let result = sums_atomic_add(vec2i(lane, 0i), value);
  let result_1 = sums_load(vec2i(lane, 5i));
  sums_store(vec2i(lane, 2i), result + result_1);
}

fn spv_smod_i32(a: i32, b: i32) -> i32 {
  let rest = a % b;
  return select(rest, rest + b, (rest != i32()) & ((rest ^ b) < i32()));
}
