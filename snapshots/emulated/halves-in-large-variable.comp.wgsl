enable f16;

struct B {
  i: u32,
  x: f32,
}

@group(0) @binding(0) var<storage, read_write> b: B;

@compute @workgroup_size(1)
fn main() {
  var many: array<f16, 20000>;
  many[b.i % 20000u] = f16(b.x);
  b.x = f32(many[b.i % 20000u]) + 1f;
}
