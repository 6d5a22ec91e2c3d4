struct Data {
  d: array<u32>,
}

const next_int = 64u;

@group(0) @binding(0) var<storage, read_write> data: Data;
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

fn put_2(v: vec3f) {
  put_1(v.xy);
  put(v.z);
}

fn put_3(v: vec4f) {
  put_1(v.xy);
  put_1(v.zw);
}

@compute @workgroup_size(1)
fn main() {
  next_float = 128u;
  let a = spv_inverse_mat2x2f(mat2x2f(vec2f(F(4i), F(7i)), vec2f(F(2i), F(6i))));
  put_1(a[0]);
  put_1(a[1]);
  let b = spv_inverse_mat3x3f(
    mat3x3f(vec3f(F(1i), F(2i), F(3i)), vec3f(F(0i), F(1i), F(4i)), vec3f(F(5i), F(6i), F(0i)))
  );
  put_2(b[0]);
  put_2(b[1]);
  put_2(b[2]);
  let result = F(2i);
  var m = mat4x4f(
    vec4f(result, 0f, 0f, 0f), vec4f(0f, result, 0f, 0f), vec4f(0f, 0f, result, 0f), vec4f(0f, 0f, 0f, result)
  );
  m[3] = vec4f(F(1i), F(2i), F(3i), F(1i));
  m[0].y = F(1i);
  m = spv_inverse_mat4x4f(m);
  put_3(m[0]);
  put_3(m[1]);
  put_3(m[2]);
  put_3(m[3]);
}

fn spv_inverse_mat2x2f(m: mat2x2f) -> mat2x2f {
  return mat2x2f(m[1].y, -m[0].y, -m[1].x, m[0].x) * (1 / determinant(m));
}

fn spv_inverse_mat3x3f(m: mat3x3f) -> mat3x3f {
  let first = cross(m[1], m[2]);
  return transpose(mat3x3f(first, cross(m[2], m[0]), cross(m[0], m[1]))) * (1 / dot(first, m[0]));
}

fn spv_inverse_mat4x4f(m: mat4x4f) -> mat4x4f {
  let s = cross(m[0].xyz, m[1].xyz);
  let t = cross(m[2].xyz, m[3].xyz);
  let u = m[0].xyz * m[1].w - m[1].xyz * m[0].w;
  let v = m[2].xyz * m[3].w - m[3].xyz * m[2].w;
  let rows = mat4x4f(
    vec4(cross(m[1].xyz, v) + t * m[1].w, -dot(m[1].xyz, t)),
    vec4(cross(v, m[0].xyz) - t * m[0].w, dot(m[0].xyz, t)),
    vec4(cross(m[3].xyz, u) + s * m[3].w, -dot(m[3].xyz, s)),
    vec4(cross(u, m[2].xyz) - s * m[2].w, dot(m[2].xyz, s)),
  );
  return transpose(rows) * (1 / (dot(s, v) + dot(t, u)));
}
