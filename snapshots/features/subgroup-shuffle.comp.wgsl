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

fn put_2(v: i32, gl_LocalInvocationIndex: u32) {
  put(u32(v), gl_LocalInvocationIndex);
}

fn put_3(v: vec4u, gl_LocalInvocationIndex: u32) {
  put(v.x + 3u * v.y + 5u * v.z + 7u * v.w, gl_LocalInvocationIndex);
}

fn put_4(v: f32, gl_LocalInvocationIndex: u32) {
  put_2(i32(v), gl_LocalInvocationIndex);
}

@compute @workgroup_size(32)
fn main(
  @builtin(local_invocation_index) gl_LocalInvocationIndex: u32,
  @builtin(subgroup_invocation_id) gl_SubgroupInvocationID: u32,
  @builtin(subgroup_size) gl_SubgroupSize: u32,
) {
  used = 0u;
  let u = noise(gl_LocalInvocationIndex);
  let lane = gl_SubgroupInvocationID;
  let chosen = noise(0u) % 4u;
  put(subgroupShuffle(u, u % 4u), gl_LocalInvocationIndex);
  put_1(bool(subgroupShuffle(u32(u % 2u == 0u), lane ^ 1u)), gl_LocalInvocationIndex);
  put_2(subgroupShuffleXor(i32(u), 3u), gl_LocalInvocationIndex);
  put_3(
    subgroupShuffle(vec4u(u, gl_LocalInvocationIndex, 1u, 2u), gl_SubgroupInvocationID ^ chosen),
    gl_LocalInvocationIndex
  );
  let up = subgroupShuffleUp(u, 2u);
  let down = subgroupShuffle(u, gl_SubgroupInvocationID + chosen);
  put(select(0u, up, lane >= 2u), gl_LocalInvocationIndex);
  put(select(0u, down, lane + chosen < gl_SubgroupSize), gl_LocalInvocationIndex);
  put(subgroupShuffle(u, chosen), gl_LocalInvocationIndex);
  put(quadBroadcast(u, 2u), gl_LocalInvocationIndex);
  let value = f32(gl_LocalInvocationIndex);
  put_4(
    select(
      select(
        select(quadBroadcast(value, 0u), quadBroadcast(value, 1u), chosen == 1u), quadBroadcast(value, 2u), chosen == 2u
      ),
      quadBroadcast(value, 3u),
      chosen == 3u
    ),
    gl_LocalInvocationIndex
  );
  put(quadSwapX(u), gl_LocalInvocationIndex);
  put_1(bool(quadSwapY(u32(u % 2u == 0u))), gl_LocalInvocationIndex);
  put_2(quadSwapDiagonal(i32(u)), gl_LocalInvocationIndex);
}
