struct Source {
  numbers: array<f32>,
}

struct Data {
  d: array<u32>,
}

const next_float = 128u;

@group(0) @binding(0) var<storage> source: Source;
@group(0) @binding(1) var<storage, read_write> data: Data;
var<private> next_int: u32;

fn put(v: u32) {
  let next_int_1 = next_int;
  next_int = next_int_1 + 1u;
  data.d[next_int_1] = v;
}

@compute @workgroup_size(1)
fn main() {
  next_int = 64u;
  put(u32(source.numbers[7]));
}
