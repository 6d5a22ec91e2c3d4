struct Data {
  d: array<u32>,
}

@id(0) override N: i32 = 5i;
@id(1) override ON: bool = true;
@id(7) override K: f32 = 1.5f;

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
  let M = N * 2i - (N >> 1u);
  let Q = spv_runtime_u32(u32(M)) % 3u;
  let V = vec2i(N, M);
  let PICK = select(spv_runtime_i32(N), M, ON);
  next_int = 64u;
  next_float = 128u;
  put_1(M);
  put(Q);
  put_1(V[I(1i)]);
  put_1(PICK);
  put_2(K * F(2i));
}

fn spv_runtime_u32(x: u32) -> u32 {
  return x;
}

fn spv_runtime_i32(x: i32) -> i32 {
  return x;
}
