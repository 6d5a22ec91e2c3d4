struct Choice {
  which: u32,
}

struct Image_r32sint {
  size: vec3u,
  row_length: u32,
  texels: array<atomic<i32>>,
}

struct Image_r32sint_1 {
  size: vec3u,
  row_length: u32,
  texels: array<atomic<i32>>,
}

@group(0) @binding(0) var<uniform> choice: Choice;
@group(0) @binding(1) var<storage, read_write> bins_0: Image_r32sint;
@group(0) @binding(81) var<storage, read_write> bins_1: Image_r32sint_1;

fn bins_0_atomic_add(coords: vec3i, value: i32) -> i32 {
  let at = vec3u(coords);
  if any(at >= bins_0.size) {
    return 0i;
  }
  return atomicAdd(&bins_0.texels[(at.z * bins_0.size.y + at.y) * bins_0.row_length + at.x], value);
}

fn bins_1_atomic_add(coords: vec3i, value: i32) -> i32 {
  let at = vec3u(coords);
  if any(at >= bins_1.size) {
    return 0i;
  }
  return atomicAdd(&bins_1.texels[(at.z * bins_1.size.y + at.y) * bins_1.row_length + at.x], value);
}

fn bins_1_atomic_s_min(coords: vec3i, value: i32) -> i32 {
  let at = vec3u(coords);
  if any(at >= bins_1.size) {
    return 0i;
  }
  return atomicMin(&bins_1.texels[(at.z * bins_1.size.y + at.y) * bins_1.row_length + at.x], value);
}

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let i = i32(gl_LocalInvocationIndex);
  let vector = vec3i(spv_smod_i32(i, 3i), 1i, 2i);
  switch choice.which & 1u {
    case 0u {
      bins_0_atomic_add(vector, i);
    }
    default {
      bins_1_atomic_add(vector, i);
    }
  }
  bins_1_atomic_s_min(vec3i(bins_1.size) - 1i, -i * 30000000i);
}

fn spv_smod_i32(a: i32, b: i32) -> i32 {
  let rest = a % b;
  return select(rest, rest + b, (rest != i32()) & ((rest ^ b) < i32()));
}
