struct Seeds {
  seeds: array<u32, 64>,
}

struct Results {
  results: array<array<u32, 64>, 32>,
}

struct Exchange {
  words: array<u32, 32>,
}

@group(0) @binding(0) var<storage> seeds: Seeds;
@group(0) @binding(1) var<storage, read_write> results: Results;
@group(0) @binding(2) var<storage, read_write> exchange: Exchange;
@group(0) @binding(3) var image: texture_storage_2d<r32uint, read_write>;
var<private> used: u32;
var<workgroup> ring: array<u32, 32>;

fn noise(k: u32) -> u32 {
  let x = (seeds.seeds[k & 63u] + 4u * k + 1u) * 0x9e3779b1u;
  return x ^ (x >> 15u);
}

fn put(v: u32, gl_LocalInvocationIndex: u32) {
  let used_1 = used;
  used = used_1 + 1u;
  results.results[gl_LocalInvocationIndex][used_1] = v;
}

@compute @workgroup_size(32)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  used = 0u;
  ring[gl_LocalInvocationIndex] = noise(gl_LocalInvocationIndex);
  storageBarrier();
  textureBarrier();
  workgroupBarrier();
  exchange.words[gl_LocalInvocationIndex] = ring[31u - gl_LocalInvocationIndex];
  storageBarrier();
  textureBarrier();
  workgroupBarrier();
  let v = exchange.words[gl_LocalInvocationIndex ^ 9u];
  if gl_LocalInvocationIndex == 17u {
    textureStore(image, vec2i(0i), vec4u(v));
  }
  storageBarrier();
  textureBarrier();
  workgroupBarrier();
  put(v + textureLoad(image, vec2i(0i)).x, gl_LocalInvocationIndex);
  storageBarrier();
  textureBarrier();
  workgroupBarrier();
  exchange.words[gl_LocalInvocationIndex] = v;
}
