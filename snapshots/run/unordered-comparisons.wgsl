@group(0) @binding(0) var<storage, read_write> buffer_0_0: array<u32>;

@compute @workgroup_size(1)
fn main() {
  let value = bitcast<f32>(buffer_0_0[0] + 0x7fc00000u);
  buffer_0_0[64] = u32(!(value >= 1f));
  buffer_0_0[65] = u32(value < 1f);
  buffer_0_0[66] = u32(!spv_less_or_greater_f32(value, 1f));
  buffer_0_0[67] = u32(spv_less_or_greater_f32(value, 1f));
  buffer_0_0[68] = u32(!(value == 1f));
  buffer_0_0[69] = u32(!(value < 1f));
}

fn spv_less_or_greater_f32(a: f32, b: f32) -> bool {
  return (a < b) | (a > b);
}
