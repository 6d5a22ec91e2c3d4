struct Data {
  d: array<u32>,
}

@id(1) override stride: u32 = 5u;
const next_float = 128u;

@group(0) @binding(0) var<storage, read_write> data: Data;
var<private> next_int: u32;

fn U(k: i32) -> u32 {
  return data.d[k];
}

fn put(v: u32) {
  let next_int_1 = next_int;
  next_int = next_int_1 + 1u;
  data.d[next_int_1] = v;
}

@compute @workgroup_size(1)
fn main() {
  next_int = 64u;
  var steps: array<u32, 3>;
  for (var i = 0u; i < 3u; i++) {
    steps[i] = i * stride;
  }
  put(steps[U(2i)] + 3u);
}
