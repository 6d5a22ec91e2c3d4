struct Source {
  source: array<u32>,
}

struct Block {
  scale: u32,
  low: u32,
  high: i32,
  rest: array<u32, 10>,
}

@group(0) @binding(0) var<storage> source: Source;
@group(0) @binding(1) var<storage, read_write> Pairs: array<u32>;
@group(0) @binding(2) var<storage, read_write> Bytes: array<u32>;
@group(0) @binding(3) var<storage, read_write> Blocks: array<u32>;

@compute @workgroup_size(8)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3u) {
  let t = gl_GlobalInvocationID.x;
  Pairs[((t << 2u) + 2u) / 2u] = (source.source[t + 1u] & 65535u) | ((source.source[t] & 65535u) << 16u);
  let value = ~t;
  Pairs[4u * t / 2u] = (t & 65535u) | ((value & 65535u) << 16u);
  Bytes[t] = (t & 255u) | ((source.source[t] & 255u) << 8u) | 0xff0000u | ((value & 255u) << 24u);
  var block: Block;
  block.scale = spv_half_bits_f32(f32(t));
  block.low = (t + 250u) & 255u;
  block.high = (-i32(t) << 24u) >> 24u;
  for (var i = 0i; i < 10i; i++) {
    block.rest[i] = (source.source[i] * 1000u + t) & 65535u;
  }
  let product = t * 6u;
  Blocks[product] = block.scale | (block.low << 16u) | ((u32(block.high) & 255u & 255u) << 24u);
  let rest = block.rest;
  Blocks[product + 1u] = rest[0] | (rest[1] << 16u);
  Blocks[product + 2u] = rest[2] | (rest[3] << 16u);
  Blocks[product + 3u] = rest[4] | (rest[5] << 16u);
  Blocks[product + 4u] = rest[6] | (rest[7] << 16u);
  Blocks[product + 5u] = rest[8] | (rest[9] << 16u);
}

fn spv_half_bits_f32(x: f32) -> u32 {
  let bits = bitcast<u32>(x);
  let magnitude = bits & u32(0x7fffffffu);
  let is_odd = (magnitude >> u32(13u)) & u32(1u);
  let normal = min((magnitude - 0x38000000u + 0xfffu + is_odd) >> u32(13u), u32(0x7c00u));
  let subnormal = u32(round(bitcast<f32>(min(magnitude, u32(0x38800000u))) * 0x1p24f));
  let number = select(normal, subnormal, magnitude < u32(0x38800000u));
  return select(number, u32(0x7e00u), magnitude > u32(0x7f800000u)) | ((bits ^ magnitude) >> u32(16u));
}
