struct Seen {
  seen: array<f32>,
}

@group(0) @binding(0) var<storage> given: array<vec2u>;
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
  put(f32(given[0].x != 0u));
  put(f32((i32(given[0].y & 255u) << 24u) >> 24u));
  put(f32((given[0].y >> 8u) & 255u));
  put(f32((i32((given[0].y >> 16u) & 65535u) << 16u) >> 16u));
  put(f32(given[1].x & 65535u));
  put(f32(i32(given[1].y)));
  put(f32(given[2].x >> 16u));
  put(f32(i32(spv_sshr64(given[3], 32u).x)));
  put(f32(spv_ushr64(given[4], 48u).x));
  put(f32(given[4].x & 255u));
  put(unpack2x16float(given[5].x & 65535u).x);
  put(bitcast<f32>(given[8].x));
  put(bitcast<f32>(given[10].y));
  put(bitcast<f32>(given[22].y));
  put(bitcast<f32>(given[26].x));
  put(bitcast<f32>(given[u32(i32((arrayLength(&given) * 8u - 224u) / 16u) - 1i) * 2u + 28u].y));
}

fn spv_ushr64(a: vec2u, count: u32) -> vec2u {
  let moved = a >> vec2u(count);
  return select(vec2u(moved.y, 0u), moved | vec2u((a.y << 1u) << ~count, 0u), count < 32u);
}

fn spv_sshr64(a: vec2u, count: u32) -> vec2u {
  let fill = vec2u(u32(i32(a.y) >> 31u));
  return spv_ushr64(a ^ fill, count) ^ fill;
}
