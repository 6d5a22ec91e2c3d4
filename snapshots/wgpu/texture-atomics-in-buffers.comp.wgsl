struct Image_r32uint {
  size: vec3u,
  row_length: u32,
  texels: array<atomic<u32>>,
}

struct Image_r32uint_1 {
  size: vec3u,
  row_length: u32,
  texels: array<atomic<u32>>,
}

struct Image_r32uint_2 {
  size: vec3u,
  row_length: u32,
  texels: array<atomic<u32>>,
}

struct Image_r32uint_3 {
  size: array<atomic<u32>, 3>,
  row_length: atomic<u32>,
  texels: array<atomic<u32>>,
}

@group(0) @binding(0) var<storage, read_write> asked: Image_r32uint;
@group(0) @binding(1) var<storage, read_write> exchanged: Image_r32uint_1;
@group(0) @binding(2) var<storage, read_write> layered: Image_r32uint_2;
@group(0) @binding(3) var<storage, read_write> watched: Image_r32uint_3;
@group(0) @binding(4) var several_0: texture_storage_2d<r32uint, atomic>;
@group(0) @binding(177) var several_1: texture_storage_2d<r32uint, atomic>;

fn asked_atomic_add(coords: vec2i, value: u32) -> u32 {
  let at = vec2u(coords);
  if any(at >= asked.size.xy) {
    return 0u;
  }
  return atomicAdd(&asked.texels[at.y * asked.row_length + at.x], value);
}

fn exchanged_atomic_exchange(coords: vec2i, value: u32) -> u32 {
  let at = vec2u(coords);
  if any(at >= exchanged.size.xy) {
    return 0u;
  }
  return atomicExchange(&exchanged.texels[at.y * exchanged.row_length + at.x], value);
}

fn layered_atomic_u_max(coords: vec3i, value: u32) -> u32 {
  let at = vec3u(coords);
  if any(at >= layered.size) {
    return 0u;
  }
  return atomicMax(&layered.texels[(at.z * layered.size.y + at.y) * layered.row_length + at.x], value);
}

fn watched_load(coords: vec2i) -> vec4u {
  let at = vec2u(coords);
  let value = atomicLoad(&watched.size[0]);
  let value_1 = atomicLoad(&watched.size[1]);
  _ = atomicLoad(&watched.size[2]);
  if any(at >= vec2u(value, value_1)) {
    return vec4u(0u, 0u, 0u, 1u);
  }
  let value_2 = atomicLoad(&watched.row_length);
  let value_3 = atomicLoad(&watched.texels[at.y * value_2 + at.x]);
  return vec4u(value_3, 0u, 0u, 1u);
}

fn watched_atomic_or(coords: vec2i, value: u32) -> u32 {
  let at = vec2u(coords);
  let value_1 = atomicLoad(&watched.size[0]);
  let value_2 = atomicLoad(&watched.size[1]);
  _ = atomicLoad(&watched.size[2]);
  if any(at >= vec2u(value_1, value_2)) {
    return 0u;
  }
  let value_3 = atomicLoad(&watched.row_length);
  return atomicOr(&watched.texels[at.y * value_3 + at.x], value);
}

@compute @workgroup_size(16)
fn main(
  @builtin(local_invocation_index) gl_LocalInvocationIndex: u32,
  @builtin(workgroup_id) gl_WorkGroupID: vec3u,
) {
  let at = vec2i(i32(gl_LocalInvocationIndex), 1i);
  let result = asked_atomic_add(at, 2u);
  exchanged_atomic_exchange(at, result);
  layered_atomic_u_max(vec3i(at, 2i), 0x80000000u);
  let result_1 = watched_load(at + 1i);
  watched_atomic_or(at, result_1.x);
  switch gl_WorkGroupID.x + 1u {
    case 0u {
      textureAtomicAdd(several_0, at, 9u);
    }
    default {
      textureAtomicAdd(several_1, at, 9u);
    }
  }
}
