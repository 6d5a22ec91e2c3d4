struct Data {
  v: array<array<f32, 4>, 8>,
}

@id(0) override COUNT: i32 = 2i;
@id(1) override WIDE: bool = true;

@group(0) @binding(0) var<storage, read_write> data: Data;

@compute @workgroup_size(1)
fn main() {
  let counts = vec2i(COUNT, 3i);
  let vector = vec2f(f32(COUNT), 4f);
  let narrow = 0.5f;
  let wide = 4f;
  data.v[0][0] = 0.5f * data.v[1][0];
  data.v[1][0] = spv_runtime_vec2f(vector).y;
  data.v[1][1] = spv_runtime_vec2f(vector).x;
  data.v[1][2] = 1f;
  data.v[1][3] = 2f;
  data.v[2][0] = 0.75f;
  data.v[2][1] = 0.5f;
  data.v[2][2] = 0.25f;
  data.v[2][3] = f32(COUNT + spv_runtime_vec2i(counts).y);
  data.v[3][0] = select(spv_runtime_f32(narrow), wide, WIDE) * data.v[4][0];
  data.v[4][1] = f32(spv_runtime_vec2i(counts).x);
}

fn spv_runtime_vec2f(x: vec2f) -> vec2f {
  return x;
}

fn spv_runtime_vec2i(x: vec2i) -> vec2i {
  return x;
}

fn spv_runtime_f32(x: f32) -> f32 {
  return x;
}
