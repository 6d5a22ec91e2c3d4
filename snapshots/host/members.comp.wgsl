enable f16;

struct Seen {
  seen: array<f32>,
}

@group(0) @binding(0) var<storage> given: array<u32>;
@group(0) @binding(1) var<storage, read_write> seen: Seen;
var<private> next: u32;

fn put(value: f32) {
  let next_1 = next;
  next = next_1 + 1u;
  seen.seen[next_1] = value;
}

@compute @workgroup_size(1)
fn main() {
  next = 0u;
  put(f32(given[0] != 0u));
  put(f32((i32(given[1] & 255u) << 24u) >> 24u));
  put(f32((given[1] >> 8u) & 255u));
  put(f32((i32((given[1] >> 16u) & 65535u) << 16u) >> 16u));
  put(f32(given[2] & 65535u));
  put(f32(i32(given[3])));
  put(f32(given[4] >> 16u));
  put(f32(i32(spv_sshr64(vec2u(given[6], given[7]), 32u).x)));
  put(f32(spv_ushr64(vec2u(given[8], given[9]), 48u).x));
  put(f32(given[8] & 255u));
  put(f32(f16(unpack2x16float(given[10] & 65535u).x)));
  put(bitcast<f32>(given[16]));
  put(bitcast<f32>(given[21]));
  put(bitcast<f32>(given[45]));
  put(bitcast<f32>(given[52]));
  put(bitcast<f32>(given[u32(i32((arrayLength(&given) * 4u - 224u) / 16u) - 1i) * 4u + 57u]));
}

fn spv_ushr64(a: vec2u, count: u32) -> vec2u {
  let moved = a >> vec2u(count);
  return select(vec2u(moved.y, 0u), moved | vec2u((a.y << 1u) << ~count, 0u), count < 32u);
}

fn spv_sshr64(a: vec2u, count: u32) -> vec2u {
  let fill = vec2u(u32(i32(a.y) >> 31u));
  return spv_ushr64(a ^ fill, count) ^ fill;
}
