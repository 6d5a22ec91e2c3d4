struct Result {
  result: f32,
}

struct Far {
  far: f32,
}

struct Near {
  near: f32,
}

@group(0) @binding(7) var<storage, read_write> result: Result;
@group(1) @binding(3) var<uniform> far: Far;
@group(2) @binding(5) var<uniform> near: Near;

@compute @workgroup_size(1)
fn main() {
  result.result = far.far - near.near;
}
