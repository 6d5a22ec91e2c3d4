@group(0) @binding(0) var<storage, read_write> pairs: array<array<atomic<u32>, 2>>;

fn pairs_load(coords: i32) -> vec4f {
  let at = u32(coords);
  if at >= arrayLength(&pairs) {
    return vec4f(0f, 0f, 0f, 1f);
  }
  let value = atomicLoad(&pairs[at][0]);
  let value_1 = atomicLoad(&pairs[at][1]);
  return vec4f(bitcast<f32>(value), bitcast<f32>(value_1), 0f, 1f);
}

fn pairs_store(coords: i32, value: vec4f) {
  let at = u32(coords);
  if at >= arrayLength(&pairs) {
    return;
  }
  atomicStore(&pairs[at][0], bitcast<u32>(value.x));
  atomicStore(&pairs[at][1], bitcast<u32>(value.y));
}

@compute @workgroup_size(1)
fn main() {
  let result = pairs_load(1i);
  pairs_store(0i, result.yxzw);
}
