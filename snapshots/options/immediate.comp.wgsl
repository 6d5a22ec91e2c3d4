struct Push {
  padding: u32,
  count: u32,
  bias: i32,
  tint: vec4f,
}

struct Data {
  d: array<u32>,
}

var<immediate> push: Push;
@group(0) @binding(0) var<storage, read_write> data: Data;
var<private> next_int: u32;
var<private> next_float: u32;

fn put(v: u32) {
  let next_int_1 = next_int;
  next_int = next_int_1 + 1u;
  data.d[next_int_1] = v;
}

fn put_1(v: i32) {
  put(u32(v));
}

fn put_2(v: f32) {
  let next_float_1 = next_float;
  next_float = next_float_1 + 1u;
  data.d[next_float_1] = bitcast<u32>(v);
}

fn put_3(v: vec2f) {
  put_2(v.x);
  put_2(v.y);
}

fn put_4(v: vec4f) {
  put_3(v.xy);
  put_3(v.zw);
}

@compute @workgroup_size(1)
fn main() {
  next_int = 64u;
  next_float = 128u;
  put(push.count);
  put_1(push.bias);
  put_4(push.tint);
}
