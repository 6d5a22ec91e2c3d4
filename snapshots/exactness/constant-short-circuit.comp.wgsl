struct Data {
  d: array<u32>,
}

const debug = false;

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

fn put_2(v: f32) {
  let next_float_1 = next_float;
  next_float = next_float_1 + 1u;
  data.d[next_float_1] = bitcast<u32>(v);
}

@compute @workgroup_size(1)
fn main() {
  next_int = 64u;
  next_float = 128u;
  put_1(i32(-2147483648));
  var weights = array(F(1i), F(2i));
  if false {
    put_2(weights[spv_runtime_i32(select(-1i, 1i, false && data.d[1] > 5u))]);
  }
  if debug {
    put_1(10i / spv_runtime_i32(i32(debug && data.d[2] > 0u)));
  }
}

fn spv_runtime_i32(x: i32) -> i32 {
  return x;
}
