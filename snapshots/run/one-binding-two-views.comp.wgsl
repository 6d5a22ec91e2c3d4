struct Data {
  d: array<u32>,
}

const next_int = 64u;

@group(0) @binding(0) var<storage, read_write> data: Data;
@group(0) @binding(1) var<storage> A: array<u32>;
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

fn put_1(v: vec2f) {
  put(v.x);
  put(v.y);
}

fn put_2(v: vec4f) {
  put_1(v.xy);
  put_1(v.zw);
}

@compute @workgroup_size(1)
fn main() {
  next_float = 128u;
  put(bitcast<f32>(A[u32(I(5i))]));
  let product = u32(I(2i)) * 4u;
  put_2(bitcast<vec4f>(vec4u(A[product], A[product + 1u], A[product + 2u], A[product + 3u])));
}
