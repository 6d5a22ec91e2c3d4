struct B {
  x: f32,
}

@group(0) @binding(0) var<storage, read_write> b: B;

@compute @workgroup_size(1)
fn main() {
  b.x = 1f;
}
