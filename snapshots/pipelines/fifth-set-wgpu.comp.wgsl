struct Result {
  result: f32,
}

@group(4) @binding(2000) var<storage, read_write> result: Result;

@compute @workgroup_size(1)
fn main() {
  result.result = 1f;
}
