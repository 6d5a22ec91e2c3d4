struct Data {
  d: array<u32>,
}

struct Stride16 {
  @size(16) value: f32,
}

struct Stride16_1 {
  @size(16) value: vec2f,
}

struct P {
  f: array<Stride16, 3>,
  v: array<Stride16_1, 2>,
  m: array<Stride16_1, 2>,
  @size(16) tail: f32,
  n: array<array<Stride16_1, 3>, 2>,
}

const next_int = 64u;

@group(0) @binding(0) var<storage, read_write> data: Data;
@group(0) @binding(1) var<uniform> p: P;
var<private> next_float: u32;

fn I(k: i32) -> i32 {
  if k < 0i {
    return -i32(data.d[-k]);
  } else {
    return i32(data.d[k]);
  }
}

fn put(v: f32) {
  let next_float_1 = next_float;
  next_float = next_float_1 + 1u;
  data.d[next_float_1] = bitcast<u32>(v);
}

fn sum(a: array<f32, 3>) -> f32 {
  return a[0] + a[1] * 2f + a[2] * 3f;
}

fn put_1(v: vec2f) {
  put(v.x);
  put(v.y);
}

fn F(k: i32) -> f32 {
  return f32(I(k));
}

@compute @workgroup_size(1)
fn main() {
  next_float = 128u;
  put(p.f[I(2i)].value);
  var param: array<f32, 3>;
  param[0] = p.f[0].value;
  param[1] = p.f[1].value;
  param[2] = p.f[2].value;
  put(sum(param));
  put_1(p.v[I(1i)].value);
  put_1(mat2x2f(p.m[0].value, p.m[1].value) * vec2f(F(1i), F(2i)));
  put_1(p.m[I(1i)].value);
  put(p.tail);
  put_1(p.n[I(1i)][I(2i)].value);
}
