struct Data {
  d: array<u32>,
}

struct S {
  p: vec3f,
  w: f32,
  q: vec2f,
}

struct P {
  @size(16) padding: u32,
  @size(48) a: f32,
  b: vec3f,
  @size(52) c: f32,
  s: array<S>,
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

fn put_2(v: vec3f) {
  put_1(v.xy);
  put(v.z);
}

fn I(k: i32) -> i32 {
  if k < 0i {
    return -i32(data.d[-k]);
  } else {
    return i32(data.d[k]);
  }
}

@compute @workgroup_size(1)
fn main() {
  next_float = 128u;
  put(p.a);
  put_2(p.b);
  put(p.c);
  put_1(p.s[I(2i)].q);
  let a = p.a;
  let c = p.c;
  p.s[1].p = p.b;
  p.s[1].w = a;
  p.s[1].q = vec2f(c);
}
