struct Data {
  v: array<vec4f>,
}

@id(0) override SCALE: u32 = 1u;

@group(0) @binding(0) var<storage, read_write> data: Data;

@compute @workgroup_size(1)
fn main() {
  data.v[0] = vec4f(vec4f(1f, 2f, 3f, 4f).xyz + vec4f(5f, 6f, 7f, 8f).yzw + vec4f(9f, 10f, 11f, 12f).zwx, f32(SCALE));
}
