struct B {
  x: f32,
}

struct U {
  y: f32,
}

@group(0) @binding(0) var<storage, read_write> b: B;
@group(0) @binding(1) var<uniform> u: U;

@compute @workgroup_size(1)
fn main() {
  b.x = u.y;
}
