struct Seeds {
  seeds: array<u32, 64>,
}

struct Results {
  results: array<array<u32, 64>, 32>,
}

struct Vectors {
  dynamic_lanes: array<array<u32, 4>, 4>,
  @size(16) fixed_lanes: array<i32, 3>,
  columns: array<array<f32, 4>, 4>,
  rows: array<array<f32, 4>, 4>,
}

@group(0) @binding(0) var<storage> seeds: Seeds;
@group(0) @binding(1) var<storage, read_write> results: Results;
@group(0) @binding(2) var<storage, read_write> vectors: Vectors;
var<private> used: u32;
var<workgroup> staged: array<array<u32, 4>, 4>;
var<workgroup> pair: array<f32, 2>;

fn noise(k: u32) -> u32 {
  let x = (seeds.seeds[k & 63u] + 4u * k + 1u) * 0x9e3779b1u;
  return x ^ (x >> 15u);
}

fn put(v: u32, gl_LocalInvocationIndex: u32) {
  let used_1 = used;
  used = used_1 + 1u;
  results.results[gl_LocalInvocationIndex][used_1] = v;
}

fn put_1(v: vec4u, gl_LocalInvocationIndex: u32) {
  put(v.x + 3u * v.y + 5u * v.z + 7u * v.w, gl_LocalInvocationIndex);
}

fn put_2(v: i32, gl_LocalInvocationIndex: u32) {
  put(u32(v), gl_LocalInvocationIndex);
}

fn put_3(v: f32, gl_LocalInvocationIndex: u32) {
  put_2(i32(v), gl_LocalInvocationIndex);
}

@compute @workgroup_size(16)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  used = 0u;
  vectors.dynamic_lanes[gl_LocalInvocationIndex / 4u][gl_LocalInvocationIndex % 4u] = noise(gl_LocalInvocationIndex);
  staged[gl_LocalInvocationIndex % 4u][gl_LocalInvocationIndex / 4u] = noise(gl_LocalInvocationIndex + 16u);
  vectors.columns[gl_LocalInvocationIndex / 4u][gl_LocalInvocationIndex % 4u] = f32(gl_LocalInvocationIndex);
  vectors.rows[gl_LocalInvocationIndex % 4u][gl_LocalInvocationIndex / 4u] = f32(gl_LocalInvocationIndex);
  if gl_LocalInvocationIndex == 3u {
    vectors.fixed_lanes[0] = -3i;
    pair[1] = 8f;
  }
  if gl_LocalInvocationIndex == 12u {
    vectors.fixed_lanes[2] = -12i;
    pair[0] = 5f;
  }
  workgroupBarrier();
  let value = gl_LocalInvocationIndex % 4u;
  put_1(vec4u(staged[value][0], staged[value][1], staged[value][2], staged[value][3]), gl_LocalInvocationIndex);
  put_3(pair[0] - pair[1], gl_LocalInvocationIndex);
}
