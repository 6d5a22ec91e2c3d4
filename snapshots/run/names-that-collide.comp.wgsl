struct Data {
  d: array<u32>,
}

struct array_ {
  f32: f32,
  loop_: i32,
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

fn select_(let_: f32, var_: f32) -> f32 {
  return select(var_, let_, let_ < var_);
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
  let bitcast_ = array_(F(2i), I(3i));
  let vec4f_ = F(1i);
  let u32_ = F(4i);
  let value = F(5i);
  let fn_ = select(F(1i), F(2i), bitcast_.loop_ > 2i);
  put(select_(vec4f_, u32_));
  put_1(u32(u32_ + value));
  put_2(bitcast<i32>(bitcast_.f32));
  put(fn_);
}
