struct Data {
  d: array<u32>,
}

struct Stride16 {
  @size(16) value: vec2f,
}

struct P {
  a: mat4x4f,
  b: mat2x3f,
  c: array<array<Stride16, 4>, 2>,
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

fn put_2(v: vec4f) {
  put_1(v.xy);
  put_1(v.zw);
}

@compute @workgroup_size(1)
fn main() {
  next_float = 128u;
  put_2(vec4f(F(1i), F(2i), F(3i), F(4i)) * p.a);
  let result = I(1i);
  put_2(vec4f(p.a[0][result], p.a[1][result], p.a[2][result], p.a[3][result]));
  put_1(vec2f(p.b[0].z, p.b[1].z));
  put(p.b[I(0i)][I(1i)]);
  put_1(vec3f(F(1i), F(0i), F(2i)) * p.b);
  let result_1 = I(1i);
  let result_2 = I(1i);
  put_2(
    vec4f(
      p.c[result_1][0].value[result_2],
      p.c[result_1][1].value[result_2],
      p.c[result_1][2].value[result_2],
      p.c[result_1][3].value[result_2]
    )
  );
}
