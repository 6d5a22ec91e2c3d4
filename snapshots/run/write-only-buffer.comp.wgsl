struct Data {
  d: array<u32>,
}

struct P {
  o: array<vec2f>,
}

const next_float = 128u;

@group(0) @binding(0) var<storage, read_write> data: Data;
@group(0) @binding(1) var<storage, read_write> p: P;
var<private> next_int: u32;

fn I(k: i32) -> i32 {
  if k < 0i {
    return -i32(data.d[-k]);
  } else {
    return i32(data.d[k]);
  }
}

fn F(k: i32) -> f32 {
  return f32(I(k));
}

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
  p.o[I(1i)] = vec2f(F(3i), F(4i));
  put(U(1i));
}
