@group(0) @binding(1) var<storage, read_write> buffer_0_1: array<u32>;

fn func() -> f32 {
  return bitcast<f32>(buffer_0_1[5]);
}

@compute @workgroup_size(1)
fn main() {
  let result = func();
  buffer_0_1[
    select(vec2u(0u, 36u), vec2u(0u, 32u), bitcast<f32>(buffer_0_1[8]) < result).y / 4u
  ] = bitcast<u32>(result);
}
