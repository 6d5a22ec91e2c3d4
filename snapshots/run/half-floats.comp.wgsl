enable f16;

struct Data {
  d: array<u32>,
}

struct P {
  h: array<vec2h>,
}

@group(0) @binding(0) var<storage, read_write> data: Data;
@group(0) @binding(1) var<storage, read_write> p: P;
var<private> next_int: u32;
var<private> next_float: u32;

fn I(k: i32) -> i32 {
  var temp: i32;
  if k < 0i {
    temp = -i32(data.d[-k]);
  } else {
    temp = i32(data.d[k]);
  }
  return temp;
}

fn F(k: i32) -> f32 {
  return f32(I(k));
}

fn put(v: f32) {
  let next_float_1 = next_float;
  next_float = next_float_1 + 1u;
  data.d[next_float_1] = bitcast<u32>(v);
}

fn put_1(v: vec2f) {
  put(v.x);
  put(v.y);
}

fn put_2(v: u32) {
  let next_int_1 = next_int;
  next_int = next_int_1 + 1u;
  data.d[next_int_1] = v;
}

@compute @workgroup_size(1)
fn main() {
  next_int = 64u;
  next_float = 128u;
  let v = vec2h(f16(F(3i)), f16(F(-2i))) * 0.5h;
  p.h[I(1i)] = v;
  put_1(vec2f(v + v.yx));
  put_2(pack2x16float(vec2f(f32(v.x), 0f)) | (pack2x16float(vec2f(f32(v.y), 0f)) << 16u));
}
