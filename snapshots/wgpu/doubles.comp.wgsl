enable wgpu_f64;

struct Stride16 {
  @size(16) value: f64,
}

struct Body {
  position: vec3<f64>,
  mass: f64,
}

struct Settings {
  first: f32,
  turn: mat2x2<f64>,
  rows: mat2x3<f64>,
  list: array<Stride16, 2>,
  body: Body,
}

struct Data {
  single: f32,
  tight: array<array<f64, 3>, 2>,
  matrix: array<array<f64, 3>, 3>,
  result: vec2<f64>,
}

struct Exact {
  words: array<vec2u, 6>,
  exponents: vec4i,
  tests: vec4u,
}

struct Push {
  bias: f64,
}

@id(0) override gain: f64 = 0.1lf;

@group(0) @binding(0) var<uniform> settings: Settings;
@group(0) @binding(1) var<storage, read_write> data: Data;
@group(0) @binding(2) var<storage, read_write> exact: Exact;
@group(0) @binding(999) var<uniform> push_constants: Push;
var<workgroup> staged: vec2<f64>;

@compute @workgroup_size(1)
fn main() {
  staged = settings.turn * (settings.body.position * settings.rows) * gain + settings.list[1].value;
  data.result = staged + settings.turn[exact.exponents.x & 1i] + push_constants.bias;
  let vector = vec3<f64>(data.tight[0][0], data.tight[0][1], data.tight[0][2]);
  let product = mat3x3<f64>(vector * data.tight[1][0], vector * data.tight[1][1], vector * data.tight[1][2])
      * settings.body.mass;
  let value = product[0];
  data.matrix[0][0] = value.x;
  data.matrix[0][1] = value.y;
  data.matrix[0][2] = value.z;
  let value_1 = product[1];
  data.matrix[1][0] = value_1.x;
  data.matrix[1][1] = value_1.y;
  data.matrix[1][2] = value_1.z;
  let value_2 = product[2];
  data.matrix[2][0] = value_2.x;
  data.matrix[2][1] = value_2.y;
  data.matrix[2][2] = value_2.z;
  data.tight[1][1] = f64(data.single) / 3lf;
  let one = f64(exact.words[0].x & 0u) + 1lf;
  let huge = one * 1.5e300lf;
  let infinite = bitcast<f64>(spv_runtime_u64(0x7ff0000000000000lu));
  let value_3 = bitcast<u64>(one / 3lf);
  exact.words[0] = vec2u(u32(value_3), u32(value_3 >> 32u));
  let value_4 = bitcast<u64>(one + 1e-15lf);
  exact.words[1] = vec2u(u32(value_4), u32(value_4 >> 32u));
  let value_5 = bitcast<u64>(ldexp(huge, -900i));
  exact.words[2] = vec2u(u32(value_5), u32(value_5 >> 32u));
  let vector_1 = vec4<f64>(huge, -one / 3lf, one - one, one * 3e-300lf);
  let condition = abs(vector_1) < vec4<f64>(2.2250738585072014e-308lf);
  let vector_2 = bitcast<vec4<u64>>(select(vector_1, vector_1 * 4503599627370496.0lf, condition));
  let vector_3 = vec4i(vec4u((vector_2 & vec4<u64>(0x7ff0000000000000lu)) >> vec4u(52u)));
  let condition_1 = vector_3 == vec4i(0i);
  let fractions = select(
    bitcast<vec4<f64>>((vector_2 & vec4<u64>(0x800ffffffffffffflu)) | vec4<u64>(0x3fe0000000000000lu)),
    vector_1,
    condition_1
  );
  exact.exponents = vector_3 - select(select(vec4i(1022i), vec4i(1074i), condition), vec4i(0i), condition_1);
  let value_6 = bitcast<u64>(fractions.x);
  exact.words[3] = vec2u(u32(value_6), u32(value_6 >> 32u));
  let value_7 = bitcast<u64>(fractions.y + fractions.z + fractions.w);
  exact.words[4] = vec2u(u32(value_7), u32(value_7 >> 32u));
  let value_8 = bitcast<u64>(select(0lf, -infinite, one > 0lf));
  exact.words[5] = vec2u(u32(value_8), u32(value_8 >> 32u));
  exact.tests = vec4u(
    vec2u(
      (bitcast<vec2<u64>>(vec2<f64>(huge, infinite * one)) & vec2<u64>(0x7ffffffffffffffflu))
        == vec2<u64>(0x7ff0000000000000lu)
    ),
    vec2u(spv_is_nan_vec2f64(vec2<f64>(huge, bitcast<f64>(0x7ff8000000000000lu | u64(u32(one))))))
  );
}

fn spv_runtime_u64(x: u64) -> u64 {
  return x;
}

fn spv_is_nan_vec2f64(x: vec2<f64>) -> vec2<bool> {
  return (bitcast<vec2u>(vec2f(x)) & vec2u(0x7fffffffu)) > vec2u(0x7f800000u);
}
