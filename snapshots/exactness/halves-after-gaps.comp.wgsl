enable f16;

struct Seven {
  four: vec4h,
  two: vec2h,
  one: f16,
  padding: f16,
}

struct Input {
  first: f16,
  padding: f16,
  aligned: vec2h,
  three: vec3f,
  padding_1: f16,
  after_three: f16,
  alone: f16,
  padding_2: f16,
  padding_3: f16,
  @size(10) between_halves: f16,
  seven: Seven,
  @size(16) after_struct: f16,
  columns_0: vec4h,
  columns_1: vec4h,
  tight: f16,
  word: f32,
}

struct Output {
  three: vec3f,
  padding: f16,
  after_three: f16,
  copies: array<vec4h, 3>,
}

@group(0) @binding(0) var<uniform> u: Input;
@group(0) @binding(1) var<storage, read_write> o: Output;

@compute @workgroup_size(1)
fn main() {
  o.three = vec3f(u.three.xy, u.word);
  o.after_three = u.after_three;
  o.copies[0] = vec4h(u.first, u.aligned, u.alone);
  o.copies[1] = vec4h(u.between_halves, u.seven.one, u.after_struct, u.tight);
  o.copies[2] = u.columns_1;
}
