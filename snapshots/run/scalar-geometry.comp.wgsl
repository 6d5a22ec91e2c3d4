struct Data {
  d: array<u32>,
}

@group(0) @binding(0) var<storage, read_write> data: Data;
var<private> next_int: u32;
var<private> next_float: u32;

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

fn put(v: f32) {
  let next_float_1 = next_float;
  next_float = next_float_1 + 1u;
  data.d[next_float_1] = bitcast<u32>(v);
}

fn put_1(v: u32) {
  let next_int_1 = next_int;
  next_int = next_int_1 + 1u;
  data.d[next_int_1] = v;
}

fn put_2(v: i32) {
  put_1(u32(v));
}

@compute @workgroup_size(1)
fn main() {
  next_int = 64u;
  next_float = 128u;
  put(sign(F(-3i)));
  put(reflect(vec2f(F(2i), 0f), vec2f(F(1i), 0f)).x);
  put(refract(vec2f(F(-1i), 0f), vec2f(F(1i), 0f), F(1i) / 2f).x);
  put(faceForward(vec2f(F(1i), 0f), vec2f(F(2i), 0f), vec2f(F(3i), 0f)).x);
  put(length(F(-4i)));
  put(distance(F(1i), F(5i)));
  put(smoothstep(0f, 4f, F(1i)));
  put_2(sign(I(-3i)));
  put(round(F(5i) / 2f));
}
