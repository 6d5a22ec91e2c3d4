struct Data {
  d: array<u32>,
}

struct V {
  p: array<f32, 3>,
  n: array<f32, 3>,
  uv: array<f32, 2>,
}

struct P {
  a: f32,
  b: array<f32, 4>,
  m: array<array<f32, 3>, 3>,
  v: array<V>,
}

const next_int = 64u;

@group(0) @binding(0) var<storage, read_write> data: Data;
@group(0) @binding(1) var<storage, read_write> p: P;
var<private> next_float: u32;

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

fn I(k: i32) -> i32 {
  if k < 0i {
    return -i32(data.d[-k]);
  } else {
    return i32(data.d[k]);
  }
}

fn put_3(v: vec3f) {
  put_1(v.xy);
  put(v.z);
}

@compute @workgroup_size(1)
fn main() {
  next_float = 128u;
  put_2(vec4f(p.b[0], p.b[1], p.b[2], p.b[3]));
  let result = I(2i);
  put_3(vec3f(p.m[result][0], p.m[result][1], p.m[result][2]));
  let result_1 = I(3i);
  put_3(vec3f(p.v[result_1].n[0], p.v[result_1].n[1], p.v[result_1].n[2]));
  let result_2 = I(4i);
  let p_1 = p.v[result_2].p[1];
  let p_2 = p.v[result_2].p[2];
  let n = p.v[result_2].n[0];
  let n_1 = p.v[result_2].n[1];
  let n_2 = p.v[result_2].n[2];
  let uv = p.v[result_2].uv[0];
  let uv_1 = p.v[result_2].uv[1];
  p.v[1].p[0] = p.v[result_2].p[0];
  p.v[1].p[1] = p_1;
  p.v[1].p[2] = p_2;
  p.v[1].n[0] = n;
  p.v[1].n[1] = n_1;
  p.v[1].n[2] = n_2;
  p.v[1].uv[0] = uv;
  p.v[1].uv[1] = uv_1;
  p.v[0].n[1] = p.a;
}
